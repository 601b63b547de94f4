"""Terms and plans as text of a bounded length."""

from __future__ import annotations

from zlib import crc32

from dtom.logic import Literal, Term, show
from dtom.logic.substitution import with_plain_names
from dtom.logic.terms import SOURCE_SELF, Expr, Plan, Trigger

LONGEST = 1000
_MOST_ANNOTATIONS = 40
_OF_FAILURE = ("error_msg", "code", "code_src", "code_line")


def cut(text: str) -> str:
    """The number keeps long texts that begin alike from being taken for the same."""
    if len(text) <= LONGEST:
        return text
    return f"{text[:LONGEST]}… #{crc32(text.encode(errors='replace')):08x}"


def written(term: Term) -> str:
    try:
        is_plain = type(term) is Literal and term.known_ground
        text = show(term if is_plain else with_plain_names(term))
    except RecursionError:
        return "…"
    return cut(text[1:-1] if type(term) is Expr and text.startswith("(") else text)


def annotations_text(literal: Literal) -> str:
    shown = [*map(written, literal.annots[:_MOST_ANNOTATIONS])]
    if rest := len(literal.annots) - len(shown):
        shown.append(f"… {rest:,} more")
    return cut(f"[{','.join(shown)}]") if shown else ""


def event_text(operator: str, literal: Literal) -> str:
    if operator in ("-!", "-?"):
        kept = (it for it in literal.annots if getattr(it, "functor", "") not in _OF_FAILURE)
        literal = literal.with_annots(tuple(kept))
    elif literal.annots == (SOURCE_SELF,):
        literal = literal.with_annots()
    return operator + written(literal)


def trigger_text(plan: Plan) -> str:
    trigger: Trigger = plan.args[1]
    return trigger.op + written(trigger.args[0])
