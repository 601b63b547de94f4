"""No slip of an office file, a clock or a disk destroys data, or gives it to someone else."""

import asyncio
import time

import pytest
from pytest import approx

from dtom.errors import InputError
from dtom.live.errors import Unauthorised, Unavailable
from dtom.live.folder import open_database
from dtom.live.keeping.owners import is_same_name
from dtom.live.store import tables, tokens
from dtom.live.welcome import durations
from dtom.project.scenario import Scenario
from dtom.tom.attitudes import DAY
from tests.released.support import output
from tests.support import dtom_here
from tests.support.office import certainty, on_disk, report, soon

ASKING = "privacy: {consent: ask, min_reporters: 1, release: 0}"
LI_WEI, WEI_ZHANG = "[mary, {name: Li Wei, id: wei}]", "[mary, {name: Wei Zhang, id: wei}]"


@pytest.fixture
def set_clock(monkeypatch):
    """Puts the machine's clock so many seconds ahead of the true time."""
    true_time = time.time
    return lambda ahead: monkeypatch.setattr(time, "time", lambda: true_time() + ahead)


@pytest.fixture
def stored(tmp_path):
    def stored():
        with open_database(tmp_path / "data") as database:
            kept = (tables.reports, tables.traces, tables.tokens, tables.people, tables.requests)
            return {table.name: set(database.rows(table)) for table in kept}

    return stored


async def refusal(opening):
    with pytest.raises(InputError) as caught:
        async with opening:
            pass
    return str(caught.value)


def test_the_start_up_message_says_durations_in_words():
    written = {"people": ["mary"], "expire": "90", "privacy": {"release": "24"}}
    words = durations(Scenario.model_validate(written))
    assert "after 1 minute 30 seconds (expire)" in words and "every 24 seconds (release)" in words


@pytest.mark.parametrize(
    ("days", "line", "cause"),
    [(1, "expire: 90", "1 minute 30 seconds (it was 90 days)"), (91, "", "expire is 90 days,")],
)
async def test_a_start_that_would_expire_much_asks_first(
    office_with, database_url, set_clock, stored, days, line, cause
):
    async with office_with(database_url=database_url) as office:
        await report(office, "mary", "jane", key="a")
        tokens.issue(office.agents.database, "omar")
    before = stored()
    set_clock(days * DAY)
    for _ in range(2):
        message = await refusal(office_with(line, people="[mary, jane]"))
        assert "delete 100%" in message and cause in message and "--allow-expiry" in message
    assert stored() == before
    async with office_with(line, allow_expiry=True) as office:
        assert office.views.reports("mary") == []


async def test_an_ordinary_restart_and_a_small_loss_ask_nothing(office_with, set_clock):
    async with office_with() as office:
        await report(office, "mary", "jane")
        set_clock(90 * DAY - 600)
    set_clock(90 * DAY + 600)
    async with office_with() as office:
        assert office.views.reports("mary") == []
        await report(office, "mary", "jane")
        set_clock(170 * DAY)
        for person in office.agents.participants:
            await report(office, person, "peter")
    set_clock(190 * DAY)
    async with office_with() as office:
        assert [it["subject"] for it in office.views.reports("mary")] == ["peter"]


async def test_a_jump_that_would_expire_much_stops_the_office(
    office_with, set_clock, stored, caplog
):
    with pytest.raises(InputError, match=r"delete 100%.*--allow-expiry"):
        async with office_with() as office:
            await report(office, "mary", "jane", key="a")
            before = stored()
            set_clock(100 * DAY)
            assert len(office.views.reports("mary")) == 1
            await office.agents._sweep()
            await asyncio.sleep(30)
    assert "jumped forwards by 100 days" in caplog.text
    assert "--allow-expiry" in await refusal(office_with())
    assert stored() == before
    set_clock(0)
    async with office_with() as office:
        assert certainty(office, "jane") == approx(0.92)


