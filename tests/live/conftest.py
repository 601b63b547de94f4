import asyncio
import os

import pytest

from dtom.hosts.xmpp import embedded_server
from dtom.live.serve import running_office
from dtom.nlu import Claim, Reading
from dtom.project.scenario import load_office
from tests.support.mail import Mailpit
from tests.support.pilot import Pilot, moment
from tests.support.postgres import Postgres

OPEN = "privacy: {consent: assumed, min_reporters: 1, release: 0}"


class OneClaimReader:
    """Any text says that Jane is stressed: these tests are about what happens next."""

    def read(self, text, speaker, roster):
        return Reading("report", 0.8, (Claim("jane", True, 0.8),))


@pytest.fixture(scope="session")
def embedded():
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        context = embedded_server()
        yield runner.run(context.__aenter__())
        runner.run(context.__aexit__(None, None, None))


@pytest.fixture(scope="session")
def postgres():
    with Postgres() as server:
        yield server


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    if request.param == "postgresql":
        return request.getfixturevalue("postgres").new_database()
    return None


@pytest.fixture
def office_with(tmp_path, embedded):
    """Opens an office in this process. Each call finds the data that the last one left."""

    def office_with(*lines, people="[mary, peter, jane, omar]", privacy=OPEN, **options):
        file = tmp_path / "office.yaml"
        file.write_text("\n".join([f"people: {people}", privacy, *lines]), encoding="utf-8")
        options = {"server": embedded, "reader": OneClaimReader(), **options}
        return running_office(load_office(file), options.pop("data", tmp_path / "data"), **options)

    return office_with


@pytest.fixture
def mailpit(tmp_path, monkeypatch):
    # It has no TLS, but for each mail apprise would read all the machine's certificates.
    monkeypatch.setenv("SSL_CERT_FILE", os.devnull)
    with Mailpit(tmp_path) as server:
        yield server


@pytest.fixture
def pilot(tmp_path, embedded, monkeypatch):
    """Its clock starts early on a Monday, two weeks before Europe's summer time."""
    return Pilot(tmp_path, embedded, monkeypatch, moment("2026-03-16 05:00"))
