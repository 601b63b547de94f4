"""`fusion: personal`, and levels in scenarios and logs."""

import json

import pytest

from dtom import check_fusion
from dtom.errors import InputError
from dtom.lab.logs import load_log
from dtom.lab.replay import Player
from dtom.lab.simulate.settings import Office
from dtom.lab.simulate.simulation import measure
from dtom.logic import parse_literal
from dtom.project.scenario import load
from dtom.tom.attitudes import BELIEVES, DAY, Key
from dtom.tom.mind import Mind
from dtom.tom.personal import Personal
from dtom.tom.ratings import Rating
from dtom.tom.settings import Settings
from tests.support.scripts import played, tell

TOPIC = parse_literal("stressed(jane)")
OWN = Key(BELIEVES, "jane", TOPIC)


def after(*said, **settings):
    """One a day: a level, or a plain yes or no."""
    mind = Mind("jane", Settings(fusion=Personal(), **settings))
    for day, it in enumerate(said):
        mind.advance(day * DAY)
        mind.ascribe(OWN, it is True, 1, day * DAY, None if isinstance(it, bool) else Rating(it))
    return mind


def figure(*said, later=0):
    return after(*said).fuse(TOPIC, (len(said) - 1 + later) * DAY)


def test_it_conforms():
    check_fusion("personal")


def test_one_rating_by_hand():
    # The baseline is (8 + 1.3 · 3.1) / 2.3 = 5.23, and the level (8 + 1.4 · 5.23) / 2.4 = 6.38.
    assert figure(8) == pytest.approx(0.710, abs=0.001)
    assert "baseline 5.2, level now 6.4" in after(8).explain(TOPIC, 0)


def test_each_level_gives_a_higher_figure():
    figures = [figure(level) for level in range(11)]
    assert figures == sorted(set(figures))
    assert figure(*[5] * 20) < 0.5 < figure(*[6] * 20)


def test_a_figure_returns_to_the_persons_own_baseline():
    assert figure(*[8] * 20, 2, later=10) > 0.8
    assert figure(*[2] * 20, 9, later=10) < 0.1
    assert figure(*[2] * 20, 9) > 2 * figure(*[2] * 21)


def test_a_plain_word_counts_beside_ratings_until_a_rating_cancels_it():
    assert figure(3, 3, True) > 3 * figure(3, 3, later=1)
    assert figure(True, 1, 1) < 0.1
    assert figure(True, 9) < figure(True, True, 9)


def test_colleagues_are_capped_whatever_level_they_give():
    mind = after(*[2] * 10)
    for holder in ["mary", "peter"] * 20:
        mind.ascribe(OWN._replace(holder=holder), True, 1, 9 * DAY, Rating(10))
    assert figure(*[2] * 10) < mind.fuse(TOPIC, 9 * DAY) < 0.25


def test_what_is_retracted_or_expired_leaves_the_baseline():
    mind = after(9, 2, 2)
    mind.retract(OWN, 2 * DAY, mind.records[OWN].reports[0].id)
    expiring = after(9, 2, 2, expire=1.5 * DAY)
    assert mind.fuse(TOPIC, 2 * DAY) == expiring.fuse(TOPIC, 2 * DAY) == pytest.approx(figure(2, 2))


def test_a_restart_changes_nothing():
    mind, again = after(9, True, 2.5), Mind("jane", Settings(fusion=Personal()))
    again.load(OWN, json.loads(json.dumps(mind.save(OWN))))
    assert again.records[OWN] == mind.records[OWN]


def test_under_broadcast_all_agents_agree():
    steps = [tell(day * DAY, "jane", f"stressed(jane)[level({8 + day})]") for day in range(2)]
    agents = played(steps, fusion="personal", sharing="broadcast")["agents"].values()
    assert [it["conclusions"]["stressed(jane)"] for it in agents] == 3 * [
        pytest.approx(figure(8, 9))
    ]


def test_with_no_ratings_it_is_robust_even_against_colluders():
    office = {"people": 6, "days": 40, "colluders": 2}
    scores = [measure(Office(**office, fusion=it), seed=1) for it in ("personal", "robust")]
    assert scores[0] == scores[1]


def concluded(script):
    return Player(script).play().to_json()["agents"]["jane"]["conclusions"]["stressed(jane)"]


@pytest.mark.parametrize(
    "log",
    [
        "time,from,about,level\n0,Jane,Jane,8\n1d,Jane,me,2.5\n",
        'Diary\r\n\r\nDate;From;Level (0-10)\r\n2026-03-02;Jane;8/10\r\n2026-03-03;jane;"2,5"\r\n',
    ],
)
def test_a_log_of_levels(tmp_path, log):
    (tmp_path / "log.csv").write_text(log)
    script = load_log(tmp_path / "log.csv")
    script.scenario.fusion = script.scenario.fusion.model_copy(update={"method": "personal"})
    assert concluded(script) == pytest.approx(figure(8, 2.5))


@pytest.mark.parametrize("level", ["11", "-1", "high", "nan", ""])
def test_a_bad_level_names_its_line(tmp_path, level):
    (tmp_path / "log.csv").write_text(f"time,from,level\n0,Jane,3\n1d,Jane,{level}\n")
    with pytest.raises(InputError, match=r"log\.csv:3: .*level"):
        load_log(tmp_path / "log.csv")


def scenario_of(tmp_path, *steps):
    lines = ["people: [jane]", "fusion: personal", "steps:", *(f"- {{{it}}}" for it in steps)]
    (tmp_path / "week.yaml").write_text("\n".join(lines))
    return load(tmp_path / "week.yaml")


def test_steps_with_levels(tmp_path):
    first = "from: jane, level: 8, about: Life outside work"
    script = scenario_of(tmp_path, first, "at: 1d, from: jane, tell: stressed(jane), level: 0")
    assert concluded(script) == pytest.approx(figure(8, 0), abs=1e-5)


@pytest.mark.parametrize(
    ("step", "cause"),
    [
        ("level: 12", "not a number from 0 to 10"),
        ("level: 3, tell: ~stressed(jane)", "drop the ~"),
        ("level: 3, certainty: 0.5", "in place of a certainty"),
        ("level: 3, say: hello", "stands alone, or with tell"),
        ("level: 7, about: weather", "about workload, conflict, outside_work"),
    ],
)
def test_a_bad_step(tmp_path, step, cause):
    with pytest.raises(InputError, match=f"week.yaml:4: .*{cause}"):
        scenario_of(tmp_path, f"from: jane, {step}")
