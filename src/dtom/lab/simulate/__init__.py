"""A synthetic office with known truth, played on the real agents and scored."""
