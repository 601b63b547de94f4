import json
from pathlib import Path
from threading import Barrier

import pytest

from dtom import LLM, InputError, replay
from tests.support import ROOT
from tests.support.agents import Recorded, write
from tests.support.llm import COMPLETION_TOKENS, PROMPT_TOKENS, CutOff, Raw
from tests.support.pages import files

ON_FAILURE = """
-!go[env_failure_reason(Why)] <- .print(Why).
-!go[error_msg(Why)] <- .print(Why).
"""
BID = 'ask_term("Well?", [bid(int(1,50)[price], lamp), pass], R)'


def system(model, *bodies, realtime=False, **settings):
    mas = Recorded(realtime=realtime)
    for number, body in enumerate(bodies):
        mas.add_agent(f"a{number}", source=f"!go. +!go <- {body}; .print(R). {ON_FAILURE}")
    settings = {"base_url": model.url, "retries": 0, **settings}
    mas.llm = mas.add_artifact("llm", LLM, "m", focus=list(mas.agents), **settings)
    return mas


def said(model, body, *replies, **settings):
    model.script = [it if isinstance(it, str | Raw) else json.dumps(it) for it in replies]
    mas = system(model, body, **settings)
    mas.run()
    [line] = mas.said("a0")
    return line


def answer(**fields):
    return {"answer": fields}


def test_text_is_asked_for_with_the_agents_own_instructions(model):
    body = 'instruct("Be brief."); use_model(big); ask_text(["Is ", p(1)[source(x)], "?"], R)'
    assert said(model, body, "<think>hm</think> Yes\x1b[2J.") == "Yes [2J."
    [request] = model.requests
    assert [it["content"] for it in request["messages"]] == ["Be brief.", "Is p(1)?"]
    assert request["model"] == "big"
    assert "response_format" not in request


@pytest.mark.parametrize(
    ("form", "fields", "term"),
    [
        ("[bid(int(1,50)[price], lamp), pass]", {"kind": "bid", "price": 7.0}, "bid(7,lamp)"),
        ("[bid(int), pass]", {"kind": "Pass"}, "pass"),
        (
            "go(one_of([north, at(1)]), bool)",
            {"kind": "go", "arg1": "at(1)", "arg2": True},
            "go(at(1),true)",
        ),
        (
            "p(list(number(0,1)), text)",
            {"kind": "p", "arg1": [0.5], "arg2": "a\nb"},
            'p([0.5],"a b")',
        ),
    ],
)
def test_a_term_has_its_form(model, form, fields, term):
    assert said(model, f'ask_term("Well?", {form}, R)', answer(**fields)) == term
    assert model.requests[0]["response_format"]["json_schema"]["schema"]["required"] == ["answer"]


@pytest.mark.parametrize(
    "misfit",
    [
        answer(kind="bid", price=51),
        answer(kind="bid", price=1.5),
        answer(kind="bid", price=True),
        answer(kind="bid", price=float("nan")),
        answer(kind="bid"),
        answer(kind=".stopMAS"),
        answer(kind=["bid"]),
        {"answer": "!attack"},
        "bid(3,lamp)",
        CutOff('{"answer": {"kind": "bid", "price": 4'),
    ],
)
def test_a_reply_that_does_not_fit_goes_back_and_then_fails_the_plan(model, misfit, tmp_path):
    assert said(model, BID, misfit, answer(kind="pass")) == "pass"
    assert "cannot be used" in model.prompts()[1]
    reason = "cut_off" if isinstance(misfit, CutOff) else "unreadable"
    assert said(model, BID, *[misfit] * 3, record=tmp_path / "other") == reason


@pytest.mark.parametrize(
    ("form", "cause"),
    [
        ("3", "a form is like"),
        ("[p(int), p(text)]", "two forms"),
        ("p(int(5,1))", "no number fits"),
        ("p(one_of([]))", "not a type"),
        ("p(int[a], int[a])", "a name of its own"),
    ],
)
def test_a_bad_form_is_explained_before_any_call(model, form, cause):
    assert cause in said(model, f'ask_term("Well?", {form}, R)')
    assert model.requests == []


def test_a_sentence_is_read_into_beliefs_and_beliefs_are_put_in_words(model):
    stated = [("ana", True, 0.9), ("bo", False, 1)]
    facts = [{"kind": "late", "who": n, "holds": h, "certainty": c} for n, h, c in stated]
    body = 'read_beliefs("Ana is late", late(one_of([ana,bo])[who]), F); put_in_words(F, R)'
    assert said(model, body, {"answer": facts}, "Ana is late; Bo is not.").startswith("Ana is")
    assert model.prompts()[1].endswith("\nlate(ana)[certainty(0.9)]\n~late(bo)[certainty(1)]")


