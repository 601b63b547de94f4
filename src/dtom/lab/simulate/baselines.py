"""What the agents are compared with. Each gives a certainty by day and person, at the day's end."""

from __future__ import annotations

import numpy as np

from dtom.lab.simulate.world import Floats, World, misperception_rates, usual_share
from dtom.tom.attitudes import DAY, Stance
from dtom.tom.fusion import Robust
from dtom.tom.profiles import decayed


def self_reports_alone(world: World) -> Floats:
    """`robust`, given only what people say of themselves."""
    reports, fusion = world.reports, Robust()
    own = reports.reporter == reports.subject
    columns = (reports.at, reports.subject, reports.heard, reports.certainty)
    pending = list(zip(*(column[own].tolist() for column in columns), strict=True))[::-1]
    stances: dict[int, Stance] = {}
    certainties = np.full(world.stressed.shape, fusion.prior)
    for day, row in enumerate(certainties):
        end = (day + 1) * DAY
        while pending and pending[-1][0] < end:
            at, person, heard, certainty = pending.pop()
            stances[person] = decayed(stances.get(person), Stance("", True, heard, certainty, at))
        for person, stance in stances.items():
            row[person] = fusion.fuse([stance], end)
    return certainties


def bayes_limit(world: World) -> Floats:
    """The exact filter, told every true rate and given every report. Nothing does better.

    Its state is whether a person is stressed, and whether their colleagues see them wrongly.
    """
    office, reports = world.office, world.reports
    chains = [(office.onset, office.recovery), misperception_rates(office)]
    step = np.kron(*(np.array([[1 - on, on], [off, 1 - off]]) for on, off in chains))
    start = np.kron(*(np.array([1 - usual_share(*c), usual_share(*c)]) for c in chains))
    is_stressed, looks_stressed = np.array([[0, 0, 1, 1], [0, 1, 1, 0]], dtype=bool)
    by_colleague = (reports.reporter != reports.subject) & (reports.reporter < office.people)
    seen = np.where(by_colleague[:, None], looks_stressed, is_stressed)
    chances = np.where(seen, reports.if_true[:, None], reports.if_false[:, None])
    evidence = np.log(np.maximum(chances, np.finfo(float).tiny))
    bounds = np.searchsorted(reports.at, np.arange(office.days + 1) * DAY)
    belief = np.tile(start, (office.people, 1))
    certainties = np.empty(world.stressed.shape)
    for day in range(office.days):
        today = slice(bounds[day], bounds[day + 1])
        with np.errstate(divide="ignore"):
            logs = np.log(belief @ step)
        np.add.at(logs, reports.subject[today], evidence[today])
        belief = np.exp(logs - logs.max(axis=1, keepdims=True))
        belief /= belief.sum(axis=1, keepdims=True)
        certainties[day] = belief[:, is_stressed].sum(axis=1)
    return certainties
