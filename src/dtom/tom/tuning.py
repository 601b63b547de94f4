"""How evidence on one sort of topic weighs and fades. The defaults fit the synthetic office."""

from __future__ import annotations

from dataclasses import dataclass
from math import inf, log

DAY = 86_400.0


@dataclass(frozen=True, slots=True)
class Witness:
    """How much someone's word tells, and the most that it may ever weigh, in log-odds."""

    says_so_if_true: float
    says_so_if_false: float
    cap: float

    def __post_init__(self) -> None:
        if not 0 < self.says_so_if_false < self.says_so_if_true < 1:
            raise ValueError(
                "a witness's rates are between 0 and 1, and higher if the topic is true than if not"
            )
        if not 0 < self.cap <= 10:
            raise ValueError("a witness's cap is a number above 0 and up to 10")

    def log_likelihood_ratio(self, affirms: bool, certainty: float) -> float:
        guess = (1 - certainty) / 2
        p = certainty * self.says_so_if_true + guess
        q = certainty * self.says_so_if_false + guess
        return log(p / q) if affirms else log((1 - p) / (1 - q))

    def clip(self, weight: float) -> float:
        return max(-self.cap, min(self.cap, weight))


@dataclass(frozen=True, slots=True)
class Tuning:
    half_life: float = 4 * DAY
    """Of a holder's running evidence, in seconds."""
    of_oneself: Witness = Witness(0.70, 0.10, cap=4.0)
    of_another: Witness = Witness(0.68, 0.22, cap=0.8)
    usual_half_life: float = 45 * DAY
    recent_half_life: float = 1.5 * DAY
    """Of a person's own ratings: in their baseline, and in their level now."""

    def __post_init__(self) -> None:
        half_lives = self.half_life, self.usual_half_life, self.recent_half_life
        if not all(0 < half_life < inf for half_life in half_lives):
            raise ValueError("a half-life is longer than 0")


DEFAULT_TUNING = Tuning()
