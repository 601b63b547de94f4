"""Facts and actions are plain tuples: `("sequence", 5, ("red",))` is written `sequence(5,[red])`.

A fact's last item is its value and the rest is its topic. A topic has one value at a time.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache
from numbers import Real
from typing import Any

from dtom.logic import Literal, Term, show

Fact = tuple[Any, ...]
Action = tuple[Any, ...]

WAIT: Action = ("wait",)

# Narrower than AgentSpeak on purpose: short words, small whole numbers and flat lists of words.
WORD = r"[a-z][a-z0-9_]{0,23}"
_ATOM = rf"(?:{WORD}|-?[0-9]{{1,6}})"
_LIST = rf"\[(?:{_ATOM}(?:,{_ATOM}){{0,7}})?\]"
_ARGUMENT = rf"(?:{_ATOM}|{_LIST})"
_STATEMENT = re.compile(rf"({WORD})(?:\(((?:{_ARGUMENT}(?:,{_ARGUMENT}){{0,5}})?)\))?\.?")
_MENTION = re.compile(r"\b[A-Za-z_]\w{0,23}\([^()]{1,100}\)")
_ONESELF = ("me", "i", "self")


def written(fact: Fact) -> str:
    return show(as_literal(fact))


def read(text: str, speaker: str) -> Fact | None:
    """One fact or action, in any capitals and spacing; None if the text is anything else."""
    spaced = " ".join(re.sub(r"[\"'`]", "", text.lower()).split())
    match = _STATEMENT.fullmatch(re.sub(r" ?([^\w ]) ?", r"\1", spaced))
    if match is None:
        return None
    arguments = re.findall(_ARGUMENT, match[2] or "")
    return (match[1], *(_value(argument, speaker) for argument in arguments))


def mentioned(text: str, speaker: str) -> Iterator[Fact]:
    """The facts that are written out among other words."""
    return filter(None, (read(mention, speaker) for mention in _MENTION.findall(text)))


def _value(text: str, speaker: str) -> Any:
    if text.startswith("["):
        return tuple(_value(item, speaker) for item in re.findall(_ATOM, text))
    if text in _ONESELF:
        return speaker
    return text if text[0].isalpha() else int(text)


@lru_cache(maxsize=4096)
def as_literal(fact: Fact) -> Literal:
    """Raises ValueError for what is no fact."""
    if not (isinstance(fact, tuple) and fact and isinstance(fact[0], str)):
        raise ValueError(f'a fact or an action is a tuple like ("bid", 3), not {fact!r:.60}')
    return Literal(fact[0], tuple(map(_as_term, fact[1:])))


def _as_term(value: Any) -> Term:
    if isinstance(value, tuple):
        return tuple(map(_as_term, value))
    if isinstance(value, str):
        return Literal(value)
    if isinstance(value, Real) and value == int(float(value)):
        return int(float(value))
    raise ValueError(f"a fact holds words, whole numbers and tuples of them, not {value!r:.60}")


def from_literal(literal: Literal) -> Fact:
    """Raises ValueError for a term that no game uses."""
    if not isinstance(literal, Literal) or literal.negated:
        raise ValueError(f"expected a fact or an action, not {show(literal)}")
    return (literal.functor, *map(_from_term, literal.args))


def _from_term(term: Term) -> Any:
    if isinstance(term, tuple):
        return tuple(map(_from_term, term))
    if isinstance(term, Literal) and term.is_atom:
        return term.functor
    if isinstance(term, int | float) and term == int(term):
        return int(term)
    raise ValueError(f"expected an atom, a whole number or a list, not {show(term)}")
