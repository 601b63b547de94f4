"""Ratings from 0 to 10: as a fact carries one, and as ⊕ sums a person's own."""

from __future__ import annotations

from typing import NamedTuple

from dtom.logic import Literal, Term
from dtom.tom.tuning import Tuning

TOP = 10
MIDDLE = 5
"""A rating above this says that the topic holds."""


class Rating(NamedTuple):
    """On a fact, it is `[level(7), about(workload)]`."""

    level: float
    about: str | None = None

    @property
    def affirms(self) -> bool:
        return self.level > MIDDLE

    def on(self, fact: Literal) -> Literal:
        """The fact, on the side that the level takes."""
        annotations = [Literal("level", (self.level,))]
        annotations += [Literal("about", (Literal(self.about),))] if self.about else []
        return Literal(fact.functor, fact.args, tuple(annotations), not self.affirms)


def as_level(value: object) -> float:
    """Raises ValueError."""
    if isinstance(value, bool) or not isinstance(value, int | float) or not 0 <= value <= TOP:
        raise ValueError(f"a level is a number from 0 to {TOP}")
    return int(value) if value == int(value) else value


def rating_of(fact: Term) -> Rating | None:
    """Raises ValueError."""
    annotations = fact.annots if isinstance(fact, Literal) else ()
    given = {it.functor: it.args[0] for it in annotations if isinstance(it, Literal) and it.args}
    if "level" not in given:
        return None
    about = given.get("about")
    return Rating(as_level(given["level"]), about.functor if isinstance(about, Literal) else None)


class Ratings(NamedTuple):
    """One person's ratings of themself, as sums that fade slowly and quickly."""

    usual_sum: float = 0.0
    usual_count: float = 0.0
    recent_sum: float = 0.0
    recent_count: float = 0.0
    unrated: float = 0.0
    """The running log-odds of what they said with no level."""

    @classmethod
    def of(cls, level: float, certainty: float) -> Ratings:
        return cls(level * certainty, certainty, level * certainty, certainty)

    def after(self, seconds: float, tuning: Tuning) -> Ratings:
        slow, quick, plain = (
            0.5 ** (max(seconds, 0) / half_life)
            for half_life in (tuning.usual_half_life, tuning.recent_half_life, tuning.half_life)
        )
        shares = slow, slow, quick, quick, plain
        return Ratings(*(part * share for part, share in zip(self, shares, strict=True)))

    def plus(self, other: Ratings) -> Ratings:
        return Ratings(*map(sum, zip(self, other, strict=True)))
