"""What a study shows of small groups, and its scores."""

from datetime import date, timedelta
from zoneinfo import ZoneInfo

import pytest

from dtom.errors import InputError
from dtom.lab.study.accuracy import foresight
from dtom.lab.study.diary import Day
from dtom.lab.study.export import export
from dtom.lab.study.report import in_words, report
from dtom.project.cohort import Cohort, Volunteer
from dtom.project.scenario import Scenario
from dtom.tom.attitudes import Report
from tests.support.pilot import moment

START = moment("2026-03-16 09:00")


def cohort(reporting=0, **teams):
    """Each team is its size, and how many of it are in the study."""
    people = [{"name": f"{t}{n}", "team": t} for t, (size, _) in teams.items() for n in range(size)]
    scenario = Scenario.model_validate({"people": people, "study": {"start": "2026-03-16"}})
    volunteers = [
        Volunteer(f"p{team}{n}", START, None, ZoneInfo("UTC"), team, None)
        for team, (_, agreed) in teams.items()
        for n in range(agreed)
    ]
    for volunteer in volunteers[:reporting]:
        volunteer.reports.append((volunteer.pseudonym, Report(1, START, True, 1)))
    return Cohort(scenario, START, len(volunteers), volunteers)


def reported(cohort):
    return report(cohort, cohort.scenario.study, [[] for _ in cohort.volunteers])


@pytest.mark.parametrize(
    ("teams", "shown"),
    [
        ({"a": (20, 12), "b": (20, 9)}, [12, 9]),
        ({"a": (20, 12), "b": (20, 4)}, ["5 or more", "under 5"]),
        ({"a": (20, 12), "b": (20, 18)}, ["5 or more", "5 or more"]),
        ({"a": (20, 12), "b": (12, 6), "c": (5, 5)}, [12, "5 or more"]),
        ({"a": (20, 12), "b": (12, 3), "c": (12, 3)}, [12, "under 5", "under 5"]),
    ],
)
def test_no_small_group_shows_or_follows_by_subtraction(teams, shown):
    counts = reported(cohort(**teams))["participation"]
    assert [it["in_the_study"] for it in counts["teams"]] == shown


def test_a_week_with_few_people_is_hidden():
    weeks = [reported(cohort(n, a=(9, 9)))["participation"]["weeks"][0] for n in (4, 5)]
    assert [(it["people"], it["check_ins"]) for it in weeks] == [("under 5", None), (5, 5)]


def test_a_study_of_four_gives_nothing_away(tmp_path):
    small = cohort(4, a=(9, 4))
    words = "\n".join(in_words(reported(small)))
    assert "Joined: under 5. In the study: under 5." in words
    assert "nothing is scored" in words
    with pytest.raises(InputError, match="fewer than 5"):
        export(tmp_path / "out", small, small.scenario.study, [[]] * 4)
    assert not (tmp_path / "out").exists()


def days(*rows):
    return [Day(date(2026, 3, 16) + timedelta(n), *row) for n, row in enumerate(rows)]


def test_scores_by_hand():
    person = days((None, None, None, 9), (0.8, 0.5, 0.3, 6), (0.4, 0.5, 0.6, 5), (1, 1, 1, None))
    found = foresight([person] * 5)
    assert (found["count"], found["above_5"], found["moved_by_colleagues"]) == (10, 5, 10)
    values = {name: [it["value"] for it in found[name].values()] for name in list(found)[3:8]}
    assert values == {
        "estimate": [1, 0.1],
        "own_mean": [0.5, 0.25],
        "without_colleagues": [0, 0.425],
        "over_own_mean": [0.5, -0.15],
        "colleagues_add": [1, -0.325],
    }


def test_an_interval_is_over_people_and_not_days():
    right, wrong = days(*[(0.9, 0.5, 0.5, 8)] * 50), days(*[(0.1, 0.5, 0.5, 8)] * 50)
    found = foresight([right] * 3 + [wrong] * 3)["estimate"]
    assert found["brier"]["high"] - found["brier"]["low"] > 0.4
    assert found["auroc"] == {"value": None, "low": None, "high": None}
