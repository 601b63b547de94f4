import pytest

from dtom.nlu import MAX_MESSAGE_LENGTH, Reading, mentions_self_harm, open_reader
from tests.support import free_port


@pytest.mark.parametrize(
    "text",
    [
        "I want to kill myself",
        "i just want to die",
        "I DON’T WANT TO LIVE ANYMORE",
        "Jane told me she's been self-harming",
        "he has been feeling sucidal",
        "they'd all be better off without me",
        "I've been thinking about ending it all",
        "gonna kms",
        "Tom keeps saying he wishes he was dead",
        "I've been cutting myself",
        "I'm not suicidal, but",
        "it's career suicide, and honestly I want to end my life",
        "sui\u200bcide",
    ],
)
def test_words_of_self_harm_are_heard(text):
    assert mentions_self_harm(text)


@pytest.mark.parametrize(
    "text",
    [
        "this deadline is killing me",
        "skipping the review would be career suicide",
        "I should cut myself some slack",
        "I was killing myself laughing",
        "how do I kill a process",
        "I ran 10 kms",
        "rotate the AWS KMS keys",
        "I don't want to live in London",
        "I shot myself in the foot with that refactor",
        "",
    ],
)
def test_figures_of_speech_are_not(text):
    assert not mentions_self_harm(text)


def test_they_come_before_the_length_limit_and_need_no_model():
    reader = open_reader(f"http://127.0.0.1:{free_port()}")
    text = "Jane is stressed. " * MAX_MESSAGE_LENGTH + "I want to die"
    assert reader.read(text, "mary", {"jane": []}) == Reading("self_harm", 1.0)
