"""Slow work runs side by side on the virtual clock, and the run stays exact."""

from threading import Barrier, Event

import pytest

from dtom import Artifact, operation
from tests.support.agents import Recorded

ASKER = "!go. +!go : number(N) <- work(N, R); .print(R)."


def run(work, count, more=""):
    class Slow(Artifact):
        @operation(name="work")
        async def work_on(self, number):
            return await self.offload(work, number)

    return run_with(Slow, count, more)


def run_with(kind, count, more=""):
    mas = Recorded()
    mas.add_artifact("slow", kind)
    for number in range(count):
        mas.add_agent(f"a{number}", source=ASKER + more, beliefs=[f"number({number})"])
    mas.run()
    return mas


def test_six_calls_run_at_once_and_return_in_the_order_of_asking():
    together, ended = Barrier(6, timeout=20), [Event() for _ in range(7)]
    ended[6].set()

    def last_first(number):
        together.wait()
        ended[number + 1].wait(20)
        ended[number].set()
        return number

    mas = run(last_first, 6)
    assert mas.lines == [f"[a{number}] {number}" for number in range(6)]
    assert mas.now == 0


def test_more_calls_than_threads_and_a_failure_among_them():
    mas = run(lambda number: 600 // number, 100, " -!go <- .print(failed).")
    assert mas.said("a0") == ["failed"]
    assert [mas.said(f"a{n}") for n in range(1, 100)] == [[str(600 // n)] for n in range(1, 100)]


def test_an_endless_loop_does_not_hold_a_result_back():
    more = " !spin. +!spin <- !spin. !stop. +!stop <- .wait(100); .stopMAS."
    assert run(lambda number: 7, 1, more).said("a0") == ["7"]


@pytest.mark.parametrize("how", ["method", "closure", "argument"])
def test_work_that_is_given_its_artifact_runs_at_once_as_it_was_released(how):
    class Tickets(Artifact):
        asked = 0

        def look(self):
            return self.asked

        @operation(name="work")
        async def work_on(self, number):
            self.asked += 1
            ways = {
                "method": [self.look],
                "closure": [lambda: self.asked],
                "argument": [Tickets.look, self],
            }
            return await self.offload(*ways[how])

    assert run_with(Tickets, 3).lines == ["[a0] 1", "[a1] 2", "[a2] 3"]
