"""What tests of several areas share."""

import io
import os
import runpy
import socket
import subprocess
import sys
from contextlib import redirect_stderr, redirect_stdout
from pathlib import Path
from unittest.mock import patch

import pytest

ROOT = Path(__file__).resolve().parents[2]
DTOM = [sys.executable, "-m", "dtom"]


def needs(present, reason):
    """Skip for want of an outside program on a user's machine; in CI that is a failure."""
    if present:
        return
    if os.environ.get("DTOM_REQUIRE_SERVICES"):
        pytest.fail(reason)
    pytest.skip(reason)


def dtom(*arguments, timeout=300, **options):
    """Run the real command."""
    command = [*DTOM, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=timeout, **options)


def dtom_here(*arguments):
    """`python -m dtom` without the cost of a new process, for commands that load no user's code."""
    command, status = ["dtom", *map(str, arguments)], 0
    with (
        patch.object(sys, "argv", command),
        patch.object(sys, "path", list(sys.path)),
        redirect_stdout(io.StringIO()) as out,
        redirect_stderr(io.StringIO()) as err,
    ):
        try:
            runpy.run_module("dtom", run_name="__main__")
        except SystemExit as end:
            status = end.code or 0
    return subprocess.CompletedProcess(command, status, out.getvalue(), err.getvalue())


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
