"""The built wheel, away from the checkout."""

import json
import os
import subprocess
import sys
from zipfile import ZipFile

import pytest

from tests.support import ROOT, dtom
from tests.support.office import LiveOffice


@pytest.fixture(scope="module")
def installed(tmp_path_factory):
    """The folder of the unpacked wheel, built as a release is: through the source archive."""
    folder = tmp_path_factory.mktemp("wheel")
    build = [sys.executable, "-m", "build", "--no-isolation", "--outdir", folder, ROOT]
    subprocess.run(build, check=True, capture_output=True)
    [wheel] = folder.glob("*.whl")
    ZipFile(wheel).extractall(folder / "site")
    return folder / "site"


@pytest.fixture
def env(installed):
    return os.environ | {"PYTHONPATH": str(installed)}


def test_it_carries_every_file_of_the_source_and_uses_its_own(installed, env, tmp_path):
    sources = (ROOT / "src").rglob("*.*")
    wanted = {path.relative_to(ROOT / "src") for path in sources if path.suffix != ".pyc"}
    assert {path for path in wanted if not (installed / path).exists()} == set()
    ask = [sys.executable, "-c", "from dtom import bundle; print(bundle.ROOT)"]
    root = subprocess.check_output(ask, env=env, cwd=tmp_path, text=True).strip()
    assert root == str(installed / "dtom" / "bundled")


def test_it_replays_a_bundled_scenario(env, tmp_path):
    assert json.loads(dtom("replay", "figure2", "--json", env=env, cwd=tmp_path).stdout)["passed"]


def test_it_starts_the_office(installed, tmp_path):
    with LiveOffice(tmp_path, env={"PYTHONPATH": str(installed)}) as office:
        assert "Noted" in office.post("mary", "/api/chat", {"text": "/stressed jane"})["reply"]
        assert office.request("GET", "/")[0] == 200
