"""The Makefile's install, with a stand-in for pip, and the checks on where dtom installs."""

import os
import shutil
import signal
import subprocess
import sys
import tomllib
from importlib import import_module
from zipfile import ZipFile

import pytest
from packaging.specifiers import SpecifierSet

from install.supported import PYTHONS, refusal
from tests.support import ROOT, needs
from tests.support.office import eventually

# Putting pip into an environment takes seconds, and the stand-in leaves it unused.
WITHOUT_PIP = """
import sys
if sys.orig_argv[1:3] == ["-m", "venv"]:
    sys.argv.append("--without-pip")
"""


@pytest.fixture
def clone(tmp_path):
    needs(shutil.which("make"), "make is not installed")
    for name in ("Makefile", "pyproject.toml", "constraints.txt"):
        shutil.copy(ROOT / name, tmp_path)
    shutil.copytree(ROOT / "install", tmp_path / "install")
    (tmp_path / "src").mkdir()
    (tmp_path / "src/sitecustomize.py").write_text(WITHOUT_PIP)
    return tmp_path


def as_in_a_terminal():
    """Tests that run in the background inherit these signals as ignored."""
    os.setsid()
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def start(clone, *settings, env=()):
    command = ["make", ".venv/installed", f"PYTHON={sys.executable}", "INSTALL=true", *settings]
    output = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    # Nothing of a make that runs these tests.
    env = {"PATH": os.environ["PATH"], "PYTHONPATH": str(clone / "src"), **dict(env)}
    return subprocess.Popen(command, cwd=clone, env=env, preexec_fn=as_in_a_terminal, **output)


def make(clone, *settings, env=()):
    with start(clone, *settings, env=env) as process:
        lines = process.communicate()[0].splitlines()
    return process.returncode, lines


def test_on_an_unsupported_python_the_first_line_says_what_to_use(clone):
    pretence = "import platform; platform.python_version_tuple = lambda: ('3', '15', '0')"
    (clone / "src/sitecustomize.py").write_text(pretence)
    status, [first, *_] = make(clone)
    assert status and "not 3.15" in first and "make PYTHON=python3.1" in first
    assert not (clone / ".venv").exists()


def test_on_windows_the_first_line_says_what_to_use(clone):
    status, [line] = make(clone, env={"OS": "Windows_NT"})
    assert status and "WSL 2" in line and "docker compose up" in line


def test_with_no_compiler_it_says_so_and_installs(clone):
    status, [_, notice] = make(clone, env={"CC": "no-such-cc"})
    assert not status and "pure Python" in notice and "no-such-cc" in notice


def test_a_failed_install_leaves_nothing_and_a_failed_update_takes_nothing(clone):
    assert make(clone, "INSTALL=false")[0] and not (clone / ".venv").exists()
    assert make(clone)[0] == make(clone, "INSTALL=false")[0] == 0  # the second has nothing to do
    os.utime(clone / ".venv/installed", (0, 0))
    assert make(clone, "INSTALL=false")[0] and (clone / ".venv/bin/python").exists()

    (clone / ".venv/installed").touch()
    (clone / ".venv/bin/python").unlink()
    (clone / ".venv/bin/python").symlink_to("uninstalled")
    status, [first, *_] = make(clone)
    assert status and "delete .venv" in first


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGHUP])
def test_an_interrupted_install_leaves_nothing(clone, number):
    with start(clone, "INSTALL=sh -c 'touch begun; exec sleep 120'") as process:
        try:
            eventually((clone / "begun").exists, 120)
        finally:
            os.killpg(process.pid, number)
        process.communicate()
    assert not (clone / ".venv").exists()


@pytest.mark.parametrize(
    ("machine", "advice"),
    [
        (("Linux", "6.1.0", "aarch64", "3.14"), ""),
        (("Linux", "6.1.0", "x86_64", "3.10"), "3.11 to 3.14"),
        (("Darwin", "23.0.0", "arm64", "3.14"), ""),
        (("Darwin", "22.6.0", "arm64", "3.14"), "3.11 to 3.13"),
        (("Darwin", "24.1.0", "x86_64", "3.14"), "3.11 to 3.13"),
        (("Darwin", "22.6.0", "x86_64", "3.13"), ""),
        (("Darwin", "21.6.0", "x86_64", "3.12"), "macOS 13"),
    ],
)
def test_each_machine_has_its_pythons(machine, advice):
    assert advice in refusal(*machine) if advice else refusal(*machine) is None


def test_pip_and_make_take_the_same_pythons():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    versions = (f"3.{minor}" for minor in range(30))
    assert list(SpecifierSet(project["requires-python"]).filter(versions)) == PYTHONS


def test_the_check_on_wheels_finds_one_that_a_platform_lacks(tmp_path, monkeypatch):
    needs(shutil.which("uv"), "uv is not on the PATH")
    with ZipFile(tmp_path / "only-1-py3-none-manylinux_2_17_x86_64.whl", "w") as wheel:
        wheel.writestr("only-1.dist-info/METADATA", "Metadata-Version: 2.1\nName: only\nVersion: 1")
    (tmp_path / "constraints.txt").write_text("--no-index\n--find-links .\nonly==1\n")
    monkeypatch.syspath_prepend(ROOT / "install")
    wheels = import_module("wheels")
    monkeypatch.setattr(wheels, "ROOT", tmp_path)
    intel, arm = wheels.LINUXES
    assert wheels.check_wheels("3.11", intel).endswith("1 wheels")
    with pytest.raises(wheels.Fault, match="no wheels with a matching platform"):
        wheels.check_wheels("3.11", arm)
