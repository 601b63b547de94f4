"""Plans, intentions, the reasoning cycle, internal actions and the artifact interface."""
