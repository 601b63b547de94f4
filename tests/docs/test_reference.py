"""The reference names all that there is, and the examples of the live guides work."""

import ast
import re

import pytest

import dtom
from dtom.live.channels.web import personal
from dtom.project.scenario import schema, topics
from tests.support import ROOT, dtom_here
from tests.support.agents import write
from tests.support.pages import example, files

PACKAGE = ROOT / "src" / "dtom"


def page(name):
    return (ROOT / "docs" / "reference" / name).read_text(encoding="utf-8")


def unnamed(names, text):
    """Those of the names that the text does not have as code."""
    assert names
    code = " ".join(re.findall(r"`([^`\n]+)`", text))
    return sorted(name for name in names if not re.search(rf"\b{re.escape(name)}\b", code))


def test_the_python_api_is_exactly_what_dtom_exports():
    table = page("python.md").partition("\n## ")[0]
    cells = " ".join(re.findall(r"(?m)^\| (`.*?) \|", table))
    assert sorted(re.findall(r"`(\w+)`", cells)) == sorted(dtom.__all__)
    members = [f"mas.{name}" for name in vars(dtom.MAS) if not name.startswith("_")]
    assert unnamed(members, page("python.md")) == []


def test_every_command_and_variable_is_listed():
    commands = [f"dtom {file.stem}" for file in PACKAGE.glob("cli/[a-z]*.py")]
    sources = [*PACKAGE.rglob("*.py"), ROOT / "docker-compose.yml"]
    text = "".join(file.read_text(encoding="utf-8") for file in sources)
    variables = set(re.findall(r'(?:"|\$\{)(DTOM_\w*[A-Z])\b', text))
    assert unnamed([*commands, *variables], page("commands.md")) == []


def test_every_key_of_an_office_file_is_listed():
    models = (schema.Scenario, schema.Person, schema.Sensor, schema.Privacy, schema.Step)
    models += (schema.Expectation, topics.TopicChoice, topics.SideChoice, topics.Rates)
    keys = {it.alias or name for model in models for name, it in model.model_fields.items()}
    assert unnamed(keys, page("office-file.md")) == []


def test_every_route_of_a_person_is_listed():
    text = page("http.md")
    assert [it.path for it in personal.routes if f"`{it.method} {it.path}`" not in text] == []


def test_every_operation_of_a_conversation_is_listed():
    source = (PACKAGE / "people" / "conversation.py").read_text(encoding="utf-8")
    operations = re.findall(r"@operation\s+(?:async )?def (\w+)", source)
    assert unnamed(operations, page("personal-agent.md")) == []


def test_the_account_of_a_message_names_real_code():
    places = re.findall(r"\| `([\w/]+\.\w+)`(?:: `([\w.]+)`)? \|", page("code.md"))
    assert len(places) > 10
    for file, name in places:
        source = (PACKAGE / file).read_text(encoding="utf-8")
        scope = ast.parse(source) if name else None
        for part in filter(None, name.split(".")):
            [scope] = [it for it in scope.body if getattr(it, "name", None) == part]


CONTACTS = example("guides/safety.md", "yaml")
TOPICS = "people: [Ana, Ben]\n" + example("guides/live-application.md", "yaml")


@pytest.mark.parametrize(
    ("office", "speaker", "text", "reply"),
    [
        (f"{TOPICS}program: least.asl", "Ana", "/blocked Ben", "Got it: Ben is blocked."),
        (f"{TOPICS}program: least.asl", "Ana", "/why", "Try /blocked [NAME]"),
        (TOPICS, "Ana", "/unblocked", "Noted: you are unblocked."),
        (CONTACTS, "Mary", "/human", "call 112. Our counsellor"),
        (CONTACTS, "Rui", "/human", "192. O nosso psicólogo"),
        ("people: [Ana]\nlanguage: fr", "Ana", "/fine", "C'est noté : vous n'êtes pas stressé."),
    ],
)
def test_the_examples_of_live_applications(tmp_path, office, speaker, text, reply):
    steps = f"\nsteps: [{{from: {speaker}, say: {text}}}]"
    expect = f'\nexpect: [{{agent: {speaker}, says: "{reply}"}}]'
    examples = files("reference/personal-agent.md") | files("guides/translating.md")
    write(tmp_path, examples | {"office.yaml": office + steps + expect})
    ran = dtom_here("replay", tmp_path / "office.yaml")
    assert ran.returncode == 0, ran.stdout + ran.stderr
