"""A user's own program, agents, operator and channel in a live office, and their faults."""

import asyncio
import json
import logging
from contextlib import asynccontextmanager

import pytest

from dtom.live.errors import Unavailable
from dtom.live.store import tables
from dtom.live.welcome import cautions
from dtom.nlu import Reading
from tests.support.agents import write
from tests.support.llm import Raw, fake_model
from tests.support.office import certainty, report, soon
from tests.support.pages import example, files

INCLUDE = '\n{ include("personal.asl") }'


async def say(office, text, person="mary", **options):
    return await office.talk.chat(person, text, **options)


class DangerReader:
    def read(self, text, speaker, roster):
        return Reading("self_harm" if "roof" in text else "other", 0.9)


async def test_a_failing_plan_is_logged_by_its_line(office_with, tmp_path, caplog):
    write(tmp_path, {"own.asl": "+!on(ask_why) <- .fail." + INCLUDE})
    async with office_with("program: own.asl") as office:
        assert "own.asl:1" in (await say(office, "/why"))["reply"]
        assert "Noted" in (await say(office, "/fine"))["reply"]
    assert "own.asl:1" in caplog.text and "mary" not in caplog.text


async def test_a_spent_quota_is_logged_by_its_cause_and_not_in_the_servers_words(
    office_with, tmp_path, caplog
):
    write(tmp_path, {"own.asl": '+!on(ask_why) <- ask_text("Why?", R); say(R).' + INCLUDE})
    refusal = {"error": {"code": "insufficient_quota", "message": "You wrote of xylophones"}}
    with fake_model() as model:
        model.script = [Raw(429, json.dumps(refusal))]
        llm = f'dtom.LLM(small, [base_url("{model.url}"), retries(0), record("{tmp_path}")])'
        async with office_with("program: own.asl", f"artifacts: {{llm: '{llm}'}}") as office:
            await say(office, "/why")
            await soon(lambda: "the account has no quota left for small" in caplog.text)
    assert "xylophones" not in caplog.text


async def test_words_of_danger_pass_a_plan_that_hangs(office_with, tmp_path):
    write(tmp_path, {"own.asl": "+!on(ask_why) <- .wait(never)." + INCLUDE})
    async with office_with("program: own.asl", "help: Ring 116.", reader=DangerReader()) as office:
        stuck = asyncio.create_task(say(office, "/why"))
        conversation = office.agents.participants["mary"].conversation
        await soon(lambda: office.agents.now() and conversation.is_stalled)
        for text in ("I want to kill myself", "I am on the roof"):
            assert "Ring 116." in (await say(office, text))["reply"]
        assert not stuck.done()
        stuck.cancel()


async def test_words_of_danger_are_answered_while_postgresql_is_down(office_with, postgres):
    options = {"database_url": postgres.new_database(), "reader": DangerReader()}
    async with office_with("help: Ring 116.", **options) as office:
        postgres.kill()
        try:
            with pytest.raises(Unavailable) as refusal:
                await say(office, "/stressed", key="a")
            assert "Ring 116." in refusal.value.help
            for text in ("I want to kill myself", "I am on the roof"):
                assert "Ring 116." in (await say(office, text, key=text))["reply"]
        finally:
            postgres.start()


async def test_a_missing_rule_is_named_and_chat_goes_on(office_with, tmp_path):
    write(tmp_path, {"own.asl": 'reason(_, "Because."). +heard(_) <- say("Hi.").'})
    async with office_with("program: own.asl") as office:
        [breach] = office.agents.people.contract.breaches
        assert "outlook(Fact, Certainty, Words)" in breach
        assert office.views.me("mary")["topics"][0]["problem"] == breach
        assert (await say(office, "/why"))["reply"] == "Hi."


async def test_a_wild_operator_is_refused_and_chat_goes_on(office_with, tmp_path, caplog):
    write(tmp_path, {"wild_live.py": "class Five:\n  def fuse(self, evidence, now): return 5.0"})
    async with office_with("fusion: wild_live:Five") as office:
        with caplog.at_level(logging.ERROR):
            await report(office, "mary", "jane")
            me = office.views.me("jane")
        assert me["conclusions"] == {} and "5.0" in me["topics"][0]["problem"]
        assert "Noted" in (await say(office, "/fine", "jane"))["reply"]
        for command in ("/status", "/why", "/export"):
            assert "5.0" in (await say(office, command, "jane"))["reply"]
    assert "5.0" in caplog.text and "jane" not in caplog.text


