"""Replay, synthetic offices, sweeps, reports, stories and games."""
