"""What is seen, told, ascribed or shared goes into one model, and any question reads all."""

import pytest
from pytest import approx

from dtom import parse_literal, show
from dtom.bdi import Program
from dtom.project.system import new_system
from dtom.tom.attitudes import DAY, Key
from dtom.tom.nested import Memory, Tracker
from dtom.tom.settings import Settings
from dtom.tom.theory import TheoryOfMind, theory_of
from tests.tom.team import Team, told


@pytest.mark.parametrize("start", ["tom.enable", "tom.trust(credulous); .wait(900); tom.enable"])
@pytest.mark.parametrize("speech", [told("rain[0.3]"), "tom.say(bob, rain[certainty(0.3)])"])
def test_a_claim_reaches_both_readings_at_its_certainty(start, speech):
    team = Team(start, ann=speech)
    assert team.ask("C", "tom.believes(ann, rain, C)") == "[0.3]"
    assert team.ask("C", "tom.believes([], rain[certainty(C)])") == "[0.3]"
    assert team.figures("rain") == {"rain": 0.72}
    assert "believes(ann,rain)[certainty(0.3),source(ann)]" in team.beliefs
    assert not team.lines


def test_an_agent_that_is_not_enabled_sees_no_extra_beliefs_and_can_still_ask():
    team = Team("tom.saw([], sun)", ann=told("[rain[0.3], score[7]]"))
    assert team.beliefs == {"rain[0.3,source(ann)]", "score[7,source(ann)]"}
    assert team.figures("F") == {"sun": 1, "score": 1, "rain": 0.72}


def test_a_program_with_no_tom_action_gets_no_model():
    assert Team("true", ann=told("rain")).bob.faculties.get(TheoryOfMind) is None


def test_a_plan_that_comes_later_sees_what_was_told_before_it():
    plan = "+!ask <- for (tom.believes(W, F, C)) { .print(W, F, C) }."
    teach = f'.send(bob, tellHow, "{plan}"); .send(bob, achieve, ask)'
    team = Team("+own", ann=f"{told('rain[0.6]')}; {told('~snow')}; {teach}")
    assert team.lines == ["annrain0.6", "ann~snow1"]


def test_a_plan_that_the_program_holds_as_text_counts_from_the_start():
    start = '.wait(500); .add_plan("+!ask <- tom.believes([], desires(W, G)); .print(W, G)."); !ask'
    assert Team(start, "+!dry.", ann=".send(bob, achieve, dry)").lines == ["anndry"]


def test_a_program_that_would_wait_in_vain_for_to_share_is_told():
    team = Team("tom.ascribe(believes(bob, rain))", "+to_share(A) <- .print(A).")
    assert "call tom.enable first" in team.lines[0]


def test_what_was_ascribed_before_enabling_is_shared_then():
    body = "tom.ascribe(believes(bob, p), 0.4); tom.ascribe(believes(bob, p), 0.6); tom.enable"
    assert Team(body, "+to_share(A[certainty(C)]) <- .print(C).").lines == ["0.6"]


def test_a_sighting_is_evidence_and_outdates_what_was_heard():
    team = Team(
        "tom.enable; tom.single_valued(at(_,_)); .wait(150);"
        "tom.saw([bob,sally], at(ball,basket)); tom.saw([bob], at(ball,box))",
        ann=told("at(ball,tin)"),
    )
    assert team.figures("at(ball,X)") == {"at(ball,box)": 1}
    assert {it for it in team.beliefs if it.startswith("believes")} == {
        "believes(ann,at(ball,tin))[certainty(1),source(ann)]",
        "believes(bob,at(ball,box))[certainty(1),source(bob)]",
        "believes(sally,at(ball,basket))[certainty(1),source(self)]",
    }


def test_a_lie_is_neither_the_liars_belief_nor_shared():
    team = Team("tom.enable; tom.say(ann, rich)", "+to_share(A) <- .print(A).", ann="true")
    assert (team.lines, team.figures("F")) == ([], {})
    assert team.ask("A", "tom.report(A, _, _, _)") == "[]"
    assert team.ask("W", "tom.believes(W, rich)") == team.ask("W", "believes(W, rich)") == "[ann]"


def test_a_claim_that_is_not_believed_is_no_evidence():
    team = Team("tom.enable; tom.trust(sceptical)", ann=told("rain[0.9]"))
    assert team.figures("rain") == {}
    assert team.ask("W", "tom.believes(W, rain)") == "[]"


def test_a_change_of_trust_leaves_earlier_claims_as_they_were():
    team = Team(".wait(150); tom.trust(sceptical)", ann="tom.say(bob, p)", cy="tom.say(bob, q)")
    assert team.ask("F", "tom.believes([], F)") == "[p]"


