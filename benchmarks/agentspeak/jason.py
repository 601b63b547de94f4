"""dtom beside your own Jason and JaCaMo, on the programs in programs/.

    python benchmarks/agentspeak/jason.py --jason COMMAND [--jacamo COMMAND] [NAME ...]

A command is run with a project file's path as its last argument, and must print to the console.
JaCaMo's must also compile src/env/bench/Till.java, which is beside that file.

A program repeats its work for some seconds, so that Java's compiler has warmed up. Its time is the
median of its five fastest rounds, by the wall clock. Every round must give the same result. Each
peer has its own mean, since JaCaMo spends most of its time asleep between operations.
"""

import argparse
import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import geometric_mean, median
from tempfile import TemporaryDirectory

from dtom import native

PROGRAMS = Path(__file__).resolve().parent / "programs"
DTOM = shlex.join([sys.executable, "-m", "dtom", "run", "--realtime"])
PEERS = {".mas2j": "Jason", ".jcm": "JaCaMo"}
FASTEST_ROUNDS = 5
LEAST_MEAN, LEAST_RATIO = 1.2, 0.8


def output_of(command, project, seconds):
    project.with_name("seconds.asl").write_text(f"seconds({seconds}).\n")
    done = subprocess.run(
        [*shlex.split(command), project],
        cwd=project.parent,
        capture_output=True,
        text=True,
        timeout=seconds + 60,
    )
    return done.stdout + done.stderr


def result_and_seconds(name, output):
    rounds = re.findall(r"RESULT (\S+) ([\d.E]+)", output)
    results = {result for result, _ in rounds}
    if len(results) != 1 or "FAILED" in output:
        sys.exit(f"{name} did not give one result:\n{output[-2000:]}")
    nanoseconds = sorted(float(each) for _, each in rounds)
    return results.pop(), median(nanoseconds[:FASTEST_ROUNDS]) / 1e9


def compare(project, command, seconds):
    """Prints a row. Returns dtom's speed over the peer's, if there is a command for the peer."""
    name = project.stem
    result, ours = result_and_seconds(name, output_of(DTOM, project, seconds / 4))
    if not command:
        print(f"{name:<14}{ours * 1e3:>10.1f}", flush=True)
        return None
    expected, theirs = result_and_seconds(name, output_of(command, project, seconds))
    if result != expected:
        sys.exit(f"{name} gave {result} on dtom, and {expected} on its peer")
    print(f"{name:<14}{ours * 1e3:>10.1f}{theirs * 1e3:>10.1f}{theirs / ours:>8.2f}", flush=True)
    return theirs / ours


def meets_targets(peer, ratios):
    mean = geometric_mean(ratios)
    print(f"{f'geometric mean, beside {peer}':<34}{mean:>8.2f}   (at least {LEAST_MEAN})")
    print(f"{f'least, beside {peer}':<34}{min(ratios):>8.2f}   (at least {LEAST_RATIO})")
    return mean >= LEAST_MEAN and min(ratios) >= LEAST_RATIO


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", metavar="NAME", help="only these programs")
    parser.add_argument("--jason", metavar="COMMAND", help="runs a .mas2j file")
    parser.add_argument("--jacamo", metavar="COMMAND", help="runs a .jcm file")
    parser.add_argument("--seconds", type=float, default=9, help="for a peer; dtom gets a quarter")
    options = parser.parse_args()
    commands = {".mas2j": options.jason, ".jcm": options.jacamo}
    with TemporaryDirectory() as folder:
        copy = shutil.copytree(PROGRAMS, Path(folder, "programs"))
        projects = {each.stem: each for kind in commands for each in sorted(copy.glob(f"*{kind}"))}
        if unknown := set(options.names) - set(projects):
            parser.error(f"there is no {min(unknown)}; the programs are {', '.join(projects)}")
        print(f"dtom's interpreter: {native.describe()}")
        print(f"{'program':<14}{'dtom, ms':>10}{'peer, ms':>10}{'ratio':>8}")
        ratios = {kind: [] for kind in commands}
        for project in map(projects.get, options.names or projects):
            if ratio := compare(project, commands[project.suffix], options.seconds):
                ratios[project.suffix].append(ratio)
    met = [meets_targets(PEERS[kind], each) for kind, each in ratios.items() if each]
    return int(not all(met))


if __name__ == "__main__":
    sys.exit(main())
