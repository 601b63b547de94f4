"""Our own small stories, in the layouts of ToMi and Hi-ToM."""

import json
import re

import pytest

from dtom.errors import InputError
from dtom.lab.stories.answers import answer
from dtom.lab.stories.files import read_stories
from tests.support import dtom

SHED = [
    "Ines entered the shed.",
    "Raj entered the shed.",
    "Kim entered the loft.",
    "The trowel is in the tin_pail.",
    "Raj exited the shed.",
    "Kim hates the rake",
    "Ines moved the trowel to the old_sack.",
]
SHED_QUESTIONS = {
    "Where was the trowel at the beginning?": "tin_pail",
    "Where is the trowel really?": "old_sack",
    "Where will Ines look for the trowel?": "old_sack",
    "Where will Raj look for the trowel?": "tin_pail",
    "Where does Ines think that Raj searches for the trowel?": "tin_pail",
}
BARN = [
    "Ines, Raj, Kim and Lou entered the barn.",
    "The egg is in the nest.",
    "Ines made no movements and stayed in the barn for 1 minute.",
    "Ines exited the barn.",
    "Raj moved the egg to the hat.",
    "Lou saw a fox.",
    "Raj exited the barn.",
    "Kim moved the egg to the pot.",
    "Kim lost his keys.",
    "Kim exited the barn.",
    "Lou exited the barn.",
    "Ines, Raj, Kim and Lou entered the waiting_room.",
]


def numbered(sentences):
    return "".join(f"{number} {text}\n" for number, text in enumerate(sentences, 1))


def tomi(story=SHED, questions=SHED_QUESTIONS):
    return "".join(numbered([*story, f"{ask}\t{label}\t1"]) for ask, label in questions.items())


def hi_tom(story, questions):
    text = "The following story happens in chronological order.\n" + numbered(story) + "\n"
    records = [
        {"story": text, "question": ask, "answer": label} for ask, label in questions.items()
    ]
    return json.dumps({"data": records}, indent=4)


@pytest.fixture
def save(tmp_path):
    def write(text):
        path = tmp_path / "stories"
        path.write_bytes(text.encode())
        return path

    return write


def answers(path):
    return [given.text for given in answer(read_stories(path).items)]


def test_json_output_has_the_answers_in_order(save):
    run = dtom("stories", save(tomi()), "--json")
    printed = json.loads(run.stdout)
    assert printed["answers"] == list(SHED_QUESTIONS.values())
    assert printed["accuracy"]["order 1"] == {"correct": 2, "total": 2, "accuracy": 1}


def test_the_table_and_the_explanation_of_a_miss(save):
    questions = SHED_QUESTIONS | {"Where will Raj look for the trowel?": "old_sack"}
    run = dtom("stories", save(tomi(SHED, questions)), "--explain", "--misses")
    assert [" ".join(line.split()) for line in run.stdout.splitlines()] == [
        "line 32: Where will Raj look for the trowel? tin_pail (labelled old_sack)",
        "* 4 The trowel is in the tin_pail. [tin_pail seen by Ines, Raj]",
        "7 Ines moved the trowel to the old_sack. [old_sack seen by Ines; missed by Raj]",
        "",
        "Questions Right Asked Accuracy",
        "memory 1 1 100.00%",
        "reality 1 1 100.00%",
        "order 1 1 2 50.00%",
        "order 2 1 1 100.00%",
        "overall 4 5 80.00%",
    ]


@pytest.mark.parametrize("layout", [tomi, hi_tom])
@pytest.mark.parametrize("label", ["nonsense", ""])
def test_labels_make_no_difference(save, layout, label):
    path = save(layout(SHED, dict.fromkeys(SHED_QUESTIONS, label)))
    assert answers(path) == list(SHED_QUESTIONS.values())


@pytest.mark.parametrize(
    "retype",
    [
        lambda text: "\ufeff" + text.replace("\n", "\r\n"),
        lambda text: text.replace("\n", "  \n\n"),
        lambda text: text.replace("\t", "    "),
        lambda text: text.replace("Ines", "Ine\u0300s").replace("Raj exited", "RAJ  left"),
        lambda text: text.replace("Raj entered", "Raj is in").replace("exited", "went out of"),
        lambda text: "\n".join(line.partition(" ")[2] for line in text.splitlines()),
        lambda text: re.sub(r"\.?\n(?!1 )\d+ ", ". ", text),
        lambda text: re.sub(r"moved (the \w+) to", r"put \1 in", text).replace("think", "believe"),
    ],
)
def test_a_file_as_people_type_it(save, retype):
    path = save(retype(tomi()))
    assert answers(path) == read_stories(path).labels == list(SHED_QUESTIONS.values())


