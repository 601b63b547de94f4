"""Invitations, and the record of what people chose under which notice."""

import asyncio
import json
import re
import time

import pytest

from dtom.errors import InputError
from dtom.live.inviting import lifetime_in
from dtom.live.post import Post
from dtom.live.store import letters, tables, tokens
from dtom.live.study import read_cohort
from dtom.project.scenario import load_office
from tests.support import dtom
from tests.support.mail import Mailpit
from tests.support.office import on_disk, soon
from tests.support.pilot import Pilot, moment

PEOPLE = "people: [{name: Mary, email: mary@example.org}, Peter]"
STUDY = "study: {start: 2026-03-02, questionnaire: questions.yaml}"
DAY = 86_400


def code_in(text):
    return re.search(r"#invitation=(\S+)", text)[1]


async def test_an_invitation_opens_one_session_until_it_expires(
    tmp_path, embedded, monkeypatch, database_url
):
    pilot = Pilot(tmp_path, embedded, monkeypatch, time.time(), database_url)
    async with pilot.write(PEOPLE).running():
        database = pilot.office.agents.database
        first, late = (tokens.invite(database, "mary", DAY) for _ in range(2))
        assert (await pilot.request("GET", "me", token=first))[0] == 401
        answers = await asyncio.gather(
            *(pilot.request("POST", "sessions", {"invitation": first}) for _ in range(2))
        )
        assert sorted(status for status, _ in answers) == [200, 401]
        token = min(answers, key=lambda it: it[0])[1]["token"]
        assert (await pilot.request("POST", "sessions", {"invitation": token}))[0] == 401
        await pilot.at(time.time() + DAY)
        assert (await pilot.request("POST", "sessions", {"invitation": late}))[0] == 401
        assert (await pilot.request("GET", "me", token=token))[1]["name"] == "mary"
        await pilot.at(time.time() + 90 * DAY)
        assert (await pilot.request("GET", "me", token=token))[0] == 401


async def test_the_command_mails_those_who_need_it(tmp_path, embedded, monkeypatch, mailpit):
    async def invite(*arguments):
        done = await asyncio.to_thread(dtom, "invite", *arguments, "--data", pilot.data, "--json")
        return json.loads(done.stdout) if done.returncode == 0 else done.stderr

    pilot = Pilot(tmp_path, embedded, monkeypatch, time.time())
    pilot.post = Post(mailpit.url)
    async with pilot.write(PEOPLE, 'name: "Team\\r\\nBcc: boss@example.org"').running():
        expected = {"sent": 1, "waiting": [], "skipped": 0, "without_address": ["peter"]}
        assert await invite("--all", "--expires", "2d") == expected
        assert await invite("--all") == expected | {"sent": 0, "skipped": 1}
        assert "peter has no email" in await invite("peter", "--mail")
        (mail,) = mailpit.mail()
        assert (len(mail["To"]), mail["Bcc"] or None) == (1, None)
        assert "within 2 days" in mailpit.text(mail)
        code = code_in(mailpit.text(mail))
        assert code.encode() not in on_disk(pilot.data)
        assert b"mary@example.org" not in on_disk(pilot.data)
        assert (await pilot.request("POST", "sessions", {"invitation": code}))[0] == 200


def test_a_lifetime_needs_its_unit():
    with pytest.raises(InputError, match="as in 7d"):
        lifetime_in("7")


async def test_an_address_that_is_refused_holds_up_nobody_else(pilot, tmp_path):
    people = "people: [{name: Gone, email: gone@old.org}, {name: Mary, email: mary@example.org}]"
    with Mailpit(tmp_path, accepts="@example.org") as mailpit:
        pilot.post = Post(mailpit.url)
        async with pilot.write(people).running(), asyncio.timeout(8):
            for person in ("gone", "mary"):
                letters.invite(pilot.office.agents.database, [person], DAY)
            pilot.office.agents.journal.posted.set()
            while len(pilot.letters()) > 1:
                await asyncio.sleep(0.05)
            assert [it.person for it in pilot.letters()] == ["gone"]
        assert [it["To"][0]["Address"] for it in mailpit.mail()] == ["mary@example.org"]