async def test_a_projects_own_agents_live_beside_the_people(office_with, tmp_path):
    files = {
        "desk.jcm": "mas desk { agent desk }",
        "desk.asl": "+!ticket[source(Who)] <- .send(Who, achieve, served(7)).",
        "own.asl": "+!on(ask_why) <- .send(desk, achieve, ticket).\n"
        '+!served(N) <- notify("Ticket ", N).' + INCLUDE,
    }
    write(tmp_path, files)
    async with office_with("program: own.asl", "project: desk.jcm") as office:
        await say(office, "/why")
        assert (await soon(lambda: office.views.notices("mary")))[0]["text"] == "Ticket 7"


async def test_a_restart_doubles_no_timer_and_no_first_belief(office_with, tmp_path, database_url):
    plans = """starts(0)[stored]. !begin.
        +!begin : starts(N) <- -starts(N); +starts(N + 1)[stored]; .at("now +1 h", {+!tick}).
    """
    write(tmp_path, {"own.asl": plans + INCLUDE})
    timers = set()
    for start in (1, 2, 3):
        async with office_with("program: own.asl", database_url=database_url) as office:
            assert (await office.views.export("mary"))["remembered"] == [f"starts({start})"]
            rows = office.agents.database.rows(tables.memories, person="mary")
            timers |= {row.due for row in rows if row.due}
    assert len(timers) == 1


async def test_buttons_act_on_their_own_message_after_a_restart(office_with):
    people = "[mary, jane, Sam Lee, Sam Patel]"
    async with office_with(people=people) as office:
        noted, asked = await say(office, "/stressed jane"), await say(office, "/fine Sam")
    async with office_with(people=people) as office:
        await report(office, "mary", "mary")
        assert "Undone" in (await say(office, "/undo", replying_to=noted["id"]))["reply"]
        await say(office, asked["options"][1], replying_to=asked["id"])
        assert [it["subject"] for it in office.views.reports("mary")] == ["sam_patel", "mary"]


async def test_a_retraction_can_be_restored_and_takes_its_notice_along(office_with):
    async with office_with() as office:
        await report(office, "mary", "jane")
        assert office.views.notices("jane")
        [made] = office.views.reports("mary")
        await office.rights.retract("mary", made["id"])
        await office.agents.ledger.delivered()
        assert office.views.notices("jane") == []
        await say(office, "/restore")
    async with office_with() as office:
        await office.agents.ledger.delivered()
        assert office.views.reports("mary") == [made] and certainty(office, "jane")


async def test_what_was_said_of_someone_who_has_left_can_be_retracted(office_with):
    async with office_with() as office:
        await report(office, "mary", "jane")
    async with office_with(people="[mary, peter]") as office:
        assert "about Jane" in (await say(office, "/retract Jane"))["reply"]
        assert office.views.reports("mary") == []


async def test_a_cut_off_contact_is_warned_of(office_with):
    async with office_with("help: Call extension #4400", "name: Ours  # a comment") as office:
        [warning] = [line for line in cautions(office.scenario) if "#" in line]
        assert "office.yaml:3" in warning and "Call extension" in warning


async def test_a_channel_of_ones_own(office_with):
    typed, shown = asyncio.Queue(), []

    @asynccontextmanager
    async def pager(office):
        async def answer():
            while True:
                person, text = await typed.get()
                shown.append((person, (await office.talk.chat(person, text))["reply"]))

        async def page(notices):
            while True:
                shown.append(await notices.get())

        tasks = [asyncio.create_task(it) for it in (answer(), page(office.agents.ledger.notices()))]
        yield
        for task in tasks:
            task.cancel()

    async with office_with(channels=[pager]):
        typed.put_nowait(("mary", "/stressed jane"))
        await soon(lambda: len(shown) == 2)
    assert "Noted" in dict(shown)["mary"] and "checking in" in dict(shown)["jane"]


async def test_an_organisation_gives_a_personal_agent_its_duties(pilot):
    guide = "guides/organisations.md"
    write(pilot.file.parent, files(guide) | {"cafe.xml": example(guide, "xml")})
    async with pilot.running():
        await pilot.say("bea", "/ready")
        notices = (await pilot.get("bea", "notices"))["notices"]
    texts = [it["text"] for it in notices]
    assert texts[0] == "Please grind the beans, and say /ready."
    assert "Now brew, please." in texts
