"""What tests of several areas share."""

import os
import socket
import subprocess
import sys
from pathlib import Path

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


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]
