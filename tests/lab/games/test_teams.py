from itertools import islice
from statistics import fmean

import pytest

from dtom.lab.games.match import Match
from dtom.lab.games.settings import Play
from tests.support import ROOT, dtom
from tests.support.games import played


@pytest.fixture(autouse=True)
def no_plan_fails(capsys):
    yield
    assert capsys.readouterr().err == ""


def test_the_bdi_team_clears_random_bombs():
    """benchmarks/games/run.py plays 200."""
    games = [played("bombs", seed, layout="random").metrics() for seed in range(1000, 1015)]
    assert {(game["score"], game["invalid_actions"]) for game in games} == {(90, 0)}
    assert fmean(game["rounds"] for game in games) <= 9


def test_alpha_does_not_repeat_a_cut_that_must_fail():
    turns = [turn for turn in played("bombs").game.turns if turn.player == "alpha"]
    assert "green is not next" in turns[3].result
    assert turns[4].action == ("inspect",)


def test_the_bdi_teams_on_the_papers_layouts():
    bombs = played("bombs").metrics()
    assert bombs["score"] == 90
    assert bombs["rounds"] <= 10
    assert played("city").game.score >= 75


@pytest.mark.parametrize("game", ["bombs", "city"])
def test_the_optimum_bounds_the_bdi_team_which_beats_the_random_one(game):
    for seed in range(2):
        teams = ("optimal", "bdi", "random")
        found = [played(game, seed, layout="random", team=team).metrics() for team in teams]
        best, bdi, chance = ((each["score"], -each["rounds"]) for each in found)
        assert best >= bdi > chance


@pytest.mark.parametrize("game", ["bombs", "city"])
def test_the_first_round_cannot_depend_on_what_is_hidden(game):
    def opening(seed):
        match = Match(Play(game=game, layout="random"), seed)
        list(islice(match.play(), 2))
        return match.game.opening[0], tuple(turn.action for turn in match.game.turns[:2])

    openings = {opening(seed) for seed in range(8)}
    assert len(openings) == len({start for start, _ in openings})


@pytest.mark.parametrize("game", ["bombs", "city"])
def test_without_tom_the_team_still_plays_but_says_more_and_knows_its_mates_less(game):
    on, off = (played(game, 3, layout="random", tom=tom, probes=True).metrics() for tom in (1, 0))
    assert off["score"] > played(game, 3, layout="random", team="random").game.score
    assert on["facts_told"] < off["facts_told"]
    assert on["second_order"] > off["second_order"]


@pytest.mark.parametrize("team", ["bdi,bdi,idle", "random,bdi,bdi", "bdi,idle,bdi"])
def test_two_bdi_players_clear_the_bombs_whatever_the_third_does(team):
    assert {played("bombs", seed, layout="random", team=team).game.score for seed in range(3)} == {
        90
    }


@pytest.mark.parametrize("game", ["bombs", "city"])
def test_a_team_is_also_an_ordinary_project(game, tmp_path):
    done = dtom("run", ROOT / "agents" / f"{game}.jcm", cwd=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert f"We scored {int(played(game).game.score)}" in done.stdout
