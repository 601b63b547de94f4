import json
import os
import signal
import subprocess
import time
from xml.etree import ElementTree

import psutil
import pytest

from dtom import InputError, load_results
from dtom.lab.sweep import plots, workers
from dtom.lab.sweep.experiments import Job
from dtom.lab.sweep.plan import Plan, load_plan
from dtom.lab.sweep.results import CellResult, Results, run_plan
from dtom.lab.sweep.statistics import interval
from tests.support import DTOM, dtom, free_port
from tests.support.pages import example

OFFICES = """
seeds: 3
settings: {people: 6, days: 10, onset: 0.2}
grid: {loss: [0, 0.5], fusion: [paper, robust]}
"""
GATED = """
import pathlib, time
from pydantic import BaseModel

class Settings(BaseModel):
    word: str = ""

def run(settings: Settings, seed: int):
    while seed >= 2 and not pathlib.Path("open").exists():
        time.sleep(0.05)
    with open("ran", "a") as ran:
        ran.write(f"{seed} ")
    return {"square": seed * seed}
"""


def write(folder, text, name="sweep.yaml"):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.suffix != ".jsonl"}


@pytest.fixture(scope="module")
def local(tmp_path_factory):
    folder = tmp_path_factory.mktemp("local")
    done = dtom("sweep", write(folder, OFFICES), "--workers", 2, "--json", cwd=folder)
    assert done.returncode == 0, done.stderr
    assert "12/12" in done.stderr
    return folder / "sweep-results", json.loads(done.stdout)


def test_it_writes_tidy_tables_and_plots(local):
    folder, printed = local
    runs, summary = load_results(folder), load_results(folder / "summary.csv")
    assert len(runs) == len(printed["runs"]) == 12
    brier = runs[(runs.loss == 0.5) & (runs.fusion == "robust")].brier
    found = summary.set_index(["loss", "fusion", "metric"]).loc[0.5, "robust", "brier"]
    assert found["mean"] == pytest.approx(brier.mean(), abs=1e-6)
    assert found["high"] == pytest.approx(brier.mean() + 4.3027 * brier.sem(), abs=1e-5)
    words = set(ElementTree.parse(folder / "auroc.svg").getroot().itertext())
    assert {"loss", "fusion: robust", "Bayes limit"} <= words


@pytest.mark.parametrize("values", [["0", "0.5"], ["1", "100"], ["1", "inf"]])
def test_one_line_s_intervals_do_not_hide_another_s(values):
    plan = Plan("", "office", {}, {"x": values, "line": ["a", "b"]}, [0, 1])
    results = Results(plan, [CellResult(cell, [{"y": 0}, {"y": 1}]) for cell in plan.cells()])
    plots._plot(figure := plots.Figure(), results, "y")
    first, second = (bars.lines[0].get_xdata() for bars in figure.axes[0].containers)
    assert first[0] < second[0] < first[1] < second[1]


def test_dask_gives_the_same_bytes(local, tmp_path):
    from distributed import LocalCluster

    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", **quiet) as cluster:
        address = cluster.scheduler_address
        done = dtom("sweep", write(tmp_path, OFFICES), "--scheduler", address, cwd=tmp_path)
        assert done.returncode == 0, done.stderr
        assert cluster.scheduler.n_tasks == 12
    assert contents(tmp_path / "sweep-results") == contents(local[0])


def test_it_says_so_while_dask_has_no_workers_and_then_goes_on(monkeypatch):
    from distributed import LocalCluster

    monkeypatch.setattr(workers, "LOOK_SECONDS", 0.02)
    jobs = [Job("play", {"game": "city", "team": "idle"}, seed) for seed in range(2)]
    quiet = {"dashboard_address": "127.0.0.1:0", "scheduler_kwargs": {"dashboard": False}}
    with LocalCluster(
        n_workers=0, processes=False, protocol="tcp", host="127.0.0.1", **quiet
    ) as cluster:
        monkeypatch.setattr(workers, "print", lambda text, file: revive(text), raising=False)
        said = []

        def revive(text):
            said.append(text)
            cluster.scale(1)

        assert len(dict(workers.on_dask(jobs, cluster.scheduler_address))) == 2
    assert "has no workers" in said[0]


