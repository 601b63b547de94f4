"""A replay's result, for a person at a terminal."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dtom.lab.replay.result import Conclusion, Result
from dtom.logic import Literal, show
from dtom.scenario.quantities import format_time
from dtom.tom.attitudes import BELIEVES, Key, atom_name, read_attitude, split_attitude, subjects

MAX_COLUMNS = 12
MAX_ROWS = 60

Cells = dict[tuple[str, str], float]


def print_result(result: Result) -> None:
    # Names and chat are users' text: never markup, and no emoji codes.
    console = Console(markup=False, emoji=False, highlight=False)
    scenario = result.script.scenario
    console.print(_plain(scenario.name), style="bold")
    if scenario.description:
        console.print(_plain(scenario.description))
    conclusions = _conclusions(result)
    tables, others = _attitudes(result)
    _section(console, "Conversation", _conversation(result))
    for functor, cells in tables.items():
        _print_table(console, result, functor, cells, conclusions)
    _section(console, "Other attitudes", others)
    _section(console, "Conclusions", _explained(conclusions))
    _section(console, "Timeline", _timeline(result))
    sent = ", ".join(f"{count} {name}" for name, count in sorted(result.messages.items()))
    console.print(f"\nMessages between agents: {sent or 'none'}")
    _print_expectations(console, result)


def _plain(text: str) -> str:
    return "".join(character if character.isprintable() else " " for character in text)


def _section(console: Console, title: str, lines: Sequence[str]) -> None:
    if lines:
        console.print(f"\n{title}", style="bold")
        for line in lines[: 4 * MAX_ROWS]:
            console.print(f"  {_plain(line)}", soft_wrap=True)
        if len(lines) > 4 * MAX_ROWS:
            console.print(f"  … and {len(lines) - 4 * MAX_ROWS:,} more lines; --json has all")


def _conversation(result: Result) -> list[str]:
    if not any(event.act == "say" for event in result.script.events):
        return []
    return [
        f"{format_time(line.at):>9}  "
        + (f"  agent to {line.person}: " if line.by_agent else f"{line.person}: ")
        + line.text
        for line in result.conversation
    ]


def _conclusions(result: Result) -> dict[Literal, tuple[str, Conclusion]]:
    """One for each topic: that of the agent whom it is about, where there is such an agent."""
    chosen: dict[Literal, tuple[str, Conclusion]] = {}
    for name, view in result.views.items():
        for topic, conclusion in view.conclusions.items():
            if topic not in chosen or name in subjects(topic)[:1]:
                chosen[topic] = name, conclusion
    return dict(sorted(chosen.items(), key=lambda item: show(item[0])))


def _attitudes(result: Result) -> tuple[dict[str, Cells], list[str]]:
    """Beliefs such as p(subject), by p, negative for a denial; and lines for all the rest."""
    tables: dict[str, Cells] = defaultdict(dict)
    held_by: dict[tuple[str, float], list[str]] = defaultdict(list)
    for name, view in result.views.items():
        for attitude, certainty in view.attitudes.items():
            key, affirms = read_attitude(attitude)
            if subject := _sole_subject(key):
                tables[key.topic.functor][key.holder, subject] = certainty * (1, -1.0)[not affirms]
            else:
                held_by[show(attitude), certainty].append(name)
    others = [
        f"{attitude} {certainty:.2f}, known to {_few(names)}"
        for (attitude, certainty), names in sorted(held_by.items())
    ]
    return tables, others


def _sole_subject(key: Key) -> str | None:
    if key.kind == BELIEVES and len(key.topic.args) == 1 and not split_attitude(key.topic):
        return atom_name(key.topic.args[0])
    return None


def _few(names: Sequence[str]) -> str:
    more = f" and {len(names) - MAX_COLUMNS} more" if len(names) > MAX_COLUMNS else ""
    return ", ".join(names[:MAX_COLUMNS]) + more


def _in_order(names: Iterable[str], result: Result) -> list[str]:
    rank = {name: index for index, name in enumerate(result.views)}
    return sorted(set(names), key=lambda name: (rank.get(name, len(rank)), name))


def _print_table(
    console: Console,
    result: Result,
    functor: str,
    cells: Cells,
    conclusions: dict[Literal, tuple[str, Conclusion]],
) -> None:
    holders = _in_order((holder for holder, _ in cells), result)
    columns = _in_order((subject for _, subject in cells), result)
    console.print(f"\nbelieves(row, {_plain(functor)}(column)); ~ is a denial", style="bold")
    table = Table(box=box.SIMPLE_HEAD, show_footer=True, pad_edge=False)
    table.add_column("holder", "conclusion")
    for subject in columns[:MAX_COLUMNS]:
        found = conclusions.get(Literal(functor, (Literal(subject),)))
        footer = f"{found[1].certainty:.2f}" if found else "–"
        table.add_column(Text(_plain(subject)), footer, justify="right")
    for holder in holders[:MAX_ROWS]:
        row = (_cell(cells.get((holder, subject))) for subject in columns[:MAX_COLUMNS])
        table.add_row(Text(holder), *row)
    console.print(table)
    if len(columns) > MAX_COLUMNS or len(holders) > MAX_ROWS:
        console.print(f"  Part of {len(holders)} holders by {len(columns)}; --report shows all.")


def _cell(signed: float | None) -> str:
    return "" if signed is None else f"{signed:.2f}".replace("-", "~")


def _explained(conclusions: dict[Literal, tuple[str, Conclusion]]) -> list[str]:
    lines = []
    for topic, (agent, conclusion) in conclusions.items():
        evidence = [
            f"{stance.holder} {'yes' if stance.affirms else 'no'} {stance.certainty:.2f}"
            for stance in conclusion.evidence
        ]
        lines.append(f"{show(topic)} {conclusion.certainty:.2f}, by {agent}: {_few(evidence)}")
        if conclusion.arithmetic and len(evidence) <= MAX_COLUMNS:
            lines.append(f"    {conclusion.arithmetic}")
    return lines


def _timeline(result: Result) -> list[str]:
    return [
        f"{format_time(at):>9}  {agent}: {show(belief)} {certainty:.2f}"
        for at, agent, belief, certainty in result.timeline or ()
    ]


def _print_expectations(console: Console, result: Result) -> None:
    if result.script.checks:
        console.print("\nExpectations", style="bold")
    for check in result.script.checks:
        found = result.found(check)
        verdict = ("ok    ", "green") if check.holds(found) else ("FAILED", "bold red")
        seen = "absent" if found is None else f"{found:.3f}"
        text = f" {check.agent}: {show(check.belief)} {check.wanted}; it is {seen}"
        console.print(Text.assemble("  ", verdict, text), soft_wrap=True)
