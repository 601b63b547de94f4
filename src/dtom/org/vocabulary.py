"""Which elements and attributes a specification may have, so that a misspelt one is noticed."""

from __future__ import annotations

from collections.abc import Iterable
from difflib import get_close_matches

from dtom.org.xml_tree import Element

ROOT = "organisational-specification"
POLICY_GOALS = (
    *("raise-goal", "handle-goal"),
    *("context-goal", "requesting-goal", "accounting-goal", "treatment-goal"),
)
_GOAL = "id min ds type ttf location", "argument depends-on plan"
_RELATION = "from to type scope extends-subgroups bi-dir", ""
# Attributes, then children. Any element may also hold <properties>.
_ELEMENTS = {
    ROOT: (
        "id os-version",
        "structural-specification functional-specification normative-specification",
    ),
    "properties": ("", "property"),
    "property": ("id value", ""),
    "structural-specification": ("", "role-definitions link-types group-specification"),
    "role-definitions": ("", "role"),
    "role": ("id min max", "extends"),
    "extends": ("role", ""),
    "link-types": ("", "link-type"),
    "link-type": ("id", ""),
    "group-specification": ("id min max", "roles links subgroups formation-constraints"),
    "roles": ("", "role"),
    "links": ("", "link"),
    "link": _RELATION,
    "subgroups": ("", "group-specification include-group-specification"),
    "include-group-specification": ("uri", ""),
    "formation-constraints": ("", "cardinality compatibility"),
    "cardinality": ("object id min max", ""),
    "compatibility": _RELATION,
    "functional-specification": ("", "scheme"),
    "scheme": ("id", "goal notification-policy mission"),
    "goal": _GOAL,
    "argument": ("id value arity", ""),
    "depends-on": ("goal", ""),
    "plan": ("operator success-rate", "goal"),
    "mission": ("id min max", "goal preferred"),
    "preferred": ("mission", ""),
    "notification-policy": ("id target condition type", "report"),
    "report": ("id", " ".join(("argument", *POLICY_GOALS))),
    **dict.fromkeys(POLICY_GOALS, (f"{_GOAL[0]} when", _GOAL[1])),
    "normative-specification": ("", "norm npl-norms"),
    "norm": ("id type role mission condition time-constraint", ""),
    "npl-norms": ("", ""),
}


def hint(word: str, known: Iterable[str]) -> str:
    names = list(known)
    if close := get_close_matches(word, names, n=1):
        return f"; did you mean {close[0]}?"
    return f"; there are: {', '.join(names)}" if 0 < len(names) <= 12 else ""


def check_vocabulary(root: Element) -> None:
    if root.tag != ROOT:
        raise root.error(f"a Moise specification starts with <{ROOT}>, not <{root.tag}>")
    _check(root)


def _check(element: Element) -> None:
    attributes, children = (names.split() for names in _ELEMENTS[element.tag])
    for name in element.attributes:
        if name not in attributes:
            raise element.error(f"<{element.tag}> has no attribute {name}{hint(name, attributes)}")
    for child in element.children:
        if child.tag not in children and child.tag != "properties":
            advice = hint(child.tag, children)
            raise child.error(f"<{element.tag}> cannot hold <{child.tag}>{advice}")
        _check(child)
