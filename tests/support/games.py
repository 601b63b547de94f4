"""Short ways to play a game."""

from dtom.lab.games.facts import read
from dtom.lab.games.match import Match
from dtom.lab.games.settings import Play
from dtom.lab.games.sources import find_source
from dtom.lab.games.table import Table


def played(game, seed=0, keeps_minds=False, **settings):
    return Match(Play(game=game, **settings), seed, keeps_minds).finish()


def new_game(name, layout="paper", seed=0):
    return Table(find_source(name), layout, seed).game


def after(name, *turns, seed=0):
    """The game after these turns: each an action, or an action and a message."""
    table = Table(find_source(name), seed=seed)
    table.proceed()
    for turn in turns:
        action, message = (turn, "") if isinstance(turn, str) else turn
        table.game.take_turn(read(action, table.game.player), message)
        table.proceed()
    return table.game
