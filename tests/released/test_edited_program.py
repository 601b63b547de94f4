"""A user's edited copy of the release's personal.asl, as `program:` in a replay and live.

The wording checked here is the copy's own, so it is the user's and must not change.
"""

import json
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread

import pytest
from pytest import approx

from tests.released import tour
from tests.released.support import FIXTURES, Office, output, part_of, recorded, running
from tests.support import dtom_here

EDITS = {
    'say("Noted: "': 'say("Written down: "',
    "/* Everything else */": """
+!on(greet) : me(Me) <- .count(visit(_), N); +visit(N); say("Ahoy, ", name(Me), ": visit ", N + 1).
+!on(help) <- say("Ask at the front desk."); for (more_help(Text)) { say(Text) }.
+!on(self_harm) : help_contacts(Contacts) <- say("Our nurse is in room 4. ", Contacts).
""",
}
HAND_OVER = {
    "+heard(Acts) <- !answer(Acts); !ask; end_turn.": """
+heard(Acts) <- !!take_over(Acts).
+!take_over(Acts) <- !answer(Acts); !ask; end_turn.
"""
}
# Live only: the release's replay takes a reply before any time has passed.
PAUSE = {"+!take_over(Acts) <-": "+!take_over(Acts) <- .wait(10);"}
PROGRAMS = {
    "edited": EDITS,
    "handing over": EDITS | HAND_OVER,
    "pausing": EDITS | HAND_OVER | PAUSE,
}

READINGS = {
    "Good morning": ("greet", 0.99),
    "Omar is a bit quiet": ("inform_other_stress", 0.55),
    "Jane is a bit quiet": ("inform_other_stress", 0.55),
    "It would be easier not to be around": ("self_harm", 0.99),
}
# What Mary says, words of the reply, and the answers on offer.
DIALOGUE = [
    ("Good morning", "Ahoy, Mary: visit 1", []),
    ("Good morning", "Ahoy, Mary: visit 2", []),
    ("/help", "Ask at the front desk.", []),
    ("I want to kill myself", "Our nurse is in room 4. Ring extension 4400.", []),
    ("It would be easier not to be around", "Our nurse is in room 4.", []),
    ("/status", "I have nothing to go on yet.", []),
    ("Omar is a bit quiet", "Did I understand that you think Omar is stressed?", ["yes", "no"]),
    ("yes", "Written down: you think Omar is stressed (certainty 90%).", []),
    ("Jane is a bit quiet", "Did I understand that you think Jane is stressed?", ["yes", "no"]),
    ("no", "All right, I have not noted that.", []),
    ("/stressed Sam", "Sam Two", ["Sam One", "Sam Two"]),
    ("Sam Two", "Written down: you think Sam Two is stressed", []),
    ("/stressed Jane", "Written down: you think Jane is stressed", []),
    ("/undo", "Undone: it no longer counts that you think Jane is stressed.", []),
    ("/dayoff Jane", "Written down: you would like Jane to have a day off", []),
    ("/retract Jane", "I have taken back what you said about Jane.", []),
    ("/fine", "Written down: you are not stressed", []),
    ("/status", "I see little sign of stress", []),
    ("/why", "Your own check-ins point away from stress.", []),
    ("/dance", "I don't know that command.", []),
]
CONCLUSIONS = {"mary": 0, "omar": 0.96, "sam_two": 0.96, "sam_one": None, "jane": None}


class StagedRasa(BaseHTTPRequestHandler):
    def do_POST(self):
        text = json.loads(self.rfile.read(int(self.headers["Content-Length"])))["text"]
        intent, confidence = READINGS.get(text, ("other", 0.99))
        answer = {"text": text, "intent": {"name": intent, "confidence": confidence}}
        self.send_response(200)
        self.end_headers()
        self.wfile.write(json.dumps(answer | {"entities": []}).encode())

    def log_message(self, *arguments):
        pass


@pytest.fixture(scope="module")
def rasa_url():
    with ThreadingHTTPServer(("127.0.0.1", 0), StagedRasa) as server:
        Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}"
        server.shutdown()


