"""The model of deal that comes with dtom: in a seat, from a plan, and on the page."""

import json
import re
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import fmean

import pytest

import dtom
from dtom.lab.games.learnt.features import history_tokens
from tests.released.support import dtom_here, output
from tests.support import ROOT
from tests.support.agents import write
from tests.support.browser import browser, open_page  # noqa: F401
from tests.support.games import played
from tests.support.pages import files

SHIPPED = ROOT / "examples/deal/learnt"


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write(tmp_path, files("guides/learning.md"))
    monkeypatch.chdir(tmp_path)


def printed(plans, *options):
    Path("mine.asl").write_text(plans)
    done = dtom_here("play", "deal", "--team", "mine.asl,honest", "--prints", *options)
    output(done)
    return [line[6:] for line in done.stderr.splitlines() if line.startswith("[ann] ")]


def test_it_is_small_and_plays_without_torch():
    assert sum(file.stat().st_size for file in SHIPPED.iterdir()) < 5_000_000
    code = (
        "import sys, dtom; sys.modules['torch'] = sys.modules['onnx'] = None;"
        "print(dtom.play('deal', 'learnt,bdi').to_json()['games'][0]['agreed'])"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "1\n"


def test_the_policy_gains_on_its_imitator():
    def points(player):
        matches = (played("deal", seed, team=[player, "yielding"]) for seed in range(25))
        return fmean(match.payoffs()["ann"] for match in matches)

    assert points("learnt") > points("imitator") + 0.5


def test_in_a_seat_that_it_never_practised_it_is_the_imitator():
    learnt, imitator = (played("deal", team=["bdi", it]).game for it in ("learnt", "imitator"))
    assert learnt.turns == imitator.turns and learnt.is_agreed()


def test_the_policy_cannot_tell_apart_partners_who_act_alike():
    """Bob's order changes with the seed, and this Bob's moves do not."""
    lines, bobs = {}, {}
    for seed in range(30):
        game = played("deal", seed, team=["learnt", lambda view: "offer(2,2,1)"]).game
        moves = [turn.action for turn in game.turns]
        line = repr((history_tokens(game.views_of("ann")), moves))
        lines.setdefault(game.orders["ann"], set()).add(line)
        bobs.setdefault(game.orders["ann"], set()).add(game.orders["bob"])
    assert max(map(len, bobs.values())) > 2
    assert {len(each) for each in lines.values()} == {1}


def test_its_certainties_are_about_as_often_right():
    games = dtom.play("deal", "learnt,bdi", games=40).to_json()["games"]
    rows = [row for game in games for turn in game["actions"] for row in turn.get("inferred", ())]
    orders = [row for row in rows if (row["order"], row["topic"]) == (1, "order(bob)")]
    right = fmean(row["inferred"] == row["true"] for row in orders)
    assert right > 0.5 and right == pytest.approx(fmean(it["certainty"] for it in orders), abs=0.1)


def test_a_plan_finds_the_latest_inference_in_its_theory_of_mind():
    lines = printed(
        """+turn(Round) <- read_minds;
              .findall([Item, Sure], tom.believes(bob, priority(bob, Item), Sure), All);
              .print(All);
              if (Round < 3) { play(ask); } else { play(walk_away); }."""
    )
    first, *_, last = (re.fullmatch(r"\[\[(\w+),([\d.]+)\]\]", line).groups() for line in lines)
    assert float(first[1]) < 0.5 < 0.8 < float(last[1])
    assert last[0] == played("deal").game.orders["bob"][0]


def test_a_new_reading_takes_back_the_last():
    lines = printed(
        """+turn(Round) <- read_minds;
              .findall(N, tom.believes([], desires(bob, negotiate(N))), All); .print(All);
              if (Round < 3) { play(offer(2,2,2)); } else { play(walk_away); }."""
    )
    assert lines == ["[]", "[1]", "[2]"]


def test_a_plan_gets_both_orders_and_every_likely_answer():
    [line] = printed(
        """+turn(1) <- play(claim(water)).
        +turn(2) <- read_minds(All); .count(.member(believes(bob, order(bob, _)), All), Orders);
           tom.believes([bob, ann], priority(ann, Item));
           tom.believes([], desires(bob, respond));
           .print(Item, " ", Orders); play(walk_away)."""
    )
    item, orders = line.split()
    assert item == "water" and int(orders) > 1


def test_the_reward_ranks_terms_and_texts_and_leaves_out_the_rest():
    [line] = printed(
        """+turn(_) <- rank_actions([walk_away, "Offer(2, 2, 2)", accept, 7, "tea", offer(9,9,9),
              offer(2,2,2)], Ranked); .print(Ranked); play(walk_away)."""
    )
    assert re.findall(r"option\([-\d.]+,(\w+)", line) == ["offer", "walk_away"]


@pytest.mark.parametrize(
    ("plan", "team", "cause"),
    [
        ("rank_actions(ask, _)", "mine.asl,bdi", "takes a list of actions"),
        ("rank_actions([ask], _)", "bdi,mine.asl", "no reward for bob: train it with --seat bob"),
    ],
)
def test_a_question_that_it_cannot_answer_fails_with_the_cause(plan, team, cause):
    Path("mine.asl").write_text(
        f"+turn(_) <- !go; play(walk_away). +!go <- {plan}. -!go[error_msg(Why)] <- .print(Why)."
    )
    assert cause in dtom_here("play", "deal", "--team", team, "--prints").stderr


def test_a_game_with_no_model_says_how_to_get_one():
    with pytest.raises(dtom.InputError, match="dtom-learnt/city: run dtom learn train"):
        dtom.play("city", "learnt")


def test_the_guides_adviser_strikes_deals():
    games = dtom.play("deal", "adviser.asl,bdi", games=10).to_json()["games"]
    assert fmean(game["payoff_ann"] for game in games) > 15
    assert games[0]["actions"][0]["inferred"]


def test_the_reward_overrules_an_llms_bad_idea(model):
    nothing_for_me = {"kind": "offer", "arg1": 0, "arg2": 0, "arg3": 0}
    model.default = lambda request: json.dumps({"answer": nothing_for_me})
    team = {"team": "proposer.asl,honest", "model": "m", "base_url": model.url}
    first = played("deal", **team).game.turns[0]
    assert model.requests and first.action == ("offer", 2, 2, 2)


def test_a_sweep_compares_it_with_its_imitator():
    shutil.copytree(SHIPPED, "study/mine")
    grid = "{team: ['imitator,yielding', 'learnt:mine,yielding']}"
    sweep = f"{{experiment: play, seeds: 4, settings: {{game: deal}}, grid: {grid}}}"
    Path("study/sweep.yaml").write_text(sweep)
    assert "learnt:mine" in output(dtom_here("sweep", "study/sweep.yaml", "--workers", 1))


def test_the_page_shows_the_inferred_mind_beside_the_true_one(open_page):  # noqa: F811
    game = dtom.play("deal", "learnt,bdi", report="deal.html").to_json()["games"][0]
    page = open_page(Path("deal.html").resolve().as_uri())
    assert page.inner_text("#inferred") == ""
    for number, turn in list(enumerate(game["actions"], 1))[::2]:
        page.get_by_label("Time").fill(str(number))
        [row] = [it for it in turn["inferred"] if (it["order"], it["topic"]) == (1, "order(bob)")]
        cells = page.locator("#inferred tr", has_text="order(bob").first.locator("td")
        inferred, certainty, true = cells.all_inner_texts()
        assert (inferred, true) == (row["inferred"], row["true"])
        assert float(certainty) == pytest.approx(row["certainty"], abs=0.006)
        assert cells.locator("s").count() == (inferred != true)
