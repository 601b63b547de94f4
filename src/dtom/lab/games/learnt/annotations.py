"""What the other players really have in mind, as answers to questions about them.

These are the encoder's targets, and what its answers are shown beside. They are never its input.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from pydantic import BaseModel

from dtom.lab.games.facts import Fact, read, written
from dtom.lab.games.learnt.features import last_seen
from dtom.lab.games.occupants import Mind, ungraded
from dtom.lab.games.views import Turn, View
from dtom.logic import Literal, parse_literal

_written = lru_cache(maxsize=4096)(written)


class Subject(NamedTuple):
    """One thing that a player may wonder about a partner."""

    player: str
    partner: str
    order: int
    block: str
    topic: str


class Annotation(NamedTuple):
    subject: Subject
    held: str | None
    """A literal, or None for nothing on this topic."""
    is_plain: bool = False
    """Whether it is just what the player has seen for itself."""


class Question(BaseModel, frozen=True):
    """A subject with the answers that were recorded. Too many are cut down to their one name."""

    subject: Subject
    answers: tuple[str | None, ...]
    is_by_name: bool = False

    def answer_for(self, held: str | None) -> str | None:
        return name_of(held) if held and self.is_by_name else held

    def attitude(self, answer: str) -> Literal:
        """As the player's theory of mind would have it."""
        player, partner, order, block, _ = self.subject
        content = parse_literal(answer)
        inner = () if order == 1 else (partner, player) if block == "thought" else (player,)
        for holder in inner:
            content = Literal("believes", (Literal(holder), content))
        kind = "desires" if (order, block) == (1, "intent") else "believes"
        return Literal(kind, (Literal(partner), content))


def annotate(
    views: Sequence[View], minds: Mapping[str, Mind], turns: Sequence[Turn]
) -> Iterator[Annotation]:
    """At a player's turn, from its partners' minds and the turns so far."""
    me, seen = views[-1].player, {fact[:-1]: fact for fact in last_seen(views)}
    for partner, mind in minds.items():
        if partner == me:
            continue
        pictures = [
            (1, "belief", mind.believes),
            (2, "belief", mind.others.get(me, [])),
            (2, "thought", mind.of_me.get(me, [])),
        ]
        for order, block, lines in pictures:
            held = _surest(lines)
            for topic in {**held, **seen}:
                is_my_aim = (order, block) == (2, "belief") and me in topic[1:]
                about = (order, "intent" if is_my_aim else block, _written(topic))
                fact = held.get(topic)
                answer = _written(fact) if fact else None
                yield Annotation(Subject(me, partner, *about), answer, fact == seen.get(topic))
        goals = next((turn.intends for turn in reversed(turns) if turn.player == partner), ())
        for name, goal in {name_of(goal): goal for goal in goals}.items():
            yield Annotation(Subject(me, partner, 1, "intent", name), goal)
        for name, (note, *more) in _by_name(mind.notes).items():
            yield Annotation(Subject(me, partner, 1, "thought", name), name if more else note)


def name_of(literal: str) -> str:
    return literal.partition("(")[0]


def _by_name(literals: Iterable[str]) -> dict[str, list[str]]:
    return {name: list(group) for name, group in groupby(sorted(literals, key=name_of), name_of)}


def _surest(lines: Iterable[str]) -> dict[Fact, Fact]:
    graded = sorted(map(_graded_fact, lines), key=lambda it: it[1])
    return {fact[:-1]: fact for fact, _ in graded if fact and len(fact) > 1}


@lru_cache(maxsize=4096)
def _graded_fact(line: str) -> tuple[Fact | None, float]:
    text, certainty = ungraded(line)
    return read(text, "me"), certainty