async def test_a_jump_is_not_believed_while_its_cost_is_unknown(
    office_with, set_clock, monkeypatch
):
    def connected():
        raise Unavailable("the database is away")

    async with office_with() as office:
        before = office.agents.now()
        with monkeypatch.context() as outage:
            outage.setattr(office.agents.database, "connected", connected)
            set_clock(100 * DAY)
            assert office.agents.now() < before + DAY
        assert office.agents.now() > before + 99 * DAY


async def test_a_harmless_jump_is_logged_either_way(office_with, set_clock, caplog):
    async with office_with() as office:
        await report(office, "mary", "jane")
        for ahead in (10 * DAY, 0):
            set_clock(ahead)
            assert len(office.views.reports("mary")) == 1
    assert caplog.messages == [
        "the clock has jumped forwards by 10 days",
        "the clock has jumped back by 10 days",
    ]


async def test_batches_go_on_after_a_jump_forwards_and_back(office_with, set_clock):
    batches = "privacy: {consent: assumed, min_reporters: 2, release: 0.2}"
    async with office_with(privacy=batches) as office:
        for ahead, person in ((10 * DAY, "mary"), (0, "peter")):
            set_clock(ahead)
            await report(office, person, "jane")
        await soon(lambda: certainty(office, "jane"), 10)


async def test_reports_count_after_an_opt_in_by_a_fast_clock(office_with, set_clock, caplog):
    set_clock(2 * 3600)
    async with office_with(privacy=ASKING) as office:
        for person in ("mary", "jane"):
            await office.rights.set_consent(person, True, True)
    set_clock(0)
    async with office_with(privacy=ASKING) as office:
        await report(office, "mary", "jane")
        assert certainty(office, "jane") == approx(0.92)
    assert "the clock has gone back 2 hours" in caplog.text


async def test_a_slow_clock_lets_no_report_from_before_an_opt_in_count(office_with, set_clock):
    async with office_with(privacy=ASKING) as office:
        await office.rights.set_consent("mary", True, True)
        await report(office, "mary", "jane", 1.0)
        await office.rights.set_consent("jane", True, True)
    set_clock(-10 * DAY)
    async with office_with(privacy=ASKING) as office:
        set_clock(0)
        await report(office, "mary", "jane", 0.5)
        assert certainty(office, "jane") == approx(0.8)


@pytest.mark.parametrize(
    ("one", "other", "is_same"),
    [
        ("Li Wei", "Wei Zhang", False),
        ("Li Wei", "Lu Wei", False),
        ("Wei Wang", "Wei Zhang", False),
        ("Wei Wei", "Wei Zhang", False),
        ("Mary Okafor", "Mary Smith", False),
        ("Dan Cole", "Daniela Cole", False),
        ("李伟", "张伟", False),
        ("Li Wei", "Wei Li", True),
        ("Wei", "Wei Zhang", True),
        ("Jane Alvarez", "Dr Jane Alvarez-Smith", True),
        ("Jose Nunez", "José Núñez", True),
        ("Jon Lindqivst", "John Lindqvist", True),
        ("Peter Lindquist", "P. Lindqvist", True),
        ("Annemarie Roth", "Anne-Marie Roth", True),
    ],
)
def test_names_that_are_one_persons(one, other, is_same):
    assert is_same_name(one, other) == is_same_name(other, one) == is_same


async def test_an_id_changes_hands_only_after_an_erasure(office_with, tmp_path, stored):
    async with office_with(people=LI_WEI) as office:
        await report(office, "wei", "wei")
        token = tokens.issue(office.agents.database, "wei")
    before, message = stored(), await refusal(office_with(people=WEI_ZHANG))
    assert 'formerly: "Li Wei"' in message and "dtom revoke wei --erase" in message
    assert stored() == before
    for between in ("[mary]", "[mary, Wei]"):
        async with office_with(people=between):
            pass
        assert await refusal(office_with(people=WEI_ZHANG)) == message

    output(dtom_here("revoke", "wei", "--erase", "--data", tmp_path / "data"))
    assert b"Li Wei" not in on_disk(tmp_path / "data")
    async with office_with(people=WEI_ZHANG) as office:
        assert office.views.reports("wei") == []
        with pytest.raises(Unauthorised):
            await office.identity.authenticate(token)


