"""JSON lines: which method gets a question, and what is refused."""

import json

import pytest

from dtom.errors import InputError
from dtom.lab.stories.answers import answer
from dtom.lab.stories.files import read_stories
from tests.support import dtom

TRACKED = {
    "story": "Ines entered the shed. Raj entered the shed. The trowel is in the tin_pail. "
    "Raj exited the shed. Ines moved the trowel to the sack.",
    "question": "Where will Raj look for the trowel?",
    "choices": ["in the sack", "In the old tin pail", "In the tin pail."],
}
PROSE = TRACKED | {"story": "Raj drops a trowel in the pail and wanders off. Ines tidies it away."}


@pytest.fixture
def save(tmp_path):
    def write(*records, between="\n"):
        lines = (it if isinstance(it, str) else json.dumps(it) for it in records)
        path = tmp_path / "stories.jsonl"
        path.write_bytes(between.join(lines).encode("utf-8-sig"))
        return path

    return write


def test_the_tracker_answers_what_it_can_read_with_the_text_of_a_choice(save):
    one_right = {"correct": 1, "total": 1, "accuracy": 1}
    really = {"question": "Where is the trowel really?", "answer": "in the sack"}
    path = save(
        TRACKED, TRACKED | really, TRACKED | {"choices": ["jar", "tub"]}, between="\r\n\r\n"
    )
    assert json.loads(dtom("stories", path, "--json").stdout) == {
        "answers": ["In the tin pail.", "in the sack", "tin_pail"],
        "methods": ["tracker"] * 3,
        "accuracy": {"reality": one_right, "overall": one_right},
    }


@pytest.mark.parametrize(
    "denial", ["Not the tin pail", "the sack, not the tin pail", "He won't try the tin pail"]
)
def test_the_tracker_takes_no_choice_that_denies_its_answer(save, denial):
    right = "Not in the sack, but in the tin pail where he left it"
    [given] = answer(read_stories(save(TRACKED | {"choices": [denial, right]})).items)
    assert given.text == right


@pytest.mark.parametrize("record", [TRACKED, PROSE])
@pytest.mark.parametrize("label", ["In the SACK.", "a", "A)", "sack"])
def test_a_label_is_a_choices_text_or_letter_or_its_own_words(save, record, label):
    assert read_stories(save(record | {"Answer": label})).labels == ["in the sack"]


@pytest.mark.parametrize("wrapped", [lambda it: [it], lambda it: {"data": [it]}])
def test_in_a_json_list_the_tracker_names_the_container_as_released(save, wrapped):
    read = read_stories(save(wrapped(TRACKED | {"answer": "tin_pail"})))
    assert [it.text for it in answer(read.items)] == read.labels == ["tin_pail"]


def test_the_tracker_needs_no_choices(save):
    bare = {"story": TRACKED["story"], "question": TRACKED["question"]}
    assert [it.text for it in answer(read_stories(save(bare, bare)).items)] == ["tin_pail"] * 2


def test_no_break_spaces_are_spaces(save):
    pasted = TRACKED | {"story": TRACKED["story"].replace(" ", "\xa0")}
    assert [it.text for it in answer(read_stories(save(pasted)).items)] == ["In the tin pail."]


def test_one_sentence_or_question_that_it_cannot_read_makes_a_story_prose(save):
    extra = TRACKED | {"story": TRACKED["story"] + " Raj peeked."}
    items = read_stories(save(TRACKED, PROSE, extra, TRACKED | {"question": "And now?"})).items
    assert [item.kind for item in items] == ["order 1", "prose", "prose", "prose"]
    assert [item.line for item in items] == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("record", "message"),
    [
        ('{"story": ', "bad JSON"),
        ({"story": "x"}, 'needs a "story" and a "question"'),
        (PROSE | {"choices": None}, 'give the record a list of "choices"'),
        (PROSE | {"choices": ["pail", "pail"]}, 'from 2 to 26 different "choices"'),
        (PROSE | {"choices": ["pail", None]}, "must be text"),
        (PROSE | {"story": " "}, 'the "story" is empty'),
        (PROSE | {"question": ""}, 'the "question" is empty'),
        (PROSE | {"story": "Rain fell. " * 101}, "at most 100 sentences"),
        (PROSE | {"answer": 1}, "the answer '1' is no one choice"),
        (PROSE | {"answer": "pail"}, "the answer 'pail' is no one choice"),
    ],
    ids=range(10),
)
def test_a_bad_line_is_named(save, record, message):
    path = save(TRACKED, "", record, TRACKED)
    with pytest.raises(InputError) as caught:
        read_stories(path)
    assert str(caught.value).startswith(f"{path}:3: ")
    assert message in str(caught.value)
