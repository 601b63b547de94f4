"""⊕: how one holder's reports over time become one stance.

Each profile folds a report into the stance so far, so a report costs the same after any history.
"""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import Literal, get_args

from dtom.tom.attitudes import Stance
from dtom.tom.ratings import Ratings

ProfileName = Literal["trace", "time", "decay"]
Profile = Callable[[Stance | None, Stance], Stance]


def weight_at(stance: Stance, now: float) -> float:
    """A stance's evidence in log-odds. One from another profile weighs as a single report."""
    if stance.weight is None:
        source = stance.witness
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
    source = new.witness
    earlier = 0.0 if so_far is None else weight_at(so_far, new.at)
    added = source.log_likelihood_ratio(new.affirms, new.certainty)
    if new.ratings or (so_far and so_far.ratings):
        new = replace(new, ratings=_summed(so_far, new, earlier, added))
    return replace(new, weight=source.clip(earlier + added))


def _summed(so_far: Stance | None, new: Stance, earlier: float, added: float) -> Ratings:
    ratings = Ratings(unrated=earlier)
    if so_far and so_far.ratings:
        ratings = so_far.ratings.after(new.at - so_far.at, new.tuning)
    unrated = new.witness.clip(ratings.unrated + added)
    if new.ratings is None:
        return ratings._replace(unrated=unrated)
    # A rating counts by its level. It may cancel an earlier yes or no, but adds to neither.
    unrated = sorted((0.0, unrated, ratings.unrated))[1]
    return ratings.plus(new.ratings)._replace(unrated=unrated)


PROFILES: dict[str, Profile] = dict(
    zip(get_args(ProfileName), (most_certain, latest, decayed), strict=True)
)
