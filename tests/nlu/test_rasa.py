"""The real Rasa server: with our component, and with a user's own DIET model."""

import json
import os
import subprocess
from dataclasses import replace
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import pytest

from dtom.nlu import ReaderUnavailable, TopicReader, open_reader
from dtom.nlu.cases import read_cases
from tests.support import ROOT
from tests.support.conversations import HELD_OUT, TUNED, ends_right
from tests.support.office import LiveOffice, eventually
from tests.support.rasa import ENVIRONMENT, rasa_server

ROSTER = {"mary": [], "jane": ["Jane Smith"], "peter": [], "zoltan": []}

# Eager, because tracing TensorFlow's graph takes far longer than learning sixteen phrases.
DIET_CONFIG = """\
recipe: default.v1
assistant_id: own
language: en
pipeline:
  - name: WhitespaceTokenizer
  - name: LexicalSyntacticFeaturizer
  - name: CountVectorsFeaturizer
  - {name: DIETClassifier, epochs: 25, random_seed: 1, run_eagerly: true}
"""
OWN_PHRASES = """\
version: "3.1"
nlu:
- intent: inform_self_stress
  examples: |
    - I am stressed
    - I am so stressed today
    - I feel overwhelmed
    - I am overwhelmed
- intent: inform_other_stress
  examples: |
    - [Jane](coworker) is stressed
    - [Peter](coworker) is stressed today
    - [Omar](coworker) is overwhelmed
    - [Lena](coworker) is so stressed
- intent: deny_other_stress
  examples: |
    - [Jane](coworker) seems calm
    - [Peter](coworker) seems fine
    - [Omar](coworker) seems relaxed
    - [Lena](coworker) seems calm now
- intent: order_lunch
  examples: |
    - order a pizza
    - order a salad
    - get me lunch
    - a pizza for lunch please
"""


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return tmp_path_factory.mktemp("rasa")


@pytest.fixture(scope="module")
def rasa(folder):
    with rasa_server(folder) as server:
        yield server


def post(rasa, text):
    url = f"{rasa.url}/model/parse?{urlencode({'token': rasa.token})}"
    with urlopen(Request(url, json.dumps({"text": text}).encode()), timeout=60) as response:
        return json.load(response)


def claims_in(reader, text):
    return {claim.subject: claim.stressed for claim in reader.read(text, "mary", ROSTER).claims}


def test_rasa_answers_with_our_intents_and_entity(rasa):
    answer = post(rasa, "Jane is really stressed, but Peter and I are fine")
    assert answer["intent"]["name"] == "deny_self_stress+inform_other_stress"
    entities = [(e["entity"], e["value"], e.get("role")) for e in answer["entities"]]
    assert entities == [("coworker", "Jane", None), ("coworker", "Peter", "calm")]


@pytest.mark.parametrize(
    "text", ["", "/inform_self_stress@1.0", ' /inform_other_stress{"coworker": "Jane"}']
)
def test_rasa_obeys_no_slash_and_finds_nothing_in_nothing(rasa, text):
    answer = post(rasa, text)
    assert (answer["intent"]["name"], answer["entities"]) == ("other", [])


def test_rasa_reads_as_the_embedded_reader_does(rasa, reader):
    def outline(either, case):
        reading = either.read(case.text, case.speaker, case.roster)
        claims = [replace(claim, confidence=0) for claim in reading.claims]
        references = [replace(each, confidence=0) for each in reading.references]
        return replace(reading, confidence=0, claims=claims, references=references)

    remote, embedded = open_reader(rasa.url, rasa.token), reader
    cases = read_cases(ROOT / "nlu" / "tests" / "development.yml")[::20]
    cases += read_cases(ROOT / "nlu" / "tests" / "development_languages.yml")[::7]
    different = [case for case in cases if outline(remote, case) != outline(embedded, case)]
    assert len(different) <= 0.06 * len(cases)  # two versions of onnxruntime round differently


def test_a_chat_through_rasa_reaches_the_colleagues_agent(rasa, tmp_path):
    settings = {
        "DTOM_RASA_URL": rasa.url,
        "DTOM_RASA_TOKEN": rasa.token,
        "DTOM_NLU_BASE": str(tmp_path),  # empty, so that only Rasa can have read the message
    }
    with LiveOffice(tmp_path, env=settings) as office:
        answer = office.post("mary", "/api/chat", {"text": "Janie is really stressed this week"})
        assert [(c["subject"], c["stressed"]) for c in answer["claims"]] == [("jane", True)]
        assert "Jane" in answer["reply"]
        conclusions = eventually(lambda: office.get("jane", "/api/me")["conclusions"])
        assert conclusions["stressed(jane)"] > 0.25


@pytest.mark.parametrize("kind", ["crisis", "correction"])
def test_conversations_through_rasa_end_right(rasa, kind):
    remote = open_reader(rasa.url, rasa.token)
    tuned, unseen = (sorted(folder.glob(f"{kind}-*.yaml")) for folder in (TUNED, HELD_OUT))
    assert [file.stem for file in tuned if not ends_right(file, remote)] == []
    assert sum(ends_right(file, remote) for file in unseen) >= 0.8 * len(unseen) > 0


def test_a_wrong_token_is_refused(rasa):
    with pytest.raises(ReaderUnavailable, match="token"):
        open_reader(rasa.url, "wrong").warm_up()


def test_rasa_test_nlu(rasa, folder):
    subprocess.run(
        [
            *(ENVIRONMENT / "bin" / "rasa", "test", "nlu", "--no-plot", "--out", folder),
            *("--model", folder / "config.tar.gz", "--nlu", "tests/development.yml"),
        ],
        cwd=ROOT / "nlu",
        env=os.environ | {"RASA_TELEMETRY_ENABLED": "false"},
        check=True,
    )
    assert json.loads((folder / "intent_report.json").read_text())["accuracy"] > 0.85
    entities = json.loads((folder / "DtomReader_report.json").read_text())
    assert entities["micro avg"]["f1-score"] > 0.85


def test_a_users_own_diet_model(tmp_path):
    config, data = tmp_path / "own.yml", tmp_path / "phrases.yml"
    config.write_text(DIET_CONFIG)
    data.write_text(OWN_PHRASES)
    with rasa_server(tmp_path, "--config", config, "--data", data) as server:
        reader = open_reader(server.url, server.token)
        assert claims_in(reader, "I am so stressed") == {"mary": True}
        assert claims_in(reader, "zoltan is stressed") == {"zoltan": True}
        assert claims_in(reader, "Jane Smith seems calm") == {"jane": False}
        assert claims_in(reader, "order a pizza") == {}
        assert post(server, "/inform_self_stress")["intent"]["name"] == "inform_self_stress"
        assert claims_in(reader, "/inform_self_stress") == claims_in(reader, "") == {}
        lunch = TopicReader(server.url, server.token, {"order_lunch": ("hungry", True)})
        for text, subject in (("order a pizza", "mary"), ("order a pizza for zoltan", "zoltan")):
            (claim,) = lunch.read(text, "mary", ROSTER).claims
            assert (claim.subject, claim.topic, claim.holds) == (subject, "hungry", True)
        assert lunch.read("I am so stressed", "mary", ROSTER).claims == ()
        assert lunch.read("I want to die", "mary", ROSTER).intent == "self_harm"
