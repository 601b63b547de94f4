"""`personal`: the chance that a rating made now would be above 5.

People differ in their usual level far more than from day to day. So it learns each person's own,
and a recent rating moves the figure from there. With no rating, it is `robust`.
"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from math import fsum

from dtom.tom.attitudes import Stance
from dtom.tom.fusion import Robust, logit, require_prior, sigmoid
from dtom.tom.profiles import weight_at
from dtom.tom.ratings import TOP, Ratings


@dataclass(frozen=True)
class Personal:
    prior: float = 0.25
    """For someone who has given no rating."""
    typical: float = 3.1
    typical_weight: float = 1.3
    """A person's baseline starts at the typical level, which counts as so many ratings."""
    baseline_weight: float = 1.4
    """Beside their recent ratings, the baseline counts as so many."""
    midpoint: float = 5.4
    spread: float = 1.1
    """The level at which the chance is a half, and the step in level that adds 1 in log-odds."""
    profile = "decay"

    def __post_init__(self) -> None:
        require_prior(self.prior)
        if not (0 <= self.typical <= TOP and 0 <= self.midpoint <= TOP):
            raise ValueError(f"typical and midpoint are levels from 0 to {TOP}")
        if not min(self.typical_weight, self.baseline_weight, self.spread) > 0:
            raise ValueError("typical_weight, baseline_weight and spread are above 0")

    def fuse(self, evidence: Sequence[Stance], now: float) -> float:
        ratings, weights = _parted(evidence, now)
        start = self.log_odds(self._levels(ratings)[1]) if ratings else logit(self.prior)
        return sigmoid(start + fsum(weights))

    def explain(self, evidence: Sequence[Stance], now: float) -> str:
        ratings, weights = _parted(evidence, now)
        if ratings is None:
            return Robust(self.prior).explain(evidence, now)
        baseline, level = self._levels(ratings)
        others = "".join(f" {weight:+z.2f}" for weight in weights)
        return (
            f"baseline {baseline:.1f}, level now {level:.1f};  γ = sigmoid(({level:.2f} − "
            f"{self.midpoint:g}) / {self.spread:g}{others}) → {self.fuse(evidence, now):.2f}"
        )

    def log_odds(self, level: float) -> float:
        return (level - self.midpoint) / self.spread

    def _levels(self, ratings: Ratings) -> tuple[float, float]:
        """The baseline, and the level now."""
        usual = ratings.usual_sum + self.typical_weight * self.typical
        baseline = usual / (ratings.usual_count + self.typical_weight)
        recent = ratings.recent_sum + self.baseline_weight * baseline
        return baseline, recent / (ratings.recent_count + self.baseline_weight)


def _parted(evidence: Sequence[Stance], now: float) -> tuple[Ratings | None, list[float]]:
    """The subject's ratings as they stand now, and the weights of all else."""
    total, weights = None, []
    for stance in evidence:
        if stance.ratings is None:
            weights.append(weight_at(stance, now))
        else:
            ratings = stance.ratings.after(now - stance.at, stance.tuning)
            total = total.plus(ratings) if total else ratings
            weights += [ratings.unrated] if ratings.unrated else []
    return total, weights
