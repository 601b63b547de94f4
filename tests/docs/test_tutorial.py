"""Every file and command of docs/tutorial.md, in order, with the real `dtom`."""

import os
import re
import shlex
import subprocess
from contextlib import ExitStack, contextmanager

from tests.support import DTOM, ROOT, dtom, free_port
from tests.support.agents import write
from tests.support.inspector import inspected
from tests.support.pages import examples, files

PAGE = "tutorial.md"


def commands():
    """Each command's arguments, what is typed into it, and what it shows."""
    for session in re.split(r"(?m)^\$ ", "".join(examples(PAGE, "console")))[1:]:
        command, *lines = session.splitlines(keepends=True)
        program, *arguments = shlex.split(command)
        assert program == "dtom"
        typed = [line.removeprefix("you> ") for line in lines if line.startswith("you> ")]
        yield arguments, "".join(typed), "".join(it for it in lines if not it.startswith("you> "))


def assert_shows(shown, printed):
    """A line `...` stands for one or more."""
    pattern = "(?:.*\n)+".join(map(re.escape, re.split(r"(?m)^\.\.\.\n", shown)))
    assert re.fullmatch(pattern, printed), f"the page has\n{shown}\nand dtom printed\n{printed}"


@contextmanager
def serving(arguments, port, **options):
    """Gives what the office prints as it starts."""
    command = [*DTOM, *arguments, "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, **options) as office:
        try:
            welcome = ""
            while not welcome.endswith("stops it.\n") and (line := office.stdout.readline()):
                welcome += line
            yield welcome
        finally:
            office.terminate()


def test_every_example_is_a_file_or_a_session():
    fences = (ROOT / "docs" / PAGE).read_text(encoding="utf-8").count("```")
    assert fences == 2 * (len(files(PAGE)) + len(examples(PAGE, "console"))) > 0


def test_the_commands_print_what_the_tutorial_shows(tmp_path):
    write(tmp_path, files(PAGE))
    env = {name: value for name, value in os.environ.items() if not name.startswith("DTOM_")}
    options, port = {"cwd": tmp_path, "env": env | {"XDG_STATE_HOME": str(tmp_path)}}, free_port()
    with ExitStack() as stack:
        for arguments, typed, shown in commands():
            if arguments[0] == "up":
                printed = stack.enter_context(serving(arguments, port, **options))
            elif "--inspect" in arguments:
                with inspected(tmp_path / arguments[1], "--port", port) as run:
                    printed = run.welcome
                    run.end()
            else:
                ran = dtom(*arguments, input=typed, **options)
                assert ran.returncode == 0, ran.stderr
                printed = ran.stdout
            assert_shows(shown, printed.replace(f":{port}", ":8000"))
    assert "tired(ana)" in (tmp_path / "monday.html").read_text(encoding="utf-8")
