"""Terms, unification, the AgentSpeak grammar and the indexed belief base."""
