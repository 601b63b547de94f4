"""What really happens in a synthetic office, and what its people report.

Each part draws from a random stream of its own. So with one seed, a change to the agents, to the
sensor or to the message loss leaves the truth and the people's reports as they were.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dtom.lab.simulate.settings import Office
from dtom.tom.attitudes import DAY

Floats = NDArray[np.float64]
Flags = NDArray[np.bool_]
Indices = NDArray[np.int64]

OPEN = (0.85, 0.10)
HIDING = (0.15, 0.05)
SAYS_SO_IF_TRUE = (0.60, 0.85)
SAYS_SO_IF_FALSE = (0.08, 0.25)
CERTAINTY_BETA = (18, 2)
MISPERCEPTION_TURNOVER = 0.12
"""The daily chance that the colleagues' impression of someone is drawn anew."""
WORKING_SECONDS = (9 * 3600, 17 * 3600)


class Witness(NamedTuple):
    """One reporter's habits on one subject. The sensor is the reporter after the last person."""

    reporter: int
    subject: int
    rate: float
    says_so_if_true: float
    says_so_if_false: float


class Reports(NamedTuple):
    """Columns, with a row for each report."""

    at: Indices
    reporter: Indices
    subject: Indices
    meant: Flags
    heard: Flags
    """What is left of `meant` after misreading."""
    certainty: Floats
    if_true: Floats
    if_false: Floats
    """The true chances of what was heard, if the subject looks stressed and if not."""


@dataclass(frozen=True)
class World:
    office: Office
    team: Indices
    roles: dict[str, list[int]]
    stressed: Flags
    """By day and person."""
    reports: Reports

    @classmethod
    def draw(cls, office: Office, seed: int) -> World:
        truth, casting, habits, seeing, saying, sensing = np.random.default_rng(seed).spawn(6)
        team = np.arange(office.people) * office.teams // office.people
        roles = _roles(office, casting)
        stressed = _spells(office, truth, office.onset, office.recovery)
        looks = stressed ^ _spells(office, seeing, *misperception_rates(office))
        people = _witnesses(office, team, roles, habits)
        parts = [_reports(people, stressed, looks, saying, is_read=not office.chat)]
        if office.sensor:
            habit = (office.sensor_rate, office.sensor, 1 - office.sensor)
            sensor = [Witness(office.people, person, *habit) for person in range(office.people)]
            readings = _reports(sensor, stressed, stressed, sensing, is_read=False)
            parts.append(readings._replace(certainty=np.full(len(readings.at), office.sensor)))
        columns: list[Any] = [np.concatenate(column) for column in zip(*parts, strict=True)]
        order = np.argsort(columns[0], kind="stable")
        return cls(office, team, roles, stressed, Reports(*(column[order] for column in columns)))


def misperception_rates(office: Office) -> tuple[float, float]:
    """The daily chances that a shared misperception starts, and that it ends."""
    share = office.misperception
    return MISPERCEPTION_TURNOVER * share, MISPERCEPTION_TURNOVER * (1 - share)


def usual_share(starts: float, ends: float) -> float:
    return starts / (starts + ends) if starts else 0.0


def _spells(office: Office, random: np.random.Generator, starts: float, ends: float) -> Flags:
    states = np.empty((office.days, office.people), dtype=bool)
    state = random.random(office.people) < usual_share(starts, ends)
    for day in range(office.days):
        luck = random.random(office.people)
        states[day] = state = np.where(state, luck >= ends, luck < starts)
    return states


def _roles(office: Office, random: np.random.Generator) -> dict[str, list[int]]:
    hiders = random.permutation(office.people)[: office.hiders].tolist()
    order = random.permutation(office.people).tolist()
    others = order[office.colluders :]
    bad = others[: office.bad_reporters]
    return {
        "hides": hiders,
        "inverts": bad[::2],
        "guesses": bad[1::2],
        "colludes": order[: office.colluders],
        "victim": others[::-1][: office.victims if office.colluders else 0],
    }


def _witnesses(
    office: Office, team: Indices, roles: dict[str, list[int]], random: np.random.Generator
) -> list[Witness]:
    habits = np.column_stack(
        [random.uniform(*span, office.people) for span in (SAYS_SO_IF_TRUE, SAYS_SO_IF_FALSE)]
    )
    habits[roles["inverts"]] = habits[roles["inverts"], ::-1]
    habits[roles["guesses"]] = 0.5
    hiders = set(roles["hides"])
    found: dict[tuple[int, int], tuple[float, ...]] = {}
    for person in range(office.people):
        outside = np.flatnonzero(team != team[person])
        contacts = random.choice(outside, min(office.contacts, len(outside)), replace=False)
        habit = (office.colleague_rate, *habits[person].tolist())
        for subject in (*np.flatnonzero(team == team[person]).tolist(), *contacts.tolist()):
            found[person, subject] = habit
        found[person, person] = (office.self_rate, *(HIDING if person in hiders else OPEN))
    plot = (office.collusion_rate, office.collusion_bias, office.collusion_bias)
    found |= {(person, victim): plot for person in roles["colludes"] for victim in roles["victim"]}
    return [Witness(*pair, *habit) for pair, habit in found.items()]


def _reports(
    witnesses: list[Witness],
    stressed: Flags,
    looks: Flags,
    random: np.random.Generator,
    is_read: bool,
) -> Reports:
    """`is_read` stands in for the NLU: a report is misread with probability 1 − certainty."""
    reporters, subjects, rates, if_true, if_false = map(np.array, zip(*witnesses, strict=True))
    by_day = [np.flatnonzero(random.random(len(rates)) < rates) for _ in stressed]
    day = np.repeat(np.arange(len(by_day)), [len(speaking) for speaking in by_day])
    who = np.concatenate(by_day)
    reporter, subject = reporters[who], subjects[who]
    seen = np.where(reporter == subject, stressed[day, subject], looks[day, subject])
    at = day * int(DAY) + random.integers(*WORKING_SECONDS, len(who))
    meant = random.random(len(who)) < np.where(seen, if_true[who], if_false[who])
    certainty = random.beta(*CERTAINTY_BETA, len(who)).round(3) if is_read else np.ones(len(who))
    heard = meant ^ (random.random(len(who)) >= certainty)

    def chance(says_so: Floats) -> Floats:
        heard_so = certainty * says_so[who] + (1 - certainty) * (1 - says_so[who])
        return np.where(heard, heard_so, 1 - heard_so)

    return Reports(
        at, reporter, subject, meant, heard, certainty, chance(if_true), chance(if_false)
    )
