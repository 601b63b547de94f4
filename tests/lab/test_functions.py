"""dtom.replay, simulate, play and sweep, as a notebook uses them."""

import json
from datetime import timedelta

import pytest
import yaml
from pydantic import BaseModel

import dtom
from dtom import InputError
from tests.released.support import output
from tests.support import ROOT, dtom_here
from tests.support.agents import write
from tests.support.pages import examples

MARKUP = "<img src=x onerror=alert(1)>"


class Coin(BaseModel):
    bias: float = 0.5
    word: str = ""


def shifted(settings: Coin, seed: int):
    return {"heads": seed + settings.bias}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return tmp_path


def test_the_notebook_goes_from_a_new_game_to_a_plot_with_intervals(folder):
    scope = {}
    for cell in examples("guides/notebooks.md", "python"):
        exec(cell, scope)
    gains = scope["gains"].set_index("honesty")
    assert gains.high[0.1] < 0 < gains.low[0.9]
    figure = scope["swept"].plot("payoff_bob")
    assert [len(bars.lines[2][0].get_segments()) for bars in figure.axes[0].containers] == [3, 3]
    assert "bob=trusting" in figure._repr_svg_()
    assert list(folder.iterdir()) == []


def test_a_replay_of_a_dict_is_that_of_its_file():
    file = ROOT / "scenarios/figure3.yaml"
    printed = json.loads(output(dtom_here("replay", file, "--json", "--every", "1h")))
    replayed = dtom.replay(yaml.safe_load(file.read_text()), every=timedelta(hours=1))
    assert replayed.to_json() == dtom.replay(file, every="1h").to_json() == printed
    assert replayed.passed and replayed.expectations.passed.all()
    assert len(replayed.timeline) == len(printed["timeline"])


def test_a_replay_has_frames_and_a_report(folder):
    step = {"at": 60, "from": "ana", "tell": "stressed(bo)", "certainty": 0.8}
    replayed = dtom.replay({"people": ["ana", "bo"], "steps": [step]}, report="page.html")
    assert list(replayed.conclusions.query("agent == 'bo'").belief) == ["stressed(bo)"]
    assert 0.8 in set(replayed.attitudes.certainty)
    assert list(replayed.timeline) == ["at", "agent", "belief", "certainty"]
    assert "stressed(bo)" in replayed._repr_html_()
    assert "stressed(bo)" in (folder / "page.html").read_text()


def test_a_simulation_is_the_commands():
    flags = ["--people", 4, "--days", 8, "--onset", 0.3, "--seed", 2, "--json"]
    simulated = dtom.simulate({"people": 4}, days=8, onset=0.3, seed=2)
    assert json.loads(json.dumps(simulated.to_json())) == json.loads(
        output(dtom_here("simulate", *flags))
    )
    assert list(simulated.scores.method) == ["agents", "self", "bayes"]
    assert len(simulated.days) == 32
    assert "Bayes limit" in simulated._repr_html_()


def test_a_sweep_gives_paired_differences_and_resumes_from_its_folder(folder):
    plan = {"experiment": shifted, "seeds": range(3, 9), "grid": {"bias": [1, 3]}}
    swept = dtom.sweep(plan, out="out")
    assert swept.runs.equals(dtom.load_results("out"))
    assert list(swept.summary["mean"]) == [6.5, 8.5]
    [gain] = swept.differences("heads", "bias").to_dict("records")
    assert gain == {"bias": 3, "metric": "heads", "mean": 2, "low": 2, "high": 2, "n": 6}
    dtom.sweep(plan, out="out")
    assert len((folder / "out/journal.jsonl").read_text().split("\n")) == 13


def test_text_is_escaped_in_a_notebook():
    class Talker(dtom.Player):
        def act(self, view):
            return "wait"

        def say(self, view):
            return MARKUP

    swept = dtom.sweep(name=MARKUP, experiment=shifted, seeds=2, grid={"word": [MARKUP]})
    for result in (swept, dtom.play("city", Talker)):
        assert "&lt;img src=x" in result._repr_html_()
        assert "<img" not in result._repr_html_()
        assert MARKUP in repr(result)


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        (
            lambda: dtom.replay({"people": ["a"], "steps": [{"from": "b", "say": "x"}]}),
            r"\['steps'\]\[0\]",
        ),
        (lambda: dtom.replay(["a"]), "a path or a dict"),
        (lambda: dtom.replay("figure2", every=0), "every must be longer"),
        (lambda: dtom.replay("figure2", profile="fast"), "the profile is trace"),
        (lambda: dtom.simulate(peeple=3), "^peeple: .*did you mean people"),
        (lambda: dtom.play("city", games=0), "games is a whole number"),
        (lambda: dtom.sweep(grid={"loss": [0, 7]}), r"\['grid'\]\['loss'\]\[1\]"),
        (lambda: dtom.sweep(experiment=shifted, seeds=1).plot("tails"), "the metrics are heads"),
        (
            lambda: dtom.sweep(
                experiment="play", settings={"game": "city", "team": lambda view: "wait"}, workers=2
            ),
            "workers cannot import",
        ),
    ],
)
def test_bad_input_is_explained(call, cause):
    with pytest.raises(InputError, match=cause):
        call()


def test_offloaded_work_runs_side_by_side_in_a_replay(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    files = {
        "main.jcm": "mas m { agent asker { instances: 3 } workspace main { artifact a: Meet } }",
        "asker.asl": "!go. +!go <- meet; .print(met).",
        "meet.py": "import threading, dtom\nclass Meet(dtom.Artifact):\n"
        "    together = threading.Barrier(3, timeout=5)\n"
        "    @dtom.operation\n"
        "    async def meet(self): await self.offload(self.together.wait)",
    }
    write(tmp_path, files)
    dtom.replay({"people": ["ann"], "project": "main.jcm"})
    assert capsys.readouterr().err.splitlines() == [f"[asker{n}] met" for n in (1, 2, 3)]
