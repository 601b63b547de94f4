"""Counts the messages of real agents, by sharing, size and organisation. No machine changes it.

python benchmarks/replay/messages.py
"""

from math import ceil

from tables import table

from dtom.lab.simulate.settings import Office
from dtom.lab.simulate.simulation import measure

SEED = 1000
SIZES = (4, 12, 100, 1000)
RELEVANT_REPORTS = 2000
BROADCAST_MESSAGES = 40_000
ORGANISED = {"people": 96, "days": 40}


def per_report(people: int, sharing: str, reports: float) -> list[str]:
    """On a run that is short, or quiet, enough to have about so many reports."""
    usual = Office(people=people, days=1)
    daily = people * (usual.self_rate + usual.colleague_rate * (people / usual.teams - 1))
    days = ceil(reports / daily)
    quiet = reports / (daily * days)
    rates = {name: getattr(usual, name) * quiet for name in ("self_rate", "colleague_rate")}
    row = measure(Office(people=people, days=days, sharing=sharing, **rates), SEED)
    return [
        f"{row['reports']:,}",
        f"{row['messages']:,}",
        f"{row['messages'] / row['reports']:.2f}",
    ]


def by_size() -> str:
    rows = (
        [
            f"{people:,}",
            *per_report(people, "relevant", RELEVANT_REPORTS),
            *per_report(people, "broadcast", min(500, BROADCAST_MESSAGES / people)),
        ]
        for people in SIZES
    )
    counts = ["messages", "a report"]
    return table(["People", "`relevant`: reports", *counts, "`broadcast`: reports", *counts], rows)


def organised(organisation: str, losable: tuple[str, ...]) -> list[str]:
    whole = measure(Office(organisation=organisation, **ORGANISED), SEED)
    row = [f"`{organisation}`", f"{whole['messages']:,}", f"{whole['busiest_load']:,}"]
    row.append(f"{whole['auroc']:.3f}")
    for which in ("top", "team"):
        if which not in losable:
            row.append("there is none")
            continue
        hurt = measure(Office(organisation=organisation, lose_coordinator=which, **ORGANISED), SEED)
        row.append(f"{hurt['auroc']:.3f}; {hurt['messages_lost']:,} lost")
    return row


def by_organisation() -> str:
    losable = {"decentralised": (), "central": ("top",), "tiers": ("top", "team")}
    headings = ["Messages", "Busiest agent", "AUROC", "Top coordinator stops", "A team's stops"]
    return table(["Organisation", *headings], (organised(*item) for item in losable.items()))


if __name__ == "__main__":
    print(by_size(), end="\n\n", flush=True)
    print(by_organisation())
