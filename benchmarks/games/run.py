"""The baselines of docs/games.md: each team on the paper's layout, and on random ones."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from dtom.lab.games.match import measure
from dtom.lab.games.probes import KINDS
from dtom.lab.games.settings import Play
from dtom.lab.sweep.statistics import interval

TEAMS = {
    "Idle": {"team": "idle"},
    "Random": {"team": "random"},
    "BDI, ToM off": {"tom": False, "probes": True},
    "BDI, ToM on": {"tom": True, "probes": True},
    "Optimum": {"team": "optimal"},
}
HEADINGS = ["Team", "Paper: score", "Rounds", "Random: score", "Rounds", "Most", "Facts told"]


def mean(games, metric):
    found = interval(game[metric] for game in games)
    margin = found.high - found.mean if found.n > 1 else 0
    return f"{found.mean:.2f} ± {margin:.2f}" if margin else f"{found.mean:.4g}"


def row(pool, game, team, seeds):
    def play(layout, seeds):
        settings = Play(game=game, layout=layout, **TEAMS[team])
        return list(pool.map(partial(measure, settings), seeds, chunksize=10))

    paper, drawn = play("paper", seeds if team == "Random" else [0]), play("random", seeds)
    probes = [f"{interval(each[k] for each in drawn).mean:.0%}" for k in KINDS if k in drawn[0]]
    return [
        team,
        *(mean(games, metric) for games in (paper, drawn) for metric in ("score", "rounds")),
        str(max(each["rounds"] for each in drawn)),
        f"{interval(each['facts_told'] for each in drawn).mean:.0f}",
        " / ".join(probes),
    ]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--seed", type=int, default=0)
    options = parser.parse_args()
    seeds = range(options.seed, options.seed + options.games)
    with ProcessPoolExecutor() as pool:
        for game in ("bombs", "city"):
            print(f"\n{game}\n\n| {' | '.join(HEADINGS)} | Probes right |\n{'|---' * 8}|")
            for team in list(TEAMS)[game == "bombs" :]:
                print(f"| {' | '.join(row(pool, game, team, seeds))} |", flush=True)
