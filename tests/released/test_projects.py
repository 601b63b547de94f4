"""Projects, scenarios and recordings of the release give what they gave there."""

import csv
import json

import pytest
from pytest import approx

from tests.released.support import FIXTURES, copy_of, output, part_of, recorded, rounded
from tests.support import dtom, dtom_here

BATCHED = "keys/every-key.yaml"


@pytest.mark.parametrize("file", recorded("printed.json"))
def test_a_project_prints_what_it_did(file, tmp_path):
    copy_of(file.split("/")[0], tmp_path)
    assert output(dtom("run", file, cwd=tmp_path)) == recorded("printed.json")[file]


def test_a_new_project_passes_its_tests(tmp_path):
    result = json.loads(output(dtom("test", "tests", "--json", cwd=copy_of("auction", tmp_path))))
    assert (result["passed"], result["failed"], result["failures"]) == (3, 0, [])


def test_an_operator_needs_only_fuse(tmp_path):
    replayed = dtom("replay", "quorum.yaml", "--json", cwd=copy_of("taught", tmp_path))
    conclusions = json.loads(output(replayed))["agents"]["jane"]["conclusions"]
    assert conclusions == {"stressed(jane)": approx(0.75)}


@pytest.mark.parametrize("file", [it for it in recorded("replays.json") if it != BATCHED])
def test_a_scenario_reaches_the_same_conclusions_and_attitudes(file):
    released = recorded("replays.json")[file]
    found = rounded(
        json.loads(output(dtom_here("replay", FIXTURES / file, "--json", "--every=2d")))
    )
    assert part_of(found, released) == released
    assert found["agents"].keys() == released["agents"].keys()
    for name, mind in released["agents"].items():  # here an added key is a changed result
        assert {part: found["agents"][name][part] for part in mind} == mind


def test_a_scenario_with_batches_comes_within_a_coarse_step_of_its_conclusions():
    found = json.loads(output(dtom_here("replay", FIXTURES / BATCHED, "--json")))
    for name, mind in recorded("replays.json")[BATCHED]["agents"].items():
        assert found["agents"][name]["conclusions"] == approx(mind["conclusions"], abs=0.06)


def test_the_week_of_chat_meets_its_expectations():
    result = json.loads(output(dtom("replay", FIXTURES / "scenarios/week.yaml", "--json")))
    assert [expectation["passed"] for expectation in result["expectations"]] == [True] * 4


@pytest.mark.parametrize("name", ["office", "play", "coins"])
def test_a_sweep_does_only_the_runs_that_its_journal_lacks(name, tmp_path):
    folder, out = copy_of("sweeps", tmp_path), tmp_path / "out"
    *kept, lost = (folder / f"{name}.jsonl").read_text().strip().splitlines()
    out.mkdir()
    (out / "journal.jsonl").write_text("\n".join(kept))
    run = dtom if name == "coins" else dtom_here
    output(run("sweep", folder / f"{name}.yaml", "--out", out, "--no-plots", "--workers", 1))

    *old, new = (out / "journal.jsonl").read_text().strip().splitlines()
    assert len(old) == len(kept)
    released = rounded(json.loads(lost)[1])
    found = part_of(rounded(json.loads(new)[1]), released)
    if name == "office":  # it has batches, whose figure is now coarse
        assert found.keys() == released.keys()
        released = {key: it for key, it in released.items() if key.endswith(("_self", "_bayes"))}
    assert part_of(found, released) == released
    found, released = (
        list(csv.DictReader(file.read_text().splitlines()))[:-1]
        for file in (out / "runs.csv", folder / f"{name}.csv")
    )
    assert part_of(found, released) == released


def test_a_recorded_llm_game_replays_with_no_endpoint(tmp_path, monkeypatch):
    monkeypatch.delenv("OPENAI_BASE_URL", raising=False)
    game, replies = recorded("game.json"), copy_of("replies", tmp_path)
    result = json.loads(output(dtom_here(*game["command"].split(), "--record", replies)))
    assert part_of(rounded(result), game["result"]) == game["result"]
