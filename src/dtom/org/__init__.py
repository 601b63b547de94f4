"""Moise organisations: their specifications, their state, and the boards that agents use."""
