"""What ToM is worth in deal and hidden-profile: the same players with it on and off, seed by seed.

The players were tuned on seeds under 10,000.
"""

import argparse

import dtom

KINDS = ("honest", "bluffing", "stubborn", "yielding", "reciprocal")


def mean(row, scale=1, digits=2):
    low, middle, high = (f"{row[key] * scale:.{digits}f}" for key in ("low", "mean", "high"))
    return f"{middle} ({low} to {high})"


def compare(title, game, teams, metric, seeds, scale=1, digits=2, **running):
    """The first team is without ToM."""
    swept = dtom.sweep(
        experiment="play", seeds=seeds, settings={"game": game}, grid={"team": teams}, **running
    )
    summary = swept.summary
    cells = [row for _, row in summary[summary.metric == metric].iterrows()]
    gain = swept.differences(metric, "team").iloc[0]
    print(
        f"| {title} | {' | '.join(mean(it, scale, digits) for it in (*cells, gain))} |", flush=True
    )


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=500)
    parser.add_argument("--seed", type=int, default=20_000)
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--by-kind", type=int, default=100, help="games against each partner")
    options = parser.parse_args()

    def seeds(count):
        return f"{options.seed}-{options.seed + count - 1}"

    print("| | ToM off | ToM on | On less off, paired |\n|---|---|---|---|")
    every, shared = seeds(options.games), {"workers": options.workers}
    for title, without in (("best hired, %", "bdi+no-tom"), ("forgetful, %", "forgetful+no-tom")):
        game, teams = "hidden-profile", [without, "bdi"]
        compare(f"{game}: {title}", game, teams, "score", every, 100, 1, **shared)
    teams = ["bdi+no-tom,bdi", "bdi,bdi"]
    compare("deal: Ann's points", "deal", teams, "payoff_ann", every, **shared)
    for kind in KINDS if options.by_kind else ():
        teams = [f"bdi+no-tom,{kind}", f"bdi,{kind}"]
        compare(f"against {kind}", "deal", teams, "payoff_ann", seeds(options.by_kind), **shared)
