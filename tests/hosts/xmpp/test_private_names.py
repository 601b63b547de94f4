"""Each name that dtom uses of SPADE, slixmpp and pyjabber, and that they do not promise."""

import ast
import inspect
import re
from functools import cache
from importlib import import_module

import pytest

from tests.support import ROOT

LIBRARIES = ("spade", "slixmpp", "pyjabber")
SOURCE = ROOT / "src" / "dtom"

# By our file, then by the library's class or module.
PRIVATE = {
    "spade_agent.py": {
        "spade.agent:Agent": ["_alive"],
        "spade.behaviour:CyclicBehaviour": ["_force_kill"],
        "spade.message:MessageBase": ["_metadata"],
    },
    "slixmpp_client.py": {
        "slixmpp.xmlstream:XMLStream": ["_remove_schedules", "_run_out_filters", "_spawn_event"],
    },
    "pyjabber_process.py": {
        "pyjabber.features.SASL.SASL:SASL": ["_peer", "_transport"],
        "pyjabber.network.ConnectionManager:ConnectionManager": ["_peerList"],
        "pyjabber.network.parsers.XMLParser:XMLParser": ["_stack"],
        "pyjabber.network.protocols.XMLProtocol:XMLProtocol": [
            "_peer",
            "_transport",
            "_xml_parser",
        ],
    },
}
# These look public, but we override them, replace them or read their state.
INTERNAL = {
    "spade.agent:Agent": ["submit", "stop", "set_container"],
    "spade.behaviour:CyclicBehaviour": ["queue", "is_running", "container"],
    "spade.container": ["loop", "unregister"],
    "slixmpp.xmlstream:XMLStream": [
        *("data_received", "send_raw", "connection_lost", "run_filters"),
        *("parser", "xml_depth", "xml_root", "stream_footer"),
    ],
    "pyjabber.AppConfig": ["app_config"],
    "pyjabber.network.parsers.XMLParser:XMLParser": ["reset_stack", "cancel_queue_bridge"],
    "pyjabber.network.protocols.XMLProtocol": ["XMLParser"],
    "pyjabber.plugins.xep_0363.upload_server": ["TEMP_DIR"],
    "pyjabber.stream.negotiators.StreamNegotiator": ["SASL"],
}
LISTED = [
    (home, name)
    for homes in (*PRIVATE.values(), INTERNAL)
    for home, names in homes.items()
    for name in names
]
STANDARD = {"_asdict", "_exit", "_replace"}

source_of = cache(inspect.getsource)  # which parses a whole module for each class
unparsed = cache(ast.unparse)


@pytest.mark.parametrize(("home", "name"), LISTED)
def test_the_library_still_has_it(home, name):
    module, _, kind = home.partition(":")
    owner = getattr(import_module(module), kind) if kind else import_module(module)
    assert hasattr(owner, name) or re.search(rf"(\.|def |^){name}\b", source_of(owner), re.M)


def is_private(name):
    return name.startswith("_") and not name.endswith("__")


def imported(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def foreign_names(text):
    """The private names that a file uses and does not define, or that it takes from a library."""
    tree = ast.parse(text)
    paths = [path.split(".") for path in imported(tree) if path.partition(".")[0] in LIBRARIES]
    used, own = {part for path in paths for part in path}, set()
    for node in ast.walk(tree):
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            own.add(node.name)
        elif isinstance(node, ast.Attribute):
            is_ours = isinstance(node.ctx, ast.Store) and ast.unparse(node.value) == "self"
            (own if is_ours else used).add(node.attr)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) in ("getattr", "setattr"):
            used.add(str(getattr(node.args[1], "value", "")))
    overridden = {name for name in own if paths and is_private(name) and is_inherited(name, tree)}
    return set(filter(is_private, used - own - STANDARD)) | overridden


def is_inherited(name, tree):
    """Whether a class of the file defines it, and has a library's base that does too."""
    for node in ast.walk(tree):
        if isinstance(node, ast.ClassDef) and re.search(rf"\b{name}\b", unparsed(node)):
            for base in map(ast.unparse, node.bases):
                if re.search(rf"(self\.|def ){name}\b", base_source(base, tree)):
                    return True
    return False


def base_source(base, tree):
    scope = {}
    for node in tree.body:
        if isinstance(node, ast.Import | ast.ImportFrom) and any(
            path.partition(".")[0] in LIBRARIES for path in imported(node)
        ):
            exec(ast.unparse(node), scope)
    if base.partition(".")[0] not in scope:
        return ""
    kinds = [kind for kind in eval(base, scope).__mro__ if kind.__module__.startswith(LIBRARIES)]
    return "".join(map(source_of, kinds))


def test_the_source_uses_the_listed_names_and_no_others():
    found, near = {}, (*LIBRARIES, "dtom.hosts.xmpp.spade_agent", "dtom.hosts.xmpp.slixmpp_client")
    for file in SOURCE.rglob("*.py"):
        text = file.read_text(encoding="utf-8")
        if not any(library in text for library in LIBRARIES):  # each of `near` has one in it
            continue
        is_near = any(path.startswith(near) for path in imported(ast.parse(text)))
        if is_near and (names := foreign_names(text)):
            found[file.name] = names
    assert found == {file: set().union(*homes.values()) for file, homes in PRIVATE.items()}


def test_an_unlisted_use_or_override_would_be_found():
    text = (
        "import spade\n"
        "class Mine(spade.agent.Agent):\n"
        "    def _async_stop(self): self._mine = self._values; print(self._mine)\n"
    )
    assert foreign_names(text) == {"_async_stop", "_values"}
