"""A JaCaMo-style BDI platform whose agents have a distributed theory of mind."""
