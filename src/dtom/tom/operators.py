"""Fusion operators by name or import path."""

from __future__ import annotations

from collections.abc import Callable
from inspect import signature
from pkgutil import resolve_name

from dtom.tom.contract import Fusion, Operator
from dtom.tom.fusion import Paper, Robust
from dtom.tom.learnt import Learnt
from dtom.tom.personal import Personal
from dtom.tom.tallied import Tallied

BUILT_IN: dict[str, Callable[..., Fusion]] = {
    "paper": Paper,
    "robust": Robust,
    "personal": Personal,
    "learnt": Learnt,
    "tallied": Tallied,
}


def make_fusion(method: str, **parameters: object) -> Operator:
    """A built-in operator, or the class at `package.module:Class`. Raises ValueError."""
    factory = BUILT_IN.get(method.casefold()) or _imported(method)
    try:
        operator = factory(**parameters)
    except TypeError as error:
        given = ", ".join(f"{name}: {value}" for name, value in parameters.items()) or "nothing"
        cause = f"fusion {method} cannot be made from {given}"
        if factory in BUILT_IN.values():
            takes = ", ".join(name for name in signature(factory).parameters if name[0] != "_")
            raise ValueError(f"{cause}: it takes {takes}, in numbers like 0.5") from error
        raise ValueError(f"{cause} ({error})") from error
    if not isinstance(operator, Fusion):
        raise ValueError(f"{method} has no method fuse(evidence, now)")
    return Operator(operator, method)


def _imported(path: str) -> Callable[..., object]:
    if ":" not in path and "." not in path:
        choices = ", ".join(BUILT_IN)
        raise ValueError(f"unknown fusion {path!r}: use {choices}, or a path like my_module:Class")
    try:
        factory: Callable[..., object] = resolve_name(path)
    except (ImportError, AttributeError, SyntaxError) as error:
        raise ValueError(f"cannot import the fusion {path}: {error}") from error
    return factory
