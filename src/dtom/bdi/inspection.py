"""Reading running plans back as AgentSpeak: for errors, traces and `.intention`."""

from __future__ import annotations

import sys
from collections.abc import Mapping, Sequence
from functools import lru_cache
from pathlib import Path
from types import FrameType, TracebackType
from typing import TYPE_CHECKING, Any

from dtom.bdi.compiler.source import FILE_NAME, SourceMap
from dtom.bdi.intentions import Frame
from dtom.bdi.registry import ActionError, Runaway, arities_of
from dtom.errors import InputError
from dtom.logic import Literal, Term, Var, rename, resolve, show
from dtom.logic.substitution import is_settled, substitute, variables, with_plain_names
from dtom.logic.terms import (
    DEFAULT_NAMESPACE,
    EMPTY_BODY,
    SOURCE_SELF,
    UNDEFINED,
    Body,
    Place,
    Placed,
    Step,
    Trigger,
    assembled,
    atom,
)

if TYPE_CHECKING:
    from dtom.bdi.agent import Agent

_MOST_FRAMES_SHOWN = 12
_WIDEST_LINE = 300
_NO_CODE = Literal("no_code")
_DETAILS = frozenset(
    ("error_msg", "code", "code_src", "code_line", "artifact_id", "percept_type", "workspace")
)


class Position:
    """Where a compiled plan is, and the values of its variables."""

    __slots__ = ("_source_map", "_values", "step")

    def __init__(
        self, step: Step | None, values: Mapping[str, Any] | FrameType, source_map: SourceMap
    ) -> None:
        self.step = step
        self._values = values
        self._source_map = source_map

    @classmethod
    def at(cls, frame: FrameType, traceback: TracebackType | None = None) -> Position:
        source_map = frame.f_globals["source_map"]
        place = frame.f_code.co_name, traceback.tb_lasti if traceback else frame.f_lasti
        if place not in source_map.lines:  # Python searches the whole function for a line number
            source_map.lines[place] = traceback.tb_lineno if traceback else frame.f_lineno
        return cls(source_map.steps[source_map.lines[place]], frame, source_map)

    @classmethod
    def of(cls, frame: Frame) -> Position | None:
        running = getattr(frame.steps, "gi_frame", None)
        return cls.at(running) if running else None

    def value(self, variable: Var) -> Term:
        if isinstance(self._values, FrameType):
            self._values = self._values.f_locals
        name = self._source_map.names.get(id(variable), "")
        value = resolve(self._values.get(name, variable))
        return variable if type(value) is Var else value

    def filled(self, term: Term) -> Any:
        return substitute(term, self.value)

    def filled_step(self, step: Step) -> Term:
        """A simple step whole, and of an `if` or a loop the condition. A fork has none."""
        if len(step.args) > 1 and step.op.startswith("|"):
            return step
        part = step if len(step.args) == 1 else step.args[0]
        try:
            filled: Term = self.filled(part)
        except RecursionError:
            return part
        return filled

    def bindings(self) -> list[tuple[Var, Term]]:
        distinct = {id(each): each for each in variables(self._source_map.clause)}
        pairs = ((each, self.value(each)) for each in distinct.values())
        return [(each, value) for each, value in pairs if value is not each and each.name != "_"]

    def bindings_as_term(self) -> tuple[Term, ...]:
        return tuple(Literal("map", pair) for pair in self.bindings())


def caller_position() -> Position | None:
    """For an internal action: the plan or rule that called it."""
    frame: FrameType | None = sys._getframe()
    while frame and frame.f_code.co_filename != FILE_NAME:
        frame = frame.f_back
    return Position.at(frame) if frame else None


def place_annotations(part: Placed | None) -> tuple[Literal, Literal]:
    return _place_annotations(part.place if part else None)


@lru_cache(maxsize=1024)
def _place_annotations(place: Place | None) -> tuple[Literal, Literal]:
    file, line = (file_url(place[0]), place[1]) if place else (None, None)
    return Literal("code_src", (file or _NO_CODE,)), Literal("code_line", (line or _NO_CODE,))


@lru_cache(maxsize=1024)
def file_url(file: str) -> str:
    """As Jason names a source file."""
    here = Path.cwd()
    path = here / file
    return (
        f"file:./{path.relative_to(here).as_posix()}"
        if path.is_relative_to(here)
        else f"file:{path}"
    )


def error_annotations(
    agent: Agent, error: Exception, frame: Frame | None, goal: Literal | None = None
) -> tuple[Term, ...]:
    """What a failure plan is told. `goal` is given if the failure is that no plan took it."""
    position = Position.of(frame) if frame and goal else _where_raised(error)
    step = position.step if position else None
    try:
        code = goal or (position.filled(_code_of(step)) if position and step else _NO_CODE)
        code = rename(code)
    except RecursionError:
        code = _NO_CODE
    cause = _as_action_error(agent, error, code)
    source, line = place_annotations(step)
    message = _annotation("error_msg", cause.message)
    defaults = _annotation("code", code), line, source, _error(cause.error), message  # in order
    if not cause.annots:
        return defaults
    given = {annot.functor for annot in cause.annots if type(annot) is Literal}
    return (*rename(cause.annots), *[each for each in defaults if each.functor not in given])


