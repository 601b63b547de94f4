import pytest
from pytest import approx

from dtom import show
from dtom.errors import InputError
from dtom.lab.replay.player import replay
from dtom.project.scenario import load

VOTES = """
people: [ann, bo, cy, dan]
sharing: broadcast
single_valued: [venue(_), load(_, _)]
steps:
  - {from: ann, tell: venue(a), certainty: 0.9}
  - {from: bo, tell: venue(b), certainty: 0.9}
  - {from: cy, tell: venue(c), certainty: 0.9}
  - {from: dan, tell: venue(a), certainty: 0.9}
  - {at: 1h, from: ann, tell: "load(bo, 2)", certainty: 0.9}
  - {at: 2h, from: ann, tell: "load(bo, 5)", certainty: 0.5}
"""


def views(tmp_path, text):
    (file := tmp_path / "votes.yaml").write_text(text)
    return replay(load(file)).views


@pytest.mark.parametrize("route", ["decentralised", "tiers"])
def test_every_agent_shares_one_unit_among_the_values_that_stand(tmp_path, route):
    seen = views(tmp_path, f"organisation: {route}{VOTES}")
    for name in ("ann", "bo", "cy", "dan"):
        found = {show(topic): it.certainty for topic, it in seen[name].conclusions.items()}
        wanted = {"venue(a)": 0.48, "venue(b)": 0.24, "venue(c)": 0.24, "load(bo,5)": 0.8}
        assert found == approx(wanted)


@pytest.mark.parametrize("written", ["[venue]", "venue(a)", "[venue(_]", "['~venue(_)']"])
def test_a_declaration_has_a_blank_for_each_argument(tmp_path, written):
    with pytest.raises(InputError, match="write _ for each argument") as caught:
        views(tmp_path, f"people: [ann]\nsingle_valued: {written}\n")
    assert caught.value.line == 2


def test_a_fused_view_of_someone_does_not_take_the_place_of_their_word(tmp_path):
    steps = "".join(
        f"  - {{from: {name}, tell: 'believes(cy, late(dan))', certainty: 0.7}}\n"
        for name in ("ann", "bo")
    )
    text = f"people: [ann, bo, cy, dan]\nsteps:\n{steps}"
    [(topic, fused)] = views(tmp_path, text)["dan"].conclusions.items()
    assert (show(topic), fused.certainty) == ("believes(cy,late(dan))", approx(0.88))
    text += "  - {from: cy, tell: late(dan), certainty: 0.6}\n"
    assert views(tmp_path, text)["dan"].certainty(topic) == 0.6
