"""A game as text: its rules, and what a player sees."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import groupby
from typing import TYPE_CHECKING, Any

from dtom.lab.games.facts import Action, Fact, written
from dtom.lab.games.views import News, Turn, View

if TYPE_CHECKING:
    from dtom.lab.games.game import Game

_LONG_RUN = 7


def plain(value: Any) -> str:
    return (", ".join(map(str, value)) or "none") if isinstance(value, tuple) else str(value)


def rules(game: Game, player: str) -> str:
    given = "; ".join(map(game.sentence, game.given))
    parts = [
        f"You are {player}. The players are {', '.join(game.players)}. "
        f"The game lasts at most {game.max_rounds} rounds.",
        given and f"Everyone knows that {given}.",
        game.rules,
        "Each turn you take one action" + ", and may send one message to all" * game.can_talk + ".",
        game.topics and notation(game),
    ]
    return "\n".join(str(part) for part in parts if part)


def notation(game: Game) -> str:
    """The examples come from the rules alone, never from the layout."""
    examples = {topic[0]: (*topic, values[-1]) for topic, values in game.topics.items()}
    lines = (f"{written(fact)}: {game.sentence(fact)}" for fact in examples.values())
    return "\n".join(["Facts are written like these, which only show the form:", *lines])


def view(game: Game, seen: View) -> str:
    score = "" if seen.score is None else f" Score {seen.score:g}."
    lines = [f"Round {seen.round} of {game.max_rounds}.{score}"]
    if seen.last:
        lines.append(outcome(seen.last, skip=[*seen.sees, *(each.fact for each in seen.history)]))
    alone = {News(fact, (seen.player,)) for fact in seen.sees}
    lines += news(game, seen.player, [each for each in seen.news if each not in alone])
    lines += [f"{speaker} says: {' '.join(message.split())}" for speaker, message in seen.messages]
    return "\n".join([*lines, f"You see: {_listed(seen.sees)}"] if seen.sees else lines)


def news(game: Game, player: str, items: Sequence[News]) -> list[str]:
    lines = []
    for (audience, speaker), run in groupby(items, lambda each: (each.audience, each.speaker)):
        others = [name for name in audience if name not in (player, speaker)]
        if len(audience) == len(game.players):
            who = "all"
        else:
            who = " and ".join(["you"] * (player != speaker) + others) + " alone" * (not others)
        teller = "You" if speaker == player else speaker
        heading = f"{teller} told {who}" if speaker else f"Seen by {who}"
        lines.append(f"{heading}: {_listed(each.fact for each in run)}")
    return lines


def outcome(turn: Turn, skip: Iterable[Fact] = ()) -> str:
    shown = _listed(fact for fact in turn.shown if fact not in skip)
    told = f"Your last action was {written(turn.action)}. {turn.result}".rstrip()
    return f"{told} You saw: {shown}" if shown else told


def choices(actions: Sequence[Action]) -> str:
    """A long run of one kind, with every whole number between its ends, is given by those."""
    kinds: dict[str, list[Action]] = {}
    for action in actions:
        kinds.setdefault(action[0], []).append(action)
    runs = (
        f"{written(run[0])} to {written(run[-1])}"
        if len(run) >= _LONG_RUN and _is_a_range(run)
        else ", ".join(map(written, run))
        for run in kinds.values()
    )
    return f"You can: {', '.join(runs)}."


def _is_a_range(run: Sequence[Action]) -> bool:
    kind, first = run[0][0], run[0][-1]
    return isinstance(first, int) and run == [(kind, first + n) for n in range(len(run))]


def _listed(facts: Iterable[Fact]) -> str:
    return " ".join(map(written, facts))
