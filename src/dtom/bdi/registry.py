"""Internal actions and functions: how they are registered, and how they fail."""

from __future__ import annotations

from collections.abc import Callable, Container, Iterable
from typing import Any, NamedTuple, TypeAlias, TypeVar

from dtom.logic import Term

Action: TypeAlias = Callable[..., Any]
_Callable = TypeVar("_Callable", bound=Callable[..., Any])

JASON_LIBRARY = "jason.stdlib."  # `.print` is short for `jason.stdlib.print`
_TAKES_ANY_NUMBER = 0x04  # inspect.CO_VARARGS


class ActionError(Exception):
    """Fails the step. A failure plan sees `error(...)`, `error_msg(...)` and these annotations."""

    def __init__(
        self, message: str = "", error: str = "ia_failed", annots: tuple[Term, ...] = ()
    ) -> None:
        self.args = (message,)
        self.message = message
        self.error = error
        self.annots = annots


class Runaway(ActionError):
    """Recursion past a stated limit. It fails the goal even from inside a context."""

    def __init__(self, message: str) -> None:
        super().__init__(message, error="stack_overflow")


class Shortcut(NamedTuple):
    """How compiled code may get the values of one of an action's arguments without calling it."""

    action: Action
    values: Callable[..., Iterable[Term] | None]
    position: int
    takes_patterns: bool
    """Whether that argument may be any term. Otherwise it must be an unbound variable."""
    takes_agent: bool


class Actions(dict[str, Action]):
    """Internal actions by name, and functions. What it lacks is looked up in its parent.

    An action takes the agent and its resolved arguments. It returns True or None to succeed, False
    to fail, an iterator to give one solution for each item, or `agent.suspend(...)` to wait.
    """

    __slots__ = ("_functions", "_parent", "found_functions", "on_missing", "shortcuts")

    def __init__(self, parent: Actions | None = None) -> None:
        super().__init__()
        self.on_missing: list[Callable[[str], None]] = []
        self.found_functions: dict[tuple[str, int], Action] = {}  # a cache, by name and arity
        self.shortcuts: dict[tuple[str, int], Shortcut] = {}
        self._parent = parent
        self._functions: dict[str, tuple[Action, Container[int]]] = {}

    def action(self, name: str) -> Callable[[_Callable], _Callable]:
        def register(action: _Callable) -> _Callable:
            self[name] = action
            return action

        return register

    def shortcut(
        self,
        name: str,
        *arities: int,
        position: int = -1,
        takes_patterns: bool = False,
        takes_agent: bool = False,
    ) -> Callable[[_Callable], _Callable]:
        def register(values: _Callable) -> _Callable:
            for arity in arities:
                details = position % arity, takes_patterns, takes_agent
                self.shortcuts[name, arity] = Shortcut(self[name], values, *details)
            return values

        return register

    def function(
        self, name: str, arity: int | Container[int] | None = None
    ) -> Callable[[_Callable], _Callable]:
        def register(function: _Callable) -> _Callable:
            arities = (arity,) if isinstance(arity, int) else arity or arities_of(function)
            self._functions[name] = function, arities
            self.found_functions.clear()
            return function

        return register

    def find_function(self, name: str, arity: int) -> Action | None:
        found = self._function(name)
        if found is None and self.on_missing and name not in self:
            self._offer(name)
            found = self._function(name)
        if found is None or arity not in found[1]:
            return None
        return self.found_functions.setdefault((name, arity), found[0])

    def _function(self, name: str) -> tuple[Action, Container[int]] | None:
        if name in self._functions or self._parent is None:
            return self._functions.get(name)
        return self._parent._function(name)

    def _offer(self, name: str) -> None:
        for install in self.on_missing:
            install(name)

    def __missing__(self, name: str) -> Action:
        if self._parent is not None and name in self._parent:
            return self.setdefault(name, self._parent[name])
        if name.startswith(JASON_LIBRARY):
            return self[name.removeprefix(JASON_LIBRARY[:-1])]
        self._offer(name)
        if name in self:
            return self[name]
        raise ActionError(f"there is no internal action {name}{self._hint(name)}")

    def _hint(self, name: str) -> str:
        from difflib import get_close_matches  # few runs need it

        if close := get_close_matches(name, [*self, *(self._parent or ())], n=1, cutoff=0.8):
            return f"; did you mean {close[0]}?"
        is_ours = name.startswith((".", "tom."))
        return "" if is_ours else "; one written in Java must be rewritten in Python"


def arities_of(action: Action) -> range:
    """How many terms it takes after the agent."""
    action = getattr(action, "__wrapped__", action)
    code = getattr(action, "__code__", None)
    if code is None:
        return range(256)
    most = code.co_argcount - 1 - hasattr(action, "__self__")
    least = most - len(getattr(action, "__defaults__", None) or ())
    return range(max(least, 0), 256 if code.co_flags & _TAKES_ANY_NUMBER else most + 1)


standard = Actions()