async def test_the_list_is_edited_during_a_pilot(pilot):
    async def status(token):
        return (await pilot.request("GET", "me", token=token))[0]

    async with pilot.write(PEOPLE).running():
        database = pilot.office.agents.database
        await pilot.post_as("mary", "consent", reporting=True)
        astray = tokens.invite(database, "mary", DAY)
        sessions = [tokens.issue(database, person, DAY) for person in ("mary", "peter")]
    with pytest.raises(InputError, match='the id mary and formerly "Mary"'):
        async with pilot.write(PEOPLE.replace("Mary", "May Nowak")).running():
            pass
    mended = "people: [{name: Mary, email: m@example.org}, {name: Peter, email: p@example.org}]"
    async with pilot.write(mended).running():
        assert (await pilot.request("POST", "sessions", {"invitation": astray}))[0] == 401
        assert [await status(it) for it in (*sessions, pilot.tokens["mary"])] == [401, 200, 200]


async def test_a_questionnaire_stays_true_to_its_answers(pilot, tmp_path):
    def cohort(scale="No, Yes", questions="Tired, Tense"):
        form = f"title: T\nscale: [{scale}]\nquestions: [{questions}]"
        (tmp_path / "questions.yaml").write_text(form)
        return read_cohort(pilot.office.agents.database, load_office(pilot.file))

    (tmp_path / "questions.yaml").write_text(
        "title: T\nscale: [No, Yes]\nquestions: [Tired, Tense]"
    )
    async with pilot.write(PEOPLE, STUDY).running():
        await pilot.post_as("mary", "consent", research=True)
        assert cohort("A, B, C").volunteers, "nobody has answered yet"
        await pilot.post_as("mary", "questionnaire", q1=1)
        assert cohort("No, Yes!", "Weary, Tense, Rushed").volunteers[0].answers[0].given == {
            "q1": 1
        }
        for change, cause in (
            ({"scale": "No, Maybe, Yes"}, "had 2 steps"),
            ({"scale": "Yes, No"}, "'No' has moved"),
            ({"questions": "Rushed, Tired, Tense"}, "'Tired' has moved"),
            ({"questions": "Tired"}, "'Tense' has gone"),
        ):
            with pytest.raises(InputError, match=cause):
                cohort(**change)
    with pytest.raises(InputError, match="put that back"):
        async with pilot.running():
            pass


async def test_asking_for_a_link_tells_nobody_who_is_listed(pilot, mailpit):
    pilot.post = Post(mailpit.url)
    async with pilot.write(PEOPLE).running():
        addresses = ("eve@example.org", "Mary@example.org", "mary@example.org")
        answers = [await pilot.request("POST", "invitations", {"email": it}) for it in addresses]
        assert answers == 3 * [(200, {"asked": True})]
        await soon(mailpit.mail)
        await pilot.letters_gone()
        assert [it["To"][0]["Address"] for it in mailpit.mail()] == ["mary@example.org"]


async def test_each_choice_is_recorded_under_the_notice_that_was_shown(pilot):
    async def record():
        made = (await pilot.get("mary", "export"))["choices"]
        return [(it["date"][:10], it["choice"], it["agrees"], it["notice"]) for it in made]

    async with pilot.write(PEOPLE, "notice: {text: First words., version: a}").running():
        me = await pilot.get("mary", "me")
        assert (me["ask_consent"], me["notice"]) == (True, {"text": "First words.", "version": "a"})
        assert (await pilot.ask("mary", "POST", "consent", {"research": True}))[0] == 400
        assert "First words." in await pilot.say("mary", "/consent reporting on")
        assert await record() == []
        await pilot.say("mary", "/consent reporting on yes")
    with pytest.raises(InputError, match="give it a new version"):
        async with pilot.write(PEOPLE, "notice: {text: Other words., version: a}").running():
            pass
    pilot.set_clock(moment("2026-03-17 09:00"))
    async with pilot.write(PEOPLE, "notice: {text: Other words., version: b}").running():
        me = await pilot.get("mary", "me")
        assert me["ask_consent"] and me["consent"]["reporting"]
        stale = {"reported_on": True, "notice": "a", "first": True}
        assert (await pilot.ask("mary", "POST", "consent", stale))[0] == 400
        await pilot.post_as("mary", "consent", **stale | {"notice": "b"})
        await pilot.ask("mary", "DELETE", "me")
        assert await record() == [
            ("2026-03-16", "reporting", True, "a"),
            ("2026-03-16", "reported_on", False, "a"),
            ("2026-03-17", "reporting", True, "b"),
            ("2026-03-17", "reported_on", True, "b"),
        ]


