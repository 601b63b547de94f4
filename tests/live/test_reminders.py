"""The agent asks: on the person's schedule, through real servers, whatever fails."""

import re
from datetime import UTC, datetime

import pytest

from dtom.errors import InputError
from dtom.live.post import Post
from dtom.project.scenario.schema import Person
from tests.support import ROOT
from tests.support.mail import Ntfy
from tests.support.office import soon
from tests.support.pilot import moment

PEOPLE = """people:
- {name: Mary, email: mary@example.org}
- {name: Jane, email: jane@example.org, time_zone: America/New_York, language: pt}"""
OFFICE = (PEOPLE, "fusion: personal", "time_zone: Europe/Berlin", "reminders: weekdays at 10")
HOUR = 3600


@pytest.fixture
def mailing(pilot, mailpit):
    pilot.post = Post(mailpit.url)
    return pilot.write(*OFFICE)


async def join(pilot, *people):
    for person in people:
        await pilot.post_as(person, "consent", reporting=False)


async def asks(pilot, person, start, end):
    """The hours, in UTC, at which they are asked."""
    found = []
    for hour in range(int(moment(start)), int(moment(end)), HOUR):
        await pilot.at(hour + 1)
        await pilot.letters_gone()
        for notice in pilot.office.views.notices(person):
            if notice["at"] > hour - 1 and "0" in notice["text"]:
                found.append(f"{datetime.fromtimestamp(notice['at'], UTC):%d %H:%M}")
    return found


async def test_a_reminder_is_a_link_and_the_same_whatever_the_estimate(mailing, mailpit):
    async with mailing.running():
        await mailing.at(moment("2026-03-16 09:30"))
        assert mailing.letters() == [], "nobody has joined"
        await join(mailing, "mary")
        for day, level in ((16, 10), (18, 0)):
            await mailing.at(moment(f"2026-03-{day} 12:00"))
            await mailing.letters_gone()
            await mailing.rate("mary", level)
            assert not [it for it in mailing.office.views.notices("mary") if "0" in it["text"]]
            await mailing.at(moment(f"2026-03-{day + 1} 09:00:01"))
            await mailing.letters_gone()
        sent = {(it["Subject"], mailpit.text(it).strip()) for it in mailpit.mail()}
        assert sent == {("Time for a check-in", f"{mailing.office.public_url}/")}
        assert len(mailpit.mail("mary@example.org")) == len(mailpit.mail()) == 3


async def test_in_their_own_zone_across_summer_time(pilot):
    async with pilot.write(*OFFICE).running():
        await pilot.at(moment("2026-03-26 23:00"))
        await join(pilot, "mary")
        assert await asks(pilot, "mary", "2026-03-27", "2026-03-31") == ["27 09:00", "30 08:00"]
        await join(pilot, "jane")
        assert await asks(pilot, "jane", "2026-03-31", "2026-04-01") == ["31 14:00"]


async def test_it_skips_a_day_with_a_report_and_backs_off_when_ignored(pilot):
    async def is_asked_on(day):
        await pilot.at(moment(f"2026-{day} 10:30", "Europe/Berlin"))
        await pilot.letters_gone()
        return any(it["at"] > moment(f"2026-{day}") for it in pilot.office.views.notices("mary"))

    async with pilot.write(*OFFICE).running():
        await join(pilot, "mary")
        await pilot.rate("mary", 2)
        march = [f"03-{day}" for day in (16, 17, 18, 19, 20, 23, 24, 25, 26, 27, 30, 31)]
        asked = [day for day in march if await is_asked_on(day)]
        assert asked == ["03-17", "03-18", "03-20", "03-24", "03-30"]
    async with pilot.running():
        assert not await is_asked_on("04-01"), "a restart does not end the backing off"
        await pilot.say("mary", "/fine")
        assert await is_asked_on("04-02")
        assert await is_asked_on("04-03")


async def test_restarts_and_changes_repeat_nothing_and_miss_nothing(mailing, mailpit):
    async def sent_by(when):
        mailing.set_clock(moment(when))
        async with mailing.running():
            await mailing.at(moment(when) + 1)
            await mailing.letters_gone()
        return len(mailpit.mail())

    async with mailing.running():
        await join(mailing, "mary")
    assert await sent_by("2026-03-16 11:00") == 1, "it was down at ten"
    assert await sent_by("2026-03-16 11:01") == 1
    async with mailing.running():
        await mailing.post_as("mary", "reminders", time="14:00", time_zone="Lisbon")
    assert await sent_by("2026-03-16 14:01") == 1, "one a day"
    assert await sent_by("2026-03-17 20:00") == 1, "too late to make up"
    assert await sent_by("2026-03-18 14:00") == 2


async def test_a_machine_that_slept_sends_no_pile_of_reminders(mailing, mailpit):
    async with mailing.running():
        await join(mailing, "mary")
        await mailing.at(moment("2026-03-19 10:00"))
        await mailing.letters_gone()
        assert len(mailpit.mail()) == 1


