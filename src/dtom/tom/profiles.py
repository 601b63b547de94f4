"""⊕: how one holder's reports over time become one stance.

Each profile folds a report into the stance so far, so a report costs the same after any history.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from math import log
from typing import NamedTuple

from dtom.tom.attitudes import Stance

Profile = Callable[[Stance | None, Stance], Stance]


class Witness(NamedTuple):
    """How much someone's word tells, and the most that it may ever weigh."""

    says_so_if_true: float
    says_so_if_false: float
    cap: float

    def log_likelihood_ratio(self, affirms: bool, certainty: float) -> float:
        guess = (1 - certainty) / 2
        p = certainty * self.says_so_if_true + guess
        q = certainty * self.says_so_if_false + guess
        return log(p / q) if affirms else log((1 - p) / (1 - q))

    def clip(self, weight: float) -> float:
        return max(-self.cap, min(self.cap, weight))


OF_ONESELF = Witness(0.70, 0.10, cap=4.0)
OF_ANOTHER = Witness(0.68, 0.22, cap=0.8)


def witness(stance: Stance) -> Witness:
    return OF_ONESELF if stance.own else OF_ANOTHER


def weight_at(stance: Stance, now: float) -> float:
    """A stance's evidence in log-odds. One from another profile weighs as a single report."""
    if stance.weight is None:
        source = witness(stance)
        return source.clip(source.log_likelihood_ratio(stance.affirms, stance.certainty))
    return stance.weight * stance.fading(now)


def latest(so_far: Stance | None, new: Stance) -> Stance:
    """The paper's Equation 2."""
    return new


def most_certain(so_far: Stance | None, new: Stance) -> Stance:
    """The paper's Equation 3. A tie goes to the later report."""
    return new if so_far is None or new.certainty >= so_far.certainty else so_far


def decayed(so_far: Stance | None, new: Stance) -> Stance:
    """The latest report, with the running evidence of all: faded, added to, then capped."""
    source = witness(new)
    earlier = 0.0 if so_far is None else weight_at(so_far, new.at)
    added = source.log_likelihood_ratio(new.affirms, new.certainty)
    return replace(new, weight=source.clip(earlier + added))


PROFILES: dict[str, Profile] = {"time": latest, "trace": most_certain, "decay": decayed}
