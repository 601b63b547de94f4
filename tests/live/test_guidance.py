"""What the office itself tells people: their rights, and what an office file will do."""

import pytest

from dtom.live.welcome import cautions
from dtom.project.scenario import Scenario


async def test_rights_are_found_in_plain_words_and_a_bare_answer_changes_nothing(office_with):
    async with office_with() as office:

        async def say(text):
            return (await office.talk.chat("mary", text))["reply"]

        assert "/consent reporting" in await say("How do I opt out?")
        for answer in "no", "yes":
            await say("/stressed")
            assert "/erase yes" in await say("Please delete all my data.")
            reply = await say(answer)
        assert "Nothing has changed" in reply
        assert len(office.views.reports("mary")) == 2
        assert "Noted" in await say("Jane had to opt out of the trip")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ({}, ["opted in", "min_reporters is 3", "use personal"]),
        ({"fusion": "robust", "privacy": {"consent": "assumed", "min_reporters": 2}}, []),
        (
            {"fusion": "robust", "privacy": {"consent": "assumed", "min_reporters": 2}}
            | {"study": {"start": "2020-01-06"}, "notice": "See [this](x), and ask [whom]."},
            ["ended before 2020-03-02", "invite anyone: [whom]"],
        ),
    ],
)
def test_the_start_up_message_says_why_reports_may_not_count(settings, expected):
    scenario = Scenario.model_validate({"people": ["mary", "peter", "jane"], **settings})
    for line, words in zip(cautions(scenario), expected, strict=True):
        assert words in line
