"""What gets in from XMPP, on a real Prosody."""

import asyncio

import pytest
from pytest import approx

from dtom.bdi import Message
from dtom.live.limits import Limits
from dtom.live.shards import Shard
from dtom.logic import parse_literal
from tests.support.office import certainty, laid_open, report, soon
from tests.support.pilot import Pilot, moment
from tests.support.prosody import Outsider, Prosody

PEOPLE = "[{name: mary, jid: Mary@People.localhost/phone}, jane, peter, omar]"
WATCH = "sensors: [{name: watch, jid: watch@people.localhost, precision: 0.5}]"
MARY, JANE = "mary@agents.localhost", "jane@agents.localhost"


@pytest.fixture(scope="module")
def prosody(tmp_path_factory):
    with Prosody(tmp_path_factory.mktemp("gate")) as server:
        yield server


@pytest.fixture
def office_on_prosody(office_with, prosody):
    return lambda **options: office_with(WATCH, people=PEOPLE, server=prosody.server, **options)


async def test_a_person_chats_with_their_own_agent_and_no_other(office_on_prosody, prosody):
    asking = office_on_prosody(privacy="privacy: {min_reporters: 1, release: 0}")
    async with asking as office, Outsider(prosody, "mary") as mary:
        await office.rights.set_consent("jane", True, True)
        mary.send(MARY, "Jane is stressed")
        assert "not opted in" in await mary.receive()
        mary.send(MARY, "/consent on")
        assert "colleagues is on" in await mary.receive()
        mary.send(JANE, "/status")
        mary.send(MARY, "stressed(mary)", performative="askOne")
        mary.send(MARY, "Jane is stressed")
        assert "Noted" in await mary.receive()
        await soon(lambda: certainty(office, "jane"))
        assert office.gate.refusals == {"unlisted": 1, "performative": 1}

        await report(office, "jane", "mary")
        assert "Just checking in" in await mary.receive()


async def test_a_listed_agent_gives_evidence_and_can_do_nothing_else(office_on_prosody, prosody):
    async with (
        office_on_prosody() as office,
        Outsider(prosody, "watch") as watch,
        Outsider(prosody, "stranger") as stranger,
    ):
        before = laid_open(office, "jane")
        stranger.send(JANE, "stressed(jane)", performative="tell")
        for performative, body in [
            ("askOne", "stressed(jane)"),
            ("askAll", "believes(H, X)"),
            ("tellHow", '"+!on(X) <- .print(X)."'),
            ("achieve", "on(ask_status)"),
            ("tell", "coordinator(watch)"),
            ("tell", "stressed(mary)"),
            ("tell", "believes(mary,stressed(jane))"),
            ("share_tom", "believes(watch,coordinator(jane))"),
            ("share_tom", "believes(mary,stressed(jane))[certainty(1)]"),
            ("tell", "stressed(jane)[certainty(7)]"),
            ("tell", "stressed(X)"),
            ("share_tom", "42"),
        ]:
            watch.send(JANE, body, performative=performative)
        watch.send(JANE, "stressed(((", performative="tell")
        watch.send(JANE, "/status")
        refusals = office.gate.refusals
        await soon(lambda: refusals.total() == 13 and office.agents.connections.counts["malformed"])
        assert refusals == {
            "unlisted": 1,
            "performative": 3,
            "topic": 5,
            "forged": 1,
            "malformed": 3,
        }
        assert laid_open(office, "jane") == before

        watch.send(JANE, "stressed(jane)", performative="BDI", ilf_type="tell")
        assert await soon(lambda: certainty(office, "jane")) == approx(0.8)
        watch.send(JANE, "believes(watch,stressed(jane))[0.9]", performative="share_tom")
        await soon(lambda: certainty(office, "jane") == approx(0.96))
        await office.agents.ledger.delivered()
        assert watch.stanzas.empty() and stranger.stanzas.empty()
    async with office_on_prosody() as office, Outsider(prosody, "watch") as watch:
        assert [point["certainty"] for point in await office.views.trend("jane")][-1] == approx(
            0.96
        )
        watch.send(JANE, "stressed(jane)", performative="untell")
        await soon(lambda: certainty(office, "jane") is None)


async def test_a_listed_agents_retry_counts_once_and_its_flood_is_cut(office_on_prosody, prosody):
    stanza = (
        f"<message type='chat' to='{JANE}' id='r1'><body>stressed(jane)</body>"
        "<x xmlns='jabber:x:data' type='form'><title>spade:x:metadata</title>"
        "<field var='performative'><value>tell</value></field></x>"
        "<request xmlns='urn:xmpp:receipts'/></message>"
    )
    limited = office_on_prosody(limits=Limits(burst=10, per_second=0.01))
    async with limited as office, Outsider(prosody, "watch") as watch:
        for _ in range(15):
            watch.send_raw(stanza)
        await soon(lambda: office.gate.refusals["flood"] == 5)
        (record,) = await soon(lambda: office.agents.participants["jane"].tom.mind.records.values())
        assert len(record.reports) == 1


