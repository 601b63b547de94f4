"""The orders of events and steps here are Jason 3.3's."""

from random import Random

import pytest

from dtom import (
    Area,
    Environment,
    GridWorldModel,
    InputError,
    Location,
    TimeSteppedEnvironment,
    parse_literal,
)
from tests.support import ROOT
from tests.support.agents import Recorded, write
from tests.support.pages import example, files

WATCH = '+X[source(percept)] <- .print("+", X). -X[source(percept)] <- .print("-", X).'


class Stage(Environment):
    """An action is the name of one of its methods, with the arguments as text."""

    def init(self, args):
        self.add_percept("pos(1,2)")
        self.add_percept("zeta")
        self.add_percept("a", "mine")

    async def execute_action(self, agent, action):
        if action.functor == "show":
            self.clear_percepts()
            for percept in action.args:
                self.add_percept(percept)
        elif action.functor == "slowly":
            self.add_percept(action.args[0])
            await self.sleep(action.args[1])
        elif action.functor != "refuse":
            self.log(getattr(self, action.functor)(*map(str, action.args)))
        return action.functor != "refuse"

    def stop(self):
        self.log("stopped")


def staged(body, kind=Stage, *args, **others):
    mas = Recorded()
    for name, source in {"a": f"!go. +!go <- .wait(1); {body}", **others}.items():
        mas.add_agent(name, source=source)
    mas.add_artifact("stage", kind, *args)
    mas.run()
    return mas


def test_percepts_are_replaced_as_a_set():
    mas = staged("show(zeta, pos(2,2), k(1), k(2), k(3))." + WATCH, b=WATCH)
    assert sorted(mas.said("a")[:3]) == ["+mine", "+pos(1,2)", "+zeta"]
    assert mas.said("a")[3:] == mas.said("b")[2:]
    assert mas.said("b")[2:] == ["-pos(1,2)", "+k(2)", "+k(3)", "+k(1)", "+pos(2,2)"]
    assert mas.said("Stage") == ["stopped"]


def test_the_calls_on_percepts():
    mas = staged("""show(k(1), k(2), zeta); remove_percepts_by_unif(k(_)); contains_percept(mine);
        contains_percept(a, mine); remove_percept(b, mine);
        clear_percepts(a); consult_percepts(a).""")
    assert mas.said("Stage")[:-1] == ["2", "False", "True", "False", "None", "[zeta]"]
    assert list(map(str, mas.agents["a"].beliefs)) == ["zeta[source(percept)]"]


def test_an_action_keeps_the_names_of_its_unbound_variables():
    class Till(Environment):
        def execute_action(self, agent, action):
            self.log((str(action), action == parse_literal("pay(3, Amount)")))

    mas = staged("Price = 3; pay(Price, Amount); pay(Price, Other).", Till)
    assert mas.said("Till") == ["('pay(3,Amount)', True)", "('pay(3,Other)', False)"]


def test_a_dropped_percept_comes_back_and_the_agents_own_belief_stays():
    mas = staged("+pos(1,2); .abolish(zeta); show(zeta). old[source(percept)].")
    beliefs = sorted(map(str, mas.agents["a"].beliefs))
    assert beliefs == ["mine[source(percept)]", "pos(1,2)[source(self)]", "zeta[source(percept)]"]


@pytest.mark.parametrize(
    ("action", "message"), [("refuse", ""), ("show(3)", "TypeError: a percept is a Literal")]
)
def test_an_action_fails(action, message):
    [line] = staged(action + ". -!go[error(action_failed), error_msg(M)] <- .print(M).").said("a")
    assert line.startswith(message)
    assert bool(line) == bool(message)


@pytest.mark.parametrize(("seconds", "noticed"), [(1, 50), (0.02, 20)])
def test_what_a_slow_action_changes_shows_after_a_moment(seconds, noticed):
    watcher = "!w. +!w <- .wait(1); .wait({+late}, 5000, Ms); .print(Ms)."
    mas = staged(f"slowly(late, {seconds}).", b=watcher)
    assert (mas.said("b"), mas.now) == ([str(noticed)], pytest.approx(seconds + 0.001))


def test_a_new_agent_perceives_and_artifacts_still_work():
    mas = staged('makeArtifact(l, "cartago.tools.Latch", [], L); set; waitForSet; show(done).')
    assert mas.add_agent("new", source="").query("done[source(percept)]")


