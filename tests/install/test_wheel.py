"""The built wheel, away from the checkout."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from dtom import native
from tests.support import ROOT, dtom, needs
from tests.support.office import LiveOffice


def unpacked_wheel(folder, *options, **env):
    build = [sys.executable, "-m", "build", "--no-isolation", *options, "--outdir", folder, ROOT]
    done = subprocess.run(build, check=True, capture_output=True, text=True, env=os.environ | env)
    [wheel] = folder.glob("*.whl")
    ZipFile(wheel).extractall(folder / "site")
    return wheel.name, done.stdout + done.stderr


def interpreter_in(site):
    env = os.environ | {"PYTHONPATH": str(site)}
    return dtom("--version", "--verbose", env=env, cwd=site).stdout.rpartition(": ")[2].strip()


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder of the unpacked wheel, built through the source archive by a failing compiler."""
    folder = tmp_path_factory.mktemp("wheel")
    name, output = unpacked_wheel(folder, CC="false")
    assert name.endswith("none-any.whl") and "will be pure Python" in output
    return folder / "site"


@pytest.fixture
def env(installed):
    return os.environ | {"PYTHONPATH": str(installed)}


def test_it_carries_every_file_of_the_source_and_uses_its_own(installed, env, tmp_path):
    sources = (path for path in (ROOT / "src").rglob("*.*") if "machine-code" not in path.parts)
    wanted = {path.relative_to(ROOT / "src") for path in sources if path.suffix != ".pyc"}
    assert {path for path in wanted if not (installed / path).exists()} == set()
    ask = [sys.executable, "-c", "from dtom import bundle; print(bundle.ROOT)"]
    root = subprocess.check_output(ask, env=env, cwd=tmp_path, text=True).strip()
    assert root == str(installed / "dtom" / "bundled")


def test_it_carries_the_machine_code_if_there_is_any(installed, tmp_path):
    assert interpreter_in(installed) == "pure Python"
    needs(native.describe() == "compiled", "the interpreter is not compiled")
    name, _ = unpacked_wheel(tmp_path, "--wheel")
    assert "none-any" not in name and interpreter_in(tmp_path / "site") == "compiled"


def test_it_replays_a_bundled_scenario(env, tmp_path):
    assert json.loads(dtom("replay", "figure2", "--json", env=env, cwd=tmp_path).stdout)["passed"]


def test_it_starts_the_office(installed, tmp_path):
    with LiveOffice(tmp_path, env={"PYTHONPATH": str(installed)}) as office:
        assert "Noted" in office.post("mary", "/api/chat", {"text": "/stressed jane"})["reply"]
        assert office.request("GET", "/")[0] == 200