def test_nested_questions_see_what_was_shared_ascribed_and_asked_for():
    team = Team(
        "tom.enable; tom.ascribe(believes(cy, wet), 0.6)",
        "+!dry.",
        ann=".send(bob, share_tom, believes(ann, wet)[0.8, version(1)]); .send(bob, achieve, dry)",
    )
    assert team.ask("[W,C]", "tom.believes(W, wet, C)") == "[[ann,0.8],[cy,0.6]]"
    assert team.ask("R", "tom.why(ann, wet, R)") == "[ascribed(ann,wet)]"
    assert team.ask("R", "tom.why([], wet, R)") == "[fused([ann,cy],wet)]"
    assert team.ask("[W,G]", "tom.believes([], desires(W, G))") == "[[ann,dry]]"


def test_an_ascribed_belief_can_be_a_false_one():
    team = Team("tom.saw([], ~wet); tom.ascribe(believes(cy, wet))")
    assert team.ask("W", "tom.wrong(W, wet)") == "[cy]"


def test_an_answer_counts_unless_it_is_a_conclusion():
    team = Team(
        ".wait(500); .send(ann, askOne, p, _); .send(ann, askOne, q[source(_)], _); tom.enable",
        ann="+p; +q[source(dtom)]",
    )
    assert team.ask("F", "tom.believes(ann, F)") == "[p]"


def test_taking_back_reaches_nested_beliefs():
    team = Team(ann=f"{told('rain')}; .send(bob, untell, rain)")
    assert team.ask("F", "tom.believes(ann, F) | tom.believes([], F)") == "[]"


def test_views_of_what_someone_believes_are_fused():
    speakers = {"ann": told("believes(pia, rain)[0.8]"), "cy": told("believes(pia, rain)[0.6]")}
    team = Team(**speakers)
    assert team.figures("believes(pia, rain)") == {"believes(pia,rain)": 0.88}
    assert team.ask("C", "tom.believes([cy, pia], rain, C)") == "[0.6]"
    assert team.ask("F", "tom.believes(pia, F)") == "[rain]"
    assert list(map(show, theory_of(team.bob).conclusions())) == ["believes(pia,rain)"]

    team = Team(**speakers, dan=told("believes(pia, ~rain)[0.9]"), pia=told("rain[0.6]"))
    figures = team.figures("believes(pia, F)")
    assert figures == {"believes(pia,rain)": 0.65, "believes(pia,~rain)": 0}
    assert "believes(pia,rain)[certainty(0.6),source(pia)]" in team.beliefs


@pytest.mark.parametrize("start", ["", ".wait(900);"])
def test_rival_values_share_one_unit(start):
    votes = {name: told(f"venue({it})[0.9]") for name, it in zip("wxyz", "abca", strict=True)}
    team = Team(f"tom.enable; {start} tom.single_valued(venue(_))", **votes)
    assert list(team.figures("venue(X)").items()) == [
        ("venue(a)", 0.48),
        ("venue(b)", 0.24),
        ("venue(c)", 0.24),
    ]
    assert team.ask("math.round(C * 100)", "venue(a)[certainty(C)]") == "[48]"


@pytest.mark.parametrize("fusion", ["paper", "robust", "personal", "learnt", "tallied"])
def test_a_new_value_replaces_the_old_until_it_is_taken_back(fusion):
    start = f"tom.enable(fusion({fusion})); tom.single_valued(load(_))"
    revised = f"{told('load(2)[0.9]')}; {told('load(5)[0.6]')}"
    team = Team(start, ann=revised)
    assert list(team.figures("load(X)")) == ["load(5)"]
    assert team.ask("X", "believes(ann, load(X))") == team.ask("X", "tom.believes(ann, load(X))")
    team = Team(start, ann=f"{revised}; .send(bob, untell, load(5))")
    assert list(team.figures("load(X)")) == ["load(2)"]


@pytest.mark.parametrize("order", [(1, 2), (2, 1)])
def test_of_shared_rivals_the_higher_version_stands_in_any_order(order):
    sent = (f".send(bob, share_tom, believes(ann, load({it}))[version({it})])" for it in order)
    team = Team("tom.enable; tom.single_valued(load(_))", ann="; ".join(sent))
    assert team.figures("load(X)") == {"load(2)": 1}
    assert team.ask("X", "tom.believes(ann, load(X))") == "[2]"


def test_a_long_run_keeps_what_still_decides():
    moves = "for (.range(N, 1, 200)) { tom.saw([bob], at(ball, N)) }"
    team = Team(
        "tom.memory(50, 10); tom.single_valued(at(_,_)); tom.saw([bob,sally], at(ball,basket));"
        + moves
    )
    assert team.ask("X", "tom.believes(sally, at(ball,X))") == "[basket]"
    assert team.figures("at(ball,X)") == {"at(ball,200)": 1}
    assert len(theory_of(team.bob).mind.records) <= 21


