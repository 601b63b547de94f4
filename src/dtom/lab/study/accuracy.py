"""How well the figures foresaw ratings, and agreed with the questionnaire.

One person's days are alike, so an interval comes from drawing whole people again.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any

import numpy as np

from dtom.lab.simulate.scores import auroc
from dtom.lab.simulate.world import Floats
from dtom.lab.study.diary import FIGURES, Day, date_of
from dtom.lab.study.participation import SMALLEST_GROUP
from dtom.project.cohort import Volunteer
from dtom.project.scenario.study import Questionnaire
from dtom.tom.attitudes import DAY
from dtom.tom.ratings import MIDDLE

DRAWS = 1000

Json = dict[str, Any]
Rows = list[tuple[float, ...]]
"""Of one person: the truth, and then each of FIGURES."""
Score = Callable[[Floats, Floats], float | None]

_LEAST_DEFINED = 0.9


def foresight(diaries: Sequence[Sequence[Day]]) -> Json | None:
    """Of each rated day that follows an earlier one. None if too few people have such a day."""
    rows = [
        [(day.level, *day.figures) for day in days if day.level is not None and day.figures]
        for days in diaries
    ]
    scored = _scored(rows, {"auroc": _auroc, "brier": _brier})
    high = sum(row[0] > MIDDLE for person in rows for row in person)
    return scored and {"above_5": high, **scored}


def agreement(
    volunteers: Sequence[Volunteer], diaries: Sequence[Sequence[Day]], questionnaire: Questionnaire
) -> Json | None:
    """Of each score with the mean figure over the days that its questions cover."""
    covers, rows = timedelta(questionnaire.covers // DAY), []
    for volunteer, days in zip(volunteers, diaries, strict=True):
        own: Rows = []
        for answer in volunteer.answers:
            score, last = questionnaire.score(answer.given), date_of(answer.at, volunteer)
            figures = [it.figures for it in days if last - covers < it.date <= last and it.figures]
            if score is not None and figures:
                own.append((score, *np.mean(figures, axis=0)))
        rows.append(own)
    return _scored(rows, {"spearman": _spearman})


def _scored(rows: Sequence[Rows], scores: dict[str, Score]) -> Json | None:
    people = [np.array(person) for person in rows if person]
    if len(people) < SMALLEST_GROUP:
        return None
    draws = np.random.default_rng(0).integers(len(people), size=(DRAWS, len(people)))
    whole = np.concatenate(people)
    found = _values(whole, scores)
    drawn = np.array([_values(np.concatenate([people[it] for it in d]), scores) for d in draws])
    result: Json = {"people": len(people), "count": len(whole)}
    for row, name in enumerate(FIGURES):
        result[name] = {
            score: _interval(found[row, at], drawn[:, row, at]) for at, score in enumerate(scores)
        }
    for row, name in ((1, "over_own_mean"), (2, "colleagues_add")):
        result[name] = {
            score: _interval(found[0, at] - found[row, at], drawn[:, 0, at] - drawn[:, row, at])
            for at, score in enumerate(scores)
        }
    return result | {"moved_by_colleagues": int(np.sum(whole[:, 1] != whole[:, 3]))}


def _values(table: Floats, scores: dict[str, Score]) -> Floats:
    """By figure and score; NaN where one is not defined."""
    columns = range(1, len(FIGURES) + 1)
    values = [[score(table[:, at], table[:, 0]) for score in scores.values()] for at in columns]
    return np.array(values, dtype=float)


def _interval(value: float, drawn: Floats) -> Json:
    defined = drawn[~np.isnan(drawn)]
    is_sound = len(defined) >= _LEAST_DEFINED * len(drawn)
    low, high = np.percentile(defined, (2.5, 97.5)) if is_sound else (np.nan, np.nan)
    parts = {"value": value, "low": low, "high": high}
    return {name: None if np.isnan(it) else round(float(it), 4) for name, it in parts.items()}


def _auroc(figures: Floats, levels: Floats) -> float | None:
    return auroc(figures, levels > MIDDLE)


def _brier(figures: Floats, levels: Floats) -> float:
    return float(np.mean((figures - (levels > MIDDLE)) ** 2))


def _spearman(figures: Floats, scores: Floats) -> float | None:
    if np.ptp(figures) == 0 or np.ptp(scores) == 0:
        return None
    return float(np.corrcoef(_ranks(figures), _ranks(scores))[0, 1])


def _ranks(values: Floats) -> Floats:
    """Ties share their mean rank."""
    ordered = np.sort(values)
    return (
        np.searchsorted(ordered, values, "left") + np.searchsorted(ordered, values, "right")
    ) / 2
