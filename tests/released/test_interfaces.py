"""Every released command, flag and Python name is still there, and takes what it took."""

import hmac
import inspect
import os
import subprocess
import sys
from functools import reduce
from importlib import import_module

import pytest

import dtom
from tests.released.support import copy_of, output, recorded
from tests.support import dtom_here

POSITIONAL = ("POSITIONAL_ONLY", "POSITIONAL_OR_KEYWORD")


@pytest.mark.parametrize("command", recorded("commands.json"))
def test_a_command_takes_its_flags(command):
    """Flags are parsed before `--help` ends the command, and their values are checked after."""
    flags = recorded("commands.json")[command]
    given = [f"{flag}=1" if has_value else flag for flag, has_value in flags.items()]
    assert "Usage" in output(dtom_here(*command.split(), "--help", *given))
    assert dtom_here(*command.split(), "--help", *given, "--never-released").returncode == 2


def test_the_command_lists_its_commands_and_gives_its_version():
    listed = output(dtom_here("--help")).split()
    assert {command.split()[0] for command in recorded("commands.json")} <= set(listed)
    assert output(dtom_here("--version")).startswith("dtom ")


def test_a_star_import_gives_the_released_names():
    paths = [path.split(":") for path in recorded("python.json")]
    names = {name for module, name in paths if module == "dtom" and "." not in name}
    assert names <= set(dtom.__all__)


@pytest.mark.parametrize("path", recorded("python.json"))
def test_a_name_imports_and_takes_its_released_parameters(path):
    module, name = path.split(":")
    value = reduce(getattr, name.split("."), import_module(module))
    released = recorded("python.json")[path]
    if released is None:
        return

    signature = inspect.signature(value)
    positions = [it.name for it in signature.parameters.values() if it.kind.name in POSITIONAL]
    kinds = {it.kind.name for it in signature.parameters.values()}
    for position, (name, kind, *default) in enumerate(released):
        if kind.startswith("VAR_"):
            assert kind in kinds
        elif kind == "POSITIONAL_ONLY":
            assert position < len(positions)
        else:
            parameter = signature.parameters[name]
            assert parameter.kind.name in (kind, "POSITIONAL_OR_KEYWORD"), name
            assert kind == "KEYWORD_ONLY" or positions.index(name) == position, name
            if default:
                assert parameter.default is not parameter.empty, name
                assert default in (["<object>"], [parameter.default]), name
    needed = [(name, kind) for name, kind, *default in released if not default]
    signature.bind(  # raises if a new parameter has no default
        *(None for _, kind in needed if kind in POSITIONAL),
        **{name: None for name, kind in needed if kind == "KEYWORD_ONLY"},
    )


def test_the_scripts_that_the_docs_teach_run(tmp_path):
    """They check themselves, but for the last, which prints an account on an XMPP server."""
    scripts = ["script.py", "tracker.py", "quorum.py", "server.py"]
    program = f"import runpy\nfor it in {scripts}: runpy.run_path(it, run_name='__main__')"
    server = {"DTOM_XMPP_HOST": "127.0.0.1", "DTOM_XMPP_SECRET": "sixteen characters"}
    finished = subprocess.run(
        [sys.executable, "-c", program],
        cwd=copy_of("taught", tmp_path),
        env=os.environ | server,
        capture_output=True,
        text=True,
    )
    password = hmac.new(b"sixteen characters", b"jane", "sha256").hexdigest()
    assert output(finished).splitlines()[-1] == f"jane@agents.localhost {password}"