async def test_research_is_a_choice_of_its_own(tmp_path, embedded, monkeypatch, database_url):
    (tmp_path / "questions.yaml").write_text("title: T\nscale: [No, Yes]\nquestions: [Tired?]")
    pilot = Pilot(tmp_path, embedded, monkeypatch, moment("2026-03-16 05:00"), database_url)

    async def answered():
        return (await pilot.get("mary", "export"))["answers"]

    async with pilot.write(PEOPLE, STUDY, "fusion: personal").running():
        assert "not in the study" in await pilot.say("mary", "/consent on")
        assert (await pilot.get("mary", "view"))["questionnaire"] is None
        assert (await pilot.ask("mary", "POST", "questionnaire", {"q1": 1}))[0] == 403
        await pilot.say("mary", "/consent research on")
        assert (await pilot.get("mary", "questionnaire"))["questionnaire"]["round"] == 1
        for bad in ({"q1": 2}, {"q1": True}, {"q1": "1"}, {"q2": 0}):
            assert (await pilot.ask("mary", "POST", "questionnaire", bad))[0] == 400
        await pilot.post_as("mary", "questionnaire", q1=1)
        await pilot.rate("mary", 8)
        await pilot.say("mary", "a conflict")
        before = await pilot.get("mary", "view")
    async with pilot.running():
        after = await pilot.get("mary", "view")
        assert after["reports"][0]["about"] == "conflict"
        assert [after[it] for it in ("reports", "ratings", "questionnaire")] == [
            before[it] for it in ("reports", "ratings", "questionnaire")
        ]
        assert after["me"]["certainty"] == pytest.approx(before["me"]["certainty"], abs=0.001)
        assert [it["given"] for it in await answered()] == [{"q1": 1}]
        pseudonym = (await pilot.get("mary", "export"))["pseudonym"]
        for text in ("I want to withdraw from the study", "quero sair do estudo"):
            assert "/consent research on (or off)" in await pilot.say("mary", text)
        assert "Leave the study?" in await pilot.say("mary", "/consent research off")
        await pilot.say("mary", "/consent research off yes")
        assert await answered() == [] == list(pilot.office.agents.database.rows(tables.answers))
        assert (await pilot.get("mary", "me"))["consent"]["reporting"]
    assert pseudonym.encode() not in on_disk(pilot.data)


async def test_a_level_in_the_api(pilot):
    async with pilot.write(PEOPLE, "fusion: personal").running():
        for bad in (
            *({"level": it} for it in (11, -1, True, "7")),
            {"level": 2, "holds": True},
            {"level": 7, "about": "weather"},
            {"holds": True, "about": "workload"},
            {"level": 7, "topic": "take_day_off"},
        ):
            assert (await pilot.ask("mary", "POST", "reports", {"subject": "mary"} | bad))[0] == 400
        (claim,) = (await pilot.rate("mary", 0))["claims"]
        assert (claim["level"], claim["holds"], claim["noted"]) == (0, False, True)
        await pilot.at(moment("2026-03-24 09:00"))
        await pilot.rate("mary", 9, about="workload")
        await pilot.rate("mary", 6, about="workload")
        ratings = (await pilot.get("mary", "ratings"))["ratings"]["stressed"]
        assert [(it["from"], it["level"]) for it in ratings["weeks"]] == [
            ("2026-03-16", 0),
            ("2026-03-23", 7.5),
        ]
        assert [(it["name"], it["count"]) for it in ratings["causes"]] == [("workload", 2)]
