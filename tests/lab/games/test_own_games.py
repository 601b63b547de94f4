"""A researcher's game, as docs/guides/writing-games.md has it, in every tool."""

import json
import warnings
from fractions import Fraction
from functools import partial
from pathlib import Path
from random import random
from threading import Barrier

import numpy
import pytest
from pettingzoo.test import api_test, parallel_api_test, seed_test
from pettingzoo.utils import aec_to_parallel

import dtom
from dtom import InputError
from dtom.lab.games import conformance
from dtom.project.classes import load_class
from tests.released.support import FIXTURES, dtom_here, output
from tests.support.agents import Recorded, write
from tests.support.llm import Raw, turn
from tests.support.pages import files

FILES = files("guides/writing-games.md")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    write(tmp_path, FILES)
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(conformance, "GAMES", 25)
    return tmp_path


@pytest.fixture
def auction(folder):
    return load_class(folder / "auction/game.py", "Auction")


def game_of(*arguments, **settings):
    return dtom.play(*arguments, **settings).to_json()["games"][0]


def actions(game):
    return [each["action"] for each in game["actions"]]


def values(game):
    return [int(fact[-2]) for fact in game["layout"]]


@pytest.mark.parametrize("path", ["auction", "auction/game.jcm", Path("auction")])
def test_its_own_agents_play_it_and_each_seat_has_a_payoff(path):
    game = game_of(path, seed=3)
    bids = [value * 2 // 3 for value in values(game)]
    assert actions(game) == [f"bid({bid})" for bid in bids]
    winner = bids.index(max(bids))
    paid = [(value - max(bids)) * (seat == winner) for seat, value in enumerate(values(game))]
    assert list(game["payoffs"].values()) == paid
    assert game["payoff_ann"] == paid[0]


def test_it_is_also_an_ordinary_project():
    mas = Recorded("auction/game.jcm")
    assert (mas.run(), mas.lines) == (0, [])
    assert mas.now > 0.1


def test_any_kind_of_player_takes_any_seat(model):
    Path("my top.asl").write_text(
        "+turn(_) <- my_actions(All); .max(All, Top); .wait(500); play(Top)."
    )
    model.script = [turn("bid(1)", others={"ann": "poor", "cy": "rich"})]
    game = game_of("auction", "my top.asl,llm:m+tom,careful.py", base_url=model.url)
    assert actions(game) == ["bid(9)", "bid(1)", f"bid({values(game)[2] // 2})"]
    assert game["minds"]["bob"]["others"] == {"ann": ["poor"], "cy": ["rich"]}
    assert game["actions"][0]["mind"]["believes"] == [game["layout"][0]]
    system, prompt = (message["content"] for message in model.requests[0]["messages"])
    assert "highest bidder" in system and '"message"' not in system
    assert prompt.endswith(f"You see: {game['layout'][1]}\nYou can: bid(0) to bid(9).")


def test_the_projects_other_parts_stay_and_serve_every_game():
    project = FILES["auction/game.jcm"].replace("focus: table.game", "focus: table.game, table.log")
    parts = "agent judge { focus: table.game } workspace table { artifact log: Log()"
    write(
        Path("auction"),
        {
            "game.jcm": project.replace("workspace table {", parts),
            "log.py": "import dtom\nclass Log(dtom.Artifact):\n"
            "  def __init__(self): self.define('cap', 4)",
            "money.py": "def half(amount): return amount // 2",
            "judge.asl": "+over(_, Rounds) <- .print(Rounds).",
            "bidder.asl": "+turn(_) : cap(Cap) <- money.half(Cap, Bid); play(bid(Bid)).",
        },
    )
    done = dtom_here("play", "auction", "--team", "cy=idle", "--games", 2, "--json", "--prints")
    assert [*map(actions, json.loads(output(done))["games"])] == [["bid(2)", "bid(2)", "wait"]] * 2
    assert done.stderr == "[judge] 1\n" * 2


def test_tom_is_switched_for_each_seat():
    Path("a.asl").write_text("+turn(_) : no_tom <- play(bid(0)). +turn(_) <- play(bid(1)).")
    assert actions(game_of("auction", "a.asl,a.asl+no-tom,a.asl")) == ["bid(1)", "bid(0)", "bid(1)"]
    assert actions(game_of("auction", "a.asl,cy=a.asl+tom", tom=False))[1:] == ["bid(0)", "bid(1)"]


def test_simultaneous_models_are_asked_side_by_side_in_the_games_own_words(model, auction):
    class Worded(auction):
        def prompt(self, player):
            return f"Speak, {player}."

    together = Barrier(3, timeout=20)
    model.default = lambda request: (together.wait(), turn("bid(2)"))[1]
    assert actions(game_of(Worded, "llm:m", base_url=model.url)) == ["bid(2)"] * 3
    assert {it["messages"][0]["content"][:7] for it in model.requests} == {"Speak, "}


def test_an_agent_of_ones_own_can_ask_the_tables_model(model):
    Path("a.asl").write_text(
        "+turn(_) <- my_prompt(P); instruct(P); my_view(V); ask_term(V, bid(int(0,9)), B); play(B)."
    )
    model.script = [json.dumps({"answer": {"kind": "bid", "arg1": 8}})]
    game = game_of("auction", "ann=a.asl", model="m", base_url=model.url)
    assert (actions(game)[0], game["calls"]) == ("bid(8)", 1)


def test_a_short_game_that_ends_in_an_outage_has_no_score(model):
    model.default = lambda request: Raw(500)
    with pytest.raises(InputError, match="the last call to m failed"):
        dtom.play("auction", "ann=llm:m", base_url=model.url, retries=0)


def test_a_player_cannot_ask_another_for_its_secret(capsys):
    Path("spy.asl").write_text("+turn(_) <- .send(bob, askOne, round(_), _); play(bid(1)).")
    game = game_of("auction", "ann=spy.asl")
    assert (actions(game)[0], game["lost_turns"]) == ("wait", 1)
    assert "agents_may_send" in capsys.readouterr().err


def test_probes_ask_agents_and_python_players():
    class Guessing(dtom.Player):
        def act(self, view):
            self.own = view.sees[0]
            return "bid(0)"

        def beliefs(self, *chain):
            return {} if chain or not hasattr(self, "own") else {self.own: 0.7}

    played = dtom.play("auction", [Guessing, "bdi", "idle"], probes=True, games=4)
    probes = played.probes
    assert set(probes.player) == {"ann", "bob"}
    assert probes.query("order != 1").eval("answer == truth").all()
    assert set(played.beliefs.query("player == 'ann'").certainty) == {0.7}


def test_a_sweep_finds_games_and_players_from_its_own_folder(monkeypatch, folder):
    plan = "experiment: play\nseeds: 3\nsettings: {game: auction}\ngrid: {team: [bdi, careful.py]}"
    write(folder, {"plan.yaml": plan, "elsewhere/x": ""})
    monkeypatch.chdir("elsewhere")
    runs = dtom.sweep("../plan.yaml").runs
    assert list(runs.payoff_bob[:3]) == list(dtom.play("../auction", games=3).games.payoff_bob)


def test_the_command_and_its_json():
    assert "Payoffs: ann" in output(dtom_here("play", "auction", "--probes"))
    Path("games.json").write_text(output(dtom_here("play", "auction", "--games", 3, "--json")))
    assert dtom.load_results("games.json").equals(dtom.play("auction", games=3).games)


@pytest.mark.parametrize("game", ["auction", "deal", "hidden-profile"])
def test_pettingzoo_accepts_it(game):
    with warnings.catch_warnings(action="ignore"):  # advice on names and on masked observations
        api_test(dtom.game_env(game), num_cycles=12)
        seed_test(partial(dtom.game_env, game), num_cycles=4)
        if game == "auction":
            parallel_api_test(aec_to_parallel(dtom.game_env(game)), num_cycles=3)


def test_a_copy_of_a_released_game_plays_by_its_path():
    assert game_of(FIXTURES / "games/agents/city.jcm")["actions"] == game_of("city")["actions"]


@pytest.mark.parametrize(
    ("game", "settings", "cause"),
    [
        ("nowhere", {}, "the game is bombs, city, deal, hidden-profile, or the path"),
        ("careful.py", {}, "needs a class that extends dtom.Game"),
        ("auction/bidder.asl", {}, "a game is a .jcm project"),
        ("auction/game.py", {"team": "bdi"}, "no agents of its own"),
        ("auction", {"team": "dan=idle"}, "the seats are ann, bob, cy"),
        ("auction", {"team": "lost.asl"}, "there is no 'lost.asl'"),
        ("auction", {"team": "optimal"}, "no optimal team"),
        ("auction", {"team": lambda view: 3}, "gave 3, not one of view.actions"),
        ("auction", {"team": lambda view: 1 / 0}, r"ZeroDivisionError.*test_own_games.py:\d+"),
        ("auction", {"turns": 2}, "turns: there is no such setting"),
        ("hidden-profile", {"turns": "many"}, "turns takes a value like 1"),
    ],
)
def test_a_mistake_is_explained(game, settings, cause):
    with pytest.raises(InputError, match=cause):
        dtom.play(game, **settings)


def test_an_error_in_the_rules_stops_a_game_of_agents_with_its_line(capsys):
    Path("auction/game.py").write_text(FILES["auction/game.py"].replace("action[1]", "action[2]"))
    with pytest.raises(InputError, match=r"IndexError.*game.py:\d+"):
        dtom.play("auction")
    assert capsys.readouterr().err == ""


def everything(self, player):
    return [("value", *each) for each in self.values.items()]


def others(self, player):
    return [fact for fact in everything(self, player) if fact[1] != player]


@pytest.mark.parametrize(
    ("changes", "fault"),
    [
        ({"players": "ann"}, "needs players"),
        ({"players": ("Ann", "Bob")}, "a name is a small word"),
        ({"max_rounds": 0}, "needs max_rounds"),
        ({"actions": ["bid", "pass"]}, "needs actions"),
        ({"actions": [("bid", 0.5)]}, "cannot be written"),
        ({"payoff": dtom.Game.payoff}, "needs the method payoff"),
        ({"payoff": lambda self, player: None}, "TypeError|not a finite number"),
        ({"payoff": lambda self, player: self.bids[player]}, r"KeyError.*turns are lost"),
        ({"payoff": lambda self, player: random()}, "gave another game"),
        ({"topics": {}}, r"needs \('value', 'ann'\) in topics"),
        ({"topics": {("value", "ann"): range(3)}}, "lacks the value"),
        ({"sentences": {"value": "{} only"}}, "needs 2 blanks"),
        ({"payoff": lambda self: 0}, r"needs payoff\(self, player\)"),
        ({"__init__": lambda self: None}, "set_up in place of __init__"),
        ({"private": lambda self, player: [["value", player, 1]]}, r"private\(\) has \[.*3\)$"),
        ({"objection": lambda self, player, bid: bid[1] > 3}, "gives a reason, or None"),
        ({"payoff_range": (0, 1)}, "outside payoff_range"),
        ({"rules": ""}, "no rules"),
        ({"logic": "fault(X"}, "clingo cannot use"),
        ({"afterround": lambda self: None}, "did you mean after_round"),
        ({"movers": lambda self: ["dan"]}, "'dan' is not a player"),
        ({"truth": lambda self: []}, r"which truth\(\) does not have"),
        ({"private": everything, "secrets": others}, "one of its secrets"),
        ({"prompt": lambda self, player: str(self.values)}, "the prompt depends on the seed"),
        ({"describe": lambda self, view: str(self.values)}, "describe gives a secret away"),
        (
            {"objection": lambda self, _, bid: "low" if bid[1] < self.values["cy"] else None},
            "objection gives a secret away",
        ),
        (
            {
                "max_rounds": 2,
                "actions": [("bid", 1)],
                "perform": lambda self, *_: str(self.values),
            },
            "tells what no fact shows",
        ),
    ],
)
def test_the_check_tells_the_author_what_is_wrong(auction, changes, fault):
    with pytest.raises(AssertionError, match=fault):
        dtom.check_game(type("Broken", (auction,), changes))


def test_the_check_as_a_command():
    assert output(dtom_here("play", "auction", "--conformance")) == "No fault found in auction.\n"
    Path("auction/bidder.asl").write_text("+turn(_) <- play(bid(10)).")
    done = dtom_here("play", "auction", "--conformance")
    assert done.returncode == 1
    assert "bid(10) is not an action of this game" in done.stdout


def test_a_file_with_one_function_is_a_player():
    Path("low.py").write_text("from random import choice\ndef low(view): return 'bid', 1")
    Path("two.py").write_text("def low(view): pass\ndef high(view): pass")
    assert actions(game_of("auction", "low.py")) == ["bid(1)"] * 3
    with pytest.raises(InputError, match=r"name one of its functions, as in two\.py:high"):
        game_of("auction", "two.py")


@pytest.mark.parametrize("number", [numpy.int64, numpy.float32, Fraction])
def test_rules_may_count_in_any_kind_of_number(auction, number):
    class Counted(auction):
        def payoff(self, player):
            return number(-2)

        def measures(self):
            return {"sold": numpy.True_}

    played = dtom.play(Counted, games=2, report="page.html")
    game = json.loads(json.dumps(played.to_json()))["games"][0]
    assert (game["payoffs"]["ann"], game["sold"]) == (-2, 1)
    assert played.summary.set_index("metric")["mean"]["payoff_ann"] == -2
