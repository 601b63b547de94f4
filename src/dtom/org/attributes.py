"""The values that a specification's attributes hold."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import TypeVar

from dtom.bdi.artifacts.java_order import java_order
from dtom.logic import ParseError, Term, parse_term
from dtom.org.specification import UNLIMITED, Limits
from dtom.org.times import seconds_in
from dtom.org.vocabulary import hint
from dtom.org.xml_tree import Element

_Value = TypeVar("_Value")


def ordered(named: Mapping[str, _Value]) -> dict[str, _Value]:
    return {name: named[name] for name in java_order(named)}


def number(element: Element, name: str) -> int | None:
    written = element.get(name).removeprefix("+")
    if not written:
        return None
    if not (written.isdecimal() and len(written) <= 10 and int(written) <= UNLIMITED):
        raise element.error(f'{name} is a whole number from 0 to {UNLIMITED:,}, not "{written}"')
    return int(written)


def limits(element: Element) -> Limits:
    least, most = number(element, "min") or 0, number(element, "max")
    if most is not None and most < least:
        raise element.error(f"max is {most}, which is less than min, {least}")
    return Limits(least, UNLIMITED if most is None else most)


def choice(element: Element, name: str, options: Collection[str], default: str = "") -> str:
    written = element.get(name, default) if default else element.need(name)
    if written not in options:
        raise element.error(f'{name} is {" or ".join(options)}, not "{written}"')
    return written


def flag(element: Element, name: str) -> bool:
    return choice(element, name, ("true", "false", "1", "0"), "false") == "true"


def reference(element: Element, name: str, known: Collection[str], what: str) -> str:
    written = element.need(name)
    if written not in known:
        raise element.error(f"there is no {what} {written}{hint(written, known)}")
    return written


def new_name(element: Element, taken: Collection[str]) -> str:
    name = element.need("id")
    if name in taken:
        raise element.error(f"there already is a {element.tag} {name}")
    return name


def length(element: Element, name: str) -> float | None:
    try:
        return seconds_in(element.get(name)) if element.get(name) else None
    except ValueError as error:
        raise element.error(f"{name}: {error}") from None


def formula(element: Element, name: str) -> Term:
    try:
        return parse_term(element.get(name, "true"))
    except ParseError as error:
        raise element.error(f"{name} is not an AgentSpeak formula: {error.cause}") from None


def properties(element: Element) -> dict[str, str]:
    listed = element.all("properties", "property")
    return ordered({each.need("id"): each.attributes.get("value", "") for each in listed})
