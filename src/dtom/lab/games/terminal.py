"""Games, for a person at a terminal."""

from __future__ import annotations

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dtom.lab.games.facts import written
from dtom.lab.games.match import COUNTS, Match, Moment
from dtom.lab.sweep.statistics import interval

_console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
_INDENT = " " * 11


def print_turn(match: Match, moment: Moment) -> None:
    turn, game = moment.turn, match.game
    if turn.player == game.players[0]:
        _console.print(f"Round {turn.round}", style="bold")
    learnt = [fact for fact in turn.shown if fact not in game.sees(turn.player)]
    result = " ".join([turn.result, *(f"Sees {written(fact)}." for fact in learnt)])
    action = Text(f"{written(turn.action):<12}", "cyan" if turn.valid else "red")
    _console.print(Text.assemble(f"  {turn.player:<9}", action, result))
    if turn.message:
        _console.print(f"{_INDENT}says: {turn.message}", style="dim")
    for note in moment.notes:
        _console.print(f"{_INDENT}{note}", style="yellow")


def print_result(match: Match) -> None:
    found = match.metrics()
    why = ", as the team only repeated itself" if match.ending == "repetition" else ""
    _console.print(f"Score {found['score']:.4g} after {found['rounds']} rounds{why}.", style="bold")


def print_summary(rows: Sequence[dict[str, float]]) -> None:
    """Means over the games, and totals of what a model used."""
    table = Table("", "Mean", "95% interval", "Least", "Most", box=box.SIMPLE_HEAD, pad_edge=False)
    for name in (name for name in rows[0] if name not in COUNTS):
        values, label = [row[name] for row in rows], name.replace("_", " ")
        mean, low, high, _ = interval(values)
        if len(rows) > 1:
            spread = f"{low:.2f} to {high:.2f}", f"{min(values):.4g}", f"{max(values):.4g}"
            table.add_row(label, f"{mean:.2f}", *spread)
        elif name.endswith(("introspection", "order")):
            _console.print(f"Probes right, {label}: {mean:.0%}")
    if len(rows) > 1:
        _console.print(f"{len(rows)} games", style="bold")
        _console.print(table)
    if COUNTS[0] in rows[0]:
        totals = (f"{name.replace('_', ' ')} {sum(row[name] for row in rows):,}" for name in COUNTS)
        _console.print(f"In all: {', '.join(totals)}.")
