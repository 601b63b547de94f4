"""Logs of reports as CSV, which replay like scenarios."""

from dtom.lab.logs.reports import SUFFIXES, load_log, write_log

__all__ = ["SUFFIXES", "load_log", "write_log"]
