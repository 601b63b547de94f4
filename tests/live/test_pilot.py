"""Eight weeks of forty people: from the spreadsheet, by mail and HTTP, to the report."""

import asyncio
import csv
import json
import re
import shutil
import time
from datetime import date, timedelta
from random import Random

import pytest

from dtom import bundle
from dtom.lab.simulate.script import _names
from dtom.lab.study.diary import diary
from dtom.live.post import Post
from dtom.live.study import read_cohort
from tests.support import dtom
from tests.support.pilot import Pilot, moment

NAMES = _names(40)
PEOPLE = [name.lower() for name in NAMES]
TEAMS = ["Design"] * 22 + ["=Support"] * 15 + ["Legal"] * 3
REFUSERS, LEAVER, SILENT = PEOPLE[:6], PEOPLE[6], PEOPLE[-1]
TELLING_LEVEL = 3.25  # only those who are out of the study give it
FORMULA = '=HYPERLINK("x","Tired")'


def set_up(folder, start):
    shutil.copytree(bundle.EXAMPLES / "pilot", folder, dirs_exist_ok=True)
    rows = (f"{name};{name}@Example.org;{team}" for name, team in zip(NAMES, TEAMS, strict=True))
    (folder / "staff.csv").write_text("\r\n".join(["Name;E-mail;Team", *rows]), "utf-8-sig")
    for file, old, new in (
        ("office.yaml", "2027-01-11", str(start)),
        ("office.yaml", "Mon, Wed, Fri at 15:00", "Tue at 15:00"),
        ("office.yaml", "version: 1", "version: '-2+3'"),
        ("questions.yaml", "I was wound up while I worked.", f"'{FORMULA}'"),
    ):
        (folder / file).write_text((folder / file).read_text().replace(old, new))


class Staff:
    """Each has a level of their own, and weeks that are better or worse, which colleagues see."""

    def __init__(self, pilot):
        self.pilot, self.random = pilot, Random(1)
        self.usual = {person: self.random.uniform(2, 7) for person in PEOPLE}
        self.is_out = set(REFUSERS)
        self.ratings = dict.fromkeys(PEOPLE, 0)

    async def join(self, person, mailpit):
        (mail,) = mailpit.mail(f"{person}@example.org")
        code = re.search(r"#invitation=(\S+)", mailpit.text(mail))[1]
        _, session = await self.pilot.request("POST", "sessions", {"invitation": code})
        self.pilot.tokens[person] = session["token"]
        choices = {"reporting": True, "reported_on": True, "research": person not in REFUSERS}
        await self.pilot.post_as(person, "consent", **choices, first=True, notice="-2+3")

    def begin_week(self):
        self.level = {it: usual + self.random.gauss(0, 2) for it, usual in self.usual.items()}

    async def observe(self):
        async def on(subject):
            for person in self.random.sample([it for it in PEOPLE[:-1] if it != subject], 4):
                holds = self.level[subject] > 5
                await self.pilot.post_as(person, "reports", subject=subject, holds=holds)

        await asyncio.gather(*map(on, self.random.sample(PEOPLE[:-1], 12)))
        await self.pilot.office.agents.ledger.delivered()

    async def rate(self, person):
        level = min(10, max(0, round(self.level[person] + self.random.gauss(0, 0.7))))
        self.ratings[person] += 1
        await self.pilot.rate(person, TELLING_LEVEL if person in self.is_out else level)

    async def answer(self, person):
        if asked := (await self.pilot.get(person, "questionnaire"))["questionnaire"]:
            place = min(4, max(0, round(self.level[person] / 2.5)))
            answers = {it["id"]: place for it in asked["questions"][:3]}
            await self.pilot.post_as(person, "questionnaire", **answers)

    async def week(self, monday):
        async def at(day, clock):
            await self.pilot.at(moment(f"{monday + timedelta(day)} {clock}", "Europe/Lisbon"))

        active = PEOPLE[:-1]
        self.begin_week()
        await at(0, "11:00")
        await self.observe()
        await at(1, "15:00:01")
        await self.pilot.letters_gone()
        await asyncio.gather(*map(self.rate, active))
        await at(7, "09:00")
        await asyncio.gather(*map(self.answer, active))


def table(folder, name):
    with (folder / f"{name}.csv").open(encoding="utf-8-sig", newline="") as file:
        return list(csv.DictReader(file))


