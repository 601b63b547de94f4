import json

import pytest

from dtom import bundle
from dtom.lab.replay import Player, replay
from dtom.scenario import load
from tests.support import dtom
from tests.support.scripts import DAY, HOUR, played, script, tell

SCRIPTED = [
    path.stem for path in sorted(bundle.SCENARIOS.glob("*.yaml")) if "steps:" in path.read_text()
]


@pytest.mark.parametrize("name", SCRIPTED)
def test_a_bundled_scenario_passes_with_equal_results_on_both_transports(name):
    in_memory = replay(load(name), every=DAY).to_json()
    assert in_memory["expectations"]
    assert in_memory["passed"], in_memory
    assert replay(load(name), "xmpp", every=DAY).to_json() == in_memory


@pytest.mark.parametrize(
    ("name", "transport", "published"),
    [
        ("figure3", "xmpp", [0.84, 0.88, 0.82, 0.92]),
        ("figure3-time", "memory", [0.82, 0.88, 0.82, 0.72]),
    ],
)
def test_figure_3_by_name_from_any_folder(name, transport, published, tmp_path):
    run = dtom("replay", name, "--transport", transport, "--json", cwd=tmp_path)
    agents = json.loads(run.stdout)["agents"]
    assert [agents[a]["conclusions"][f"stressed({a})"] for a in agents] == pytest.approx(published)


def test_the_terminal_shows_the_table_the_evidence_and_a_failed_expectation(tmp_path):
    path = tmp_path / "failing.yaml"
    text = (bundle.SCENARIOS / "figure3.yaml").read_text().replace("0.92}", "0.5}")
    path.write_text(text.replace("name: The", "name: \\[/bold] The"))
    run = dtom("replay", path)
    lines = [" ".join(line.split()) for line in run.stdout.splitlines()]
    assert run.returncode == 1
    assert "[/bold]" in lines[0]
    assert "ag1 0.60 0.70 0.50 0.80" in lines
    assert "conclusion 0.84 0.88 0.82 0.92" in lines
    assert "stressed(ag1) 0.84, by ag1: ag1 yes 0.60, ag3 yes 0.60" in lines
    assert "FAILED ag4: stressed(ag4) at 0.5; it is 0.920" in lines


def test_bad_input_exits_2_with_the_line(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("people: [mary]\nsteps:\n  - {from: bob, tell: tired(mary)}\n")
    run = dtom("replay", path, "--json")
    assert (run.returncode, run.stdout) == (2, "")
    assert f"{path}:3: unknown person" in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize(("last", "samples"), [(0, [1]), (DAY, [1]), (2 * DAY + HOUR, [1, 2, 3])])
def test_the_timeline_runs_through_the_first_multiple_at_or_after_the_last_step(last, samples):
    events = [tell(0, "mary", "stressed(jane)", 0.7), tell(last, "peter", "stressed(jane)", 0.7)]
    result = Player(script(events, fusion="robust"), every=DAY).in_memory().to_json()
    assert [sample["at"] for sample in result["timeline"]] == [day * DAY for day in samples]
    assert result["agents"] == played(events, fusion="robust")["agents"]


def test_editing_a_plan_changes_whom_the_agent_shares_with(tmp_path):
    program = (bundle.AGENTS / "personal.asl").read_text() + "\nrelevant(peter, _).\n"
    (tmp_path / "mine.asl").write_text(program)
    events = [tell(0, "mary", "stressed(jane)", 0.7)]
    agents = played(events, program=tmp_path / "mine.asl")["agents"]
    assert agents["peter"]["conclusions"] == {"stressed(jane)": 0.88}
