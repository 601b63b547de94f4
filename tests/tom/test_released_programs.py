"""One model must not make a program of the first release share more, or fire a plan more often."""

import random

import pytest

from dtom import Tracker, parse_literal
from tests.tom.team import Team, told

SHARING = "+to_share(believes(_, F)[certainty(C)]) <- .print(F, C). +to_share(_) <- .print(gone)."


def test_a_sighting_is_evidence_and_is_not_shared():
    team = Team("tom.enable; tom.saw([], at(key,box)); tom.ascribe(believes(bob, p), 0.5)", SHARING)
    assert team.lines == ["p0.5"]
    assert team.figures("at(key,X)") == {"at(key,box)": 1}


@pytest.mark.parametrize("options", ["[]", "profile(time)", "fusion(robust)", "fusion(learnt)"])
@pytest.mark.parametrize("seed", range(3))
def test_what_is_shared_is_the_same_whatever_was_seen(options, seed):
    chance, steps = random.Random(seed), []
    for _ in range(20):
        fact, certainty = chance.choice(["p", "~p", "at(1)", "at(2)"]), chance.choice([0.5, 0.8, 1])
        ascribe, saw = f"tom.ascribe(believes(bob, {fact}), {certainty})", f"tom.saw([], {fact})"
        retract = f"(tom.retract(believes(bob, {fact})) | true)"
        steps.append(chance.choice([ascribe, ascribe, saw, saw, retract]))

    def shared(steps):
        start = f"tom.enable({options}); tom.single_valued(at(_))"
        return sorted(Team("; ".join([start, *steps]), SHARING).lines)

    assert shared(steps) == shared(it for it in steps if "saw" not in it) != []


@pytest.mark.parametrize("asking", ["p(_)", "p(_), _"])
def test_an_answer_is_evidence_and_adds_only_what_it_does_in_jason(asking):
    start = f"tom.enable; .wait(500); .send(ann, askOne, {asking})"
    team = Team(start, "+p(X) <- .print(X).", ann="+p(1)")
    is_awaited = asking.endswith(", _")
    assert (team.lines, team.beliefs) == (
        ([], set()) if is_awaited else (["1"], {"p(1)[source(ann)]"})
    )
    assert team.figures("p(X)") == {"p(1)": 1}


def test_what_was_answered_shows_once_it_is_told():
    start = "tom.enable; .wait(150); .send(ann, askOne, p, _)"
    team = Team(start, ann=f"+p; .wait(500); {told('p')}")
    assert "believes(ann,p)[certainty(1),source(ann)]" in team.beliefs


@pytest.mark.parametrize("answer", ["score[certainty(80)]", "believes(cy,p)[certainty(0.5)]"])
def test_an_answer_keeps_its_annotations(answer):
    start = f"tom.enable; .wait(500); .send(ann, askOne, {answer})"
    team = Team(start, ann=f"+{answer}")
    assert (team.lines, team.beliefs) == ([], {answer.replace("]", ",source(ann)]")})


def test_a_certainty_of_the_programs_own_counts_as_1_with_a_warning():
    team = Team("tom.saw([], score[certainty(80)]); tom.believes([], score, C); .print(C)")
    assert team.lines == [
        "a certainty is a number from 0 to 1, so this score/0 counts as certain",
        "1",
    ]
    with pytest.warns(UserWarning, match="from 0 to 1"):
        assert Tracker().witness(parse_literal("p[certainty(high)]"), "ann").certainty == 1
