"""Internal actions on strings. Those that also take lists are in `lists`."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import lru_cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from dtom.bdi.actions.arguments import as_integer, as_string, wrong
from dtom.bdi.registry import ActionError, standard
from dtom.logic import ParseError, parse_term, rename, show, text_of
from dtom.logic.terms import DEFAULT_NAMESPACE, Literal, Term, Var

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_POSIX_CLASSES = {
    "Alnum": "a-zA-Z0-9",
    "Alpha": "a-zA-Z",
    "Digit": "0-9",
    "Lower": "a-z",
    "Upper": "A-Z",
    "Space": r"\s",
    "Punct": r"!-/:-@\[-`{-~",
}


def plain_text(term: Term) -> str:
    """A string or an atom without its quotes; any other term as it prints."""
    if type(term) is str or type(term) is int:
        return str(term)
    if type(term) is Literal and not (term.args or term.annots or term.negated):
        return term.functor if term.namespace == DEFAULT_NAMESPACE else show(term)
    return text_of(term)


@lru_cache(maxsize=256)
def regular_expression(pattern: str) -> re.Pattern[str]:
    """Compile a pattern, with the spellings in which Java's differ from Python's."""
    pattern = re.sub(r"\\Q(.*?)\\E", lambda quoted: re.escape(quoted[1]), pattern)
    pattern = re.sub(r"\(\?<(?=[A-Za-z])", "(?P<", pattern)
    for name, members in _POSIX_CLASSES.items():
        pattern = pattern.replace(rf"\p{{{name}}}", f"[{members}]")
    try:
        return re.compile(pattern)
    except re.error as error:
        raise wrong(pattern, f"a regular expression ({error})") from None


def _expand(replacement: str, match: re.Match[str]) -> str:
    def piece(special: re.Match[str]) -> str:
        escaped, number, name = special.groups()
        return escaped or match[int(number) if number else name] or ""

    return re.sub(r"\\(.)|\$(\d)|\$\{(\w+)\}", piece, replacement)


@standard.action(".replace")
def replace(agent: Agent, text: Term, pattern: Term, replacement: Term, result: Term) -> bool:
    """`.replace("hello day", "d(ay)", "w$1", X)`: X is "hello way". Replaces every match."""
    template = as_string(replacement)
    expression = regular_expression(as_string(pattern))
    return agent.unify(result, expression.sub(partial(_expand, template), text_of(text)))


@standard.action(".upper_case")
def upper_case(agent: Agent, text: Term, result: Term) -> bool:
    """`.upper_case("Jane", X)`: X is "JANE"."""
    return agent.unify(result, text_of(text).upper())


@standard.action(".lower_case")
def lower_case(agent: Agent, text: Term, result: Term) -> bool:
    """`.lower_case("Jane", X)`: X is "jane"."""
    return agent.unify(result, text_of(text).lower())


@standard.action(".substring")
def substring(
    agent: Agent, part: Term, whole: Term, start: Term | None = None, end: Term | None = None
) -> bool | Iterator[None]:
    """`.substring("a", "banana", First, Last)`: each place where "a" is found, by backtracking.

    The positions may be left out. `.substring("banana", X, 1, 3)` cuts instead: X is "an".
    """
    if start is None:
        return text_of(part) in text_of(whole)
    if isinstance(start, (int, float)):
        if isinstance(part, Var):
            return agent.unify(part, _cut(text_of(whole), start, end))
        if isinstance(whole, Var):
            return agent.unify(whole, _cut(text_of(part), start, end))
    return _occurrences(agent, text_of(part), text_of(whole), start, end)


def _cut(text: str, start: Term, end: Term | None) -> str:
    first = as_integer(start)
    stop = int(end) if isinstance(end, (int, float)) else len(text)
    if not 0 <= first <= stop <= len(text):
        raise ActionError(f"{show(text)} has no characters from {first} to {stop}")
    return text[first:stop]


def _occurrences(
    agent: Agent, part: str, whole: str, start: Term, end: Term | None
) -> Iterator[None]:
    for position in places_of(part, whole):
        last = position + len(part) - 1
        if agent.unify((start, last if end is None else end), (position, last)):
            yield


def places_of(part: str, whole: str) -> Iterator[int]:
    position = whole.find(part)
    while 0 <= position < len(whole):
        yield position
        position = whole.find(part, position + 1)


@standard.action(".term2string")
def term2string(agent: Agent, term: Term, text: Term) -> bool:
    """`.term2string(p(1), S)` prints a term; `.term2string(T, "p(1)")` parses one.

    Text that is no term becomes an atom.
    """
    if not isinstance(term, Var):
        return agent.unify(text, show(term))
    try:
        return agent.unify(term, rename(parse_term(text_of(text))))
    except ParseError:
        return agent.unify(term, Literal(text_of(text)))


@standard.action(".list_files")
def list_files(agent: Agent, folder: Term, second: Term, third: Term | None = None) -> bool:
    """`.list_files("src", ".*.asl", L)`: the files under a folder whose names match a pattern.

    The pattern may be left out.
    """
    pattern, result = (".*", second) if third is None else (as_string(second), third)
    expression = regular_expression(pattern)
    root = as_string(folder)
    found = (
        f"{root.rstrip('/')}/{file.relative_to(root).as_posix()}"
        for file in sorted(Path(root).rglob("*"))
        if file.is_file() and expression.fullmatch(file.name)
    )
    return agent.unify(result, tuple(found))
