import csv
import json
import subprocess
import sys

import pytest

from dtom import InputError, play
from dtom.lab.games import report
from dtom.lab.games.settings import Play
from dtom.lab.settings import from_options
from tests.support import dtom
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.llm import turn
from tests.support.pages import example

WITHOUT_THE_EXTRA = (
    "import sys; sys.modules.update(dict.fromkeys(['openai', 'clingo', 'pettingzoo']));"
    "from dtom.cli import main; main()"
)


def bare(*arguments):
    command = [sys.executable, "-c", WITHOUT_THE_EXTRA, "play", *arguments]
    return subprocess.run(command, capture_output=True, text=True)


def test_json_gives_each_game_by_its_own_seed_and_needs_no_extra():
    options = ["bombs", "--team", "bdi,random,bdi", "--layout", "random", "--json", "--seed"]
    two = json.loads(bare(*options, "4", "--games", "2").stdout)["games"]
    assert json.loads(bare(*options, "5").stdout)["games"] == two[1:]
    assert two[0]["score"] == 90
    assert two[0]["actions"][-1]["round"] == two[0]["rounds"]


def test_an_llm_team_names_the_extra_that_it_needs(model):
    done = bare("city", "--team", "llm", "--model", "m", "--base-url", model.url)
    assert done.returncode == 2
    assert "'games' extra" in done.stderr


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"team": "bdi,llm"}, "one for each of the seats food, medical, security"),
        ({"team": "human"}, "a player is bdi"),
        ({"team": "optimal,bdi,bdi"}, "cannot be mixed"),
        ({"layout": "big"}, "--layout"),
        ({"team": "llm"}, "needs a model"),
        ({"team": "llm:m"}, "there is no default"),
        ({"team": "llm:m", "base_url": "127.0.0.1:8080"}, "an address like"),
        ({"team": "llm:m", "base_url": "http://me:hush@127.0.0.1/v1"}, "no password"),
    ],
)
def test_bad_settings_are_explained(model, options, cause):
    with pytest.raises(InputError, match=cause) as caught:
        from_options(Play, {"game": "city", **options})
    assert "hush" not in str(caught.value)


def test_the_ablation_in_the_docs(model, tmp_path):
    sweep = example("guides/llm-players.md", "yaml").replace("http://127.0.0.1:8080/v1", model.url)
    (tmp_path / "ablation.yaml").write_text(sweep.replace("seeds: 10", "seeds: 2"))
    done = dtom("sweep", "ablation.yaml", "--workers", 1, "--no-plots")
    assert done.returncode == 0, done.stderr
    with (tmp_path / "ablation-results" / "summary.csv").open(encoding="utf-8-sig") as file:
        scores = [row for row in csv.DictReader(file) if row["metric"] == "score"]
    assert len({(row["tom"], row["check"]) for row in scores}) == 4
    assert all(float(row["low"]) <= float(row["mean"]) <= float(row["high"]) for row in scores)


def test_a_game_is_shown_turn_by_turn_and_drawn(model, tmp_path, open_page):  # noqa: F811
    markup = "<img src=x onerror=alert(1)> [/bold]"
    model.script = [turn("inspect", markup, beliefs=["sequence(5,[red])"])]
    team = ["--team", "llm:m,bdi,bdi", "--base-url", model.url, "--check"]
    done = dtom("play", "bombs", *team, "--report", "game.html")
    assert f"says: {markup}" in done.stdout
    assert "Score 90 after" in done.stdout

    page = open_page((tmp_path / "game.html").as_uri())
    assert page.locator("#map .swatch").count() == 9
    assert "at(alpha,0)" in page.inner_text("#minds")
    page.get_by_label("Step on").click()
    assert markup in page.inner_text("#turns")
    assert "bomb(0,armed)" in page.inner_text("#turns details")
    assert page.inner_text("#minds .wrong") == "sequence(5,[red])"
    page.select_option("#eyes", "bravo")
    assert page.locator("#map .swatch").count() == 0
    page.select_option("#eyes", "")
    page.get_by_label("Time").press("End")
    assert page.locator("#map").text_content().count("defused") == 5
    assert "Thinks charlie believes" in page.inner_text("#minds")
    assert any(text.startswith("goal(") for text in struck_out_at_any_time(page))


def struck_out_at_any_time(page):
    return page.evaluate(
        """() => Array.from({ length: 25 }, () => {
            document.querySelector("[aria-label='Step back']").click();
            return [...document.querySelectorAll("#minds s")].map((chip) => chip.textContent);
        }).flat()"""
    )


def test_a_game_with_no_map_is_a_table_of_beliefs(tmp_path, monkeypatch, open_page):  # noqa: F811
    monkeypatch.setattr(report, "MAX_GAMES", 2)
    team = [lambda view: "ask", "bluffing"]
    played = play("deal", team, games=3, report=tmp_path / "deal.html").to_json()["games"][0]
    page = open_page((tmp_path / "deal.html").as_uri())
    assert page.inner_text("#left-out") == "These are the first 2 of 3 games."
    page.get_by_label("Time").fill("2")
    assert "mislead(" in page.inner_text("#turns")
    page.select_option("#eyes", "bob")
    assert f"claim({page.inner_text('#map td.wrong')})" == played["actions"][1]["action"]
