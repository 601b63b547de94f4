"""Runs random programs on dtom and on Jason, and compares what they print.

    python benchmarks/agentspeak/differences.py --jason COMMAND [--first SEED] [--count N]

The command is run with a .mas2j file's path as its last argument, and must print to the console.
`random_programs.py SEED` prints a program.
"""

import argparse
import re
import shlex
import subprocess
import sys
from itertools import zip_longest
from pathlib import Path
from tempfile import TemporaryDirectory

from random_programs import program

from dtom import MAS

AGENTS_IN_A_RUN = 250
VARIABLE = re.compile(r"_\d*[A-Z]?\d*(<no-value>)?(?![a-z])|[ALNRST]\d+|\bX\d?")
# Each agent reports once it has no other intention, and the last to do so ends the run.
DRIVER = """
+!finish <- .wait(500);
    if (.count(.intention(_, _)) > 1) { !!finish }
    else { !report; .send(judge, tell, done) }.
!main. !finish.
"""
JUDGE = "!end. +!end <- .wait(.count(done[source(_)], {count}), 60000, _); .stopMAS."


def printed_by_dtom(text):
    lines = []
    mas = MAS(output=lambda _, line: lines.append(line))
    mas.add_agent("me", source=text + DRIVER)
    mas.add_agent("judge", source="")
    mas.run()
    return [VARIABLE.sub("_", line[2:]) for line in lines if line.startswith("> ")]


def printed_by_jason(command, programs):
    """Each program's lines, by its name. They are agents of one run, since Java starts slowly."""
    with TemporaryDirectory() as folder:
        for name, text in programs.items():
            Path(folder, f"{name}.asl").write_text(text + DRIVER)
        Path(folder, "judge.asl").write_text(JUDGE.format(count=len(programs)))
        project = Path(folder, "all.mas2j")
        project.write_text(f"MAS all {{ agents: judge; {'; '.join(programs)}; }}")
        done = subprocess.run(
            [*shlex.split(command), project],
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=180,
        )
    output = done.stdout + done.stderr
    lines = {name: [] for name in programs}
    for name, line in re.findall(r"^\[(\w+)\] > (.*)", output, re.MULTILINE):
        lines[name].append(VARIABLE.sub("_", line))
    if not any(lines.values()):
        sys.exit(f"Jason ran no program:\n{output[-2000:]}")
    return lines


def first_difference(ours, theirs):
    pairs = enumerate(zip_longest(ours, theirs, fillvalue="nothing"), start=1)
    return next((f"line {at}: dtom {a}, Jason {b}" for at, (a, b) in pairs if a != b), None)


def differences(command, seeds):
    """The first difference of each program that has one, by its seed."""
    found = {}
    for start in range(0, len(seeds), AGENTS_IN_A_RUN):
        programs = {seed: program(seed) for seed in seeds[start : start + AGENTS_IN_A_RUN]}
        theirs = printed_by_jason(command, {f"p{seed}": text for seed, text in programs.items()})
        for seed, text in programs.items():
            if difference := first_difference(printed_by_dtom(text), theirs[f"p{seed}"]):
                found[seed] = difference
    return found


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--jason", metavar="COMMAND", required=True, help="runs a .mas2j file")
    parser.add_argument("--first", metavar="SEED", type=int, default=0)
    parser.add_argument("--count", metavar="N", type=int, default=1000)
    options = parser.parse_args()
    suspects = differences(options.jason, range(options.first, options.first + options.count))
    # In a crowded run, Jason's `!finish` may wake early and shift the turns of the intentions.
    found = differences(options.jason, list(suspects))
    for seed, difference in found.items():
        print(f"seed {seed}, {difference}")
    same, late = options.count - len(found), len(suspects) - len(found)
    print(f"{same} of {options.count} print the same, {late} of them only in a second run")
    return int(bool(found))


if __name__ == "__main__":
    sys.exit(main())
