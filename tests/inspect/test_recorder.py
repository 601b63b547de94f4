"""What a recording holds, and the causes that it gives."""

import html
import json
import random

import pytest

from dtom import Artifact, Literal, events, operation, show
from dtom.inspect import minds
from dtom.inspect.recorder import Recorder
from dtom.inspect.timeline import Cursor
from tests.support import ROOT
from tests.support.agents import Recorded
from tests.support.inspector import Recording

PROJECTS = [
    "examples/orchard/orchard.mas2j",
    "examples/release/release.jcm",
    "src/dtom/project/template/main.jcm",
]


def recorded(mas=None, capacity=10**9, **programs):
    mas = mas or Recorded()
    for name, source in programs.items():
        mas.add_agent(name, source=source)
    recorder = Recorder(mas._system, programs, capacity)
    mas.run()
    return Recording.of(recorder)


def options(source):
    (failure,) = (recording := recorded(me=source)).of_kind("failure")
    return recording.entries[failure[4]][5]


def test_a_belief_leads_back_through_steps_and_messages_to_the_first_goal():
    recording = recorded(
        ann="!go. +!go <- .send(bob, achieve, quote(lamp)).",
        bob="+!quote(Item)[source(A)] <- .wait(5); .send(A, tell, price(Item, 3)).",
    )
    assert recording.why("ann", "price(lamp,3)") == [
        "ann event +price(lamp,3)[source(bob)]",
        "ann received price(lamp,3)",
        "bob sent price(lamp,3)",
        "bob step .send(ann,tell,price(lamp,3))",
        "bob choice +!quote(lamp)[source(ann)]",
        "bob event +!quote(lamp)[source(ann)]",
        "bob received quote(lamp)",
        "ann sent quote(lamp)",
        "ann step .send(bob,achieve,quote(lamp))",
        "ann choice +!go",
    ]


def test_a_forks_branch_leads_to_the_fork_and_the_plans_failure_to_the_branch():
    recording = recorded(me="!go. +!go <- (+a; .fail) |&| .wait(9). -!go <- +b.")
    assert recording.why("me", "a")[1:] == ["me step +a", "me step … |&| …", "me choice +!go"]
    assert recording.why("me", "b")[4:7] == [
        "me failure +!go",
        "me failure branch",
        "me step .fail",
    ]


def test_what_follows_a_question_leads_through_its_answer_to_the_plan_that_gave_it():
    recording = recorded(
        ann="!go. +!go <- .send(bob, askOne, age(_), age(N)); +heard(N).",
        bob="+?age(7) <- .wait(5); +unrelated.",
    )
    chain = recording.why("ann", "heard(7)")
    assert chain[2:5] == [
        "ann received age(7)",
        "bob sent age(7)",
        "bob choice +?age(7)[source(ann)]",
    ]
    assert chain[-1] == "ann choice +!go"


def test_a_subplans_reaction_to_a_message_leads_back_to_that_message():
    recording = recorded(
        me="!go. +!go <: false <- .send(me, tell, e). { +e : absent <- +no. +e <- +seen. }"
    )
    chain = recording.why("me", "seen")
    assert chain[1:5] == ["me step +seen", "me choice +e", "me event +e", "me received e"]
    (choice,) = [it[5] for it in recording.of_kind("choice") if it[3] == "+e" and it[5]["options"]]
    assert choice["options"][0]["false"]["written"] == "absent"


class Lamp(Artifact):
    @operation
    async def switch(self, name):
        await self.sleep(1)
        self.define("lit", Literal(name))


def test_a_percept_leads_to_the_step_that_asked_though_others_ran_meanwhile():
    mas = Recorded()
    mas.add_agent("me", source="!a. !b. +!a <- switch(x). +!b <- switch(y).")
    mas.add_artifact("lamp", Lamp, focus="me")
    recording = recorded(mas)
    for name in "xy":
        assert recording.why("me", f"lit({name})")[1:3] == [
            "me work lamp",
            f"me step switch({name})",
        ]
    assert list(recording.on("properties/cobj_1")) == ["lit(x)", "lit(y)"]


def test_a_timer_is_not_put_down_to_the_operation_that_ended_just_before_it():
    mas = Recorded()
    source = '!a. !b. +!a <- switch(x). +!b <- .wait(500); .at("now +500 ms", {+!c}). +!c <- +c.'
    mas.add_agent("me", source=source)
    mas.add_artifact("lamp", Lamp, focus="me")
    assert recorded(mas).why("me", "c")[-1] == "me event +!c"