def test_a_models_text_becomes_no_belief_goal_or_plan(model):
    text = '"). !attack. +!x <- .stopMAS. ${.stopMAS} `X`'
    model.script = [text, json.dumps(answer(kind="note", arg1=text))]
    mas = system(model, 'ask_text("?", T); .print(T); ask_term("?", note(text), note(R))')
    mas.agents["a0"].add_plan("+!attack <- .print(attacked).")
    mas.run()
    assert mas.said("a0") == [text, text]
    assert {belief.functor for belief in mas.agents["a0"].beliefs} <= {"llm_usage", "focusing"}


@pytest.mark.parametrize("realtime", [False, True])
def test_calls_run_side_by_side_and_count_their_tokens(model, realtime):
    together = Barrier(4, timeout=20)
    model.default = lambda request: (together.wait(), request["messages"][0]["content"])[1]
    mas = system(model, *(f'ask_text("n{n}", R)' for n in range(4)), realtime=realtime)
    mas.run()
    assert sorted(mas.lines) == [f"[a{n}] n{n}" for n in range(4)]
    assert f"llm_usage(4,{4 * PROMPT_TOKENS},{4 * COMPLETION_TOKENS})" in mas.agents["a0"].beliefs


def test_a_replay_needs_no_server_and_keeps_the_agents_order(model):
    bodies = ['ask_text("a", R)', "R = quick", 'ask_text("a", X); ask_text(X, R)']
    model.script = ["same", "same"]
    first = system(model, *bodies, record="replies")
    first.run()
    again = system(model, *bodies, record="replies", base_url=None)
    again.run()
    assert again.lines == first.lines
    assert first.lines[0] == "[a1] quick"
    assert (again.llm.counts["replayed"], len(model.requests)) == (3, 3)


def test_a_failed_call_reaches_the_failure_plan(model):
    assert said(model, 'ask_text("?", R)', Raw(500)) == "no_reply"


@pytest.mark.parametrize(
    ("replies", "cause"),
    [
        ([Raw(429, json.dumps({"error": {"code": "insufficient_quota"}}))], "no quota left"),
        ([Raw(500)] * 3, "3 calls in a row"),
        ([Raw(401)], "OPENAI_API_KEY"),
    ],
)
def test_no_failure_plan_can_swallow_a_lasting_fault(model, replies, cause):
    model.script = list(replies)
    mas = system(model, "R = 0")
    mas.add_agent("b", source='!try. +!try <- ask_text("?", _). -!try <- !try.')
    with pytest.raises(InputError, match=cause):
        mas.run()
    assert len(model.requests) == len(replies)


def test_it_also_serves_an_office_and_stops_its_replay(model):
    Path("own.asl").write_text('!go. +!go <- ask_text("?", _).')
    artifact = f'artifact llm: dtom.LLM("m", [base_url("{model.url}")])'
    Path("own.jcm").write_text(f"mas m {{ agent own workspace main {{ {artifact} }} }}")
    model.script = [Raw(401)]
    with pytest.raises(InputError, match="did not serve m"):
        replay({"people": ["ana"], "project": "own.jcm"})


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ('"m"', "needs an endpoint"),
        ('"m", [max_token(3)]', "max_token: the options are"),
        ('"m", [retries(99)]', "retries: input should be less"),
        ('"m", fast', "a list like"),
    ],
)
def test_bad_options_are_explained_with_their_line(model, arguments, cause):
    Path("a.jcm").write_text(
        f"mas m {{\nworkspace main {{ artifact llm: dtom.LLM({arguments}) }} }}"
    )
    with pytest.raises(InputError, match=f"a.jcm:2: .*{cause}"):
        Recorded("a.jcm")


def test_the_project_in_the_docs(model, tmp_path, monkeypatch):
    write(tmp_path, files("guides/llm.md"))
    monkeypatch.setenv("OPENAI_BASE_URL", model.url)
    model.script = [json.dumps(answer(kind="bid", price=30))]
    mas = Recorded("main.jcm")
    assert (mas.run(), mas.lines) == (0, ["[buyer] bid(30)"])


def test_the_auction_replays_a_real_models_replies_with_no_server(model):
    mas = Recorded(ROOT / "examples/llm-auction/main.jcm")
    assert mas.run() == 0
    assert mas.said("seller")[-1] == "The lamp goes to carol for 41."
    assert mas.said("carol") == [
        "From the tip I read [lamp(antique)[certainty(0.5)]].",
        "I bid 41.",
        "A car, a lamp, and a dollar.",
        "3 calls took 261 tokens in and 65 out.",
    ]


def test_if_the_host_outlives_a_spent_quota_the_action_fails(model):
    model.script = [Raw(429, json.dumps({"error": {"code": "insufficient_quota"}}))]
    mas = system(model, 'ask_text("Well?", R)')
    with pytest.raises(InputError, match="no quota left"):
        mas.run()
    assert mas.said("a0") == []
    mas.run()
    assert mas.said("a0") == ["no_reply"]
