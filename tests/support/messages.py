"""Every message that a person may be shown, taken from the sources."""

import ast
import json
import re

from dtom.project.scenario.topics import TopicChoice, declared
from tests.support import ROOT

PACKAGE, AGENTS = ROOT / "src" / "dtom", ROOT / "agents"
WEB = PACKAGE / "live" / "channels" / "web"

_STRING = r'"(?:[^"\\\n]|\\.)*"'
# In a plan, any string is words unless it is in a comment, names a file or is a time.
_IN_A_PLAN = re.compile(rf"//.*|/\*(?s:.*?)\*/|(?:include|\.at)\({_STRING}|({_STRING})")
_ON_THE_PAGE = re.compile(rf"(?<![.\w])(?:say|said|label)\(\s*({_STRING})")
# A plan says these as the reader gives them. Rarer causes are for whoever runs the office.
_OF_THE_READER = [
    "The language model is still being downloaded.",
    "The language service (Rasa) cannot be reached.",
    "The language service (Rasa) is too slow.",
]


def of_the_platform():
    code = [file for name in ("people", "live") for file in (PACKAGE / name).rglob("*.py")]
    plans = (PACKAGE / "project" / "library").glob("personal*/*.asl")
    page = [*WEB.glob("templates/*.html"), *WEB.glob("static/*.js")]
    return _once(
        [
            *(it for file in sorted(code) for it in _in_python(file, "say", "translatable")),
            *(it for file in sorted(plans) for it in _matches(_IN_A_PLAN, file)),
            *_OF_THE_READER,
            *(it for file in sorted(page) for it in _matches(_ON_THE_PAGE, file)),
        ]
    )


def of_the_stress_office():
    """Without those that the platform has."""
    messages = list(_matches(_IN_A_PLAN, AGENTS / "personal.asl"))
    for topic in declared([TopicChoice(name="stressed")]):
        messages += [topic.title, *topic.examples, topic.rated or ""]
        messages += [words for cause in topic.causes for words in (cause.title, cause.words)]
        for side in (topic.holds, topic.denies) if topic.is_evidence else (topic.holds,):
            messages += [side.word, side.me, side.you, side.other]
    shared = set(of_the_platform())
    return [it for it in _once(messages) if it not in shared]


def entry(message, translation=""):
    """As it stands in a .po file."""
    source, target = (json.dumps(it, ensure_ascii=False) for it in (message, translation))
    return f"msgid {source}\nmsgstr {target}\n"


def _in_python(file, *functions):
    calls = [it for it in ast.walk(ast.parse(file.read_bytes())) if isinstance(it, ast.Call)]
    for call in sorted(calls, key=lambda it: (it.lineno, it.col_offset)):
        name = getattr(call.func, "attr", None) or getattr(call.func, "id", None)
        if name in functions and call.args and isinstance(call.args[0], ast.Constant):
            yield call.args[0].value


def _matches(pattern, file):
    return (json.loads(it) for it in pattern.findall(file.read_text(encoding="utf-8")) if it)


def _once(messages):
    return [it for it in dict.fromkeys(messages) if re.search("[A-Za-z]", it)]