async def test_eight_weeks(tmp_path, embedded, monkeypatch, mailpit):
    start = date.today() - timedelta(weeks=10, days=date.today().weekday())
    set_up(tmp_path, start)
    pilot = Pilot(tmp_path, embedded, monkeypatch, moment(f"{start} 06:00"))
    pilot.post, staff = Post(mailpit.url), Staff(pilot)

    async def command(*arguments):
        done = await asyncio.to_thread(dtom, *arguments, "--data", pilot.data)
        assert done.returncode == 0, done.stderr
        return done.stdout

    async with pilot.running():
        assert await command("invite", "--all") == "Mailed 40 invitations.\n"
        for person in PEOPLE:
            await staff.join(person, mailpit)
        for week in range(4):
            await staff.week(start + timedelta(weeks=week))
    async with pilot.running():
        await pilot.post_as(LEAVER, "consent", research=False)
        staff.is_out.add(LEAVER)
        for week in range(4, 8):
            await staff.week(start + timedelta(weeks=week))
        pseudonyms = {it: (await pilot.get(it, "export"))["pseudonym"] for it in PEOPLE}
        pilot.set_clock(time.time() + 86_400)

    # An invitation, and a reminder a week; but fewer for the one who never answered.
    mailed = {person: len(mailpit.mail(f"{person}@example.org")) for person in PEOPLE}
    assert mailed == dict.fromkeys(PEOPLE, 9) | {SILENT: 5}

    out = tmp_path / "export"
    found = json.loads(await command("study", "--export", out, "--json"))
    counts = found["participation"]
    assert (counts["listed"], counts["joined"], counts["in_the_study"]) == (40, 40, 33)
    assert counts["teams"] == [
        {"team": "=Support", "listed": 15, "in_the_study": "5 or more"},
        {"team": "Design", "listed": 22, "in_the_study": "5 or more"},
    ]
    assert [it["people"] for it in counts["weeks"] + counts["questionnaires"]] == [32] * 12
    foreseen = found["next_rating"]
    assert (foreseen["people"], foreseen["count"]) == (32, 32 * 7)
    auroc = foreseen["estimate"]["auroc"]
    assert 0.5 < auroc["low"] < auroc["value"] < auroc["high"]
    assert foreseen["colleagues_add"]["auroc"]["low"] > 0, "these colleagues see the truth"
    assert found["questionnaire"]["estimate"]["spearman"]["low"] > 0.3
    assert "foresaw ratings better" in (await command("study")).splitlines()[-1]

    agreed = {pseudonyms[it] for it in PEOPLE if it not in staff.is_out}
    assert {it["participant"] for it in table(out, "participants")} == agreed
    for name in ("check_ins", "days", "questionnaires"):
        assert {it["participant"] for it in table(out, name)} <= agreed
    assert len(table(out, "check_ins")) == 32 * 8
    assert str(TELLING_LEVEL) not in {it["level"] for it in table(out, "check_ins")}
    everything = "".join(file.read_text() for file in out.iterdir()).lower()
    assert not re.search(rf"\b({'|'.join(PEOPLE)}|design|example\.org)\b", everything)
    assert {it["notice"] for it in table(out, "participants")} == {"'-2+3"}
    codebook = table(out, "codebook")
    assert (out / "codebook.csv").read_bytes().startswith(b"\xef\xbb\xbffile,")  # for Excel
    assert f"'{FORMULA}" in [it["meaning"] for it in codebook]
    for name in ("participants", "check_ins", "days", "questionnaires"):
        described = [it["column"] for it in codebook if it["file"] == f"{name}.csv"]
        assert described == list(table(out, name)[0])


@pytest.mark.parametrize("is_in", [False, True])
async def test_the_studys_estimate_is_the_offices_but_for_those_who_are_out(pilot, is_in):
    lines = "people: [a, b, c, jane]", "fusion: personal", "study: {start: 2026-03-16}"
    async with pilot.write(*lines).running():
        for person in ("a", "b", "c", "jane"):
            research = is_in or person != "c"
            await pilot.post_as(
                person, "consent", reporting=True, reported_on=True, research=research
            )
        await pilot.rate("jane", 4)
        for person in "abc":
            await pilot.post_as(person, "reports", subject="jane", holds=True)
        await pilot.office.agents.ledger.delivered()
        await pilot.at(moment("2026-03-18 00:00"))
        shown = (await pilot.get("jane", "me"))["certainty"]
        cohort = read_cohort(pilot.office.agents.database, pilot.office.scenario)
    (jane,) = (it for it in cohort.volunteers if it.own_reports)
    day = diary(jane, cohort, cohort.scenario.study)[-1]
    assert day.without_colleagues < shown - 0.1
    assert day.estimate == pytest.approx(shown if is_in else day.without_colleagues, abs=1e-4)
