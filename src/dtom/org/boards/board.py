"""What all boards share. Each checks a change before it makes it, so nothing is ever undone."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeVar

from dtom.bdi.artifacts import Artifact, OperationFailed, environment, operation
from dtom.bdi.artifacts.bulletin import Bulletin, Notice
from dtom.bdi.artifacts.java_order import java_order
from dtom.bdi.artifacts.properties import Observable
from dtom.bdi.artifacts.workspaces import Workspace
from dtom.bdi.values import to_python, to_term
from dtom.errors import InputError
from dtom.logic import Literal, ParseError, Term, parse_literal, show, text_of
from dtom.logic.terms import atom
from dtom.org.published import fact
from dtom.org.reading import read_specification
from dtom.org.specification import Limits, Specification
from dtom.org.vocabulary import hint

_Board = TypeVar("_Board", bound="Board")
_Spec = TypeVar("_Spec")


def find_file(name: str, folders: Iterable[Path]) -> Path | None:
    path = name.replace("\\", "/").removeprefix("file:")
    places = (folder / inner / path for folder in folders for inner in (".", "src/org"))
    return next((place for place in places if place.is_file()), None)


def name_of(value: object) -> str:
    """Agents give names as atoms or as strings."""
    return value if isinstance(value, str) else show(to_term(value))


def literal_of(value: Term) -> Literal:
    """Agents give a command or a fact as itself or as a string."""
    try:
        return value if type(value) is Literal else parse_literal(text_of(value))
    except ParseError as error:
        raise OperationFailed(f"{show(value)} is not a literal: {error.cause}") from None


def limits_of(least: object, most: object) -> Limits:
    if not (isinstance(least, int) and isinstance(most, int) and 0 <= least <= most):
        raise OperationFailed(f"{least} to {most} is not a range of whole numbers")
    return Limits(least, most)


def lookup(known: Mapping[str, _Spec], name: str, what: str) -> _Spec:
    if name not in known:
        raise OperationFailed(f"there is no {what} {name}{hint(name, known)}")
    return known[name]


class Board(Artifact):
    bulletin: Bulletin
    owner: str | None = None
    _acts_in_rounds = True  # or the first agent to run would take every mission

    def _new_observable(self, origin: tuple[Term, ...]) -> Observable:
        self.bulletin = Bulletin(environment(self.system).commons, origin)
        self._singles: dict[str, Notice] = {}
        self.subscribers: dict[Board, Callable[[], None]] = {}
        return self.bulletin

    @property
    def home(self) -> Workspace:
        return environment(self.system).entry(self).workspace

    @property
    def agent(self) -> str:
        """Whose operation this is."""
        assert self.caller is not None
        return self.caller

    def specification(self, source: Specification | str) -> Specification:
        if isinstance(source, Specification):
            return source
        file = find_file(name_of(source), [*self.system.search, Path()])
        if file is None:
            raise OperationFailed(f"there is no file {source} in the project's folder or src/org")
        try:
            whole = read_specification(file)
        except InputError as error:
            raise OperationFailed(str(error)) from None
        for slip in whole.slips:
            self.system.warn("dtom", str(slip))
        return whole

    def neighbour(self, name: str, kind: type[_Board]) -> _Board:
        found = self.home.artifacts.get(name)
        if not isinstance(found, kind):
            raise OperationFailed(f"there is no {kind.__name__} {name} in {self.home.path}")
        return found

    def publish(self, name: str, value: Term) -> None:
        """A property of which there is only one."""
        if name in self._singles:
            self.bulletin.withdraw(self._singles[name])
        self._singles[name] = self.bulletin.post(name, (value,))

    def log(self, text: object) -> None:
        self.system.output(type(self).__name__, str(text))

    def facts(self) -> Iterator[Literal]:
        """What norms can ask about."""
        return iter(())

    def tell_subscribers(self) -> None:
        for changed in list(self.subscribers.values()):
            changed()

    def check_owner(self, agent: str | None, deed: str, operation: str) -> None:
        if self.owner not in (None, agent):
            reason = Literal("reason", (fact("not_allowed_to_start", operation),))
            raise OperationFailed(f"Error: agent '{agent}' is not allowed to {deed}", reason)

    def refusal(self, failure: Literal, message: str) -> OperationFailed:
        self.log(f"error. normative failure, details: {show(failure)}")
        self.bulletin.tell("normFailure", failure)
        return OperationFailed(message, Literal("reason", (failure,)))

    @operation(name="setOwner")
    def set_owner(self, owner: Any) -> None:
        if self.owner not in (None, self.caller):
            raise OperationFailed("you can not change the owner")
        self.owner = name_of(owner)

    @operation
    def debug(self, window: Term) -> None:
        """JaCaMo opens a window."""

    @operation
    def destroy(self) -> None:
        self.destroy_for(self.caller)

    def destroy_for(self, agent: str | None) -> None:
        if self.owner not in (None, agent):
            raise OperationFailed("you can not destroy the artifact, only the owner can!")
        self.unlink()
        self.bulletin.tell("destroyed", atom(self.name))
        environment(self.system).dispose(self)

    def unlink(self) -> None:
        """Part from the other boards, and stop all timers. It may be called twice."""

    def on_dispose(self) -> None:
        self.unlink()
        self.bulletin.clear()


class RuledBoard(Board):
    """A group's or a scheme's."""

    whole: Specification
    rules: tuple[str, ...]

    def enforce(self, message: str, breaches: Iterable[Literal]) -> None:
        """Refuse for the first of the broken rules that the specification has not relaxed."""
        if broken := {it.functor: it for it in reversed(list(breaches))}:
            for rule in java_order(filter(self.whole.regiments, self.rules)):
                if rule in broken:
                    raise self.refusal(Literal("fail", (broken[rule],)), message)

    def obey(self, command: Term, commands: Mapping[tuple[str, int], Callable[..., None]]) -> None:
        """`admCommand`: the owner acts for others."""
        self.check_owner(self.caller, f"run {text_of(command)}", "admCommand")
        order = literal_of(command)
        if (order.functor, len(order.args)) not in commands:
            known = ", ".join(f"{name}/{arity}" for name, arity in commands)
            raise OperationFailed(f"{show(order)} is not one of the commands {known}")
        args = [it if isinstance(it, int) else name_of(it) for it in to_python(order.args)]
        commands[order.functor, len(order.args)](*args)