async def test_a_mail_server_that_is_down_delays_and_loses_nothing(mailing, mailpit, caplog):
    mailpit.stop()
    async with mailing.running():
        await join(mailing, "mary", "jane")
        await mailing.at(moment("2026-03-16 14:30"))
        await soon(lambda: "could not be sent by mail" in caplog.text)
    assert "example.org" not in "".join(it.message for it in caplog.records if "dtom" in it.name)
    mailpit.start()
    mailing.set_clock(moment("2026-03-16 19:00"))
    async with mailing.running():
        await soon(lambda: len(mailing.letters()) == 1)
        (mail,) = mailpit.mail()
        assert (mail["To"][0]["Address"], mail["Subject"][:4]) == ("jane@example.org", "Hora")
        await mailing.at(moment("2026-03-17 08:00:01"))  # Mary's working day has begun
        await mailing.letters_gone()
        assert len(mailpit.mail("mary@example.org")) == 1


async def test_set_in_chat(pilot):
    async with pilot.write(PEOPLE).running():
        assert not (await pilot.get("mary", "reminders"))["on"]
        assert "Monday at 09:00 (UTC)" in await pilot.say("mary", "remind me on Mondays at 9")
        await pilot.say("mary", "at 10 instead")
        await pilot.say("mary", "undo")
        assert "Mar 30" in await pilot.say("mary", "pause for two weeks")
        await pilot.ask("mary", "DELETE", "me")
    async with pilot.running():
        assert (await pilot.get("mary", "reminders"))["next"] == moment("2026-03-30 09:00")
        assert "Shall I" in await pilot.say("mary", "listen mate, stop the reminders")
        await pilot.say("mary", "yes")
        assert (await pilot.get("mary", "reminders"))["next"] is None
        assert pilot.reader.texts == ["listen mate, stop the reminders"]


@pytest.mark.parametrize("stop", ["STOP", "Pare!", "basta", "Stopp."])
async def test_a_bare_stop_ends_them_only_in_answer_to_one(pilot, stop):
    async def is_on_after(text):
        await pilot.say("mary", text)
        return (await pilot.get("mary", "reminders"))["on"]

    async with pilot.write(*OFFICE).running():
        await join(pilot, "mary")
        assert await is_on_after(stop), "none has come yet"
        await pilot.at(moment("2026-03-16 09:00:01"))
        await pilot.say("mary", "/why")
        assert await is_on_after(stop), "this answers something else"
        await pilot.at(moment("2026-03-17 09:00:01"))
        assert not await is_on_after(stop)
        assert await is_on_after("undo")


async def test_by_ntfy_to_a_topic_of_ones_own(pilot, tmp_path):
    with Ntfy(tmp_path) as ntfy:
        pilot.post = Post(others=f"ntfy://127.0.0.1:{ntfy.port}/{{address}}")
        async with pilot.write(*OFFICE).running():
            for bad in (
                {"channel": "ntfy"},
                {"channel": "mail"},
                {"channel": "ntfy", "address": "a/b?to=c"},
                {"time": "25:00"},
                {"days": "someday"},
                {"paused_until": "2020-01-01"},
                {"time_zone": "../etc"},
                {"on": "yes"},
            ):
                assert (await pilot.ask("mary", "POST", "reminders", bad))[0] == 400, bad
            await pilot.post_as("mary", "reminders", days=["mon"], channel="ntfy", address="m-x7")
            await pilot.at(moment("2026-03-16 09:00:01"))
            await pilot.letters_gone()
            (message,) = ntfy.messages("m-x7")
            assert message["message"] == f"{pilot.office.public_url}/"
            assert "icon" not in message


@pytest.mark.parametrize("email", ["sean.o'brien@example.org", "a+b%41@example.org"])
def test_mail_goes_to_that_very_address(mailpit, email):
    assert Post(mailpit.url).send("mail", Person(name="Sean", email=email), None, "Title", "Body")
    assert [[to["Address"] for to in it["To"]] for it in mailpit.mail()] == [[email]]


def test_the_guides_urls_are_ones_that_apprise_takes(tmp_path):
    (tmp_path / "card.json").write_text("{}")
    guide = (ROOT / "docs/guides/pilot.md").read_text(encoding="utf-8")
    urls = " ".join(re.findall(r"\| `(\w+://\S+)` \|", guide)).replace("/path", str(tmp_path))
    assert list(Post(others=urls).services) == ["slack", "matrix", "ntfy", "teams"]


@pytest.mark.parametrize(
    ("urls", "cause"),
    [
        (("smtp://user:secret@host",), "looks like mailtos"),
        (("mailtos://user:secret@host.example?bcc=boss@example.org",), "no recipient"),
        (("", "ntfys://user:secret@host.example/everyone"), "whom it is for"),
        (("", "ntfys://user:secret@{address}/topic"), "name its server first"),
        (("", "pigeon://secret/{id}"), "apprise cannot read URL 1"),
    ],
)
def test_a_bad_url_is_refused_and_not_quoted(urls, cause):
    with pytest.raises(InputError, match=cause) as refusal:
        Post(*urls)
    assert "secret" not in str(refusal.value)
