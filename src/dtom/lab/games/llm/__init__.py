"""A player whose turns come from a language model: an agent, player.asl, and its artifacts."""
