"""Whether a training paid: the policy beside its imitator, on games that neither has met."""

from __future__ import annotations

from functools import partial
from pathlib import Path
from statistics import fmean

from dtom.lab import progress
from dtom.lab.games.match import Match
from dtom.lab.learn.games.recording import FIRST_SEED
from dtom.lab.learn.games.settings import Training
from dtom.lab.processes import in_parallel
from dtom.lab.sweep.statistics import interval

_SHARE, _FEWEST, _MOST = 0.02, 20, 400  # of the number of games in training


def verdicts(training: Training, folder: Path, workers: int | None) -> list[str]:
    """A sentence for each seat that was practised."""
    games = min(max(int(_SHARE * (training.games or 0)), _FEWEST), _MOST)
    seeds = range(FIRST_SEED - games, FIRST_SEED)
    payoffs = []
    with progress.bar("Games", games) as count:
        for _, each in in_parallel(partial(_payoffs, training, folder.resolve()), seeds, workers):
            payoffs.append(each)
            count()
    return [_verdict(seat, [each[seat] for each in payoffs]) for seat in training.seat]


def _payoffs(training: Training, folder: Path, seed: int) -> dict[str, tuple[float, float]]:
    def payoff(seat: str, policy: str) -> float:
        settings = training.seated(seat, seed, f"{policy}:{folder}")
        return Match(settings, seed).finish().payoffs()[seat]

    return {seat: (payoff(seat, "learnt"), payoff(seat, "imitator")) for seat in training.seat}


def _verdict(seat: str, pairs: list[tuple[float, float]]) -> str:
    learnt, imitator = map(fmean, zip(*pairs, strict=True))
    gain, low, high, games = interval(one - other for one, other in pairs)
    said = (
        f"In {games} new games, {seat} got {learnt:.2f} as learnt and {imitator:.2f} as imitator: "
        f"{gain:+.2f} ({low:+.2f} to {high:+.2f})."
    )
    return said if (low or 0) > 0 else f"{said} That shows no gain; more --games may."
