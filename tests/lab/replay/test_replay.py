import json

import pytest

from dtom import bundle
from dtom.lab.replay import Player
from dtom.lab.replay.terminal import print_result
from dtom.project.scenario import load
from tests.support import dtom, dtom_here
from tests.support.scripts import DAY, HOUR, played, script, tell

SCRIPTED = [
    path.stem for path in sorted(bundle.SCENARIOS.glob("*.yaml")) if "steps:" in path.read_text()
]


@pytest.mark.parametrize("name", SCRIPTED)
def test_a_bundled_scenario_passes_with_equal_results_on_both_transports(name):
    first = Player(load(name), DAY)
    in_memory = first.play().to_json()
    assert in_memory["expectations"]
    assert in_memory["passed"], in_memory
    assert Player(load(name), DAY, first.people.reader).play("xmpp").to_json() == in_memory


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


@pytest.fixture
def printed(capsys, monkeypatch):
    def printed(played, every=None):
        monkeypatch.setenv("COLUMNS", "80")
        print_result(Player(played, every).play())
        return [" ".join(line.split()) for line in capsys.readouterr().out.splitlines()]

    return printed


def test_a_wide_table_is_printed_in_blocks_with_no_number_cut(printed):
    people = [f"long_named_person_{letter}" for letter in "abcdefghijkl"]
    events = [tell(0, people[0], f"~stressed({person})", 0.75) for person in people]
    lines = printed(script(events, people))
    rows = [line for line in lines if line.startswith("long_named_person")]
    assert " ".join(rows).count("~0.75") == 12
    assert all("~0.75" in row for row in rows)
    assert not any("…" in line for line in lines)


def test_the_table_holds_only_the_evidence_that_counts(printed):
    events = [tell(0, "jane", "stressed(jane)", 0.5), tell(0, "mary", "stressed(jane)", 0.7)]
    lines = printed(script(events, privacy={"min_reporters": 2}))
    assert "jane 0.50" in lines
    assert "mary 0.70" not in lines
    assert "believes(mary,stressed(jane)) 0.70, known to mary" in lines


def test_the_timeline_has_a_column_for_each_topic(printed):
    events = [tell(0, "mary", "stressed(jane)", 0.7), tell(2 * DAY, "jane", "stressed(mary)", 0.5)]
    lines = printed(script(events, sharing="broadcast"), every=DAY)
    start = lines.index("at mary jane")
    assert lines[start + 2 : start + 4] == ["1d 00:00 0.88", "2d 00:00 0.80 0.88"]


def test_bad_input_exits_2_with_the_line(tmp_path):
    path = tmp_path / "bad.yaml"
    path.write_text("people: [mary]\nsteps:\n  - {from: bob, tell: tired(mary)}\n")
    run = dtom_here("replay", path, "--json")
    assert (run.returncode, run.stdout) == (2, "")
    assert f"{path}:3: unknown person" in run.stderr
    assert "Traceback" not in run.stderr


@pytest.mark.parametrize(("last", "samples"), [(0, [1]), (DAY, [1]), (2 * DAY + HOUR, [1, 2, 3])])
def test_the_timeline_runs_through_the_first_multiple_at_or_after_the_last_step(last, samples):
    events = [tell(0, "mary", "stressed(jane)", 0.7), tell(last, "peter", "stressed(jane)", 0.7)]
    result = Player(script(events, fusion="robust"), every=DAY).play().to_json()
    assert [sample["at"] for sample in result["timeline"]] == [day * DAY for day in samples]
    assert result["agents"] == played(events, fusion="robust")["agents"]


def test_editing_a_plan_changes_whom_the_agent_shares_with(tmp_path):
    program = (bundle.AGENTS / "personal.asl").read_text() + "\nrelevant(peter, _).\n"
    (tmp_path / "mine.asl").write_text(program)
    events = [tell(0, "mary", "stressed(jane)", 0.7)]
    agents = played(events, program=tmp_path / "mine.asl")["agents"]
    assert agents["peter"]["conclusions"] == {"stressed(jane)": 0.88}