@pytest.mark.parametrize(
    ("ending", "question", "expected"),
    [
        ([], "Where does Raj really think the egg is?", "hat"),
        ([], "Where does Lou think Kim thinks Raj thinks the egg is?", "hat"),
        ([], "Where does Lou think Kim thinks Raj thinks Ines thinks the egg is?", "nest"),
        ([], "Where does Zoe really think the egg is?", "unknown"),
        (["Ines and Raj entered the barn."], "Where does Ines think Raj thinks the egg is?", "pot"),
        (["Ines looked in the pot."], "Where will Ines look for the egg?", "pot"),
        (["Kim told Raj where the egg is."], "Where will Raj look for the egg?", "pot"),
    ],
)
def test_higher_orders(save, ending, question, expected):
    assert answers(save(hi_tom(BARN + ending, {question: ""}))) == [expected]


def test_listeners_trust_those_who_left_later(save):
    story = [*BARN, "Raj publicly claimed that egg is in the jar now.", "Zoe likes the barn."]
    questions = {
        "Where does Ines really think the egg is?": "jar",
        "Where does Zoe really think the egg is?": "jar",
        "Where does Kim really think the egg is?": "pot",
        "Where does Raj really think the egg is?": "hat",
        "Where does Ines think Raj thinks the egg is?": "jar",
        "Where does Kim think Raj thinks the egg is?": "hat",
        "Where does Raj think Kim thinks the egg is?": "jar",
        "Where does Raj think Ines thinks Raj thinks the egg is?": "nest",
    }
    assert answers(save(hi_tom(story, questions))) == list(questions.values())


def test_a_private_claim_reaches_one_listener_and_trust_can_be_changed(save):
    story = [*BARN, "Ines privately told Kim that the egg is in the jar now."]
    questions = {f"Where does {name} really think the egg is?": "" for name in ("Kim", "Lou")}
    path = save(hi_tom(story, questions))
    assert answers(path) == ["pot", "pot"]
    run = dtom("stories", path, "--trust", "credulous", "--json")
    assert json.loads(run.stdout)["answers"] == ["jar", "pot"]


def test_hi_tom_s_text_layout(save):
    text = (
        "Read the following story and answer the question.\nStory:\n"
        + numbered(BARN)
        + "***\nQuestion: Where is the egg really?\nAnswer: A. pot\nChoices: A. pot, B. hat\n"
        + "Note: You should assume the following.\n"
    )
    path = save(text)
    assert answers(path) == read_stories(path).labels == ["pot"]


def test_every_unreadable_sentence_is_reported_with_its_line(save):
    story = [*SHED, "Raj juggled.", "Ines moved the trowel to the box and left."]
    path = save(tomi(story, {"Why is that?": "tin_pail"}))
    run = dtom("stories", path, "--json")
    assert (run.returncode, run.stdout) == (2, "")
    assert run.stderr.splitlines() == [
        f"dtom: {path}:8: cannot read sentence 8: 'Raj juggled.'",
        f"{path}:9: cannot read sentence 9: 'Ines moved the trowel to the box and left.'",
        f"{path}:10: cannot read the question 'Why is that?'",
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "no questions"),
        (hi_tom([], SHED_QUESTIONS), ":5: this question has no story"),
        (numbered(SHED), ":7: the story that ends here has no question"),
        (numbered(SHED) + tomi(), ":7: the story that ends here has no question"),
        ('{"data":\n[}', ":2: bad JSON"),
        ("[" * 100_000, "bad JSON"),
        ('{"data": 3}', "must be a list"),
        ('[{"story": "x"}]', 'record 1 needs a "story" and a "question"'),
        (hi_tom(["Raj sang."], SHED_QUESTIONS), ":9: record 2: cannot read sentence 1"),
        (tomi(["Raj, " * 1000 + "Kim entered the shed."]), ":1: cannot read sentence 1"),
        (tomi([*SHED, "She left the shed."]), ":8: cannot read sentence 8"),
        (tomi([*SHED, "Nobody moved the trowel to the box."]), ":8: cannot read sentence 8"),
        (numbered([*SHED, "Where is the trowel? Raj left the shed."]), ":8: the story that ends"),
        (tomi([*SHED, "Ines moved the trowel to the bowl unseen."]), ":8: cannot read sentence 8"),
        (tomi([*SHED, "Ines left the shed quietly."]), ":8: cannot read sentence 8"),
        (tomi([*SHED, "Ines moved the trowels to the bowl."]), ":8: 'trowels' looks like the"),
        (tomi([*SHED, "Ines put the old trowel in the bowl."]), ":8: 'old trowel' looks like"),
        (tomi([*SHED, "Raj entered the sheds."]), ":8: 'sheds' looks like the earlier 'shed'"),
        (numbered(["The red key is in the box.", "Where is the key?"]), ":2: 'key' looks like"),
    ],
    ids=range(19),
)
def test_bad_files(save, text, message):
    with pytest.raises(InputError) as caught:
        read_stories(save(text))
    assert message in str(caught.value)


def test_things_that_are_each_introduced_may_have_a_word_in_common(save):
    story = ["The potato is in the box.", "The sweet potato is in the apple jelly."]
    items = read_stories(save(numbered([*story, "Where is the sweet potato?"]))).items
    assert [it.text for it in answer(items)] == ["apple jelly"]