def test_a_scheduler_that_is_not_there(tmp_path, monkeypatch):
    monkeypatch.setattr(workers, "CONNECT_SECONDS", 0.3)
    plan = load_plan(write(tmp_path, OFFICES))
    with pytest.raises(InputError, match="cannot reach a Dask scheduler"):
        run_plan(plan, tmp_path, scheduler=f"tcp://127.0.0.1:{free_port()}")


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_it_resumes_after_an_interruption(tmp_path, how):
    write(tmp_path, GATED, "gated.py")
    write(tmp_path, "experiment: gated:run\nseeds: 5\nsettings: {word: '=1+1'}")
    command = ["sweep", "sweep.yaml", "--no-plots", "--out", "out"]
    journal = tmp_path / "out/journal.jsonl"
    with subprocess.Popen([*DTOM, *command, "--workers", "2"], cwd=tmp_path) as first:
        deadline = time.monotonic() + 120
        while time.monotonic() < deadline and first.poll() is None:
            if journal.exists() and journal.read_text().count("square") == 2:
                break
            time.sleep(0.05)
        children = psutil.Process(first.pid).children()
        os.kill(first.pid, how)
    assert first.returncode == (130 if how == signal.SIGINT else -how)
    assert not still_running(children)
    with journal.open("a") as file:
        file.write('\n["cut sho')
    write(tmp_path, "", "open")
    assert dtom(*command, "--workers", 1, cwd=tmp_path).returncode == 0
    assert sorted((tmp_path / "ran").read_text().split()) == list("01234")
    assert "'=1+1,4,16" in (tmp_path / "out/runs.csv").read_text()
    assert load_results(tmp_path / "out").word.tolist() == ["=1+1"] * 5


def still_running(processes):
    for _ in range(600):
        try:
            processes = [p for p in processes if p.is_running() and p.status() != "zombie"]
        except psutil.NoSuchProcess:
            continue
        if not processes:
            break
        time.sleep(0.05)
    return processes


def test_changed_settings_are_run_again_and_equal_ones_are_not(tmp_path):
    write(tmp_path, example("guides/sweeps.md", "python"), "coins.py")

    def heads(biases):
        plan = load_plan(write(tmp_path, f"experiment: coins:toss\ngrid: {{bias: {biases}}}"))
        return [cell.interval("heads").mean for cell in run_plan(plan, tmp_path, 1).cells]

    assert heads("[0, 1]") == [0, 100]
    assert heads("[1.0, 0.5]") == [100, pytest.approx(50, abs=6)]
    assert (tmp_path / "journal.jsonl").read_text().count("heads") == 30


def test_the_example_in_the_docs_is_a_plan(tmp_path):
    plan = load_plan(write(tmp_path, example("guides/sweeps.md", "yaml")))
    assert (len(list(plan.cells())), plan.seeds) == (6, list(range(10)))


@pytest.mark.parametrize(
    ("seeds", "expected"),
    [("2", [0, 1]), ("5-7", [5, 6, 7]), ("[9]", [9]), ("[3, 1-3]", [3, 1, 2])],
)
def test_seeds(tmp_path, seeds, expected):
    assert load_plan(write(tmp_path, f"seeds: {seeds}")).seeds == expected


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "expected keys"),
        ("seeds: 2\ngird: {}", 2, "did you mean grid"),
        ("seeds: 0", 1, "from 1 to"),
        ("seeds: 999999999999", 1, "from 1 to"),
        ("seeds: 60000\ngrid: {loss: [0, 1]}", 2, "over the limit"),
        ("grid:\n  loss:\n  - 0\n  - 7", 4, "loss: 7 is not a number from 0 to 1"),
        ("grid:\n  los: [0]", 2, "did you mean loss"),
        ("grid:\n  loss: []", 2, "no values"),
        ("grid:\n  loss: [0, 0]", 2, "twice"),
        ("settings: {loss: 0}\ngrid: {loss: [1]}", 2, "both"),
        ("settings: {hiders: 9}\ngrid: {people: [12, 4]}", 2, "people 4: hiders is more"),
        ("experiment: nothing", 1, "unknown experiment"),
        ("experiment: json:dumps", 1, "is not a function"),
    ],
)
def test_a_bad_file_is_refused_with_its_line(tmp_path, text, line, cause):
    with pytest.raises(InputError, match=cause) as raised:
        load_plan(write(tmp_path, text))
    assert raised.value.line == line


@pytest.mark.parametrize(("count", "student"), [(2, 12.706), (9, 2.306), (30, 2.045), (200, 1.972)])
def test_the_interval_is_students(count, student):
    found = interval([None, count, *[0] * (count - 1)])
    assert (found.mean, found.n) == (1, count)
    assert found.high - 1 == pytest.approx(student, abs=1e-3)
