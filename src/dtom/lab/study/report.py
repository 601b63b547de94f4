"""What `dtom study` says, as data and in words."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from datetime import timedelta

from dtom.lab.study.accuracy import DRAWS, Json, agreement, foresight
from dtom.lab.study.diary import FIGURES, Day
from dtom.lab.study.participation import SMALLEST_GROUP, participation
from dtom.project.cohort import Cohort
from dtom.project.scenario.study import Study

_TITLES = {"auroc": "AUROC", "brier": "Brier score", "spearman": "Spearman's ρ"}
_DIFFERENCES = {
    "over_own_mean": "The estimate, less the own mean",
    "colleagues_add": "The estimate, less that without colleagues",
}


def report(cohort: Cohort, study: Study, diaries: Sequence[Sequence[Day]]) -> Json:
    scenario, questionnaire = cohort.scenario, cohort.scenario.source.questionnaire
    foreseen = foresight(diaries)
    return {
        "office": scenario.name,
        "topic": scenario.community.topics.first.name,
        "fusion": scenario.fusion.method,
        "from": str(study.start),
        "to": str(study.end - timedelta(1)),
        "participation": participation(cohort, study),
        "next_rating": foreseen,
        "questionnaire": questionnaire and agreement(cohort.volunteers, diaries, questionnaire),
        "colleagues": _verdict(foreseen),
    }


def in_words(found: Json) -> Iterator[str]:
    counts = found["participation"]
    yield f"{found['office']}: {found['from']} to {found['to']}, with fusion: {found['fusion']}"
    yield ""
    yield (
        f"Listed: {counts['listed']}. Joined: {counts['joined']}. "
        f"In the study: {counts['in_the_study']}. All that follows is of those in the study."
    )
    yield from _table(("Team", "Listed", "In the study"), [it.values() for it in counts["teams"]])
    yield from _table(
        ("Week", "From", "People", "Check-ins"), [it.values() for it in counts["weeks"]]
    )
    rounds = [it.values() for it in counts["questionnaires"]]
    yield from _table(("Questionnaire", "Opened", "People"), rounds)
    yield ""
    if foreseen := found["next_rating"]:
        yield (
            f"Did the figure at midnight foresee a day rated above 5? {foreseen['count']} rated "
            f"days of {foreseen['people']} people, {foreseen['above_5']} of them above 5."
        )
        yield "An AUROC of 0.5 is chance, and 1 is perfect. A lower Brier score is better."
        yield from _scores(foreseen)
    else:
        yield f"Fewer than {SMALLEST_GROUP} people have rated on two days, so nothing is scored."
    if agreed := found["questionnaire"]:
        yield ""
        yield (
            f"Did it agree with the questionnaire? {agreed['count']} questionnaires of "
            f"{agreed['people']} people. A ρ of 0 is no agreement, and 1 is perfect."
        )
        yield from _scores(agreed)
    elif counts["questionnaires"]:
        yield f"Fewer than {SMALLEST_GROUP} people have both ratings and a questionnaire."
    if foreseen:
        yield ""
        yield f"In brackets are 95% intervals, from {DRAWS:,} draws of the people."
        yield found["colleagues"]


def _verdict(foreseen: Json | None) -> str | None:
    """The paper's question."""
    if foreseen is None:
        return None
    moved, added = foreseen["moved_by_colleagues"], foreseen["colleagues_add"]["auroc"]
    if not moved:
        return "No colleague's report reached an estimate, so this cannot tell what they add."
    reach = f"Colleagues' reports moved the estimate on {moved} of {foreseen['count']} days"
    if added["low"] is None:
        return f"{reach}, but too few people had days on both sides of 5 to tell what they add."
    if added["low"] > 0:
        outcome = "and it foresaw ratings better for them"
    elif added["high"] < 0:
        outcome = "and it foresaw ratings worse for them"
    else:
        outcome = "and this study cannot tell whether that helped"
    return f"{reach}, {outcome}: AUROC {_shown(added, '+')}."


def _scores(scored: Json) -> Iterator[str]:
    names = list(scored["estimate"])
    rows = [
        [title, *(_shown(scored[row][name], "+" * (row in _DIFFERENCES)) for name in names)]
        for row, title in (FIGURES | _DIFFERENCES).items()
    ]
    return _table(["", *(_TITLES[name] for name in names)], rows)


def _shown(interval: Json, sign: str) -> str:
    value, low, high = ("–" if it is None else f"{it:{sign}z.3f}" for it in interval.values())
    return value if interval["low"] is None else f"{value} ({low} to {high})"


def _table(headings: Sequence[str], rows: Sequence[Iterable[object]]) -> Iterator[str]:
    lines = [list(headings), *(["–" if it is None else str(it) for it in row] for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    for place, line in enumerate(lines if rows else ()):
        cells = (cell.ljust(width) for cell, width in zip(line, widths, strict=True))
        yield "\n" * (place == 0) + f"  {'   '.join(cells)}".rstrip()
