"""How well certainties, by day and person, match the truth. None where a score is undefined."""

from __future__ import annotations

from collections.abc import Sequence

import numpy as np

from dtom.lab.simulate.world import Flags, Floats

Scores = dict[str, float | None]

TITLES = {
    "auroc": "AUROC",
    "brier": "Brier score",
    "calibration": "Calibration error",
    "detected": "Spells detected",
    "delay": "Days to detection",
    "false_alarms": "False alarms",
    "victims_flagged": "False alarms on victims",
}
SHARES = ("detected", "false_alarms", "victims_flagged")
_BINS = 10
_DIGITS = 6


def score(
    certainties: Floats, truth: Flags, warm_up: int, alarm: float, victims: Sequence[int] = ()
) -> Scores:
    flagged = certainties > alarm
    delays = _delays(flagged, truth, warm_up)
    certainties, truth, flagged = certainties[warm_up:], truth[warm_up:], flagged[warm_up:]
    scores = {
        "auroc": auroc(certainties.ravel(), truth.ravel()),
        "brier": _mean((certainties - truth) ** 2),
        "calibration": calibration_error(certainties.ravel(), truth.ravel()),
        "detected": _mean([delay is not None for delay in delays]),
        "delay": _mean([delay for delay in delays if delay is not None]),
        "false_alarms": _mean(flagged[~truth]),
        "victims_flagged": _mean(flagged[:, list(victims)][~truth[:, list(victims)]]),
    }
    return {name: value and round(value, _DIGITS) for name, value in scores.items()}


def shown(name: str, value: float | None) -> str:
    if value is None:
        return "–"
    return (
        f"{value:.0%}" if name in SHARES else f"{value:.1f}" if name == "delay" else f"{value:.3f}"
    )


def auroc(certainties: Floats, truth: Flags) -> float | None:
    """The chance that a stressed day outranks a calm one. A tie counts half."""
    stressed, calm = certainties[truth], np.sort(certainties[~truth])
    if not (len(stressed) and len(calm)):
        return None
    below = np.searchsorted(calm, stressed, "left") + np.searchsorted(calm, stressed, "right")
    return float(below.mean() / 2 / len(calm))


def calibration_error(certainties: Floats, truth: Flags) -> float:
    """The mean gap between certainty and frequency, in ten equal bins."""
    bins = np.minimum((certainties * _BINS).astype(int), _BINS - 1)
    return float(np.abs(np.bincount(bins, certainties - truth)).sum() / len(truth))


def _delays(flagged: Flags, truth: Flags, warm_up: int) -> list[int | None]:
    """For each spell that starts on a scored day, the days until its first alarm."""
    delays: list[int | None] = []
    for alarms, stressed in zip(flagged.T, truth.T, strict=True):
        edges = np.flatnonzero(np.diff(stressed, prepend=False, append=False))
        for start, end in edges.reshape(-1, 2).tolist():
            if start >= warm_up:
                during = alarms[start:end]
                delays.append(int(during.argmax()) if during.any() else None)
    return delays


def _mean(values: Floats | Flags | Sequence[float]) -> float | None:
    return float(np.mean(values)) if len(values) else None
