"""Facts that are stored once look, to each agent, like a copy of its own."""

from hypothesis import given, settings
from hypothesis import strategies as st

from dtom import Literal, show
from dtom.bdi.artifacts import environment
from dtom.org.boards.board import Board
from tests.support.agents import Recorded

PROGRAMS = {
    "deaf": "",
    "own": "+p(A, N) : .my_name(A) <- .print(N). -p(A, N) : .my_name(A) <- .print(-N).",
    "some": "+p(deaf, N) <- .print(N). +p(_, f(A)) : .my_name(A) <- .print(A).",
    "all": "+p(A, N) <- .print(A, N). -p(A, N) <- .print(gone, A, N).",
    "waits": "!w. +!w <- .wait({+p(own, N)}); .print(N).",
    "learns": "+p(own, 1) <- .add_plan({+p(all, N) <- .print(N)}).",
    "adds": "+p(own, 2) <- +p(mine, 0); .abolish(p(all, _)).",
}
BOARDS, AGENTS = st.sampled_from("xy"), st.sampled_from(list(PROGRAMS))
VALUES = st.sampled_from([1, 2, 3, Literal("f", (Literal("some"),))])
STEPS = st.one_of(
    st.tuples(st.just("post"), BOARDS, st.sampled_from(["own", "deaf", "all"]), VALUES),
    st.tuples(st.just("withdraw"), BOARDS, st.integers(0, 9), st.none()),
    st.tuples(st.sampled_from(["focus", "stop_focus"]), BOARDS, AGENTS, st.none()),
)


def history(steps, copies):
    mas = Recorded()
    for name, source in PROGRAMS.items():
        agent = mas.add_agent(name, source=source)
        if copies:
            agent.add_belief("p(keeps, copy)")
    boards = {"x": mas.add_artifact("x", Board, focus=PROGRAMS), "y": mas.add_artifact("y", Board)}
    posted, seen = {"x": [], "y": []}, []
    for step, name, subject, value in steps:
        mas.run()
        board, notices = boards[name], posted[name]
        if step == "post":
            if all(it.fact.args != (Literal(subject), value) for it in notices):
                notices.append(board.bulletin.post("p", (Literal(subject), value)))
        elif step != "withdraw":
            getattr(environment(board.system), step)(mas.agents[subject], board)
        elif notices:
            board.bulletin.withdraw(notices.pop(subject % len(notices)))
        mas.run()
        for agent in mas.agents.values():
            seen.append([show(it) for it in agent.query("p(_,_)") if "keeps" not in show(it)])
    return seen, {name: [it for it in mas.said(name) if "keeps" not in it] for name in PROGRAMS}


@settings(max_examples=40)
@given(st.lists(STEPS, min_size=6, max_size=20))
def test_sharing_makes_no_difference(steps):
    assert history(steps, copies=False) == history(steps, copies=True)