def _annotation(functor: str, value: Term) -> Literal:
    return assembled(functor, (value,), (), False, DEFAULT_NAMESPACE, is_settled(value))


@lru_cache(maxsize=256)
def _error(kind: str) -> Literal:
    return Literal("error", (atom(kind),))


def _code_of(step: Step) -> Term:
    return step.args[0] if len(step.args) == 1 else Body(";", (step,))


def _where_raised(error: Exception) -> Position | None:
    innermost, traceback = None, error.__traceback__
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == FILE_NAME:
            if not code.co_name.startswith("steps"):
                break
            innermost = traceback
        traceback = traceback.tb_next
    return Position.at(innermost.tb_frame, innermost) if innermost else None


def _as_action_error(agent: Agent, error: Exception, code: Term) -> ActionError:
    if isinstance(error, ActionError):
        return error
    if isinstance(error, RecursionError):
        return Runaway("a term or a query is nested too deeply, or a term contains itself")
    if isinstance(error, InputError):
        return ActionError(str(error))
    if isinstance(error, TypeError) and type(code) is Literal and code.functor in agent.actions:
        arities = arities_of(agent.actions[code.functor])
        if len(code.args) not in arities:
            bound = "at least" if len(code.args) < arities[0] else "at most"
            count = arities[0] if len(code.args) < arities[0] else arities[-1]
            message = f"{code.functor} takes {bound} {count} arguments, not {len(code.args)}"
            return ActionError(message, "wrong_arguments")
    return ActionError(f"{type(error).__name__}: {error}")


def brief(term: Term) -> str:
    try:
        if isinstance(term, str):
            return term
        text = show(with_plain_names(term))
    except RecursionError:
        return "..."
    return text if len(text) <= _WIDEST_LINE else text[:_WIDEST_LINE] + "..."


def show_event(op: str, literal: Literal) -> str:
    """Without `source(self)`, or the details of a failure or a percept, which would bury it."""
    shown = (
        a for a in literal.annots if a != SOURCE_SELF and getattr(a, "functor", "") not in _DETAILS
    )
    return op + brief(literal.with_annots(tuple(shown)))


def show_step(step: Step, filled: Term) -> str:
    if len(step.args) == 1:
        return brief(filled)
    return f"... {step.op} ..." if step.op.startswith("|") else f"{step.op} {brief(filled)}"


def show_place(part: Placed | None, folders: bool = True) -> str:
    if not (part and part.place):
        return ""
    file, line = part.place
    return f"  ({file if folders else Path(file).name}:{line})"


def describe_frame(frame: Frame, position: Position | None = None, folders: bool = True) -> str:
    text = show_event(frame.key[0], frame.goal)
    position = position or Position.of(frame)
    if position and (step := position.step):
        return f"{text} <- {show_step(step, position.filled_step(step))}{show_place(step, folders)}"
    return text + show_place(frame.plan.plan if frame.plan else None, folders)


def describe_failure(
    stack: Sequence[Frame], annots: tuple[Term, ...], error: Exception | None
) -> str:
    details = {a.functor: brief(a.args[0]) for a in annots if type(a) is Literal and a.args}
    cause = details.get("error_msg") or f"{details.get('code', 'a step')} failed"
    root = show_event(stack[0].key[0], stack[0].goal)
    lines = [f"{root} failed ({details.get('error')}): {cause}", "  intention, innermost first:"]
    lines.append(f"    {describe_frame(stack[-1], _where_raised(error) if error else None)}")
    lines += (f"    {describe_frame(frame)}" for frame in stack[-2::-1][:_MOST_FRAMES_SHOWN])
    if len(stack) > _MOST_FRAMES_SHOWN + 1:
        lines.append(f"    ... and {len(stack) - _MOST_FRAMES_SHOWN - 1:,} more")
    return "\n".join(lines)


def frame_as_term(frame: Frame) -> Term:
    """`im(Label, Trigger, RestOfBody, Bindings)`, as in Jason."""
    position = Position.of(frame)
    body = frame.plan.plan.args[4] if frame.plan else EMPTY_BODY
    bindings: tuple[Term, ...] = ()
    if position:
        body = position.filled(Body(";", remaining_steps(body, position.step), braced=True))
        bindings = position.bindings_as_term()
    label = (
        frame.plan.label.annotated(*place_annotations(frame.plan.plan)) if frame.plan else UNDEFINED
    )
    return rename(
        Literal("im", (label, Trigger(frame.key[0], (frame.goal,), braced=True), body, bindings))
    )


def remaining_steps(body: Term, current: Step | None) -> tuple[Step, ...]:
    """From the current step, or from the statement that holds it."""
    steps = body.args if type(body) is Body else ()
    return steps[next((at for at, step in enumerate(steps) if _holds(step, current)), 0) :]


def _holds(step: Step, inner: Step | None) -> bool:
    bodies = (part for part in step.args if type(part) is Body)
    return step is inner or any(_holds(each, inner) for body in bodies for each in body.args)