def test_percepts_may_be_worked_out():
    class Mirror(Environment):
        turns = 0

        def execute_action(self, agent, action):
            self.turns += 1

        def get_percepts(self, agent):
            return [f"sees({agent},{self.turns})"]

    assert staged("focus(x); look." + WATCH, Mirror).said("a")[-2:] == ["-sees(a,1)", "+sees(a,2)"]


class Turns(TimeSteppedEnvironment):
    def init(self, args):
        super().init(args[1:])
        self.set_over_actions_policy(args[0])

    def execute_action(self, agent, action):
        self.log(f"{self.get_step()} {agent} {action} at {self.now:g}")
        if action.functor == "end":
            self.stop_mas()

    async def step_finished(self, step, elapsed, by_timeout):
        await self.sleep(0.1)

    def required_steps_for_action(self, agent, action):
        return 2 if action.functor == "long" else 1


@pytest.mark.parametrize(
    ("policy", "second", "printed"),
    [("queue", ["2 a y"], ["ok"]), ("fail_second", [], ["no"]), ("ignore_second", [], ["ok"])],
)
def test_a_second_action_in_a_step(policy, second, printed):
    program = "!!more; x. +!more <- .wait(1); y; .print(ok). -!more <- .print(no)."
    mas = staged(program, Turns, policy, b="!b. +!b <- .wait(9); long.")
    done = [line.partition(" at")[0] for line in mas.said("Turns")]
    assert (done, mas.said("a")) == (["1 a x", *second, *["2 b long"] * len(second)], printed)


def test_a_step_ends_at_its_timeout():
    mas = staged("long; end.", Turns, "queue", 400, b="")
    assert mas.said("Turns") == ["2 a long at 1", "3 a end at 1.5"]


def test_a_grid():
    grid = GridWorldModel(3, 2, 2, Random(1))
    grid.add_wall(1, 0, 1, 1)
    grid.add(8, Location(2, 0))
    grid.set_ag_pos(0, 0, 0)
    place = grid.get_ag_pos(0)
    place.y += 1
    assert (grid.get_ag_pos(0), grid.get_ag_pos(1)) == (Location(0, 0), None)
    grid.set_ag_pos(0, place)
    assert [grid.get_ag_at_pos(0, y) for y in (0, 1)] == [-1, 0]
    assert [grid.is_free(x, 1) for x in range(-1, 4)] == [False, False, False, True, False]
    assert [grid.is_free(8, 2, 0), grid.is_free(8, place), grid.is_free(place)] == [
        False,
        True,
        False,
    ]
    assert grid.get_free_pos(8 | grid.OBSTACLE | grid.AGENT) in (Location(0, 0), Location(2, 1))
    assert (grid.count_objects(grid.OBSTACLE), grid.has_object(8, -1, 0)) == (2, False)
    with pytest.raises(IndexError, match="-1,0 is outside"):
        grid.add(8, -1, 0)
    assert (place.distance(Location(2, 0)), place.is_in_area(Area(0, 1, 2, 1))) == (3, True)


def test_the_guides_example(tmp_path):
    write(tmp_path, files("guides/environments.md"))
    mas = Recorded(tmp_path / "hall.mas2j")
    [grid] = mas.grids()
    assert (grid["objects"], grid["agents"]) == ({"dust": [[1, 0]]}, [[0, 0]])
    mas.run()
    assert mas.lines == example("guides/environments.md", "console").splitlines()[1:]


@pytest.mark.parametrize("seed", range(3))
def test_the_orchard_is_picked_clean(seed):
    mas = Recorded(ROOT / "examples/orchard/orchard.mas2j", seed=seed)
    mas.run()
    assert mas.said("Orchard")[0].startswith("6 apples")
    assert sorted(mas.grids()[0]["objects"]) == ["barrow", "obstacle"]


def test_the_advice_names_the_base_that_the_java_class_has(tmp_path):
    java = "public class World extends jason.environment.TimeSteppedEnvironment {}"
    write(
        tmp_path, {"p.mas2j": "MAS p { environment: env.World }", "src/java/env/World.java": java}
    )
    with pytest.raises(InputError, match=r"class World\(dtom.TimeSteppedEnvironment\)"):
        Recorded(tmp_path / "p.mas2j")
