"""What ToM is worth in deal and hidden-profile: the same players with it on and off, seed by seed.

No player was tuned on these seeds.
"""

import argparse

import dtom

FIRST_SEEDS = {"hidden-profile": 30_000, "deal": 20_000}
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
    parser.add_argument("--game", choices=FIRST_SEEDS, help="by default, both")
    parser.add_argument("--seed", type=int, help="the first; by default, the game's own")
    parser.add_argument("--workers", type=int, default=1)
    parser.add_argument("--by-kind", type=int, default=100, help="games against each partner")
    options = parser.parse_args()

    def seeds(game, count=options.games):
        first = FIRST_SEEDS[game] if options.seed is None else options.seed
        return f"{first}-{first + count - 1}"

    print("| | ToM off | ToM on | On less off, paired |\n|---|---|---|---|")
    shared = {"workers": options.workers}
    if options.game != "deal":
        game, teams = "hidden-profile", ["bdi+no-tom", "bdi"]
        compare(f"{game}: best hired, %", game, teams, "score", seeds(game), 100, 1, **shared)
    if options.game != "hidden-profile":
        teams = ["bdi+no-tom,bdi", "bdi,bdi"]
        compare("deal: Ann's points", "deal", teams, "payoff_ann", seeds("deal"), **shared)
        for kind in KINDS if options.by_kind else ():
            teams, some = [f"bdi+no-tom,{kind}", f"bdi,{kind}"], seeds("deal", options.by_kind)
            compare(f"against {kind}", "deal", teams, "payoff_ann", some, **shared)
