"""deal and hidden-profile. benchmarks/games/theory_of_mind.py measures what ToM is worth."""

from collections import Counter

import pytest

import dtom
from dtom.lab.games import conformance
from dtom.lab.games.match import Match
from dtom.lab.games.settings import Play
from tests.support.games import after, new_game, played


@pytest.fixture(autouse=True)
def no_plan_fails(capsys):
    yield
    assert capsys.readouterr().err == ""


def moves(match, player):
    return [turn.action for turn in match.game.turns if turn.player == player]


def scripted(*actions):
    return lambda view: actions[min(view.round, len(actions)) - 1]


@pytest.mark.parametrize("game", ["deal", "hidden-profile"])
def test_it_conforms(game, monkeypatch):
    monkeypatch.setattr(conformance, "GAMES", 10)
    monkeypatch.setattr(conformance, "_GAMES_OF_AGENTS", 1)
    dtom.check_game(game)


def test_a_deal_pays_each_by_their_own_order():
    game = after("deal", "offer(3,0,1)", "ask", "claim(food)", "accept")
    points = {name: dict(zip(order, (5, 4, 3), strict=True)) for name, order in game.orders.items()}
    assert game.over
    assert game.payoff("ann") == 3 * points["ann"]["food"] + points["ann"]["firewood"]
    assert game.payoff("bob") == 3 * points["bob"]["water"] + 2 * points["bob"]["firewood"]


def test_no_deal_pays_five_and_only_the_standing_offer_can_be_accepted():
    for game in (after("deal", "offer(1,1,1)", "walk_away"), after("deal", *["ask"] * 12)):
        assert (game.over, game.payoff("ann"), game.payoff("bob")) == (True, 5, 5)
    assert not after("deal", "offer(1,1,1)", "offer(3,3,3)", "ask", "accept").turns[-1].valid


def test_each_kind_of_partner_is_in_character_and_its_mind_can_be_read():
    def answer(kind, *script):
        match = played("deal", keeps_minds=True, team=[scripted(*script), kind])
        return match, moves(match, "bob")

    (most, _, least) = new_game("deal").orders["bob"]
    assert answer("honest", "ask", "walk_away")[1] == [("claim", most)]
    assert answer("stubborn", "ask", "walk_away")[1][0][0] == "offer"
    assert answer("reciprocal", "ask", "claim(food)", "ask", "walk_away")[1][::2] == [
        ("ask",),
        ("claim", most),
    ]
    assert answer("honest", "offer(3,3,3)")[1] == [("walk_away",)]
    assert answer("yielding", "offer(2,2,2)")[1][-1] == ("accept",)
    match, _ = answer("bluffing", "ask", "walk_away")
    lie = match.to_json()["actions"][1]
    assert (lie["action"], lie["intends"][-1]) == (f"claim({least})", f"mislead({least})")
    assert f"priority(bob,{most})" in lie["mind"]["believes"]
    assert f"priority(bob,{least})" in lie["mind"]["others"]["ann"]
    assert "kind(bluffing)" in lie["mind"]["notes"]


def test_the_negotiator_sees_through_a_bluff():
    on = played("deal", 1, True, team=["bdi", "bluffing"])
    order = f"order(bob,[{','.join(on.game.orders['bob'])}])"
    assert order in on.moments[-1].after.minds["ann"].others["bob"]


def test_the_negotiator_gains_by_knowing_that_a_partner_will_yield():
    on, off = (played("deal", 1, team=[ann, "yielding"]) for ann in ("bdi", "bdi+no-tom"))
    assert on.game.payoff("ann") > off.game.payoff("ann") > 5


def test_the_negotiator_comes_to_terms_with_a_partner_of_no_known_kind():
    def halver(view):
        keeps = [fact[2] for fact in view.sees if fact[:2] == ("keeps", "ann")]
        return "accept" if ("accept",) in view.actions and sum(keeps[0]) <= 4 else "offer(2,2,1)"

    assert played("deal", team=["bdi", halver]).game.payoff("ann") >= 15


def test_only_the_private_reports_reveal_the_best():
    def skills(reports):
        goods = Counter(report[1:3] for report in reports if report[-1] == "good")
        return Counter(who for (who, _), count in goods.items() if count == 2)

    for game in (after("hidden-profile", seed=seed) for seed in range(20)):
        for member in game.players:
            read = {news.fact: news.audience for news in game.view(member).history}
            assert read == {it: who for it, who in game.readers.items() if member in who}
            assert skills(read) == dict.fromkeys(("ada", "ben", "cal"), 1)
            # Nor does the number of reports on a candidate, or of their readers, tell anything.
            tally = Counter((report[1], len(who)) for report, who in read.items())
            assert set(tally.values()) == {3, 10 if member == "kim" else 4}
        assert skills(game.truth()) == {"ada": 1, "ben": 1, "cal": 1, game.best: 2}


def test_with_tom_the_advisers_tell_only_what_the_chair_lacks():
    for seed in range(3):
        game = played("hidden-profile", seed).game
        told = [turn for turn in game.turns if turn.action[0] == "tell"]
        assert game.measures()["news_told"] == len(told) >= 2
        assert game.score == 1


def test_without_tom_an_adviser_completes_a_skill_or_speaks_of_its_own_candidate():
    game = new_game("hidden-profile")
    (missed,) = (it for it in game.secrets("kim") if it[1] == game.best)
    (half,) = (it for it in game.briefs["kim"].values() if it[1:3] == missed[1:3])
    first = missed if "lee" in game.readers[missed] else half
    team = ["bdi", scripted(("tell", *first[1:-1])), "bdi", "bdi"]
    assert {missed, half} <= played("hidden-profile", team=team, tom=False).game.told.keys()
    off = played("hidden-profile", team=["bdi", "idle", "idle", "bdi"], tom=False)
    assert moves(off, "ned")[0][:2] == ("tell", "cal")


def reverse_bobs_order(game):
    game.orders["bob"] = game.orders["bob"][::-1]


def spoil_what_the_chair_missed(game):
    for report in game.secrets("kim"):
        spoilt = (*report[:-1], "poor")
        game.readers[spoilt] = game.readers.pop(report)
        for reader in game.readers[spoilt]:
            game.briefs[reader][report[1:-1]] = spoilt
    game.best = {"ada": "ben"}.get(game.best, "ada")


@pytest.mark.parametrize("tom", [True, False])
@pytest.mark.parametrize(
    ("game", "others", "change"),
    [
        ("deal", [scripted("claim(food)", "offer(3,2,1)")], reverse_bobs_order),
        ("hidden-profile", ["idle"] * 3, spoil_what_the_chair_missed),
    ],
)
def test_nothing_that_a_player_gets_or_does_depends_on_what_is_hidden(
    game, others, change, tom, monkeypatch
):
    settings = Play(game=game, team=["bdi", *others], tom=tom)
    kind, set_up = settings.source.kind, settings.source.kind.set_up

    def experience():
        match = Match(settings, 5, keeps_minds=True).finish()
        first = match.game.players[0]
        own = [moment for moment in match.moments if moment.turn.player == first]
        seen = [(m.view, match.game.describe(m.view), m.turn, m.after.minds[first]) for m in own]
        return match.game.opening, (match.game.prompt(first), seen)

    layout, before = experience()
    monkeypatch.setattr(kind, "set_up", lambda self, chance: (set_up(self, chance), change(self)))
    other_layout, changed = experience()
    assert other_layout != layout
    assert changed == before
