"""What the tests share with make_fixtures.py. It uses only what a user of the release could."""

import json
import shutil
from contextlib import ExitStack, contextmanager
from pathlib import Path

from tests.support import dtom_here
from tests.support.office import LiveOffice, eventually

FIXTURES = Path(__file__).parent / "fixtures"


def recorded(name):
    return json.loads((FIXTURES / name).read_text(encoding="utf-8"))


def copy_of(name, parent):
    """Commands write beside their files, so none runs among the fixtures."""
    return Path(shutil.copytree(FIXTURES / name, parent / name))


def output(finished):
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


def part_of(found, released):
    """`found` without the keys that have been added since, at any depth."""
    if isinstance(found, dict) and isinstance(released, dict):
        return {key: part_of(found[key], released[key]) for key in released if key in found}
    if isinstance(found, list) and isinstance(released, list) and len(found) == len(released):
        return list(map(part_of, found, released))
    return found


def rounded(value):
    """Platforms differ in a float's last digits."""
    return json.loads(json.dumps(value), parse_float=lambda text: round(float(text), 6))


class Office(LiveOffice):
    """People sign in with the tokens given, or else with one from `dtom invite`."""

    def __init__(self, *arguments, tokens=(), **options):
        super().__init__(*arguments, **options)
        self.tokens = dict(tokens)

    def token(self, person):
        if person not in self.tokens:
            invitation = dtom_here("invite", person, "--data", self.data, "--json")
            self.tokens[person] = json.loads(output(invitation))["token"]
        return self.tokens[person]

    def say(self, person, text):
        return self.post(person, "/api/chat", {"text": text})

    def report(self, person, subject, certainty, stressed=True, key=None):
        body = {"subject": subject, "stressed": stressed, "certainty": certainty}
        headers = {"Idempotency-Key": key} if key else {}
        status, turn = self.request("POST", "/api/reports", self.token(person), body, headers)
        assert status == 200, turn
        return turn

    def certainty(self, person):
        return self.get(person, "/api/me")["certainty"]

    def notices(self, person):
        self.say(person, "/status")  # a check-in that was under way is over after another turn
        return self.get(person, "/api/notices")["notices"]

    def deliver(self):
        """Wait until every letter between the agents is acknowledged."""
        eventually(lambda: "\ndtom_outbox_pending 0" in self.request("GET", "/metrics")[1])


@contextmanager
def running(*offices):
    """They start side by side."""
    with ExitStack() as stack:
        for office in offices:
            office.start(wait=False)
            stack.callback(office.kill)
        for office in offices:
            eventually(office.is_healthy, 120)
        yield
