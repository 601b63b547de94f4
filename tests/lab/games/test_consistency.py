import pytest

from dtom.lab.games.facts import read
from dtom.lab.games.llm.consistency import contradictions
from dtom.llm.replies import as_texts
from tests.support.games import after


def faults(game, beliefs, action="wait"):
    return "; ".join(contradictions(game, game.player, as_texts(beliefs), read(action, "")))


@pytest.fixture(scope="module")
def city():
    """The food agent's turn, in district 2 with 40 left."""
    return after("city", "move(2)", "wait", "wait", "supply(60)", "wait", "wait")


@pytest.mark.parametrize(
    ("beliefs", "action", "explanation"),
    [
        ("at(me,2). at(me,3).", "wait", "food cannot be in two districts at once: 2 and 3"),
        (["at(medical,3)", "At(Medical, 4)"], "wait", "medical cannot be in two districts"),
        ("load(me,medicine,10)", "wait", "the food agent does not carry medicine"),
        ("load(me,food,100)", "wait", "but you see load(food,food,40)"),
        ("load(medical,medicine,150)", "wait", "is impossible in this game"),
        ("", "supply(50)", "you cannot supply 50: your load is 40"),
        ("edge(1,4)", "wait", "no edge joins districts 1 and 4"),
        ("stock(3,food,10), stock(3,food,20)", "wait", "cannot both be true"),
        ("at(medical,9)", "wait", "at(medical,9) is impossible"),
        ("I am in two districts", "wait", "is not a fact in the notation"),
        ("beliefs", "wait", "'beliefs' is not a fact in the notation"),
        ("", "inspect", "not an action of this game"),
    ],
)
def test_a_contradiction_in_the_city_is_explained(city, beliefs, action, explanation):
    assert explanation in faults(city, beliefs, action)


def test_a_move_along_no_edge():
    assert faults(after("city"), "at(me,1)", "move(4)") == (
        "you cannot move from district 1 to district 4: no edge joins them"
    )


@pytest.mark.parametrize(
    ("beliefs", "action", "explanation"),
    [
        ("at(me,0) at(me,5)", "wait", "two rooms"),
        ("", "cut(blue)", "you cannot cut blue"),
        ("sequence(3,[red,red])", "wait", "cannot have red twice"),
        ("bomb(3,defused) sequence(3,[red])", "wait", "defused and have red left"),
        ("sequence(0,[])", "wait", "armed with nothing left"),
        ("sequence(3,[red,green,blue]) sequence(5,[red,green,blue])", "wait", "only one bomb"),
    ],
)
def test_a_contradiction_about_bombs_is_explained(beliefs, action, explanation):
    assert explanation in faults(after("bombs"), beliefs, action)


def test_the_truth_passes_and_so_does_a_wrong_guess_at_what_is_hidden(city):
    assert faults(city, "at(me,2) load(me,food,40) edge(2,4) stock(4,food,77)", "supply(40)") == ""
    assert faults(after("bombs"), "sequence(0,[blue]) cutter(me,red)", "cut(red)") == ""


def test_statements_are_never_run(city, tmp_path):
    made, secret = tmp_path / "made", tmp_path / "secret.lp"
    secret.write_text('fault("the secret", ()).')
    attempts = [
        f'#script (python) open("{made}", "w") #end.',
        f'#include "{secret}".',
        'fault("forged {0.__class__}", (1,))',
        "at(me,@run(1))",
        "p(1..999999999)",
        "p(X+1) :- p(X)",
        "at(me,99999999999999999999)",
    ]
    for attempt in attempts:
        (fault,) = contradictions(city, "food", [attempt], ("wait",))
        assert fault.endswith("is not a fact in the notation of this game")
    assert not made.exists()
    assert "impossible" in faults(city, "seen(x) fault(a,[b]) not(a) at([a],[1]) me")
