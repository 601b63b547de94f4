import random

import pytest

from dtom import InputError
from dtom.bdi import Program
from tests.support.engine import World, printed


def test_python_adds_a_plan_to_one_agent():
    world, program = World(), Program.from_text("+!greet <- .print(hello).")
    ana, ben = world.add_agent("ana", program), world.add_agent("ben", program)
    ana.add_plan("+!greet <- .print(last).")
    ana.add_plan("+!greet : polite <- .print(morning).", first=True)
    ana.add_plan("+polite <- !greet.")
    ana.add_belief("polite")
    ben.add_belief("polite")
    ben.achieve("greet")
    assert world.run().lines == ["morning", "hello"]


@pytest.mark.parametrize(
    ("plan", "cause"),
    [("greet.", "expected"), (None, "a plan is text"), ("@one +!b.", "already is a plan")],
)
def test_python_is_told_what_is_wrong_with_a_plan(plan, cause):
    with pytest.raises(InputError, match=cause):
        World(me="@one +!a.").agents["me"].add_plan(plan)


def test_a_clone_and_its_original_change_their_plans_apart():
    world = World(
        me="""!main. +!main <- .add_plan({ @one +!g <- .print(one) }); .clone(twin);
            .add_plan({ +!g <- .print(two) }, self, begin); !g; .send(twin, achieve, g)."""
    )
    assert world.run().lines == ["two", "one"]


def test_the_last_meta_plan_takes_its_cost_with_it():
    world = World(me="!g. @meta ^!g. +!g <- .remove_plan(meta).").run()
    assert not world.agents["me"].library.has_meta_plans


@pytest.mark.parametrize("seed", range(4))
def test_among_many_plans_the_first_that_matches_is_chosen_after_any_change(seed):
    rng, values = random.Random(seed), ["1", "2", "a", "f(1)", '"a"', "[1]"]
    plans, steps, expected = [], [], []
    for number in range(40):
        if plans and rng.random() < 0.2:
            steps.append(f".remove_plan(l{plans.pop(rng.randrange(len(plans)))[0]})")
        else:
            value, first = rng.choice([*values * 3, "_"]), rng.random() < 0.3
            plan = f"{{ @l{number} +!g(x, {value}) <- .print({number}) }}"
            steps.append(f".add_plan({plan}, self, {'begin' if first else 'end'})")
            plans.insert(0 if first else len(plans), (number, value))
        asked = rng.choice([*values, "_"])
        steps.append(f"!g(x, {asked})")
        fitting = (str(each) for each, value in plans if "_" in (asked, value) or value == asked)
        expected.append(next(fitting, "none"))
    assert printed("; ".join(steps), "-!g(_, _) <- .print(none).") == " ".join(expected)
