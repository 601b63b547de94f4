"""BigToM (Gandhi et al. 2023): its rows as plots, and the conditions that it tests."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

from dtom.errors import InputError
from dtom.lab.learn.text.training.tales import Line, Role, Tale

ROWS = 150  # the last 50 are kept for testing, and never read
TASKS = ("forward belief", "forward action", "backward belief")


class Plot(NamedTuple):
    """Each pair is for a person who misses the event, then for one who sees it."""

    opening: tuple[str, ...]
    belief: str
    change: str
    percepts: tuple[str, str]
    actions: tuple[str, str]
    aside: str
    aside_percepts: tuple[str, str]
    belief_question: str
    beliefs: tuple[str, str]
    action_question: str
    plans: tuple[str, str]
    strays: tuple[str, ...] = ()
    """Beliefs from another plot, as further wrong choices."""

    def tale(self, task: str, aware: bool, shown: bool = False, control: bool = False) -> Tale:
        """In a control, an event of no consequence takes the place of the change."""
        lines = [Line(it, Role.SETTING) for it in self.opening[:-1]]
        lines += [Line(self.opening[-1], Role.STATE), *[Line(self.belief, Role.STATE)] * shown]
        lines.append(Line(self.aside, Role.ASIDE) if control else Line(self.change, Role.CHANGE))
        updated = aware and not control
        if task == "backward belief":
            lines.append(self._action(updated))
        else:
            lines.append(_percept(self.aside_percepts if control else self.percepts, aware))
        if task == "forward action":
            return Tale(lines, self.action_question, self.plans, updated, not control, True)
        return Tale(lines, self.belief_question, self.beliefs, updated, not control)

    def retold(self, random: Random) -> Tale:
        """Any condition, with sentences left out, added and moved where that changes no answer."""
        task, aware = random.choices(TASKS, [2, 3, 4])[0], random.random() < 0.55
        control = random.random() < 0.2
        tale = self.tale(task, aware, random.random() < 0.35, control)
        *opening, event, ending = tale.lines
        if random.random() < 0.2:
            opening.pop(random.randrange(2))
        if random.random() < 0.2:
            random.shuffle(opening)
        episodes = [[event, ending]]
        if task == "forward belief" and random.random() < 0.2:
            episodes[0].append(self._action(tale.updated))
        if not control and random.random() < 0.3:
            aside = [Line(self.aside, Role.ASIDE)]
            aside += [_percept(self.aside_percepts, random.random() < 0.5)] * random.randrange(2)
            episodes.insert(random.randrange(2), aside)
        lines = opening + [line for episode in episodes for line in episode]
        strays = self.strays if task != "forward action" and random.random() < 0.5 else ()
        return tale._replace(lines=lines, choices=(*tale.choices, *strays))

    def _action(self, updated: bool) -> Line:
        return Line(self.actions[updated], Role.REACTS if updated else Role.CARRIES_ON)


def _percept(percepts: tuple[str, str], aware: bool) -> Line:
    return Line(percepts[aware], Role.SEES if aware else Role.MISSES)


def read_plots(folder: Path) -> list[Plot]:
    path = next(folder.rglob("bigtom.csv"), None)
    if path is None:
        raise InputError("there is no bigtom.csv in this folder, or below it", folder)
    with path.open(encoding="utf-8-sig", errors="replace", newline="") as file:
        rows = islice(filter(any, csv.reader(file, delimiter=";")), ROWS)
        plots = [_plot(row, path, number) for number, row in enumerate(rows, 1)]
    if not plots:
        raise InputError("there are no stories here", path)
    return list(_with_strays(plots))


def _plot(row: list[str], path: Path, number: int) -> Plot:
    row = [cell.strip() for cell in row]
    sentences = [f"{text.strip()}." for text in row[0].split(".") if text.strip()]
    if len(row) < 17 or len(sentences) != 5:
        raise InputError("expected BigToM's 17 columns, the first of five sentences", path, number)
    *opening, belief, change = sentences
    return Plot(
        tuple(opening),
        belief,
        change,
        percepts=(row[2], row[1]),
        actions=(row[4], row[3]),
        aside=row[14],
        aside_percepts=(row[16], row[15]),
        belief_question=row[5],
        beliefs=(row[11], row[8]),
        action_question=row[7],
        plans=(row[13], row[10]),
    )


def _with_strays(plots: list[Plot]) -> Iterator[Plot]:
    """For every third plot, as each choice costs a reading of each sentence. A stray is from
    five rows before, which keeps it within a fold of the benchmark."""
    for number, plot in enumerate(plots):
        borrows = number % 3 == 0 and number >= 5
        yield plot._replace(strays=(plots[number - 5].beliefs[number % 2],)) if borrows else plot
