import json
import os
import shutil
from statistics import fmean

import pytest

from dtom import InputError, load_results
from dtom.lab.files import load_script
from dtom.lab.replay import Player
from dtom.lab.settings import from_options, fusion_choice
from dtom.lab.simulate import output
from dtom.lab.simulate.settings import Office
from dtom.lab.simulate.simulation import Simulation, measure
from dtom.nlu import Claim, Reading
from tests.support import ROOT, dtom

SHORT = {"days": 12, "warm_up": 2, "onset": 0.2, "recovery": 0.3}


def run(reader=None, **settings):
    simulation = Simulation(Office(**SHORT | settings), 0, reader)
    simulation.play()
    return simulation


def test_robust_beats_the_paper_and_self_reports_but_not_the_limit():
    robust, paper = (measure(Office(people=48, days=80, fusion=f), 0) for f in ("robust", "paper"))
    assert paper["auroc"] < robust["auroc_self"] < robust["auroc"] < robust["auroc_bayes"]
    assert robust["brier"] < robust["brier_self"]


def test_learnt_shields_the_victims_of_colluders():
    rows = [measure(Office(fusion="learnt", colluders=2, days=50), seed) for seed in (0, 1)]
    assert fmean(row["victims_flagged"] for row in rows) < 0.2


def test_the_scores_are_those_of_the_agents_program(tmp_path, monkeypatch):
    program = (ROOT / "agents/personal.asl").read_text(encoding="utf-8")
    shutil.copytree(ROOT / "agents", tmp_path, dirs_exist_ok=True)
    (tmp_path / "personal.asl").write_text(f"+to_share(_).\n{program}", encoding="utf-8")
    monkeypatch.setattr("dtom.bundle.AGENTS", tmp_path)
    simulation = run()
    assert simulation.traffic["messages"] == 0
    assert simulation.scores["agents"] == simulation.scores["self"]


def test_losing_every_message_leaves_self_reports_alone():
    simulation = run(loss=1)
    assert simulation.traffic["messages_lost"] == simulation.traffic["messages"] > 0
    assert simulation.scores["agents"] == simulation.scores["self"]


def test_messages_by_sharing():
    relevant, broadcast = run(), run(sharing="broadcast")
    reports = relevant.world.reports
    assert relevant.traffic["messages"] == (reports.reporter != reports.subject).sum()
    assert broadcast.traffic["messages"] == 11 * len(reports.at)
    assert broadcast.scores == relevant.scores


@pytest.mark.parametrize("fusion", ["robust", "learnt"])
def test_organisations_agree_and_differ_in_load(fusion):
    runs = [
        run(people=24, fusion=fusion, organisation=o) for o in ("decentralised", "tiers", "central")
    ]
    assert runs[0].scores == runs[1].scores == runs[2].scores
    loads = [simulation.traffic["busiest_load"] for simulation in runs]
    assert loads[0] < loads[1] < loads[2]


def test_what_losing_a_coordinator_costs():
    def lost(organisation, which):
        return run(people=36, organisation=organisation, lose_coordinator=which).network.lost

    assert lost("decentralised", "top") == 0
    assert 0 < lost("tiers", "top") < lost("tiers", "team") < lost("central", "top")


def test_batching_holds_colleagues_back():
    assert run(min_reporters=12, release="1d").scores["agents"] == run().scores["self"]


def test_an_office_in_which_nobody_reports():
    simulation = run(self_rate=0, colleague_rate=0, onset=0)
    assert simulation.certainties["agents"].shape == (12, 12)
    assert simulation.scores["agents"]["auroc"] is None
    assert json.dumps(simulation.to_json(), allow_nan=False)


class Unsure:
    """Takes every sentence, doubtfully, for the speaker's own stress."""

    def read(self, text, speaker, roster):
        return Reading("report", 0.9, (Claim(speaker, True, 0.6),))

    def warm_up(self):
        pass


