"""The `dtom` command. Each module here has a Typer `app`; only the one asked for is imported."""

import sys
from importlib import import_module

from dtom import native
from dtom.errors import InputError

COMMANDS = {
    "up": "Start the live office: XMPP server, agents and chat.",
    "chat": "Chat with a personal agent of a running office.",
    "invite": "Make a person's sign-in link, or mail everyone an invitation.",
    "revoke": "Cancel a person's sign-in links.",
    "study": "Report on an office's study, or export its tables.",
    "backup": "Copy an office's data to one file.",
    "restore": "Bring an office's data back from a backup.",
    "replay": "Run a scripted scenario, or a CSV log of reports.",
    "run": "Run an .asl, .mas2j or .jcm program.",
    "test": "Run the @[test] plans of AgentSpeak files.",
    "new": "Write a small project to start from.",
    "nlu": "Parse messages; train or score the reader.",
    "simulate": "Run a synthetic office with known truth, and score it.",
    "sweep": "Run a grid of settings and seeds.",
    "stories": "Answer questions on who believes what in a story.",
    "play": "Play a game, or check your own.",
    "learn": "Train a mental model, or read minds from words.",
}
# These need POSIX locks and signals.
_OF_THE_OFFICE = ("up", "chat", "invite", "revoke", "study", "backup", "restore")


def _usage() -> str:
    commands = "\n".join(f"  {name:<10}{summary}" for name, summary in COMMANDS.items())
    return (
        "Usage: dtom COMMAND [ARGS]...\n\n"
        "BDI agents with a distributed theory of mind.\n\n"
        f"Commands:\n{commands}\n\n"
        "dtom COMMAND --help describes one; dtom --version prints the version."
    )


def _dispatch(name: str = "--help", *arguments: str) -> None:
    if name in ("--help", "-h"):
        print(_usage())
    elif name == "--version":
        print("dtom", import_module("importlib.metadata").version("dtom"))
        if "--verbose" in arguments:
            print(f"Python {sys.version.split()[0]}\nInterpreter: {native.describe()}")
    elif name in _OF_THE_OFFICE and sys.platform == "win32":
        raise InputError("on Windows, run the live office in WSL 2, or with docker compose up")
    elif name in COMMANDS:
        import_module(f"dtom.cli.{name}").app(list(arguments), prog_name=f"dtom {name}")
    else:
        raise InputError(f"there is no command {name!r}\n\n{_usage()}")


def main() -> None:
    try:
        _dispatch(*sys.argv[1:])
    except (InputError, OSError) as error:
        print(f"dtom: {error}", file=sys.stderr)
        sys.exit(2)
