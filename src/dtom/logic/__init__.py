"""Terms, unification, the AgentSpeak grammar and the indexed belief base."""

from dtom.logic.parser import parse_literal, parse_term, parse_terms
from dtom.logic.printer import show, text_of
from dtom.logic.substitution import is_ground, rename, resolve
from dtom.logic.terms import Literal, ObjectTerm, Term, Var
from dtom.logic.tokens import ParseError

__all__ = [
    "Literal",
    "ObjectTerm",
    "ParseError",
    "Term",
    "Var",
    "is_ground",
    "parse_literal",
    "parse_term",
    "parse_terms",
    "rename",
    "resolve",
    "show",
    "text_of",
]
