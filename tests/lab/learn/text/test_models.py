"""The shipped models, and tiny ones trained here, on text of our own."""

import json
from itertools import permutations

import numpy as np
import pytest
from typer.testing import CliRunner

from dtom.cli import learn, stories
from dtom.errors import InputError
from dtom.lab.learn.text import beliefs, priorities
from dtom.lab.learn.text.encoder import SHIPPED, TextEncoder
from dtom.lab.learn.text.mentions import ITEMS
from dtom.lab.learn.text.negotiation import Turn
from dtom.lab.learn.text.question import Question, sentences_of
from dtom.lab.learn.text.trained_model import TrainedModel

TALK = [
    Turn(False, "Hi! What do you need most?"),
    Turn(True, "Firewood. My kids get cold at night."),
    Turn(False, "What if I take 3 water and you take 3 firewood?"),
    Turn(True, "I need at least one water. You can have all the food."),
]
POND = "Tariq lives by a pond. He wants to skate. The ice is thick. A warm wind melts the ice. "
ICE = ["Tariq believes the ice is thick.", "Tariq believes the ice has melted."]
PLANS = ["Tariq will skate on the pond.", "Tariq will look for an indoor rink instead."]
POND_ROW = [
    POND.replace("thick. ", "thick. Tariq believes the ice is thick. "),
    *("Tariq sees the thaw.", "Tariq does not see the thaw."),
    *("Tariq finds a rink.", "Tariq skates."),
    *("What does Tariq believe?", "", "What will Tariq do?"),
    *(ICE[1], "", PLANS[1], ICE[0], "", PLANS[0]),
    *("A crow lands.", "Tariq sees the crow.", "Tariq does not see the crow."),
]


@pytest.fixture(scope="module")
def encoder():
    return TextEncoder()


@pytest.fixture(autouse=True)
def one_base(encoder, monkeypatch):
    """Loading it takes longer than any test here."""
    for module in (beliefs, priorities):
        monkeypatch.setattr(module, "TextEncoder", lambda: encoder)


@pytest.fixture
def training(encoder, monkeypatch):
    pytest.importorskip("torch")
    from dtom.lab.learn.text.training import build, fit_priorities, fit_stories

    monkeypatch.setattr(build, "TextEncoder", lambda remember: encoder)
    for module, steps in ((fit_priorities, 40), (fit_stories, 200)):
        monkeypatch.setattr(module, "SCHEDULE", module.SCHEDULE._replace(members=1, steps=steps))
        monkeypatch.setattr(module, "_BATCH", 8)


def run(command, *arguments, lines=()):
    given = "".join(f"{json.dumps(line)}\n" for line in lines)
    return CliRunner().invoke(command.app, list(map(str, arguments)), given, catch_exceptions=False)


def record(turns, partner=True):
    said = [{"speaker": f"is {turn.by_partner}", "text": turn.text} for turn in turns]
    return {"dialogue": said, "partner": f"is {partner}"}


def infer(*records, model=SHIPPED):
    printed = run(learn, "infer", "--json", "--model", model, lines=records).stdout
    return [json.loads(line) for line in printed.splitlines()]


def test_each_side_s_priorities_with_or_without_the_other_s_words():
    buttons = [Turn(True, "Submit-Deal"), Turn(False, "Accept-Deal")]
    both, alone, whole, other = infer(
        record(TALK), record(TALK[1::2]), record(TALK + buttons), record(TALK, partner=False)
    )
    assert both["priorities"] == alone["priorities"] == ["firewood", "water", "food"]
    assert whole == both
    assert other["priorities"][0] == "water"
    assert 0.5 < both["certainty"] <= both["highest"]["firewood"]
    assert sum(both["lowest"].values()) == pytest.approx(1, abs=0.01)


def test_the_end_of_a_message_longer_than_the_base_takes_is_read():
    text = "What a lovely day it is. " * 22 + "I really need water, and you can have all the food."
    assert infer(record([Turn(True, text)]))[0]["priorities"] == ["water", "firewood", "food"]


@pytest.mark.parametrize("text", ["Hello there", "", "Walk-Away"])
def test_words_that_say_nothing_give_no_certainty(text):
    assert infer(record([Turn(True, text)]))[0]["certainty"] == 0.167
    assert "nothing here" in run(learn, "infer", lines=[record([Turn(True, text)])]).stdout


