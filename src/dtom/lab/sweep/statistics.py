"""A mean over seeds, with its 95% confidence interval."""

from __future__ import annotations

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import NamedTuple

_STUDENT = (12.7062, 4.3027, 3.1824, 2.7764, 2.5706, 2.4469, 2.3646)
_NORMAL = NormalDist().inv_cdf(0.975)


class Interval(NamedTuple):
    mean: float | None
    low: float | None
    high: float | None
    n: int


def interval(values: Iterable[float | None]) -> Interval:
    """Student's interval of the values that are defined. One value alone has none."""
    defined = [value for value in values if value is not None]
    count = len(defined)
    if count < 2:
        return Interval(defined[0] if defined else None, None, None, count)
    mean, margin = fmean(defined), _student(count - 1) * stdev(defined) / sqrt(count)
    return Interval(mean, mean - margin, mean + margin, count)


def _student(freedom: int) -> float:
    """The 97.5th percentile of t. Past the table, Fisher's series is right to three decimals."""
    if freedom <= len(_STUDENT):
        return _STUDENT[freedom - 1]
    z = _NORMAL
    return (
        z
        + (z**3 + z) / (4 * freedom)
        + (5 * z**5 + 16 * z**3 + 3 * z) / (96 * freedom**2)
        + (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / (384 * freedom**3)
    )
