"""The one view of a run, with its recording inside it: for a file, or for a notebook."""

from __future__ import annotations

from functools import cache
from html import escape
from pathlib import Path
from typing import Any

from dtom.inspect.kit import Page
from dtom.inspect.recorder import Recorder
from dtom.inspect.timeline import Cursor


@cache
def page() -> Page:
    return Page(Path(__file__).parent / "static", "inspector")


def _recording(recorder: Recorder) -> dict[str, Any]:
    recorder.settle()
    system = recorder.system
    has_work = not system.stopped and (system.busy or system.next_wakeup() is not None)
    status = {"mode": "paused" if has_work else "ended" if system.stopped else "idle"}
    return {"recording": recorder.timeline.since(Cursor()) | {"status": status}}


def write_report(path: Path, recorder: Recorder, title: str) -> None:
    page().write(path, title, _recording(recorder))


def in_a_frame(recorder: Recorder, title: str) -> str:
    """The frame keeps the notebook's styles and scripts apart from the page's."""
    document = escape(page().text(title, _recording(recorder)))
    style = "width: 100%; height: 720px; border: 0"
    attributes = f'title="{escape(title)}" sandbox="allow-scripts" style="{style}"'
    return f'<iframe {attributes} srcdoc="{document}"></iframe>'
