"""The body of a `share_tom` message.

    believes(mary,busy(jane))[certainty(0.7),at(7200),origin(mary),version(7200000)]

An update carries the holder's whole stance, never a difference, and only a higher version replaces
a lower one. That is why duplicated or reordered messages change nothing.
"""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from math import isfinite

from dtom.logic import Literal, Term
from dtom.tom.attitudes import (
    Key,
    Stance,
    atom_name,
    certainty_of,
    read_attitude,
    subjects,
    tuning_of,
)
from dtom.tom.ratings import TOP, Ratings
from dtom.tom.tuning import Tuning

_WITHDRAWN = Literal("withdrawn")


@dataclass(frozen=True, slots=True)
class Update:
    key: Key
    stance: Stance | None
    """None when the holder has taken it all back."""
    version: int
    """0 from a program that keeps no versions: its update is then read as a plain report."""
    voids: int = 0
    """Versions below this one rest on something retracted, so they leave the trend."""


def encode(update: Update) -> Literal:
    stance = update.stance
    values: dict[str, Term] = {}
    if stance is not None:
        values.update(certainty=stance.certainty, at=stance.at)
        if stance.weight is not None:
            values["weight"] = stance.weight
        if stance.ratings:
            values["ratings"] = tuple(stance.ratings)
        if stance.said_yes or stance.said_no:
            values.update(said_yes=stance.said_yes, said_no=stance.said_no)
    values.update(origin=Literal(update.key.holder), version=update.version)
    if update.voids:
        values["voids"] = update.voids
    annotations = [Literal(name, (value,)) for name, value in values.items()]
    if stance is None:
        return update.key.literal(True, _WITHDRAWN, *annotations)
    return update.key.literal(stance.affirms, *annotations)


def withdraws(content: Term) -> bool:
    return isinstance(content, Literal) and _WITHDRAWN in content.annots


def decode(content: Term, now: float, tunings: Mapping[str, Tuning] | None = None) -> Update:
    """Read an update from anyone: no number in it can lift the cap or put off the fading."""
    key, affirms = read_attitude(content)
    assert isinstance(content, Literal)
    values = {
        annotation.functor: annotation.args[0]
        for annotation in content.annots
        if isinstance(annotation, Literal) and len(annotation.args) == 1
    }
    if "origin" in values and atom_name(values["origin"]) != key.holder:
        raise ValueError("an attitude's origin is its holder")
    version = int(_number(values.get("version", 0)))
    voids = int(_number(values.get("voids", 0)))
    if withdraws(content):
        return Update(key, None, version, version)
    certainty = certainty_of(content)
    stance = Stance(
        key.holder,
        key.holder in subjects(key.topic),
        affirms,
        1.0 if certainty is None else certainty,
        min(_number(values.get("at", now)), now),
        tuning=tuning_of(key.topic, tunings or {}),
    )
    if "weight" in values:
        stance = replace(stance, weight=stance.witness.clip(_number(values["weight"])))
    if "ratings" in values and stance.own:
        stance = replace(stance, ratings=_ratings(values["ratings"], stance))
    if "said_yes" in values:
        yes, no = (max(int(_number(values.get(name, 0))), 0) for name in ("said_yes", "said_no"))
        stance = replace(stance, said_yes=yes, said_no=no)
    return Update(key, stance, version, voids)


def _ratings(term: Term, stance: Stance) -> Ratings:
    if isinstance(term, tuple) and len(term) == len(Ratings._fields):
        ratings = Ratings(*map(_number, term))
        # By a hair, since fading rounds a sum and its count apart.
        if all(0 <= total <= count * TOP * 1.001 for total, count in (ratings[:2], ratings[2:4])):
            return ratings._replace(unrated=stance.witness.clip(ratings.unrated))
    raise ValueError(f"ratings are two sums of levels up to {TOP} with their counts, and a weight")


def _number(term: Term) -> float:
    if isinstance(term, int | float) and abs(term) < 2**62 and isfinite(term):
        return term
    raise ValueError("at, weight, version, voids and tallies are finite numbers")
