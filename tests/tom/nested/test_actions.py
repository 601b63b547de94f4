from dataclasses import replace

import pytest

from dtom import Scene, parse_literal, show
from dtom.bdi import Program
from dtom.bdi.artifacts import environment
from dtom.hosts import MemoryHost
from dtom.project.system import new_system
from dtom.tom.nested.perception import tracker_of


class Stage(Scene):
    single_valued = (("at", 2),)


class Play:
    def __init__(self, **programs):
        self.lines = []
        self.system = new_system(output=lambda name, text: self.lines.append(f"{name}: {text}"))
        for name in ("anne", "sally", "tom"):
            self.system.add_agent(name, Program.from_text(programs.get(name, "")))
        self.stage = environment(self.system).make("stage", Stage)

    def show(self, fact, witnesses, hidden=()):
        self.stage.witness(parse_literal(fact), witnesses, hidden)

    def run(self):
        MemoryHost(self.system).run()
        return self.lines


def printed_by_anne(body):
    play = Play(anne=f"!go. +!go <- {body}. -!go[error_msg(Why)] <- .print(Why).")
    play.show("at(ball,basket)", ["anne", "sally"])
    play.show("at(cup,shelf)", ["anne", "sally", "tom"])
    play.show("at(ball,box)", ["anne"], hidden=["sally"])
    play.show("~open(door)", ["anne", "tom"])
    [line] = play.run()
    return line.removeprefix("anne: ")


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ("tom.believes([], at(ball,X))", "[box]"),
        ("tom.believes(sally, at(ball,X))", "[basket]"),
        ('tom.believes("sally", at(ball,X)[noise])', "[basket]"),
        ("tom.believes(sally, believes(anne, at(ball,X)))", "[basket]"),
        ("tom.believes(sally, ~at(ball,box)) & X = yes", "[yes]"),
        ("tom.believes(tom, X)", "[at(cup,shelf),~open(door)]"),
        ("tom.believes(X, at(_,_))", "[sally,sally,tom]"),
        ("tom.believes([A,B], at(ball,_)) & X = [A,B]", "[[sally,sally]]"),
        ("tom.believes([X,X], ~open(_))", "[tom]"),
        ("tom.ignorant(X, at(ball,_))", "[tom]"),
        ("tom.ignorant(X, open(door))", "[sally]"),
        ("tom.wrong(Who, Fact) & X = [Who,Fact]", "[[sally,at(ball,basket)]]"),
        ("tom.wrong(X, at(ball,box))", "[sally]"),
        ("tom.wrong([], X)", "[]"),
        ("tom.lacks(sally, X)", "[at(ball,box),~open(door)]"),
        ("tom.lacks(X, at(ball,box))", "[sally,tom]"),
        ("tom.lacks([], X)", "[]"),
        ("tom.common([anne,sally], X)", "[at(cup,shelf)]"),
        ("tom.common([anne,tom], X)", "[at(cup,shelf),~open(door)]"),
        ("tom.why([], ~at(ball,basket), X)", "[saw([anne],at(ball,box))]"),
    ],
)
def test_questions(question, expected):
    assert printed_by_anne(f".findall(X, {question}, All); .print(All)") == expected


@pytest.mark.parametrize(
    ("updates", "question", "expected"),
    [
        (
            "tom.say(tom, at(ball,tin))",
            "tom.why(tom, at(ball,_), X)",
            "told(anne,[tom],at(ball,tin))",
        ),
        ("tom.say(tom, at(ball,tin))", "tom.lied(X, _)", "anne"),
        ("tom.heard(tom, anne, at(ball,tin))", "tom.believes([], at(ball,X))", "tin"),
        (
            "tom.trust(sceptical); tom.heard(tom, anne, at(ball,tin))",
            "tom.believes([], at(ball,X))",
            "box",
        ),
        ("tom.saw(tom, at(cup,sink))", "tom.believes([tom,anne], at(cup,X))", "shelf"),
        ("tom.saw([], p(1)); tom.saw([], p(2))", "tom.believes([], p(X))", "1"),
        (
            "tom.saw([], p(1)); tom.saw([], p(2)); tom.single_valued(p(_))",
            "tom.believes([], p(X))",
            "2",
        ),
    ],
)
def test_updates(updates, question, expected):
    assert printed_by_anne(f"{updates}; {question}; .print(X)") == expected


@pytest.mark.parametrize(
    ("action", "message"),
    [
        ("tom.believes(3, p)", "an agent's name"),
        ("tom.believes(tom, 3)", "a literal"),
        ("tom.common([anne,Who], p)", "an agent's name"),
        ("tom.say(tom, at(ball,_))", "a literal with no variables"),
        ("tom.single_valued(at)", "such as at(_,_)"),
        ("tom.trust(everyone)", "credulous, sceptical, wary or rule(Name)"),
    ],
)
def test_misuse_says_what_was_expected(action, message):
    assert message in printed_by_anne(action)


def test_each_witness_keeps_only_its_own_part():
    play = Play(sally="+witnessed(Fact, Who) <- .print(Fact, Who).")
    play.show("at(ball,box)", ["anne", "a_visitor"], hidden=["sally"])
    assert play.run() == ["sally: at(ball,box)[a_visitor,anne]"]
    anne, sally, tom = map(tracker_of, play.system.agents.values())
    assert (anne.names, tom.events) == ({"anne", "a_visitor"}, [])
    assert [replace(event, time=0) for event in sally.events] == play.stage.record.events


def test_an_announcement_is_heard_by_all_but_its_speaker():
    play = Play(
        **dict.fromkeys(("anne", "sally", "tom"), "+heard(Who, Fact) <- .print(Who, Fact).")
    )
    play.stage.announce("anne", parse_literal("p"), ["sally"], hidden=["tom"])
    assert sorted(play.run()) == ["sally: annep", "tom: annep"]


def test_a_plain_tell_is_a_private_claim_and_still_a_belief():
    play = Play(anne="!go. +!go <- .send(tom, tell, at(ball,tin)); tom.say([tom,sally], late).")
    play.show("at(ball,box)", ["tom"])
    play.run()
    tom = play.system.agents["tom"]
    assert [show(belief) for belief in tom.beliefs] == ["at(ball,tin)[source(anne)]"]
    assert tracker_of(tom).believes(["tom", "anne"], parse_literal("at(ball,tin)"))
    assert tracker_of(tom).believes(["tom", "sally"], parse_literal("late"))
