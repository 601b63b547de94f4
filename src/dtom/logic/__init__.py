"""Terms, unification, the AgentSpeak grammar and the indexed belief base."""

from dtom.logic.terms import Literal, ObjectTerm, Term, Var

__all__ = ["Literal", "ObjectTerm", "Term", "Var"]