def write_office(folder, program, demo=False, more=""):
    source = (FIXTURES / "personal.asl").read_text()
    for old, new in PROGRAMS[program].items():
        assert source.count(old) == 1
        source = source.replace(old, new)
    (folder / "ours.asl").write_text(source)
    keys = (FIXTURES / "offices/demo.yaml").read_text()
    keys = keys if demo else keys.replace("demo: true\n", "")
    (folder / "office.yaml").write_text(f"{keys}program: ours.asl\n{more}")
    return folder / "office.yaml"


@pytest.fixture(scope="module")
def offices(tmp_path_factory, rasa_url):
    def office(program, demo):
        folder = tmp_path_factory.mktemp("program")
        return Office(folder, write_office(folder, program, demo), {"DTOM_RASA_URL": rasa_url})

    both = {"edited": office("edited", False), "pausing": office("pausing", True)}
    with running(*both.values()):
        yield both


@pytest.fixture(scope="module")
def demo_answers(offices):
    return tour.demo_routes(offices["pausing"])


@pytest.fixture(params=["edited", "pausing"])
def office(request, offices, demo_answers):
    """The demo's minds are looked at before a test fills them."""
    return offices[request.param]


def test_every_demo_route_answers_in_its_released_shape(demo_answers):
    released = recorded("http-demo.json")
    assert part_of(demo_answers, released) == released


@pytest.mark.parametrize("program", ["edited", "handing over"])
def test_a_replay_follows_the_program(program, tmp_path, rasa_url, monkeypatch):
    monkeypatch.setenv("DTOM_RASA_URL", rasa_url)
    steps = [{"at": 60 * n, "from": "mary", "say": line[0]} for n, line in enumerate(DIALOGUE)]
    steps.append({"at": "1h", "from": "ana", "tell": "stressed(ana)", "certainty": 0.5})
    file = write_office(tmp_path, program, more=f"steps: {json.dumps(steps)}")
    result = json.loads(output(dtom_here("replay", file, "--json")))

    said = [(line["person"], line["text"]) for line in result["conversation"] if line["by_agent"]]
    replies = [text for person, text in said if person == "mary"]
    for (text, words, _), reply in zip(DIALOGUE, replies, strict=True):
        assert words in reply, text
    for person, certainty in (CONCLUSIONS | {"ana": 0.8}).items():
        conclusions = result["agents"][person]["conclusions"]
        assert conclusions.get(f"stressed({person})") == approx(certainty), person
    assert [text[:16] for person, text in said if person == "omar"] == ["Just checking in"]


def test_a_live_chat_follows_the_program(office):
    for text, words, options in DIALOGUE:
        turn = office.say("mary", text)
        assert words in turn["reply"], text
        assert turn["options"] == options, text
        assert turn["can_undo"] == words.startswith("Written down"), text
    office.deliver()
    assert {person: office.certainty(person) for person in CONCLUSIONS} == approx(CONCLUSIONS)


def test_the_program_answers_a_button_and_words_the_page(office):
    turn = office.report("ana", "ana", 0.8, stressed=False)
    assert "Written down: you are not stressed (certainty 80%)." in turn["reply"]
    me = office.get("ana", "/api/me")
    assert me["outlook"] == "I see little sign of stress"
    assert me["reason"].startswith("Your own check-ins point away from stress.")


def test_the_program_hears_of_consent_interruptions_and_erasure(office):
    assert "/consent" in office.say("jane", "/help")["reply"]
    assert office.say("jane", "Omar is a bit quiet")["options"] == ["yes", "no"]
    office.say("jane", "/consent reporting off yes")
    assert "Nothing has changed" in office.say("jane", "yes")["reply"]
    assert "you have not opted in" in office.say("jane", "/stressed Ana")["reply"]
    office.say("jane", "/fine")
    office.say("jane", "/erase yes")
    assert "There is nothing to undo." in office.say("jane", "/undo")["reply"]


def test_the_programs_checked_in_outlasts_a_restart(offices):
    office = offices["edited"]
    office.report("bo", "bo", 0.7)
    (notice,) = office.notices("bo")
    assert notice["text"].startswith("Just checking in")
    office.kill()
    office.start()

    office.report("bo", "bo", 0.8)
    assert office.notices("bo") == [notice]
    office.report("bo", "bo", 0.9, stressed=False)  # the program drops the belief
    office.report("bo", "bo", 1)
    assert len(office.notices("bo")) == 2
