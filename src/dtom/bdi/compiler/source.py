"""The Python source being written for one plan or rule, and what is known of its variables."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from dataclasses import dataclass, field
from typing import Any

from dtom.logic.substitution import variables
from dtom.logic.table import interned
from dtom.logic.terms import Literal, Step, Term, Var

FILE_NAME = "<agentspeak>"
# Code can bind a variable only through the trail, or through the agent, which holds it.
_MAY_BIND = re.compile(r"^(?! *return ).*(trail|yield|\(agent,)")


@dataclass(frozen=True, slots=True)
class SourceMap:
    """Leads from a running function back to AgentSpeak."""

    steps: list[Step | None]  # by line number
    names: dict[int, str]  # the local that holds a variable, by the variable's id
    clause: Term
    lines: dict[tuple[str, int], int] = field(default_factory=dict)  # by function and instruction


class Source:
    def __init__(self, clause: Term, functions: frozenset[str], is_rule: bool = False) -> None:
        self.functions = functions
        self._shared = ("agent", "trail", "level") if is_rule else ("agent", "trail")
        self.known: set[str] = set()  # the locals that have a value at this point
        self.step: Step | None = None
        self.depth = 0
        self.occurrences = Counter(map(id, variables(clause)))
        self._clause = clause
        self._names = {key: f"v{number}" for number, key in enumerate(self.occurrences)}
        self._globals: dict[str, Any] = {}
        self._finished: list[tuple[str, Step | None]] = []
        self._lines: list[tuple[str, Step | None]] = []
        self._count = 0

    def name(self, variable: Var) -> str:
        return self._names[id(variable)]

    def add_variable(self) -> Var:
        """A variable of the compiler's own, which the caller gives a value at once."""
        variable = self._own_variable()
        self.known.add(self.name(variable))
        return variable

    def without_anonymous(self, goal: Literal) -> Literal:
        """With a variable of the compiler's for each `_`, so that no report shows its value."""
        args = list(goal.args)
        for at, arg in enumerate(args):
            if type(arg) is Var and arg.name == "_" and self.is_new(arg) and self.is_single(arg):
                args[at] = self._own_variable()
        return Literal(goal.functor, tuple(args), goal.annots, goal.negated, goal.namespace)

    def _own_variable(self) -> Var:
        variable = Var()
        self.constant(variable)  # keeps it alive, and so keeps its id its own
        self._names[id(variable)] = self.temporary()
        self.occurrences[id(variable)] = 1
        return variable

    def is_new(self, term: Term) -> bool:
        return type(term) is Var and self.name(term) not in self.known

    def has_new(self, term: Term) -> bool:
        return any(map(self.is_new, variables(term)))

    def is_single(self, variable: Var) -> bool:
        return self.occurrences[id(variable)] == 1

    def names_in(self, term: Term) -> list[str]:
        return list(dict.fromkeys(map(self.name, variables(term))))

    def known_in(self, term: Term) -> list[str]:
        return [name for name in self.names_in(term) if name in self.known]

    def new_in(self, term: Term) -> list[Var]:
        """The variables that get their first value in this term, and also occur outside it."""
        inside = Counter(map(id, variables(term)))
        shared = (each for each in variables(term) if inside[id(each)] < self.occurrences[id(each)])
        return list({id(each): each for each in shared if self.is_new(each)}.values())

    def results_of(self, formula: Term) -> list[Var]:
        """The new variables of a formula that are worth keeping: all those with a name."""
        named = (each for each in variables(formula) if each.name != "_" and self.is_new(each))
        return list({id(each): each for each in (*self.new_in(formula), *named)}.values())

    def temporary(self, prefix: str = "t") -> str:
        self._count += 1
        return f"{prefix}{self._count}"

    def constant(self, value: object) -> str:
        name = self.temporary("K")
        self._globals[name] = value
        return name

    def shared(self, key: Hashable) -> str:
        return self.constant(interned(key))

    def line(self, text: str) -> None:
        self._lines.append(("    " * self.depth + text, self.step))

    @contextmanager
    def block(self, header: str) -> Iterator[None]:
        self.line(f"{header}:")
        self.depth += 1
        length = len(self._lines)
        yield
        if len(self._lines) == length:
            self.line("pass")
        self.depth -= 1

    def when(self, test: str) -> AbstractContextManager[None]:
        return nullcontext() if test == "True" else self.block(f"if {test}")

    def undo_to(self, mark: str) -> None:
        self.line(f"while len(trail) > {mark}: trail.pop().ref = None")

    @contextmanager
    def undoing(self) -> Iterator[None]:
        """Undo the bindings that the code in here makes, or that are made while it yields."""
        mark, start = self.temporary("mark"), len(self._lines)
        self.line(f"{mark} = len(trail)")
        yield
        if any(_MAY_BIND.search(line) for line, _ in self._lines[start + 1 :]):
            self.undo_to(mark)
        else:
            del self._lines[start]

    @contextmanager
    def branch(self) -> Iterator[None]:
        """Variables that get a value in here have none afterwards."""
        known = set(self.known)
        yield
        self.known = known

    @contextmanager
    def function(self, name: str, parameters: Iterable[str]) -> Iterator[str]:
        """Write a function beside the current one. Gives the call that passes it those locals."""
        outer = self._lines, self.depth
        self._lines, self.depth = [], 0
        call = f"{name}({', '.join((*self._shared, *parameters))})"
        with self.branch(), self.block(f"def {call}"):
            yield call
        self._finished += self._lines
        self._lines, self.depth = outer

    def load(self, name: str) -> Any:
        from dtom.bdi.compiler.runtime import RUNTIME  # which, at run time, compiles in its turn

        steps = [None, *(step for _, step in self._finished)]
        source_map = SourceMap(steps, self._names, self._clause)
        namespace = {**RUNTIME, **self._globals, "source_map": source_map}
        text = "\n".join(line for line, _ in self._finished)
        exec(compile(text, FILE_NAME, "exec"), namespace)
        return namespace[name]


def tuple_of(items: Iterable[str]) -> str:
    return f"({''.join(f'{item}, ' for item in items)})"
