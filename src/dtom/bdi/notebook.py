"""An agent as a notebook shows it. The HTML has no script, so a saved notebook shows it too."""

from __future__ import annotations

from collections.abc import Iterable
from html import escape
from itertools import islice
from typing import TYPE_CHECKING

from dtom.bdi.inspection import show_event

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_MOST_LINES = 50


def agent_html(agent: Agent) -> str:
    parts = (
        _listed("Beliefs", (show_event("", belief) for belief in agent.beliefs)),
        _listed("Events", (show_event(event.key[0], event.literal) for event in agent.events)),
        _listed("Intentions", agent.describe_intentions(folders=False)),
    )
    # The classes keep MathJax from reading a pair of dollars as a formula.
    heading = f'<div class="tex2jax_ignore mathjax_ignore"><b>{escape(agent.name)}</b>'
    return f"{heading}{''.join(parts)}</div>"


def _listed(title: str, lines: Iterable[str]) -> str:
    shown = list(islice(lines, _MOST_LINES + 1))
    if not shown:
        return f"<div>{title}: none</div>"
    if len(shown) > _MOST_LINES:
        title, shown = f"{title}, the first {_MOST_LINES}", shown[:-1]
    text = escape("\n".join(shown))
    return f"<details open><summary>{title}</summary><pre>{text}</pre></details>"