def test_a_conclusion_leads_to_its_fusion_and_each_holder_to_its_message():
    tells = "!go. +!go <- .wait(1); .send(me, tell, {}[certainty({})])."
    recording = recorded(
        me="!go. +!go <- tom.enable.",
        ann=tells.format("wet(me)", 0.7),
        bob=tells.format("~wet(me)", 0.6),
    )
    fusion = recording.entries[recording.changes("attitudes/me")["wet(me)"][4]]
    assert "0.350" in fusion[5]["arithmetic"]
    assert {text: recording.chain(cause)[1] for text, _, cause in fusion[5]["evidence"]} == {
        "believes(ann,wet(me))": "ann sent wet(me)[certainty(0.7)]",
        "believes(bob,~wet(me))": "bob sent ~wet(me)[certainty(0.6)]",
    }


def test_nested_beliefs_come_with_what_they_rest_on():
    program = "!go. +!go <- tom.saw([me, sally], in(basket)); tom.saw([me], ~in(basket))."
    nested = {
        (*chain, fact): why for chain, fact, why in recorded(me=program).on("nested/me").values()
    }
    assert nested["sally", "in(basket)"] == "me, sally saw in(basket)"
    assert ("sally", "me", "in(basket)") in nested
    assert ("~in(basket)",) in nested


def test_a_failed_goal_has_each_plan_with_the_false_part_of_its_context_down_into_rules():
    found = options("""cash(5). price(lamp, 9).
        affords(Item) :- price(Item, P) & has(P).
        has(Sum) :- cash(C) & C >= Sum.
        !buy(lamp).
        +!buy(rug).
        +!buy(Item) : price(Item, _) & affords(Item) & open.
        +!buy(Item) : not price(Item, _).""")["options"]
    assert [(it["trigger"], it["place"][1]) for it in found] == [
        ("+!buy(rug)", 5),
        ("+!buy(Item)", 6),
        ("+!buy(Item)", 7),
    ]
    assert "false" not in found[0]
    assert found[1]["false"]["filled"] == "affords(lamp)"
    innermost = found[1]["false"]["rules"][0]["rules"][0]
    assert (innermost["written"], innermost["filled"]) == ("C >= Sum", "5 >= 9")
    assert (found[2]["false"]["filled"], found[2]["false"]["about"]) == (
        "not (price(lamp,_))",
        "price",
    )


@pytest.mark.parametrize(
    ("step", "near"), [("!order(a, 1)", "+!order(X)"), ("!oder(a)", "+!order(X)"), ("+p", "+p(X)")]
)
def test_an_event_with_no_relevant_plan_names_those_that_were_nearly_for_it(step, near):
    recording = recorded(me=f"!go. +!go <- +pp; {step}. +!order(X). +p(X).")
    _, unplanned = [it[5] for it in recording.of_kind("choice") if it[3] != "+pp"]
    assert [it["trigger"] for it in unplanned["near"]] == [near]


@pytest.mark.parametrize("effect", [".print(tried)", ".random(R) & .print(R)", "X = a + 1"])
def test_explaining_a_rule_repeats_none_of_its_effects(effect):
    source = f"""inner :- {effect} & absent. outer :- inner.
        !g. +!g : outer. +!g <- .random(R); .print(R)."""
    plain, watched = Recorded(), Recorded()
    plain.add_agent("me", source=source)
    plain.run()
    recorded(watched, me=source)
    assert watched.lines == plain.lines
    assert len(plain.lines) == 2


def test_a_failure_after_a_wait_is_put_down_to_the_step_that_waited():
    recording = recorded(me="!a. !b. +!a <- .wait({+never}, 10). +!b <- .wait(5); +other.")
    (failure,) = recording.of_kind("failure")
    assert recording.chain(failure[4])[0].startswith("me step .wait({ +never }")


