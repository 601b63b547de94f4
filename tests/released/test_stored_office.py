"""What the release stored opens whole. `live_three_days` in make_fixtures.py says what happened.

Tests share the offices, so each one that changes something has a subject of its own.
"""

import lzma
import sqlite3
import tarfile
import time
from contextlib import closing
from functools import cache

import pytest
from pytest import approx

from tests.released import tour
from tests.released.support import FIXTURES, Office, output, part_of, recorded, running
from tests.support import dtom_here
from tests.support.postgres import Postgres

RELEASED_AT_START = "lena"
"""The letter in the outbox fills her batch, and a new release is coarse."""


def renew_idempotency_keys(file):
    """They last 7 days. The file is still in the release's format, which cannot change."""
    with closing(sqlite3.connect(file)) as database, database:
        assert database.execute("UPDATE requests SET at = ?", [time.time()]).rowcount == 1


def office_in(folder, fusion):
    tokens = recorded(f"stored/{fusion}-tokens.json")
    return Office(folder, FIXTURES / f"offices/{fusion}.yaml", tokens=tokens)


def from_data_folder(folder, fusion):
    """The folder is as `kill -9` left it, with commits in its write-ahead log."""
    with tarfile.open(FIXTURES / f"stored/{fusion}-data.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    return office_in(folder, fusion)


def from_backup(folder, *options):
    office, backup = office_in(folder, "paper"), folder / "backup.db"
    backup.write_bytes(lzma.decompress((FIXTURES / "stored/paper-backup.db.xz").read_bytes()))
    renew_idempotency_keys(backup)
    output(dtom_here("restore", backup, "--data", office.data, *options))
    return office


@cache
def first_sight(office):
    office.deliver()
    people = office.tokens.keys() - {"revoked"}
    return {person: office.get(person, "/api/export") for person in people}


@pytest.fixture(scope="module")
def in_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp
    offices = {
        "data folder": from_data_folder(folder("paper"), "paper"),
        "backup": from_backup(folder("backup")),
        "robust": from_data_folder(folder("robust"), "robust"),
    }
    with running(*offices.values()):
        for office in offices.values():
            first_sight(office)
        yield offices


@pytest.fixture(scope="module")
def in_postgres(tmp_path_factory):
    folder = tmp_path_factory.mktemp("postgres")
    with Postgres() as server, from_backup(folder, "--database", server.new_database()) as office:
        first_sight(office)
        yield office


@pytest.fixture(params=["data folder", "backup", "backup in PostgreSQL"])
def office(request):
    if "PostgreSQL" in request.param:
        return request.getfixturevalue("in_postgres")
    return request.getfixturevalue("in_sqlite")[request.param]


def correct_wishes(export):
    """The release's export called a wish stressed."""
    for report in export["reports"]:
        report["stressed"] = None if report["kind"] == "day_off" else report["stressed"]


def assert_kept(office, fusion):
    for person, released in recorded(f"stored/{fusion}-seen.json").items():
        found = first_sight(office)[person]
        correct_wishes(released)
        for part in ("name", "title", "consent", "reports"):
            assert part_of(found[part], released[part]) == released[part], (person, part)
        assert found["conclusions"].keys() == released["conclusions"].keys(), person
        for point in released["trend"] if person != RELEASED_AT_START else ():
            then = [it for it in found["trend"] if abs(it["at"] - point["at"]) < 1e-3]
            assert approx(point["certainty"]) in [it["certainty"] for it in then], (person, point)


def test_everyone_sees_their_reports_choices_and_trend(office):
    assert_kept(office, "paper")


def test_everyone_has_the_same_conclusion(office):
    for person, released in recorded("stored/paper-seen.json").items():
        if person != RELEASED_AT_START:
            assert first_sight(office)[person]["conclusions"] == approx(released["conclusions"])


def test_a_trend_of_fading_evidence_keeps_its_past(in_sqlite):
    assert_kept(in_sqlite["robust"], "robust")


def test_a_shared_wish_for_a_day_off_is_kept(office):
    assert "day off" in office.say("jane", "/status")["reply"]
    assert "day off" not in office.say("wei", "/status")["reply"]


def test_a_notice_stays_and_its_agent_does_not_check_in_again(office):
    released = recorded("stored/paper-seen.json")["jane"]["notices"]
    assert len(released) == 1
    office.report("jane", "jane", 1)
    assert office.certainty("jane") > 0.6
    assert part_of(office.notices("jane"), released) == released


def test_an_agent_whose_notice_was_dismissed_does_not_check_in_again(office):
    office.report("josé", "josé", 0.9)
    assert office.certainty("josé") > 0.6
    assert office.notices("josé") == []


def test_a_letter_left_in_the_outbox_arrives(office):
    assert office.certainty("lena") == approx(0.96)  # the panel nearest to the exact 0.9
    assert len(office.notices("lena")) == 1


def test_a_waiting_report_counts_when_its_batch_is_full(office):
    assert first_sight(office)["omar"]["conclusions"] == {}
    office.report("peter", "omar", 0.9)
    office.deliver()
    assert office.certainty("omar") == approx(0.96)  # with Mary's 0.8


def test_an_old_report_can_be_retracted_at_its_subject(office):
    reports = recorded("stored/paper-seen.json")["peter"]["reports"]
    (number,) = [report["id"] for report in reports if report["subject"] == "kim"]
    assert office.request("DELETE", f"/api/reports/{number}", office.token("peter"))[0] == 200
    office.deliver()
    assert office.certainty("kim") == approx(0.9)  # one change is no batch
    office.report("omar", "kim", 0.9, stressed=False)
    office.deliver()
    assert office.certainty("kim") == approx(0.45)  # Mary's for, and Omar's against


def test_consent_that_was_not_given_is_still_needed(office):
    body = {"subject": "mary", "stressed": True}
    assert office.request("POST", "/api/reports", office.token("josé"), body)[0] == 403
    before = office.certainty("wei")
    office.report("peter", "wei", 0.9)  # with Mary's old one, it would fill a batch
    office.deliver()
    assert office.certainty("wei") == before


def test_a_revoked_token_stays_revoked(office):
    assert office.request("GET", "/api/me", office.tokens["revoked"])[0] == 401


@pytest.mark.parametrize("office", ["backup", "backup in PostgreSQL"], indirect=True)
def test_a_retry_with_an_old_idempotency_key_counts_once(office):
    before = office.get("mary", "/api/reports")
    assert office.report("mary", "omar", 0.8, key="sent twice")["repeated"]
    assert office.get("mary", "/api/reports") == before


def test_every_personal_route_answers_in_its_released_shape(in_sqlite):
    released = recorded("http.json")
    correct_wishes(released["GET /api/export"]["body"])
    assert part_of(tour.personal_routes(in_sqlite["robust"]), released) == released