async def test_a_sensor_too_needs_its_subjects_consent(office_on_prosody, prosody):
    async with office_on_prosody(privacy="") as office, Outsider(prosody, "watch") as watch:
        watch.send(JANE, "stressed(jane)", performative="tell")
        await soon(lambda: office.agents.connections.counts["received"])
        await office.rights.set_consent("jane", True, True)
        assert not office.agents.participants["jane"].tom.mind.records


async def test_a_colleagues_agent_can_neither_forge_nor_ask(office_with):
    async with office_with() as office:
        await report(office, "jane", "jane", 0.5)
        for performative, body in [
            ("share_tom", "believes(peter,stressed(jane))[version(9)]"),
            ("share_tom", "believes(mary,coordinator(mary))[version(9)]"),
            ("askOne", "stressed(jane)"),
            ("achieve", "on(retract(jane))"),
        ]:
            office.agents.connections.send(
                Message("mary", "jane", performative, parse_literal(body))
            )
        await soon(lambda: office.gate.refusals.total() == 4)
        assert office.gate.refusals == {"forged": 1, "topic": 1, "performative": 2}
        assert certainty(office, "jane") == approx(0.8)


async def test_consent_and_erasure_cross_shards(office_on_prosody, database_url):
    options = {"privacy": "privacy: {min_reporters: 1, release: 0}", "database_url": database_url}
    async with office_on_prosody(shard=Shard(1, 2), **options) as first:
        async with office_on_prosody(shard=Shard(2, 2), **options) as second:
            assert len(first.agents.participants) + len(second.agents.participants) == 4
            reporter, subject = (
                next(iter(first.agents.participants)),
                next(iter(second.agents.participants)),
            )
            assert await first.identity.shard_url(subject) and not await first.identity.shard_url(
                reporter
            )
            await first.rights.set_consent(reporter, reporting=True)
            await report(first, reporter, subject, 1.0)
            await second.rights.set_consent(subject, reported_on=True)
            await report(first, reporter, subject, 0.5)
            assert certainty(second, subject) == approx(0.8)
        await first.rights.erase(reporter)
        async with office_on_prosody(shard=Shard(2, 2), **options) as second:
            await soon(lambda: certainty(second, subject) is None)
            await first.agents.ledger.delivered()
            assert await second.views.trend(subject) == []


async def test_replies_corrections_and_retractions_act_on_their_own_message(
    office_on_prosody, prosody
):
    def subjects():
        return sorted(it["subject"] for it in office.views.reports("mary"))

    async def send(id, body, extra=""):
        mary.send_raw(
            f"<message type='chat' to='{MARY}' id='{id}'><body>{body}</body>{extra}</message>"
        )
        return await asyncio.wait_for(mary.stanzas.get(), 30)

    async with Outsider(prosody, "mary") as mary:
        async with office_on_prosody(privacy="privacy: {consent: assumed}") as office:
            noted = await send("a", "/stressed jane")
            assert noted["to"].full == mary.client.boundjid.full
            await send("b", "/stressed peter")
            await send("c", "/fine")
        async with office_on_prosody(privacy="privacy: {consent: assumed}") as office:
            quote = "&gt; Jane is stressed\n"
            reply = (
                f"<reply xmlns='urn:xmpp:reply:0' id='{noted['id']}'/>"
                "<fallback xmlns='urn:xmpp:fallback:0' for='urn:xmpp:reply:0'>"
                "<body start='0' end='19'/></fallback>"
            )
            await send("d", f"{quote}undo", reply)
            assert subjects() == ["mary", "peter"]
            await send(
                "e", "/stressed omar", "<replace xmlns='urn:xmpp:message-correct:0' id='b'/>"
            )
            assert subjects() == ["mary", "omar"]
            await send("f", "retracted", "<retract xmlns='urn:xmpp:message-retract:1' id='b'/>")
            assert subjects() == ["mary"]


async def test_a_reminder_reaches_a_persons_own_client(prosody, tmp_path, monkeypatch):
    pilot = Pilot(tmp_path, prosody.server, monkeypatch, moment("2026-03-16 05:00"))
    async with pilot.write(f"people: {PEOPLE}").running(), Outsider(prosody, "mary") as mary:
        mary.send(MARY, "remind me on Mondays at 9")
        assert "Monday at 09:00" in await mary.receive()
        await pilot.at(moment("2026-03-16 09:00:01"))
        assert await mary.receive() == f"Time for a check-in: {pilot.office.public_url}/"
        mary.send(MARY, "4")
        assert "4 out of 10" in await mary.receive()