async def test_a_new_name_keeps_its_data_by_naming_the_old_one(office_with):
    async with office_with(people=LI_WEI) as office:
        await report(office, "wei", "wei")
    assert "Li Wei" in await refusal(office_with(people="[{name: Vi, id: wei, formerly: Bo}]"))
    for entry in ("name: Wei Zhang, formerly: Li Wei", "name: Wei Zhang-Brown"):
        async with office_with(people=f"[mary, {{id: wei, {entry}}}]") as office:
            assert len(office.views.reports("wei")) == 1


async def test_the_demo_and_a_real_office_share_nothing(office_with, tmp_path, database_url):
    async with office_with("demo: true", database_url=database_url) as office:
        await report(office, "mary", "jane")
        token = await office.identity.demo_token("Jane")
    async with office_with() as office:
        assert (office.views.reports("mary"), certainty(office, "jane")) == ([], None)
        with pytest.raises(Unauthorised):
            await office.identity.authenticate(token)
    assert "real office's data" in await refusal(office_with("demo: true"))

    output(dtom_here("restore", tmp_path / "data/demo-1.db", "--data", tmp_path / "demo"))
    async with office_with("demo: true", data=tmp_path / "demo") as office:
        assert certainty(office, "jane") == approx(0.92)


DAMAGE = {
    "emptied": lambda whole: b"",
    "one byte left": lambda whole: whole[:1],
    "truncated": lambda whole: whole[: len(whole) // 2],
    "a page": lambda whole: whole[:4096] + b"\xff" + whole[4097:],
    "a column": lambda whole: whole.replace(b"touched DOUBLE", b"touchex DOUBLE"),
    "not text": lambda whole: whole.replace(b'"stance"', b'"st\xffnce"'),
    "a record": lambda whole: whole.replace(b'"affirms":', b'"affirmz":'),
    "the roster": lambda whole: whole.replace(b'"names":', b'"nemes":'),
}


async def test_damage_is_named_and_left_alone_until_a_restore_mends_it(office_with, tmp_path):
    file, backup = tmp_path / "data/office.db", tmp_path / "backup.db"
    async with office_with() as office:
        await report(office, "mary", "jane")

    def command(*arguments):
        return dtom_here(*arguments, "--data", file.parent)

    output(command("backup", backup))
    whole = file.read_bytes()
    for kind, damage in DAMAGE.items():
        file.write_bytes(damage(whole))
        failed = [command("backup", tmp_path / "new.db"), command("restore", backup)]
        for message in (await refusal(office_with()), *(it.stderr for it in failed)):
            assert f"{file}: " in message and "--force" in message, kind
        assert command("restore", __file__, "--force").returncode == 2
        assert file.read_bytes() == damage(whole) and not (tmp_path / "new.db").exists(), kind
        output(command("restore", backup, "--force"))
        with open_database(file.parent) as database:
            assert len(database.rows(tables.reports)) == 1, kind
    assert (file.parent / "damaged-3.db").read_bytes() == DAMAGE["truncated"](whole)
    async with office_with() as office:
        await soon(lambda: certainty(office, "jane") == approx(0.92))


async def test_a_damaged_file_is_not_replaced_under_a_running_office(office_with, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup.db"
    async with office_with() as office:
        output(dtom_here("backup", backup, "--data", data))
        with office.agents.database.connected() as connection:
            connection.exec_driver_sql("UPDATE settings SET value = '{'")
        assert "stop it first" in dtom_here("restore", backup, "--force", "--data", data).stderr
    assert not list(data.glob("damaged*"))
