"""Ratings in chat, from the words to what the agent holds."""

import pytest

from dtom.nlu import Reading
from dtom.tom.ratings import Rating
from tests.support.talk import Talk, report

SUPPORT = {"workload": "Ask Kim to move a task.", "default": "Take a break."}


def ratings(talk):
    records = talk.members["mary"].tom.mind.records.values()
    return [it.rating for record in records for it in record.reports]


@pytest.fixture
def talk():
    return Talk(fusion="personal", support=SUPPORT)


WHOLE = {
    "5. no wait, 6": Rating(6),
    "7": Rating(7),
    "0": Rating(0),
    "about a 7": Rating(7),
    "2/10": Rating(2),
    "2 / 10!": Rating(2),
    "I'm at a solid eight today": Rating(8),
    "Ten out of ten.": Rating(10),
    "6,5": Rating(6.5),
    "six and a half": Rating(6.5),
    "I’d say 6 or 7": Rating(6.5),
    "3-4": Rating(3.5),
    "6, maybe 7": Rating(6.5),
    "somewhere between 4 and 5 I suppose": Rating(4.5),
    "stress level: 4": Rating(4),
    "on a scale of 0 to 10, a 3": Rating(3),
    "/rate 9": Rating(9),
    "8, mostly deadlines": Rating(8, "workload"),
    "7/10 because of family stuff": Rating(7, "outside_work"),
    "uns 7, por causa do trabalho": Rating(7, "workload"),
    "hoje tô num 3": Rating(3),
    "un ocho sobre diez": Rating(8),
    "so eine 6 wegen Streit": Rating(6, "conflict"),
}


def test_a_rating_alone_needs_no_reader(talk):
    for text in WHOLE:
        talk.say(text)
    assert dict(zip(WHOLE, ratings(talk), strict=True)) == WHOLE
    assert talk.reader.texts == []


def test_other_numbers_are_no_ratings(talk):
    for text in (
        *("3 deadlines", "home at 7", "see you at 7", "7 am", "7:30", "I have 5 meetings today"),
        *("that one", "2026", "50%", "room 4 is free", "3/5", "1, 2, 3", "I slept 4 hours"),
        *(
            "-3",
            "七",
            "11",
            "11/10",
            "24/7",
            "on 7/10/2026",
            "she is an 8",
            "2.3.2",
            "0o",
            "Xorg.0.log",
        ),
    ):
        assert not talk.say(text).claims, text
    assert ratings(talk) == []


def test_words_around_a_rating_are_read_too(talk):
    talk.say("7, the deadline is killing me", report(("mary", True, 0.9)))
    talk.say("so stressed, like 9/10", report(("mary", True, 0.9)))
    assert ratings(talk) == [Rating(7, "workload"), Rating(9)]
    assert talk.say("8. I want it all to end", Reading("self_harm", 0.99)).gives_help
    talk.say("Jane is at 8/10", report(("jane", True, 0.9)))
    assert ratings(talk)[2:] == [None]


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        ("feeling 9/10 today", report(("mary", True, 0.9))),
        ("the film was 9/10", None),
        ("9, never been so relaxed", report(("mary", False, 0.9))),
        ("9?", None),
        ("deadline is 9/10", None),
        ("was a 3 yesterday but more like a 9 now", None),
        ("baby was up 4 times last night so 9", None),
    ],
)
def test_a_doubtful_rating_is_asked_about(talk, text, reading):
    turn = talk.say(text, reading)
    assert (turn.options, ratings(talk)) == (["yes", "no"], [])
    assert "9 out of 10" in turn.reply
    talk.say("yes")
    assert [it.level for it in ratings(talk)] == [9]


def test_the_agent_asks_what_it_is_about_and_offers_what_is_listed(talk):
    assert talk.say("3").options == []
    assert talk.say("8").options == ["workload", "a conflict", "life outside work"]
    assert "Ask Kim to move a task." in talk.say("Workload").reply
    assert "Take a break." in talk.say("9, a conflict").reply
    assert "Ask Kim" not in talk.say("2, work").reply
    assert ratings(talk) == [
        Rating(3),
        Rating(8, "workload"),
        Rating(9, "conflict"),
        Rating(2, "workload"),
    ]
    assert "Ask Kim" in talk.say("/advice").reply


def test_a_rating_is_corrected_undone_and_restored_whole(talk):
    talk.say("8, workload")
    talk.say("7")
    talk.say("sorry, I meant 4")
    assert ratings(talk) == [Rating(8, "workload"), Rating(4)]
    talk.say("/retract")
    assert ratings(talk) == []
    talk.say("/restore")
    assert ratings(talk) == [Rating(8, "workload"), Rating(4)]


def test_a_number_answers_an_open_choice_first(talk):
    talk.say("/stressed Sam")
    talk.say("2")
    assert talk.reports() == ["stressed(sam_patel)"]


def test_a_rating_names_another_topic():
    talk = Talk(topics=["blocked", {"name": "overloaded", "causes": ["travel"]}])
    assert "rate “Blocked” today, from 0 (not at all)" in talk.say("travel").reply
    assert (
        "“Overloaded” at 8 out of 10, mostly about travel" in talk.say("overloaded 8, travel").reply
    )
    talk.say("2")
    assert talk.reports() == ["overloaded(mary)", "~blocked(mary)"]
