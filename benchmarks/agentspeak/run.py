"""dtom's interpreter beside python-agentspeak: python benchmarks/agentspeak/run.py

The peer is GPL, so the first run installs it in an environment of its own, under $DTOM_PEERS
(default .peers). All times are CPU time.
"""

import json
import os
import re
import statistics
import subprocess
import sys
import time
import tracemalloc
import venv
from pathlib import Path

from dtom.bdi import Program, System
from dtom.logic import Literal, parse_terms

HERE = Path(__file__).resolve().parent
PEER = Path(os.environ.get("DTOM_PEERS", HERE.parents[1] / ".peers")) / "agentspeak"
PEER_VERSION = "agentspeak==0.2.2"
EXPECTED = {"count": 50_000, "rules": 610, "beliefs": 1_010_000, "ring": 20_000}
ROUNDS = 4  # the first warms up


def agents_of(benchmark):
    """Each agent of the .mas2j with its initial beliefs."""
    project = (HERE / f"{benchmark}.mas2j").read_text()
    project = re.sub(r"rounds\(\d+\)", f"rounds({ROUNDS})", project)
    found = re.findall(r'(\w+) \w+\.asl \[beliefs="(.*?)"\]', project)
    return {name: parse_terms(beliefs) for name, beliefs in found}


def steady_seconds(benchmark, output):
    rounds = re.findall(r"RESULT\s+([\d.]+)\s+([\d.]+)", output)
    if [float(value) for value, _ in rounds] != [EXPECTED[benchmark]] * ROUNDS:
        sys.exit(f"{benchmark} gave wrong results:\n{output}")
    return statistics.median(float(nanoseconds) for _, nanoseconds in rounds[1:]) / 1e9


def on_dtom(benchmark):
    lines = []
    system = System(output=lambda name, text: lines.append(text))
    system.nano_time = time.process_time_ns
    program = Program.from_file(HERE / f"{benchmark}.asl")
    for name, beliefs in agents_of(benchmark).items():
        system.add_agent(name, program, beliefs)
    system.run_ready()
    return steady_seconds(benchmark, "\n".join(lines))


def on_peer(benchmark):
    python = PEER / "bin" / "python"
    if not list(PEER.glob("lib/*/site-packages/agentspeak")):
        venv.create(PEER, with_pip=True)
        subprocess.run([python, "-m", "pip", "install", "--quiet", PEER_VERSION], check=True)
    program = (HERE / f"{benchmark}.asl").read_text()
    texts = {
        name: "".join(f"{belief}.\n" for belief in beliefs) + program
        for name, beliefs in agents_of(benchmark).items()
    }
    command = [python, HERE / "peer.py"]
    done = subprocess.run(command, input=json.dumps(texts), capture_output=True, text=True)
    return steady_seconds(benchmark, done.stdout + done.stderr)


def compare_programs():
    print(f"{'program':<10}{'dtom':>12}{'python-agentspeak':>20}{'ratio':>9}")
    ratios = []
    for benchmark in EXPECTED:
        ours, theirs = on_dtom(benchmark), on_peer(benchmark)
        ratios.append(theirs / ours)
        print(f"{benchmark:<10}{ours * 1e3:>9.1f} ms{theirs * 1e3:>17.1f} ms{ratios[-1]:>8.1f}x")
    print(f"{'geometric mean':<42}{statistics.geometric_mean(ratios):>8.1f}x")


def keyed_query_timer(size, queries=20_000):
    """Times one `?fact(Key, _)` in a plan's loop, with keys spread over the whole belief base."""
    plan = f"+!ask <- for (.range(I, 1, {queries})) {{ ?fact(I * 7919 mod {size}, _) }}."
    facts = (Literal("fact", (key, 2 * key)) for key in range(size))
    system = System()
    agent = system.add_agent("a", Program.from_text(plan), facts)

    def seconds():
        agent.achieve("ask")
        started = time.process_time()
        system.run_ready()
        assert not system.failures
        return (time.process_time() - started) / queries

    return seconds


def compare_belief_base_sizes():
    """In turns, since a shared machine's speed drifts."""
    timers = keyed_query_timer(1_000), keyed_query_timer(100_000)
    turns = [[seconds() for seconds in timers] for _ in range(16)]
    small, large = map(statistics.median, zip(*turns[1:], strict=True))
    print(
        f"keyed query: {small * 1e6:.2f} us among 1,000 beliefs, {large * 1e6:.2f} us among "
        f"100,000 ({large / small:.2f}x)"
    )


def measure_idle_agents(count=10_000):
    program = Program.from_text("ready. +!greet <- .print(hello).")
    system = System()
    tracemalloc.start()
    for number in range(count):
        system.add_agent(f"a{number}", program)
    system.run_ready()
    size = tracemalloc.get_traced_memory()[0] / count
    tracemalloc.stop()
    print(f"idle agent: {size / 1000:.1f} kB")


if __name__ == "__main__":
    compare_programs()
    compare_belief_base_sizes()
    measure_idle_agents()