def test_prose_and_templates_in_one_file(tmp_path):
    tracked = "Ann entered the hall. The key is in the box."
    asked = [
        (POND + "Tariq does not notice the thaw.", "What does Tariq believe?", ICE),
        (POND + "Tariq notices the melted ice.", "What will Tariq do?", PLANS),
        (tracked, "Where will Ann look for the key?", ["the bag", "the box"]),
    ]
    keys, path = ("story", "question", "choices"), tmp_path / "stories.jsonl"
    path.write_text("\n".join(json.dumps(dict(zip(keys, it, strict=True))) for it in asked))
    printed = json.loads(run(stories, path, "--json").stdout)
    assert printed["answers"] == [ICE[0], PLANS[1], "the box"]
    assert printed["methods"] == ["learnt", "learnt", "tracker"]
    assert min(printed["certainties"][:2]) > 0.5 and printed["certainties"][2] is None
    first, *_, last = run(stories, path).stdout.splitlines()
    assert "[learnt model, " in first and last.endswith("the box  [tracker]")


def test_neither_the_order_of_choices_nor_an_idle_sentence_changes_the_answer():
    reader = beliefs.BeliefReader.load()
    sentences = sentences_of(POND + "Tariq notices the melted ice.")
    choices = [*ICE, "Tariq believes the shop is shut."]
    first, *others = (
        reader.weigh(Question(sentences, "What does Tariq believe?", order))
        for order in permutations(choices)
    )
    assert others == [first] * 5
    padded = ["It is March.", *sentences, "A crow lands."]
    again = reader.weigh(Question(padded, "What does Tariq believe?", choices))
    assert next(iter(first)) == next(iter(again)) == ICE[1]


def casino(folder, mislabel=lambda order: order):
    def dialogue(number, order):
        mind = {"value2issue": dict(zip(("High", "Medium", "Low"), mislabel(order), strict=True))}
        texts = [f"I need {order[0]}.", f"I have {order[2]}."]
        return {
            "dialogue_id": number,
            "chat_logs": [{"id": who, "text": text} for text in texts for who in "ab"],
            "participant_info": {"a": mind, "b": mind},
            "annotations": [[text, "self-need"] for text in mislabel(texts)[:1]],
        }

    folder.mkdir()
    records = [dialogue(*it) for it in enumerate(permutations(ITEMS))]
    for split in ("train", "valid"):
        (folder / f"casino_{split}.json").write_text(json.dumps(records))
    (folder / "casino_test.json").write_text("never to be read")
    return folder


def test_training_learns_its_labels_and_never_reads_them_as_input(tmp_path, training, monkeypatch):
    from dtom.lab.learn.text.training import fit_priorities

    def train(name, mislabel):
        seen = []
        prepare = fit_priorities._Prepare.forward
        with monkeypatch.context() as patch:
            patch.setattr(
                fit_priorities._Prepare, "forward", lambda *it: seen.append(it[1]) or prepare(*it)
            )
            run(learn, "train-text", "priorities", casino(tmp_path / name, mislabel), "--out", name)
        said = record([Turn(True, "I need water."), Turn(True, "I have food.")])
        return seen, infer(said, model=name)[0]["priorities"]

    monkeypatch.chdir(tmp_path)
    inputs, order = train("plain", lambda it: it)
    same_inputs, other_order = train("reversed", lambda it: it[::-1])
    assert order == other_order[::-1] == ["water", "firewood", "food"]
    assert len(inputs) > 40
    for one, other in zip(inputs, same_inputs, strict=True):
        assert all(np.array_equal(one[name], other[name]) for name in one)


def test_training_on_a_story_learns_it(tmp_path, training):
    (tmp_path / "bigtom.csv").write_text(";".join(POND_ROW))
    run(learn, "train-text", "stories", tmp_path, "--out", tmp_path / "mine")
    reader = beliefs.BeliefReader.load(tmp_path / "mine")
    for percept, plan in zip(POND_ROW[2:0:-1], PLANS, strict=True):
        found = reader.weigh(Question(sentences_of(POND + percept), "What will Tariq do?", PLANS))
        assert next(iter(found)) == plan


def test_only_bigtom_s_first_rows_are_read_and_only_their_words_are_asked(tmp_path):
    from dtom.lab.learn.text.training.bigtom import read_plots

    (tmp_path / "bigtom.csv").write_text(f"{';'.join(POND_ROW)}\n" * 150 + "kept for testing\n")
    plots = read_plots(tmp_path)
    assert len(plots) == 150
    asked = plots[0].tale("forward belief", aware=False).question
    assert asked == (sentences_of(POND + POND_ROW[2]), "What does Tariq believe?", tuple(ICE))


def test_a_missing_or_damaged_model_is_named(tmp_path):
    path = tmp_path / priorities.MODEL
    with pytest.raises(InputError, match="no such model"):
        TrainedModel.read(path)
    path.write_text("half a download")
    with pytest.raises(InputError, match="damaged"):
        TrainedModel.read(path)
