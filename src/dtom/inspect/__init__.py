"""Seeing inside a run: a recording of its events, and one page that shows it, live or saved."""
