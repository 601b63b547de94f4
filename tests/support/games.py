"""Short ways to play a game."""

from dtom.lab.games.facts import read
from dtom.lab.games.match import Match
from dtom.lab.games.settings import Play
from dtom.lab.games.table import new_game, proceed


def played(game, seed=0, **settings):
    match = Match(Play(game=game, **settings), seed)
    list(match.play())
    return match


def after(name, *turns):
    """The paper's game after these turns: each an action, or an action and a message."""
    game = new_game(name)
    proceed(game)
    for turn in turns:
        action, message = (turn, "") if isinstance(turn, str) else turn
        game.take_turn(read(action, game.player), message)
        proceed(game)
    return game
