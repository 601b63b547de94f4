"""Operations: the methods of an artifact that agents call as actions."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple, TypeVar, overload

from dtom.bdi.values import Parameters

_Method = TypeVar("_Method", bound=Callable[..., Any])
_Guard = Callable[..., object]


class OperationFailed(Exception):
    """Fails the action, with `error_msg(message)` and `env_failure_reason(reason)`."""

    def __init__(self, message: str, reason: object = None) -> None:
        super().__init__(message)
        self.reason = reason


class Operation(NamedTuple):
    name: str
    method: str
    parameters: Parameters
    guard: _Guard | None
    button: str | None


@overload
def operation(method: _Method, /) -> _Method: ...
@overload
def operation(
    *, name: str | None = None, guard: _Guard | str | None = None, button: str | None = None
) -> Callable[[_Method], _Method]: ...
def operation(
    method: Any = None,
    /,
    *,
    name: str | None = None,
    guard: _Guard | str | None = None,
    button: str | None = None,
) -> Any:
    """Let agents call a method, under its own name or another.

    With a guard, the caller waits until it holds. It is a function or a method's name, and takes
    either the artifact alone or the artifact and the operation's arguments. With `button`, the
    inspector offers a button of that label, and a field for each parameter.
    """

    def mark(method: Any) -> Any:
        method.operation = (name or method.__name__, guard, button)
        return method

    return mark if method is None else mark(method)


@cache
def operations_of(kind: type) -> dict[str, Operation]:
    found = {}
    for ancestor in reversed(kind.__mro__):
        for attribute, member in vars(ancestor).items():
            if callable(member) and hasattr(member, "operation"):
                name, guard, button = member.operation
                parameters = Parameters(getattr(kind, attribute), skip=1)
                guard = guard and _guard(kind, guard)
                found[name] = Operation(name, attribute, parameters, guard, button)
    return found


def _guard(kind: type, given: _Guard | str) -> _Guard:
    test: _Guard = getattr(kind, given) if isinstance(given, str) else given
    if Parameters(test, skip=1).arities == range(1):
        return lambda artifact, *inputs: test(artifact)
    return test
