"""One self-contained page that shows a run: the table, the conclusions, messages and minds."""

from dtom.lab.report.recorder import Recorder
from dtom.lab.report.writer import Truth, write_report

__all__ = ["Recorder", "Truth", "write_report"]
