"""Language models behind an OpenAI-compatible endpoint. All that a model says is data."""
