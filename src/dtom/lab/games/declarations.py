"""What a game's class must say before it can be played at all, and its layouts and options."""

from __future__ import annotations

import re
from collections.abc import Mapping
from difflib import get_close_matches
from inspect import getattr_static, getmembers, isfunction, signature
from typing import TYPE_CHECKING, Any

from pydantic import TypeAdapter, ValidationError

from dtom.bdi.values import to_python
from dtom.lab.games.facts import WORD
from dtom.logic import Literal

if TYPE_CHECKING:
    from dtom.lab.games.game import Game


def layout_of(kind: type[Game], name: str) -> str:
    """Raises ValueError."""
    if name != "paper" and name not in kind.layouts:
        raise ValueError(f"the layout is {' or '.join(kind.layouts)}, not {name!r:.40}")
    return name if name in kind.layouts else kind.layouts[0]


def options_of(kind: type[Game], given: Any) -> dict[str, Any]:
    """All of them, from a mapping or a project's `[turns(4)]`. Raises ValueError."""
    if not isinstance(given, Mapping):
        listed = given if isinstance(given, list | tuple) else [given]
        if not all(isinstance(each, Literal) and len(each.args) == 1 for each in listed):
            raise ValueError("a game's options are a list like [turns(4)]")
        given = {each.functor: to_python(each.args[0]) for each in listed}
    options = dict(kind.options)
    for name, value in given.items():
        if name not in options:
            known = f"its options are {', '.join(options)}" if options else "it has none"
            raise ValueError(f"{kind.__name__} has no option {name!r:.40}: {known}")
        default = kind.options[name]
        try:
            options[name] = TypeAdapter(Any if default is None else type(default)).validate_python(
                value
            )
        except ValidationError:
            raise ValueError(f"{name} takes a value like {default!r}, not {value!r:.40}") from None
    return options


def misshapen(kind: type[Game], base: type[Game]) -> list[str]:
    """Methods that the game could not call as it calls those of its base."""
    faults = []
    for name, usual in getmembers(base, isfunction):
        own = getattr_static(kind, name)
        if isfunction(own) and own is not usual and (name == "__init__" or name[0] != "_"):
            needed = [it for it in signature(usual).parameters.values() if it.default is it.empty]
            names = ["self", "layout", "seed"] if name == "__init__" else [it.name for it in needed]
            try:
                signature(own).bind(*names)
            except TypeError:
                wanted = f"{name}({', '.join(names)})"
                faults.append(
                    "needs set_up in place of __init__" if name[0] == "_" else f"needs {wanted}"
                )
    return faults


def misspelt(kind: type[Game], base: type[Game]) -> list[str]:
    parts = [name for name in dir(base) if not name.startswith("_")]
    return [
        f"has {name}, which nothing uses: did you mean {close}?"
        for name in dir(kind)
        if name not in parts and not name.startswith("_")
        for close in get_close_matches(name, parts, n=1, cutoff=0.88)
        if getattr_static(kind, close) is getattr_static(base, close)
    ]


def listed_facts(facts: Any, source: str) -> Any:
    """The same, if it is a list of them. Raises TypeError."""
    if not isinstance(facts, list | tuple):
        raise TypeError(f"{source} must be a list of facts, not {facts!r:.60}")
    for odd in (fact for fact in facts if not _is_a_fact(fact)):
        raise TypeError(f'{source} has {odd!r:.60}, where a fact is a tuple like ("pot", 3)')
    return facts


def missing(game: Game) -> list[str]:
    """Each fault, to follow the class's name."""
    players, actions, faults = game.players, game.all_actions()[1:], []
    if isinstance(players, str) or not players or len(set(players)) < len(players):
        faults.append('needs players, each named once, like ("ann", "bob")')
    elif odd := [it for it in players if not (isinstance(it, str) and re.fullmatch(WORD, it))]:
        faults.append(f"has the player {odd[0]!r}: a name is a small word, like ann or seat1")
    if not isinstance(game.max_rounds, int) or game.max_rounds < 1:
        faults.append("needs max_rounds, a whole number from 1")
    if not actions or not all(map(_is_a_fact, actions)):
        faults.append('needs actions, a list of tuples like [("pass",), ("bid", 3)]')
    if not isinstance(game.topics, Mapping) or not all(map(_is_a_fact, game.topics)):
        faults.append('needs tuples for topics, like {("pot",): range(9), ("card", "ann"): [1, 2]}')
    if not game.gives("perform"):
        faults.append("needs the method perform(player, action)")
    if not (game.gives("payoff") or game.gives("score")):
        faults.append("needs the method payoff(player) or, for a team, the property score")
    elif callable(getattr(type(game), "score", None)):
        faults.append("needs @property before score")
    return faults


def _is_a_fact(value: Any) -> bool:
    is_named = isinstance(value, tuple) and bool(value) and isinstance(value[0], str)
    return is_named and not any(isinstance(part, list | set | dict) for part in value)
