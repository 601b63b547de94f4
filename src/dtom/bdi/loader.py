"""Reading a program's clauses and directives: includes, namespaces, functions and goal patterns."""

from __future__ import annotations

import re
from dataclasses import dataclass, field
from itertools import count
from pathlib import Path, PurePosixPath

from dtom.bdi.patterns import PATTERNS, apply_pattern
from dtom.errors import InputError
from dtom.logic import Literal, ParseError, Var, show
from dtom.logic.parser import Parser
from dtom.logic.terms import DEFAULT_NAMESPACE, Plan, Rule
from dtom.logic.tokens import END

_local_numbers = count(1)
_UNDECODED_BYTE = re.compile(r"[\udc80-\udcff]")


@dataclass
class Clauses:
    beliefs: list[Literal | Rule] = field(default_factory=list)
    goals: list[Literal] = field(default_factory=list)
    plans: list[Plan] = field(default_factory=list)
    rule_functions: dict[tuple[str, int], str] = field(default_factory=dict)
    declared_functions: list[str] = field(default_factory=list)  # to be supplied in Python
    warnings: list[str] = field(default_factory=list)

    def extend(self, other: Clauses) -> None:
        self.beliefs += other.beliefs
        self.goals += other.goals
        self.plans += other.plans
        self.declared_functions += other.declared_functions
        self.warnings += other.warnings
        self.rule_functions.update(other.rule_functions)


def find_file(name: str, folders: list[Path]) -> Path | None:
    """Paths into Jason's and JaCaMo's jars, such as `$jasonJar/x.asl`, count by file name alone."""
    path = PurePosixPath(name.replace("\\", "/").removeprefix("file:"))
    places = [*(folder / path for folder in folders), Path(path)]
    places += (folder / path.name for folder in folders[name.startswith("$") :])
    return next((place for place in places if place.is_file()), None)


def load_file(
    path: Path,
    search: list[Path],
    namespace: str = DEFAULT_NAMESPACE,
    including: tuple[Path, ...] = (),
) -> Clauses:
    try:
        text = path.read_text(encoding="utf-8-sig", errors="surrogateescape")
    except OSError as error:
        raise InputError(error.strerror or str(error), path) from None
    return load_text(text, str(path), search, namespace, (*including, path.resolve()))


def load_text(
    text: str,
    file: str,
    search: list[Path],
    namespace: str = DEFAULT_NAMESPACE,
    including: tuple[Path, ...] = (),
) -> Clauses:
    parser = _ProgramParser(text, file, search, including)
    parser.module = parser.namespace = namespace
    try:
        clauses = parser.clauses()
    except RecursionError:
        raise ParseError("this is nested too deeply", file, parser.line()) from None
    if parser.peek() != END:
        parser.fail("this { end } has no { begin ... }")
    return clauses


class _ProgramParser(Parser):
    def __init__(
        self, text: str, file: str, search: list[Path], including: tuple[Path, ...]
    ) -> None:
        super().__init__(text, file)
        self._folder = Path(file).parent
        self._search = search
        self._including = including
        for at, token in enumerate(() if text.isascii() else self.tokens):  # comments are no tokens
            if _UNDECODED_BYTE.search(token):
                self.at = at
                self.fail("this is not UTF-8 text; save it as UTF-8")

    def clauses(self) -> Clauses:
        clauses = Clauses()
        while (token := self.peek()) != END and (token, self.peek(1)) != ("{", "end"):
            self.variables = {}
            if self.accept("{"):
                self._directive(clauses)
            elif token in ("@", "+", "-", "^"):
                clauses.plans.append(self.plan())
            elif self.accept("!"):
                clauses.goals.append(self.plain_literal())
                self.expect(".", "'.' after an initial goal (a plan starts with +!)")
            else:
                head = self.plain_literal()
                is_rule = self.accept(":-")
                clauses.beliefs.append(Rule(":-", (head, self.term())) if is_rule else head)
                self.expect(".", "'&', '|' or '.'" if is_rule else "'.' or ':-'")
        return clauses

    def _directive(self, clauses: Clauses) -> None:
        is_block = self.accept("begin")
        start = self.at
        directive = self.plain_literal()
        self.expect("}")
        end, self.at = self.at, start  # errors point at the directive's name
        outer = self.module
        match directive.functor, directive.args:
            case "include", (str() as name, *rest) if len(rest) < 2:
                clauses.extend(self._include(name, *rest))
            case "namespace", (Literal(functor=name), *rest):
                self._declare_namespace(name, is_local=rest == [Literal("local")])
                self.module = self.namespace = self.local_namespaces.get(name, name)
            case "register_function", (str() as name, int() as arity, str() as predicate):
                clauses.rule_functions[name, arity] = predicate
            case "register_function", (str() as name,):
                clauses.declared_functions.append(name)
            case name, args if is_block and len(args) in PATTERNS.get(name, ()):
                pass
            case name, _ if is_block and name not in PATTERNS:
                clauses.warnings.append(
                    f"{self.file}:{self.line()}: the directive {name} is not known, so its plans "
                    "are loaded as they are; if it is a Java class, write out what it would add"
                )
            case _:
                self.fail(f"{show(directive)} is not a directive, or has the wrong arguments")
        self.at = end
        if is_block:
            inner = self.clauses()
            if not self.accept("{"):
                self.unexpected("{ end }")
            self.expect("end")
            self.expect("}")
            if directive.functor in PATTERNS:
                apply_pattern(directive, inner)
            clauses.extend(inner)
        self.module = self.namespace = outer

    def _declare_namespace(self, name: str, is_local: bool) -> None:
        if is_local and name not in self.local_namespaces:
            self.local_namespaces[name] = f"#{next(_local_numbers)}{name}"

    def _include(self, name: str, namespace: object = None) -> Clauses:
        folders = [self._folder, *self._search]
        path = find_file(name, folders)
        if path is None:
            self.fail(
                f"cannot find {name}; looked in {', '.join(dict.fromkeys(map(str, folders)))}"
            )
        if path.resolve() in self._including:
            self.fail(f"{name} includes itself")
        module = namespace.functor if isinstance(namespace, Literal) else self.module
        if isinstance(namespace, Var):
            module = f"ns{next(_local_numbers)}"
        module = self.local_namespaces.get(module, module)
        return load_file(path, self._search, module, self._including)
