"""What is read from text and files before any model is."""

import json

import pytest

from dtom.errors import InputError
from dtom.lab.learn.text.dialogues import read_dialogues
from dtom.lab.learn.text.mentions import ITEMS, mentions_in, tokens_of
from dtom.lab.learn.text.negotiation import Turn
from dtom.lab.learn.text.question import sentences_of

TALK = {
    "dialogue": [{"speaker": "Zoë", "text": "I need water"}, {"speaker": 2, "text": "Fine"}],
    "partner": "Zoë",
}


@pytest.mark.parametrize(
    ("text", "claims"),
    [
        ("I'll take two packs of water and you get 3 food", {"water": 2, "food": 0}),
        ("Can you give me all of the fire wood?", {"firewood": 3}),
        ("I can give you 1 firwood for 2 waters", {"firewood": 2, "water": 2}),
        ("3 food and 1 wood for you, no water for me", {"food": 0, "firewood": 2, "water": 0}),
        ("You can have all the food and water.", {"food": 0, "water": 0}),
        ("Thank you! How about 2 H2O?", {"water": 2}),
        ("We get thirsty, and I like food", {"water": None, "food": None}),
    ],
)
def test_an_offer_is_read_as_what_the_speaker_keeps(text, claims):
    assert {ITEMS[it.item]: it.claimed for it in mentions_in(tokens_of(text))} == claims


def test_no_word_feature_says_which_item_it_is_about():
    def features(text):
        return [mention.features for mention in mentions_in(tokens_of(text))]

    assert features("I need 2 food, not water") == features("I need 2 firewood, not food")


def test_capitals_in_names_and_keys_do_not_matter():
    messages = [{"Speaker": name, "Text": "Water"} for name in ("Ben", "Al", "ben")]
    line = json.dumps({"Dialogue": messages, "PARTNER": "BEN"}).encode()
    [dialogue] = read_dialogues([line], "talks")
    assert [turn.by_partner for turn in dialogue.turns] == [True, False, True]


def test_lines_as_windows_saves_them():
    line = json.dumps(TALK, ensure_ascii=False)
    saved = f"\ufeff{line}\r\n\r\n{json.dumps(TALK | {'partner': '2'})}".encode()
    first, second = read_dialogues(saved.splitlines(keepends=True), "talks")
    assert first == (1, "Zoë", [Turn(True, "I need water"), Turn(False, "Fine")])
    assert second == (3, "2", [Turn(False, "I need water"), Turn(True, "Fine")])


@pytest.mark.parametrize(
    ("line", "message"),
    [
        (b'{"dialogue": ', "bad JSON"),
        (b'{"dialogue": ' + b"[" * 100_000, "bad JSON"),
        (b"{", "put each dialogue on one line"),
        (json.dumps(TALK).encode("utf-16"), "not UTF-8"),
        ([TALK], "in no list"),
        (TALK | {"partner": None}, 'expected a "dialogue" and a "partner"'),
        (TALK | {"dialogue": []}, "has no messages"),
        (TALK | {"partner": "Al"}, "'Al' says nothing here. The speakers are 'Zoë', '2'"),
        (TALK | {"dialogue": [*TALK["dialogue"], {"speaker": "Al"}]}, "message 3 needs"),
        (TALK | {"dialogue": TALK["dialogue"] * 1001}, "at most 2,000 messages"),
    ],
    ids=range(10),
)
def test_a_bad_dialogue_is_refused_with_its_line(line, message):
    line = line if isinstance(line, bytes) else json.dumps(line).encode()
    with pytest.raises(InputError) as caught:
        list(read_dialogues([json.dumps(TALK).encode(), line], "talks"))
    assert str(caught.value).startswith("talks:2: ")
    assert message in str(caught.value)


def test_sentences_end_at_stops_and_not_at_titles_or_wrapped_lines():
    story = 'Dr. Ito pays 2.50 for\ntea. "Is it hot?" she asks. "Yes." It is not.\n\nThe end'
    assert sentences_of(story) == [
        "Dr. Ito pays 2.50 for tea.",
        '"Is it hot?" she asks.',
        '"Yes."',
        "It is not.",
        "The end",
    ]
