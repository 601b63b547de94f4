"""What ten times the size costs: python benchmarks/agentspeak/scaling.py [NAME ...]

Each time is the least CPU time of three runs, with the two sizes in turn.
"""

import gc
import sys
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from dtom import MAS, Literal, Tracker
from dtom.tom.nested.trust import wary

HERE = Path(__file__).resolve().parent
MOST_RATIO = 15
RUNS = 3


def system(program, tellers=0):
    """Gives the work to time. The agent `me` must print `done`, and nothing else."""
    lines = []
    mas = MAS(output=lambda name, text: lines.append(text))
    mas.add_agent("me", source=program)
    for number in range(tellers):
        mas.add_agent(f"a{number}", HERE / "teller.asl")

    def work():
        mas.run()
        assert lines == ["done"], lines[:5]

    return work


def plans(size):
    """Added one by one, and each used at once: half for one goal, half for goals of their own."""
    return system(f"""!main. +!main <-
        for (.range(I, 1, {size})) {{
            .add_plan({{ +!job(I) <- +did(I) }}); !job(I);
            .concat("job", I, Name); Goal =.. [Name, [], []];
            .add_plan({{ +!Goal <- -did(I) }}); !Goal
        }};
        not did(_); .print(done).""")


def annotations(size):
    """So many agents tell one the same thing, and then take it back."""
    program = f"""!main. +!main <-
        .broadcast(achieve, say(tell)); .wait(60000); .count(rain[source(_)], {size});
        .broadcast(achieve, say(untell)); .wait(60000); not rain; .print(done)."""
    return system(program, tellers=size)


def waiting(size, wait, wake):
    return system(f"""open(I) :- go(job, I). !main. +!main <-
        for (.range(I, 1, {size})) {{ !!job(I) }}; .wait(60000);
        for (.range(I, 1, {size})) {{ {wake} }}; .wait(60000);
        .count(woke(_), {size}); .print(done).
        +!job(I) <- {wait}; +woke(I).
        +!go(_).""")


def formulas(size):
    return waiting(size, ".wait(go(job, I) & not closed)", "+go(job, I)")


def rules(size):
    return waiting(size, ".wait(open(I))", "+go(job, I)")


def events(size):
    return waiting(size, ".wait({+!go(I)}, 600000)", "!go(I)")


def tuples(size):
    """Taken newest first."""
    return system(f"""!main. +!main <-
        for (.range(I, 1, {size})) {{ out(job, I, I * 2) }};
        for (.range(I, {size}, 1, -1)) {{ in(job, I, Double); Double == I * 2 }};
        .print(done).""")


def takers(size):
    """Each waits for a tuple of its own."""
    return waiting(size, "in(job, I)", f"out(job, {size + 1} - I)")


def queue(size):
    """All wait for the same kind of tuple."""
    return waiting(size, "in(job, _)", "out(job, I)")


def players(size):
    """Each adopts a role, is obliged to commit to a mission, and achieves its goal."""
    folder = TemporaryDirectory()
    specification = (HERE / "programs" / "paper.xml").read_text()
    files = {
        "paper.xml": specification.replace('min="3" max="3"', f'min="{size}" max="{size}"'),
        "staff.asl": (HERE / "staff.asl").read_text(),
        "paper.jcm": f"""mas paper {{
            agent editor : staff.asl {{ roles: editor in desk }}
            agent journalist : staff.asl {{ roles: journalist in desk  instances: {size} }}
            organisation paper : paper.xml {{
                group desk : desk {{ responsible-for: today }}
                scheme today : issue
            }} }}""",
    }

    def work():
        with folder:
            for name, text in files.items():
                Path(folder.name, name).write_text(text)
            lines = []
            MAS(Path(folder.name, "paper.jcm"), output=lambda _, text: lines.append(text)).run()
        assert lines.count("done") == 1, lines[-5:]

    return work


def claims(size):
    """Under `wary`: one liar who keeps on, among speakers who each speak once."""

    def work():
        tracker = Tracker(wary)
        fact = Literal("safe")
        tracker.witness(fact.negation(), ["liar", "ana"])
        for number in range(size):
            tracker.tell("liar", fact, ["ana"])
            tracker.tell(f"speaker{number}", fact, ["ben"])
        assert tracker.believes(["ana"], fact.negation())
        assert tracker.believes(["ben"], fact)

    return work


SIZES = {
    plans: 100,
    annotations: 500,
    formulas: 500,
    rules: 500,
    events: 500,
    tuples: 500,
    takers: 200,
    queue: 200,
    players: 100,
    claims: 500,
}


def seconds(work):
    gc.collect()
    started = time.process_time()
    work()
    return time.process_time() - started


def main():
    print(f"{'case':<14}{'size':>6}{'ms':>9}{'10 x size':>11}{'ratio':>8}")
    ratios = []
    for case, size in SIZES.items():
        if case.__name__ in (sys.argv[1:] or [case.__name__]):
            runs = [(seconds(case(size)), seconds(case(10 * size))) for _ in range(RUNS)]
            small, large = map(min, zip(*runs, strict=True))
            ratios.append(large / small)
            times = f"{small * 1e3:>9.1f}{large * 1e3:>11.1f}"
            print(f"{case.__name__:<14}{size:>6}{times}{ratios[-1]:>8.1f}", flush=True)
    print(f"{'greatest':<40}{max(ratios):>8.1f}   (at most {MOST_RATIO})")
    return int(max(ratios) > MOST_RATIO)


if __name__ == "__main__":
    sys.exit(main())
