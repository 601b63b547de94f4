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


def test_the_tracker_needs_no_choices(save):
    bare = {"story": TRACKED["story"], "question": TRACKED["question"]}
    assert [it.text for it in answer(read_stories(save(bare, bare)).items)] == ["tin_pail"] * 2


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
    ],
    ids=range(8),
)
def test_a_bad_line_is_named(save, record, message):
    path = save(TRACKED, "", record, TRACKED)
    with pytest.raises(InputError) as caught:
        read_stories(path)
    assert str(caught.value).startswith(f"{path}:3: ")
    assert message in str(caught.value)