def test_the_stalest_topics_go_with_one_warning():
    team = Team("tom.enable; tom.memory(3, 10); for (.range(N, 1, 9)) { tom.saw([], ping(N)) }")
    assert team.ask("N", "tom.believes([], ping(N))") == "[7,8,9]"
    assert len(team.beliefs) == 6
    assert ["tom.memory" in line for line in team.lines] == [True]


def test_a_tracker_of_its_own_can_forget_too():
    tracker, old = Tracker(memory=Memory(topics=2, events=5)), parse_literal("at(basket)[0.8]")
    tracker.single_valued("at", 1)
    tracker.witness(old, ["anne", "sally"])
    for number in range(100):
        tracker.witness(parse_literal(f"at({number})"), ["anne"])
        tracker.witness(parse_literal(f"ping({number})"), ["anne"])
        tracker.witness(parse_literal(f"at({number})"), ["anne"])
    assert tracker.certainty(["anne", "sally"], old) == 0.8
    assert len(tracker.events) <= 12


class Hosted:
    """Jane's agent, as an office sets it up."""

    def __init__(self, **settings):
        self.system, self.since = new_system(), 0.0
        self.agent = self.system.add_agent("jane", Program.from_text(""))
        self.tom = TheoryOfMind(self.agent, Settings(**settings), self)

    def counts_from(self, topic):
        return self.since

    def changed(self, key):
        pass

    def hear(self, *holders):
        for holder in holders:
            self.tom.ascribe(Key("believes", holder, parse_literal("low(jane)")), True, 0.77)

    @property
    def askable(self):
        tracker = self.tom.tracker
        reasons = self.agent.query("tom.why(W, F, R) | tom.why([], F, R)")
        views = self.agent.query("tom.conclusion(believes(W, F), C)")
        latest = self.agent.query("tom.latest(believes(mary, low(jane)), Age)")
        asked = [tracker.events, sorted(tracker.names), reasons, views, latest]
        return repr([*asked, self.tom.attitudes()])


def test_no_question_shows_a_report_that_waits_for_its_batch_or_a_name_after_it():
    jane = Hosted(min_reporters=3, release=DAY)
    before = jane.askable, jane.tom.revision
    jane.hear("mary", "peter", "omar")
    assert (jane.askable, jane.tom.revision) == before
    jane.system.advance(DAY)
    assert jane.agent.query("tom.believes([], low(jane))")
    asked = jane.askable.removesuffix(f"{jane.tom.attitudes()}]")
    assert "colleague 1" in asked
    assert not any(word in asked for word in ("mary", "peter", "omar", "0.77"))


def test_a_sighting_outdates_a_panel_as_it_does_any_hearsay():
    jane = Hosted(min_reporters=3, release=DAY)
    jane.hear("mary", "peter", "omar")
    jane.system.advance(DAY + 1)
    assert jane.tom.conclusion(parse_literal("low(jane)")) > 0.5
    jane.tom.tracker.witness(parse_literal("~low(jane)"), ["jane", "mary"])
    assert jane.tom.conclusion(parse_literal("low(jane)")) == 0


@pytest.mark.parametrize("way", ["expiry", "erasure", "opting out"])
def test_what_goes_from_a_mind_goes_from_every_question(way):
    jane = Hosted(expire=DAY)
    empty = jane.askable
    jane.hear("mary")
    jane.tom.hear("peter", parse_literal("believes(omar, low(jane))"), ["jane", "mary"])
    assert "omar" in jane.askable
    if way == "expiry":
        jane.system.advance(DAY)
    else:
        jane.tom.forget(about="jane" if way == "erasure" else None)
    assert (jane.askable, list(jane.agent.beliefs)) == (empty, [])


def test_what_lacks_consent_reaches_no_question():
    jane = Hosted()
    jane.since, empty = None, jane.askable
    jane.hear("mary")
    jane.tom.hear("peter", parse_literal("low(jane)"), ["jane", "mary"])
    assert jane.askable == empty


def test_erasure_reaches_a_witness_a_speaker_and_the_subject_of_hearsay():
    jane = Hosted()
    jane.tom.hear("mary", parse_literal("snow"), ["jane"])
    jane.tom.hear("peter", parse_literal("believes(mary, hail)"), ["jane"])
    jane.tom.tracker.witness(parse_literal("rain[0.5]"), ["jane", "mary"])
    jane.tom.hear("peter", parse_literal("desires(mary, rest)"), ["jane"])
    jane.agent.query("tom.ascribe(believes(jane, believes(mary, fog)))")
    jane.tom.forget(about="mary")
    assert "mary" not in jane.askable + repr(list(jane.agent.beliefs))
    assert jane.tom.conclusion(parse_literal("rain")) == approx(0.8)
