"""A game as text: its rules, and what a player sees."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from dtom.lab.games.facts import Fact, written
from dtom.lab.games.game import Game, Turn, View


def templates(game: Game) -> dict[str, str]:
    """For every kind of fact in the game."""
    place = game.place_name
    return {
        "at": f"{{}} is in {place} {{}}",
        "goal": f"{{}} is making for {place} {{}}",
        "place": f"there is a {place} {{}}",
        "edge": f"{place} {{}} is next to {place} {{}}",
        **game.sentences,
    }


def sentence(game: Game, fact: Fact) -> str:
    return templates(game)[fact[0]].format(*map(plain, fact[1:]))


def plain(value: Any) -> str:
    return (", ".join(map(str, value)) or "none") if isinstance(value, tuple) else str(value)


def rules(game: Game, player: str) -> str:
    place = game.place_name
    edges = ", ".join(f"{a}-{b}" for a, b in game.edges)
    given = "; ".join(sentence(game, fact) for fact in game.given)
    return (
        f"You are {player}, in a team that acts in this order: {', '.join(game.players)}. "
        f"The game lasts at most {game.max_rounds} rounds. "
        f"The {place}s are {plain(tuple(game.places))}, and these are next to each other: {edges}. "
        f"Everyone knows that {given}.\n{game.rules}\n"
        f"move({place.upper()}) takes you to a {place} next to yours. wait does nothing. "
        "Each turn you take one action, and may send one message to both teammates.\n"
        f"Facts are written like these, which only show the form:\n{_notation(game)}"
    )


def _notation(game: Game) -> str:
    """The examples come from the rules alone, never from the layout."""
    examples = {topic[0]: (*topic, values[-1]) for topic, values in game.topics.items()}
    return "\n".join(f"{written(fact)}: {sentence(game, fact)}" for fact in examples.values())


def view(game: Game, seen: View) -> str:
    score = "" if seen.score is None else f" Score {seen.score:g}."
    lines = [f"Round {seen.round} of {game.max_rounds}.{score}"]
    if seen.last:
        lines.append(outcome(seen.last, skip=seen.sees))
    lines += [f"{speaker} says: {' '.join(message.split())}" for speaker, message in seen.messages]
    return "\n".join([*lines, f"You see: {_listed(seen.sees)}"])


def outcome(turn: Turn, skip: Iterable[Fact] = ()) -> str:
    shown = _listed(fact for fact in turn.shown if fact not in skip)
    told = f"Your last action was {written(turn.action)}. {turn.result}"
    return f"{told} You saw: {shown}" if shown else told


def choices(game: Game, player: str) -> str:
    """The valid actions. A long run of one kind is given by its two ends."""
    kinds: dict[str, list[str]] = {}
    for action in game.valid_actions(player):
        kinds.setdefault(action[0], []).append(written(action))
    runs = (", ".join(run) if len(run) < 7 else f"{run[0]} to {run[-1]}" for run in kinds.values())
    return f"You can: {', '.join(runs)}."


def _listed(facts: Iterable[Fact]) -> str:
    return " ".join(map(written, facts))
