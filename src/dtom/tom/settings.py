"""All that shapes one agent's theory of mind."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from dtom.tom.contract import Fusion, Operator
from dtom.tom.fusion import Paper
from dtom.tom.nested.memory import Memory
from dtom.tom.profiles import PROFILES
from dtom.tom.tuning import Tuning


@dataclass(frozen=True)
class Settings:
    profile: str = "trace"
    fusion: Fusion | Operator = field(default_factory=Paper)
    expire: float | None = None
    trust: Mapping[str, float] = field(default_factory=dict)
    """Multiplies the certainty of what a speaker says; 1 unless given."""
    min_reporters: int = 1
    release: float = 0.0
    """Others count in batches: at each multiple of this, once enough of them have changed."""
    unbatched: frozenset[str] = frozenset()
    """Holders with no privacy to protect, such as sensors."""
    tunings: Mapping[str, Tuning] = field(default_factory=dict)
    """By the functor of a topic; `Tuning()` unless given."""
    single_valued: frozenset[tuple[str, int]] = frozenset()
    """Functors and arities whose last argument has one value at a time."""
    memory: Memory | None = None
    """With none, reports go only when they expire or are taken back."""

    def __post_init__(self) -> None:
        if self.profile not in PROFILES:
            raise ValueError(f"the profile is one of {', '.join(PROFILES)}")

    @property
    def batches(self) -> bool:
        return self.min_reporters > 1 or self.release > 0

    def last_release(self, now: float) -> float:
        return now // self.release * self.release if self.release else now

    @cached_property
    def operator(self) -> Operator:
        return self.fusion if isinstance(self.fusion, Operator) else Operator(self.fusion)

    @property
    def applied_profile(self) -> str:
        """The operator's own, if it needs one."""
        return self.operator.profile or self.profile