def test_in_chat_people_confirm_only_what_they_meant():
    simulation = run(Unsure(), chat=True, days=4)
    reports = simulation.world.reports
    meant = ((reports.reporter == reports.subject) & reports.meant).sum()
    answers = [step.content for step in simulation.steps[1::2]]
    assert (answers.count("yes"), answers.count("no")) == (meant, len(reports.at) - meant)
    assert simulation.traffic["read_right"] == pytest.approx(meant / len(reports.at), abs=1e-6)


@pytest.mark.parametrize("name", ["run.yaml", "run.tsv"])
def test_a_saved_run_replays_to_the_same_minds(tmp_path, name):
    extras = {"min_reporters": 2, "expire": "5d", "organisation": "tiers"} if "yaml" in name else {}
    simulation = run(people=42, days=5, sensor=0.8, fusion="learnt cap=1", **extras)
    output.save(simulation, tmp_path / name)
    script = load_script(str(tmp_path / name))
    if not extras:
        script.scenario.fusion = fusion_choice("learnt cap=1")
    replayed, simulated = Player(script).play().to_json(), simulation.result.to_json()
    for person in simulation.people.members:
        assert replayed["agents"][person] == simulated["agents"][person]


def test_a_saved_log_of_chat_names_those_who_never_speak(tmp_path):
    simulation = run(Unsure(), chat=True, days=1, warm_up=0)
    output.save(simulation, tmp_path / "chat.csv")
    roster = load_script(str(tmp_path / "chat.csv")).scenario.roster
    assert (tmp_path / "chat.csv").read_text(encoding="utf-8").startswith("\ufefftime,")
    reports, people = simulation.world.reports, list(simulation.people.members)
    assert {*reports.subject} - {*reports.reporter}
    assert set(roster) == {people[index] for index in (*reports.reporter, *reports.subject)}


def test_the_terminal_names_the_settings_and_those_that_did_nothing(capsys):
    output.print_simulation(run(days=3, loss=0.25, lose_coordinator="top", fusion="paper kappa=1"))
    printed = " ".join(capsys.readouterr().out.split())
    for part in ("fusion: paper kappa=1;", "loss: 0.25", "no coordinator to lose"):
        assert part in printed
    assert "hiders" not in printed


def test_the_command_gives_the_same_bytes_for_the_same_seed(tmp_path):
    def simulate(seed, hash_seed):
        files = ["--save", "s.yaml", "--report", "r.html", "--csv", "d.csv"]
        options = ["--seed", seed, "--days", 8, "--loss", 0.2, "--json", *files]
        environment = os.environ | {"PYTHONHASHSEED": hash_seed}
        done = dtom("simulate", *options, cwd=tmp_path, env=environment)
        assert done.returncode == 0, done.stderr
        return [done.stdout, *((tmp_path / name).read_bytes() for name in files[1::2])]

    first = simulate(1, "1")
    assert first == simulate(1, "2")
    assert json.loads(first[0])["scores"] != run(days=8, loss=0.2).scores
    (tmp_path / "run.json").write_text(first[0])
    scores, days = load_results(tmp_path / "run.json"), load_results(tmp_path / "d.csv")
    scored = days[days.scored]
    brier = ((scored.agents - scored.stressed) ** 2).mean()
    assert scores.set_index("method").brier["agents"] == pytest.approx(brier, abs=1e-5)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"people": "1"}, "--people: it should be greater"),
        ({"people": "many"}, "--people: it should be a valid integer"),
        ({"self_rate": "nan"}, "--self-rate: nan is not a number from 0 to 1"),
        ({"hiders": "13"}, "hiders is more than the 12 people"),
        ({"colluders": "12"}, "colluders plus victims"),
        ({"days": "10", "warm_up": "10"}, "none of the days"),
        ({"fusion": "magic"}, "--fusion: unknown fusion"),
        ({"fusion": "paper kappa=2"}, "kappa"),
        ({"people": "10000", "days": "3000"}, "person-days, over the limit"),
        ({"people": "1000", "sharing": "broadcast"}, "broadcast messages, over the limit"),
    ],
)
def test_bad_settings_are_refused(options, cause):
    with pytest.raises(InputError, match=cause):
        from_options(Office, options)
