"""The stream of events, as a user of MAS meets it."""

from dataclasses import FrozenInstanceError

import pytest

from dtom import InputError, events, show
from dtom.bdi import stream
from dtom.bdi.inspection import brief
from tests.support.agents import Recorded
from tests.support.pages import example

ASKS = "!go. +!go <- .send(bob, askOne, price(_), price(P)); .print(P)."


def shop(**options):
    mas = Recorded(**options)
    mas.add_agent("ann", source=ASKS)
    mas.add_agent("bob", source="price(3).")
    return mas


def test_the_example_in_the_docs_runs():
    names = {}
    exec(example("reference/events.md", "python"), names)
    assert len(names["chosen"]) == 2


def test_two_listeners_and_the_trace_hear_the_same_run():
    alone = shop(trace=True)
    alone.run()
    mas, everything, sent = shop(trace=True), [], []
    mas.listen(everything.append)
    mas.listen(sent.append, events.MessageSent)
    mas.run()
    assert [event.message.performative for event in sent] == ["askOne", "tell"]
    assert sent == [event for event in everything if isinstance(event, events.MessageSent)]
    assert mas.lines == alone.lines
    with pytest.raises(FrozenInstanceError):
        sent[0].agent = "cy"


def test_a_listener_that_has_stopped_hears_no_more_and_the_other_goes_on():
    mas, first, second = shop(), [], []
    stop = mas.listen(first.append, events.AgentAdded)
    mas.listen(second.append, events.AgentAdded, events.AgentRemoved)
    mas.add_agent("cy", source="")
    stop()
    mas.add_agent("dee", source="!go. +!go <- .kill_agent(cy).")
    mas.run()
    assert [event.agent for event in first] == ["cy"]
    assert second[1:] == [events.AgentAdded(0, "dee"), events.AgentRemoved(0, "cy")]


def test_no_event_is_made_of_a_kind_that_nobody_listens_for(monkeypatch):
    made = []
    monkeypatch.setattr(stream.Stream, "emit", lambda self, event: made.append(type(event)))
    mas = shop()
    mas.listen(print)()
    mas.listen(print, events.MessageSent)
    mas.run()
    assert (mas.said("ann"), set(made)) == (["3"], {events.AgentAdded, events.MessageSent})


def test_terms_stay_as_they_were_when_their_variables_are_bound_later():
    mas, heard = Recorded(), []
    mas.listen(heard.append)
    source = "!go. +!go <- !find(X); .send(me, askOne, n(Y), n(Y)); .wait(f(X)). +!find(1). n(2)."
    mas.add_agent("me", source=source)
    mas.run()
    chosen = [e.literal for e in heard if isinstance(e, events.PlanSelected)]
    raised = [e.literal for e in heard if isinstance(e, events.EventRaised)]
    asked = next(e.message.content for e in heard if isinstance(e, events.MessageSent))
    assert chosen[1].args == (1,)
    assert "1)" not in next(show(goal) for goal in raised if goal.functor == "find")
    assert show(asked) != "n(2)"


def test_an_intention_ends_in_success_in_failure_or_by_being_dropped():
    mas, ended = Recorded(), []
    mas.listen(ended.append, events.IntentionEnded)
    source = "!a. !b. !c. +!a <- .wait(9). +!b <- ?absent. +!c <- .wait(1); .drop_intention(a)."
    mas.add_agent("me", source=source)
    mas.run()
    failed, dropped, done = ended
    assert "error(test_goal_failed)" in map(show, failed.failure)
    assert (show(dropped.failure), done.failure) == ("[dropped]", None)


def test_what_a_listener_raises_comes_out_of_run_and_fails_no_plan():
    mas = shop()
    stop = mas.listen(lambda event: 1 / 0, events.MessageSent)
    with pytest.raises(ZeroDivisionError):
        mas.run()
    stop()
    mas.run()
    assert mas.lines == ["[ann] 3"]


def test_a_conclusion_comes_with_its_evidence():
    mas, heard = Recorded(), []
    mas.listen(heard.append, events.StanceChanged, events.ConclusionChanged)
    said = "believes(ann, wet)"
    source = f"!go. +!go <- tom.enable; tom.ascribe({said}, 0.5); tom.retract({said})."
    mas.add_agent("me", source=source)
    mas.run()
    stance, conclusion, withdrawn, gone = heard
    assert (show(stance.attitude), conclusion.evidence) == ("believes(ann,wet)", (stance.stance,))
    assert conclusion.certainty == pytest.approx(0.8)
    assert (withdrawn.stance, gone.certainty) == (None, None)


@pytest.mark.parametrize("arguments", [("print",), (print, "MessageSent"), (print, int)])
def test_what_is_no_listener_or_no_kind_is_refused(arguments):
    with pytest.raises(InputError, match="event"):
        Recorded().listen(*arguments)


@pytest.mark.parametrize(
    ("context", "written", "filled"),
    [
        ("absent", "absent", "absent"),
        ("price(P) & P > Limit & absent", "(P > Limit)", "(3 > 9)"),
        ("price(P) & P < Limit & sold(P, _)", "sold(P,_)", "sold(3,_)"),
        ("price(P) & not price(P)", "not (price(P))", "not (price(3))"),
        ("price(P) & (P > 5 | late)", "((P > 5) | late)", "((3 > 5) | late)"),
        (" & ".join(f"price(P{n})" for n in range(25)) + " & sold(P0)", "sold(P0)", "sold(3)"),
    ],
)
def test_a_rejected_plan_names_the_part_of_its_context_that_was_false(context, written, filled):
    mas, rejected = Recorded(), []
    mas.listen(rejected.append, events.PlanRejected)
    source = f"price(3). !buy(9). +!buy(1) : no. +!buy(Limit) : {context}. +!buy(_) <- .print(ok)."
    mas.add_agent("me", source=source)
    mas.run()
    (only,) = rejected
    assert (brief(only.condition), brief(only.filled)) == (written, filled)
    assert mas.said("me") == ["ok"]


def test_listening_to_cycles_and_contexts_gives_the_run_that_the_trace_gives():
    source = """!go(5).
        +!go(N) : N > 0 & .random(R) & R < 0.5 <- .broadcast(tell, low(N)); !go(N - 1).
        +!go(N) : N > 0 <- .print(high, N); !go(N - 1).
        +!go(_).
        +low(N) <- .print(heard, N)."""
    runs = []
    for kinds in ([events.StepStarted], []):
        mas = Recorded()
        mas.listen(lambda event: None, *kinds)
        for name in "abc":
            mas.add_agent(name, source=source)
        mas.run()
        runs.append(mas.lines)
    assert runs[0] == runs[1]
    assert len(runs[0]) > 15


def test_a_listener_that_comes_during_a_run_hears_each_later_choice():
    mas, heard = Recorded(), []
    plans = "+!count(0). +!count(N) <- !count(N - 1)."
    mas.add_agent("me", source=f"!go. +!go <- !count(2); .wait(9); !count(2). {plans}")
    mas.run(until=0.005)
    mas.listen(heard.append, events.PlanSelected)
    mas.run()
    assert [each.literal.args for each in heard] == [(2,), (1,), (0,)]
