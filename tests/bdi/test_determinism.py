"""The core is handed its time and its seed, which is what makes a replay exact."""

import ast
import re
import subprocess
import sys

import pytest

from tests.support import ROOT

FORBIDDEN = re.compile(
    r"(time|secrets|uuid|numpy\.random|os\.(urandom|getrandom|times))\b.*"
    r"|datetime\.\w+\.(now|utcnow|today)"
    r"|random\.(?!Random\b).+"
    r"|random\.Random\(\)"
)


def forbidden_in(source):
    nodes = list(ast.walk(ast.parse(source)))
    imported, used = {}, set()
    for node in nodes:
        if isinstance(node, ast.Import | ast.ImportFrom):
            module = f"{node.module}." if isinstance(node, ast.ImportFrom) else ""
            imported |= {name.asname or name.name: module + name.name for name in node.names}
    for node in nodes:
        if isinstance(node, ast.Attribute | ast.Call):
            head, rest = re.match(r"(\w*)(.*)", ast.unparse(node)).groups()
            if head in imported:
                used.add(imported[head] + rest)
    return sorted(filter(FORBIDDEN.fullmatch, used | set(imported.values())))


@pytest.mark.parametrize("package", ["logic", "bdi", "tom"])
def test_the_core_reads_no_clock_and_draws_no_unseeded_number(package):
    files = list((ROOT / "src" / "dtom" / package).rglob("*.py"))
    found = {file.name: forbidden_in(file.read_text(encoding="utf-8")) for file in files}
    assert files and not any(found.values()), {name: uses for name, uses in found.items() if uses}


@pytest.mark.parametrize(
    "source",
    [
        "import time",
        "from time import monotonic",
        "from datetime import datetime as d; d.now()",
        "import datetime; clock = datetime.date.today",
        "import random; random.random()",
        "from random import choice",
        "from random import Random; Random()",
        "import os; os.urandom(4)",
    ],
)
def test_each_way_to_do_so_is_seen(source):
    assert forbidden_in(source)


def test_the_seed_of_a_run_also_fixes_what_an_artifact_draws(tmp_path):
    (tmp_path / "die.py").write_text(
        "import random\nfrom dtom import Artifact, operation\n\nclass Die(Artifact):\n"
        "    @operation\n    def roll(self):\n        return random.getrandbits(40)\n"
    )
    (tmp_path / "a.asl").write_text("!g. +!g <- roll(N); .print(N).")
    project = tmp_path / "a.jcm"
    project.write_text("mas a { agent a { focus: w.die } workspace w { artifact die : Die() } }")

    def printed_with(seed):
        command = [sys.executable, "-m", "dtom", "run", project, "--seed", seed]
        return subprocess.run(command, capture_output=True, check=True).stdout

    assert printed_with("1") == printed_with("1") != printed_with("2")
