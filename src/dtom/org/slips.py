"""What JaCaMo runs with, and so dtom too, though a specification's author cannot have meant it."""

from __future__ import annotations

from collections.abc import Iterator

from dtom.errors import InputError
from dtom.org.xml_tree import Element


def slips_in(root: Element) -> Iterator[InputError]:
    yield from _times_without_unit(root)
    first: dict[str, Element] = {}
    for norm in root.all("normative-specification", "norm"):
        earlier = first.setdefault(norm.need("id"), norm)
        if earlier is not norm:
            yield norm.error(
                f"this norm is ignored: line {earlier.line} has the id {norm.get('id')}"
            )


def _times_without_unit(element: Element) -> Iterator[InputError]:
    for name in ("ttf", "time-constraint"):
        if (time := element.get(name)).isdecimal():
            yield element.error(
                f'{name} has no unit, so it sets no deadline: write "{time} seconds"'
            )
    for child in element.children:
        yield from _times_without_unit(child)