@pytest.mark.parametrize("project", PROJECTS)
def test_every_moment_has_the_beliefs_and_stacks_that_the_agents_had(project):
    def state(agent):
        stacks = {
            f"{it.id}/{at}" for it in agent.intentions.values() for at in range(len(it.stack))
        }
        return {show(it.with_annots()) for it in agent.beliefs}, stacks

    def note(event):
        seen[recorder.timeline.moment - 1] = {name: state(it) for name, it in mas.agents.items()}

    traced, mas, seen = Recorded(ROOT / project, seed=1), Recorded(ROOT / project, seed=1), {}
    traced.listen(lambda event: None, events.StepStarted)
    traced.run()
    recorder = Recorder(mas._system)
    mas.listen(note, events.CycleEnded)
    mas.run()
    assert mas.lines == traced.lines
    recording = Recording.of(recorder)
    for moment in random.Random(0).sample(sorted(seen), 12):
        for name, (beliefs, stacks) in seen[moment].items():
            assert {it[:900] for it in recording.on(f"beliefs/{name}", moment)} == {
                it[:900] for it in beliefs
            }
            assert {
                key for key in recording.on(f"intentions/{name}", moment) if "/" in key
            } == stacks


def test_agents_rules_and_artifacts_come_and_go():
    mas = Recorded()
    source = """!go. +!go <- +{near(X) :- X < 3};
        makeArtifact(pad, "cartago.tools.TupleSpace", [], Id);
        .create_agent(kid); .send(kid, tell, hello); .wait(5);
        .kill_agent(kid); disposeArtifact(Id)."""
    recording = recorded(mas, me=source)
    assert mas.lines == []
    (before,) = [row[0] - 1 for row in recording.of_kind("removed")]
    assert (list(recording.on("agents", before)), list(recording.on("agents"))) == (
        ["me", "kid"],
        ["me"],
    )
    assert (list(recording.on("beliefs/kid", before)), recording.on("beliefs/kid")) == (
        ["hello"],
        {},
    )
    assert (len(recording.on("artifacts", before)), recording.on("artifacts")) == (1, {})
    assert list(recording.on("rules/me")) == ["near(X) :- X < 3"]


def test_a_long_run_stays_small_and_keeps_what_stands_with_its_causes():
    source = (
        "!go. +!go <- +old; !loop(0). +!loop(N) : N < 1500 <- -+count(N); !loop(N + 1). +!loop(_)."
    )
    recording = recorded(capacity=100_000, me=source)
    assert len(json.dumps(recording.news)) < 100_000
    assert recording.news["fresh"]["entry"] > 5000
    assert set(recording.on("beliefs/me")) == {"old", "count(1499)"}
    assert recording.why("me", "old") == ["me event +old", "me step +old", "me choice +!go"]


def test_a_page_that_asks_for_the_rest_gets_just_that():
    mas = Recorded()
    mas.add_agent("me", source="!go. +!go <- +a; .wait(2000); +b.")
    timeline = Recorder(mas._system).timeline
    mas.run(until=1)
    first = timeline.since(Cursor())
    mas.run()
    rest, whole = timeline.since(first["cursor"]), timeline.since(Cursor())
    assert rest["entries"]
    assert not rest["fresh"]
    assert all(
        first[part] + rest[part] == whole[part] for part in ("moments", "entries", "changes")
    )


def test_what_is_too_much_to_record_is_left_out_and_said(monkeypatch):
    monkeypatch.setattr(minds, "MOST_BELIEFS", 30)
    source = """!go. +!go <- for (.range(N, 1, 70)) { +n(N); !!idle }; !deep(50).
        +!idle <- .wait({+never}).
        +!deep(0) <- .wait({+never}). +!deep(N) <- !deep(N - 1); +back."""
    recording = recorded(me=source)
    assert len(recording.on("beliefs/me")) == 30
    assert recording.on("limits") == {"beliefs/me": True}
    assert recording.on("pending/me")[""][2] == 71 - minds.MOST_INTENTIONS
    frames = [it[0] for key, it in recording.on("intentions/me").items() if key.startswith("1/")]
    assert (len(frames), "+!deep(0)" in frames) == (minds.MOST_FRAMES, True)


def test_in_a_notebook_a_mas_shows_itself_and_is_no_slower_for_it():
    mas = Recorded()
    mas.add_agent("me", source='says("</iframe><b>").')
    shown = mas._repr_html_()
    assert shown.count("<") == 2
    assert 'sandbox="allow-scripts"' in shown
    assert "beliefs/me" in html.unescape(shown)
    assert not mas._system.stream.tracing


def test_in_a_notebook_an_agent_shows_its_beliefs_and_intentions_as_text():
    mas = Recorded()
    agent = mas.add_agent("me", source='says("<b>"). !nap. +!nap <- .wait({+bell}).')
    mas.run()
    shown = agent._repr_html_()
    assert "says(&quot;&lt;b&gt;&quot;)" in shown
    assert "+!nap &lt;- .wait({ +bell })  (me:1)" in shown
    assert "Events: none" in shown
