"""The baselines of docs/results.md: each team on the paper's layout, and on random ones."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from dtom.lab.games.probes import KINDS
from dtom.lab.sweep.experiments import Job, run
from dtom.lab.sweep.statistics import interval

OFF, ON = "BDI, ToM off", "BDI, ToM on"
TEAMS = {
    "Idle": {"team": "idle"},
    "Random": {"team": "random"},
    OFF: {"tom": False, "probes": True},
    ON: {"tom": True, "probes": True},
    "Optimum": {"team": "optimal"},
}
GOALS = {"bombs": "rounds", "city": "score"}
HEADINGS = [
    "Team",
    "Paper: score",
    "Rounds",
    "Random: score",
    "Least",
    "Rounds",
    "Most",
    "Invalid",
    "Facts told",
    "Probes right",
]


def mean(values):
    found = interval(values)
    margin = found.high - found.mean if found.n > 1 else 0
    return f"{found.mean:.2f} ± {margin:.2f}" if margin else f"{found.mean:.4g}"


def column(games, metric):
    return [game[metric] for game in games]


def play(pool, game, team, layout, seeds):
    settings = {"game": game, "layout": layout, **TEAMS[team]}
    return list(pool.map(run, [Job("play", settings, seed) for seed in seeds], chunksize=10))


def cells(paper, drawn):
    return [
        mean(column(paper, "score")),
        mean(column(paper, "rounds")),
        mean(column(drawn, "score")),
        f"{min(column(drawn, 'score')):.4g}",
        mean(column(drawn, "rounds")),
        str(max(column(drawn, "rounds"))),
        str(sum(column(drawn, "invalid_actions"))),
        f"{fmean(column(drawn, 'facts_told')):.0f}",
        " / ".join(f"{fmean(column(drawn, kind)):.0%}" for kind in KINDS if kind in drawn[0]),
    ]


def report(pool, game, seeds):
    print(f"\n{game}\n\n| {' | '.join(HEADINGS)} |\n{'|---' * len(HEADINGS)}|")
    drawn = {}
    for team in list(TEAMS)[game == "bombs" :]:
        paper = play(pool, game, team, "paper", seeds if team == "Random" else [0])
        drawn[team] = play(pool, game, team, "random", seeds)
        print(f"| {team} | {' | '.join(cells(paper, drawn[team]))} |", flush=True)
    goal = GOALS[game]
    gains = [on[goal] - off[goal] for on, off in zip(drawn[ON], drawn[OFF], strict=True)]
    print(
        f"\nToM on less ToM off, {goal}, on the same layouts: {mean(gains)}; "
        f"higher in {sum(gain > 0 for gain in gains)}, lower in {sum(gain < 0 for gain in gains)}."
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--workers", type=int, help="by default, one for each core")
    options = parser.parse_args()
    with ProcessPoolExecutor(options.workers) as pool:
        for game in GOALS:
            report(pool, game, range(options.seed, options.seed + options.games))
