"""A player whose turns come from an OpenAI-compatible endpoint. All that it says is data."""
