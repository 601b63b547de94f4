import warnings
from functools import partial

import pytest
from pettingzoo.test import api_test, seed_test

from dtom import game_env
from dtom.lab.games import words
from dtom.lab.games.facts import WAIT, as_literal
from dtom.lab.games.probes import Probe
from tests.support.games import after, new_game, played
from tests.support.pages import example


def test_the_known_values():
    best = played("bombs", team="optimal").metrics()
    assert (best["score"], best["rounds"], best["invalid_actions"]) == (90, 6, 0)
    assert played("city", team="idle").game.score == pytest.approx(21.67, abs=0.005)
    assert played("city", team="optimal").game.score == 85


def test_random_bombs_keep_to_the_rules():
    games = [new_game("bombs", "random", seed) for seed in range(30)]
    for game in games:
        assert sorted(map(len, game.left.values())) == [1, 1, 2, 2, 3]
        assert all(len(set(each)) == len(each) for each in game.left.values())
    assert len({tuple(game.opening) for game in games}) == 30
    assert {game.where["alpha"] for game in games} == {0, 3, 5, 6, 8}


def test_the_city_optimum_gives_up_a_district_that_cannot_be_saved():
    game = new_game("city")
    game.stocks = dict.fromkeys(game.stocks, 10)
    for action in game.optimum():
        game.to_move = [game.players[len(game.turns) % 3]]
        game.take_turn(action)
        if len(game.turns) % 3 == 0 and len(game.turns) < 21:
            game.between_rounds()
    assert sorted(game.health.values()) == [0, 0, 70] or game.score > 70 / 3
    assert all(turn.valid for turn in game.turns)


@pytest.mark.parametrize(
    ("name", "turns", "reason"),
    [
        ("bombs", ["cut(blue)"], "alpha has no blue cutter"),
        ("bombs", ["cut(red)", "inspect"], "already defused"),
        ("bombs", ["move(3)", "wait", "wait", "move(5)"], "room 5 is not next to room 3"),
        ("bombs", ["supply(3)"], "not an action of this game"),
        ("city", ["supply(10)"], "the depot cannot be supplied"),
        ("city", ["move(4)"], "district 4 is not next to district 1"),
        ("city", ["move(2)", "wait", "wait", "supply(0)"], "not an action"),
        ("city", ["move(2)", *["wait", "wait", "supply(60)"] * 2], "the load is only 40"),
    ],
)
def test_an_invalid_action_gets_its_reason_and_costs_the_turn(name, turns, reason):
    game = after(name, *turns)
    assert reason in game.turns[-1].result
    assert game.player != game.turns[-1].player


def test_a_wrong_cut_shows_the_sequence_to_the_cutter_alone():
    game = after("bombs", "cut(green)")
    assert game.left[0] == ("red",)
    assert "sequence(0,[red])" in words.view(game, game.view("alpha"))
    assert words.view(game, game.view("bravo")) == words.view(
        after("bombs", "wait"), after("bombs", "wait").view("bravo")
    )
    knowers = [
        game.record.believes([p], as_literal(("sequence", 0, ("red",)))) for p in game.players
    ]
    assert knowers == [True, False, False]


def test_a_message_comes_next_round_in_bombs_and_at_once_in_the_city():
    hello = ("wait", "hello")
    assert after("bombs", hello).view("bravo").messages == ()
    assert after("bombs", hello, "wait", "wait", "wait").view("bravo").messages == (
        ("alpha", "hello"),
    )
    assert after("city", hello).view("medical").messages == (("food", "hello"),)


def test_a_city_agent_sees_only_its_load_and_its_district():
    view = after("city", "move(2)", "move(2)", "wait").view("food")
    assert view.score is None
    assert set(view.sees) == {
        ("at", "food", 2),
        ("load", "food", "food", 100),
        ("stock", 2, "food", 30),
        ("stock", 2, "medicine", 50),
        ("stock", 2, "security", 60),
        ("health", 2, 100),
    }


def test_the_depot_refills_between_rounds():
    turns = ["move(2)", "wait", "wait", "supply(70)", "wait", "wait", "move(1)", "wait"]
    assert after("city", *turns).loads["food"] == 30
    assert after("city", *turns, "wait").loads["food"] == 100


@pytest.mark.parametrize("name", ["bombs", "city"])
def test_the_rules_as_text_are_the_same_for_every_layout(name):
    games = [new_game(name), new_game(name, "random", 5)]
    assert len({game.prompt(game.players[0]) for game in games}) == 1


def test_probes_are_scored_by_who_saw_and_was_told():
    probe = Probe("alpha", "bravo", ("sequence", 0, ("red",)))
    looked = ["inspect", "wait", "wait"]
    told = [*looked, ("wait", "Mind: sequence(0, [Red])!")]
    assert probe.truth(after("bombs")) == [False, False, False]
    assert probe.truth(after("bombs", *looked)) == [True, False, False]
    assert probe.truth(after("bombs", "inspect", "inspect")) == [True, True, False]
    assert probe.truth(after("bombs", *told)) == [True, False, False]
    assert probe.truth(after("bombs", *told, "wait", "wait")) == [True, True, True]
    lie = ("wait", "sequence(0,[blue])")
    assert probe.truth(after("bombs", "inspect", lie, "wait"))[0]


@pytest.mark.parametrize("said", ["bomb(0,defused)", "sequence(0,[])"])
def test_a_defused_bomb_can_be_told_in_either_way(said):
    game = after("bombs", "move(3)", "move(5)", ("cut(red)", said))
    for fact in (("bomb", 0, "defused"), ("sequence", 0, ())):
        assert Probe("charlie", "alpha", fact).truth(game) == [True, True, True]


@pytest.mark.parametrize("name", ["bombs", "city"])
@pytest.mark.parametrize("layout", ["paper", "random"])
def test_pettingzoo_accepts_the_environment(name, layout):
    with warnings.catch_warnings(action="ignore"):  # advice on names and on masked observations
        api_test(game_env(name, layout), num_cycles=40)
        seed_test(partial(game_env, name, layout), num_cycles=40)


@pytest.mark.parametrize(("name", "score"), [("bombs", 90), ("city", 85)])
def test_rewards_add_up_to_the_score(name, score):
    env = game_env(name)
    env.reset(seed=0)
    plan, total = iter(env.unwrapped.game.optimum()), dict.fromkeys(env.agents, 0)
    for agent in env.agent_iter():
        _, reward, terminated, _, _ = env.last()
        total[agent] += reward
        env.step(None if terminated else env.unwrapped.actions.index(next(plan)))
    assert set(total.values()) == {score}


def test_observations_hold_nothing_of_the_layout_until_it_is_seen_or_told():
    def heard_by_medical(seed, speaks):
        env = game_env("city", "random")
        env.reset(seed=seed)
        actions = env.unwrapped.actions
        for action in (("move", 2), WAIT, WAIT):
            env.step(actions.index(action))
        env.step(actions.index(WAIT) + speaks * len(actions))
        return env.observe("medical")["observation"].tolist()

    assert heard_by_medical(1, False) == heard_by_medical(2, False)
    assert heard_by_medical(1, True) != heard_by_medical(2, True)


def test_the_example_in_the_docs():
    scope = {}
    exec(example("guides/games.md", "python"), scope)
    assert scope["env"].agents == []
