"""Office and scenario files, and the agents that they describe."""
