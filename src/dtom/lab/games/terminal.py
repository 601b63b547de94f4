"""Games, for a person at a terminal."""

from __future__ import annotations

from collections.abc import Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from dtom.lab.games import probes
from dtom.lab.games.facts import written
from dtom.lab.games.match import COUNTS, Match, Moment
from dtom.lab.sweep.statistics import interval

_console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
_INDENT = " " * 11


def print_turn(match: Match, moment: Moment) -> None:
    turn, game = moment.turn, match.game
    position = game.turns.index(turn)
    if position == 0 or game.turns[position - 1].round != turn.round:
        _console.print(f"Round {turn.round}", style="bold")
    learnt = [fact for fact in turn.shown if fact not in game.sees(turn.player)]
    result = " ".join([turn.result, *(f"Sees {written(fact)}." for fact in learnt)])
    action = Text(f"{written(turn.action):<11} ", "cyan" if turn.valid else "red")
    line = Text.assemble(f"  {turn.player:<8} ", action, result)
    line.rstrip()
    _console.print(line)
    if turn.message:
        _console.print(f"{_INDENT}says: {turn.message}", style="dim")
    for note in moment.notes:
        _console.print(f"{_INDENT}{note}", style="yellow")


def print_result(match: Match) -> None:
    found = match.metrics()
    why = ", as the team only repeated itself" if match.ending == "repetition" else ""
    payoffs = ", ".join(f"{name} {payoff:.4g}" for name, payoff in match.payoffs().items())
    result = f"Score {found['score']:.4g}" if match.game.is_for_a_team else f"Payoffs: {payoffs},"
    rounds = f"{found['rounds']} round{'s' * (found['rounds'] != 1)}"
    _console.print(f"{result} after {rounds}{why}.", style="bold")


def print_summary(rows: Sequence[dict[str, float]]) -> None:
    """Means over the games, and totals of what a model used."""
    table = Table("", "Mean", "95% interval", "Least", "Most", box=box.SIMPLE_HEAD, pad_edge=False)
    names = dict.fromkeys(name for row in rows for name in row)
    for name in (name for name in names if name not in COUNTS):
        values, label = [row[name] for row in rows if row.get(name) is not None], _label(name)
        mean, low, high, count = interval(values)
        if len(rows) > 1 and count:
            spread = f"{low:.2f} to {high:.2f}" if count > 1 else ""
            table.add_row(label, f"{mean:.2f}", spread, f"{min(values):.4g}", f"{max(values):.4g}")
        elif name.removeprefix("llm_") in probes.KINDS:
            _console.print(f"Probes right, {label}: {mean:.0%}")
    if len(rows) > 1:
        _console.print(f"{len(rows)} games", style="bold")
        _console.print(table)
    if totals := {name: sum(row.get(name, 0) for row in rows) for name in COUNTS if name in names}:
        _console.print(f"In all: {', '.join(f'{_label(it)} {n:,}' for it, n in totals.items())}.")


def _label(metric: str) -> str:
    return metric.replace("_", " ")
