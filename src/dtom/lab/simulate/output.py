"""Running a simulation for a person: to the terminal, a page, or a file that replays."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path

import yaml
from rich import box
from rich.console import Console
from rich.table import Table

from dtom.lab import progress
from dtom.lab.logs import SUFFIXES, write_log
from dtom.lab.replay.terminal import print_settings
from dtom.lab.report import Recorder, Truth, write_report
from dtom.lab.simulate.scores import TITLES, shown
from dtom.lab.simulate.script import stressed
from dtom.lab.simulate.settings import Office
from dtom.lab.simulate.simulation import METHODS, Simulation
from dtom.logic import show
from dtom.project.scenario import Event, Scenario
from dtom.project.scenario.quantities import format_time
from dtom.tom.attitudes import DAY


def run(office: Office, seed: int, saved: Path | None, report: Path | None) -> Simulation:
    simulation = Simulation(office, seed)
    recorder = report and Recorder(simulation, DAY)
    with progress.bar("Days", office.days) as simulation.on_day:
        (recorder or simulation).play()
    if saved:
        save(simulation, saved)
    if report and recorder:
        write_report(report, recorder, truth(simulation))
    return simulation


def score_table(simulation: Simulation) -> list[list[str]]:
    """With its heading as the first row."""
    names = [name for name in TITLES if name != "victims_flagged" or simulation.roles["victim"]]
    return [["", *METHODS.values()]] + [
        [TITLES[name], *(shown(name, simulation.scores[method][name]) for method in METHODS)]
        for name in names
    ]


def truth(simulation: Simulation) -> Truth:
    days = zip(simulation.people.members, simulation.world.stressed.T.tolist(), strict=True)
    by_topic = {stressed(person): by_day for person, by_day in days}
    return Truth(by_topic, simulation.roles, score_table(simulation))


def print_simulation(simulation: Simulation) -> None:
    console = Console(markup=False, emoji=False, highlight=False)
    office, traffic = simulation.office, simulation.traffic
    console.print(simulation.script.scenario.description, style="bold")
    print_settings(console, simulation.result.settings)
    console.print(f"Scored from day {office.warm_up}, with an alarm above {office.alarm:g}.")
    heading, *rows = score_table(simulation)
    table = Table(box=box.SIMPLE_HEAD, pad_edge=False)
    for title in heading:
        table.add_column(title, justify="right" if title else "left")
    for row in rows:
        table.add_row(*row)
    console.print(table)
    console.print(
        f"{traffic['reports']:,} reports; {traffic['messages']:,} messages, "
        f"{traffic['messages_lost']:,} of them lost."
    )
    for name, load in simulation.network.load.most_common(1):
        console.print(f"The busiest agent, {name}, sent and received {load:,}.")
    if (read_right := traffic.get("read_right")) is not None:
        console.print(f"The NLU read {read_right:.1%} of the sentences as they were meant.")
    if (simulation.scores["agents"]["auroc"] or 0) > (simulation.scores["bayes"]["auroc"] or 0):
        console.print("The limit holds on average: in one office, luck can beat it.")
    if office.lose_coordinator != "none" and office.organisation == "decentralised":
        console.print("There is no coordinator to lose: give --organisation central or tiers.")
    if office.victims and not office.colluders:
        console.print("There are no victims without --colluders.")


def save(simulation: Simulation, path: Path) -> None:
    """As a log if the name ends like one, and otherwise as a scenario."""
    if path.suffix.casefold() in SUFFIXES:
        people = list(simulation.people.members)
        subjects = (people[index] for index in simulation.world.reports.subject)
        about = dict(zip(simulation.script.events, subjects, strict=True))
        write_log(path, simulation.steps, about)
    else:
        write_scenario(path, simulation.script.scenario, simulation.steps)


def write_scenario(path: Path, scenario: Scenario, events: Iterable[Event]) -> None:
    document = scenario.model_dump(mode="json", exclude_unset=True)
    document["steps"] = list(map(_step, events))
    dumper = getattr(yaml, "CSafeDumper", yaml.SafeDumper)
    text = yaml.dump(document, Dumper=dumper, default_flow_style=None, sort_keys=False, width=200)
    path.write_text(text, encoding="utf-8", newline="\n")


def _step(event: Event) -> dict[str, object]:
    step = {"at": format_time(event.at), "from": event.speaker}
    if isinstance(event.content, str):
        return {**step, "say": event.content}
    return {**step, "tell": show(event.content), "certainty": event.certainty}
