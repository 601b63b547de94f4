"""A formula becomes nested loops: one for each query, with the tests between them.

Whatever offers a choice undoes the bindings of one alternative before it tries the next.

A rule has three forms. `once` is a plain function, for a caller that needs one proof. `nested` is a
generator. In `stacked`, a query does not call another rule: it yields it to `queries.proofs`, which
keeps the stack, so that recursion is not bounded by Python's.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from typing import Any

from dtom.bdi.compiler.matching import MatchWriter
from dtom.bdi.compiler.source import Source, tuple_of
from dtom.bdi.compiler.terms import TermWriter, all_of, computes, is_arithmetic, is_call
from dtom.bdi.registry import standard
from dtom.logic.beliefs import Clause
from dtom.logic.relations import RELATIONS
from dtom.logic.terms import FALSE, TRUE, Expr, Literal, Term, Var

_COMPARISONS = {"<": "<", "<=": "<=", ">": ">", ">=": ">=", "==": "==", "\\==": "!="}
_REACHED = "reached"
_ON_ANY_TERMS = {"==": "are_equal({}, {})", "\\==": "not are_equal({}, {})"}
_DEEPEST_BLOCK = 15  # Python allows 20 nested loops


def operands(formula: Term, op: str) -> list[Term]:
    """The parts of a conjunction or a disjunction."""
    if type(formula) is Expr and formula.op == op:
        return [part for side in formula.args for part in operands(side, op)]
    return [formula]


def with_traces(context: Term) -> Term:
    """The same, but it tells `trace_condition` of each part of its conjunction that it reaches."""
    parts = enumerate(operands(context, "&"))
    return _conjunction([each for at, part in parts for each in (Expr(_REACHED, (at,)), part)])


def only_compares(formula: Term) -> bool:
    if type(formula) is not Expr:
        return formula in (TRUE, FALSE)
    is_connective = formula.op in ("&", "|", "not")
    return all(map(only_compares, formula.args)) if is_connective else formula.op in _COMPARISONS


class FormulaWriter:
    def __init__(self, source: Source, stacked: bool = False) -> None:
        self.source = source
        self.terms = TermWriter(source, self._count)
        self.matches = MatchWriter(source, self.terms)
        self._stacked = stacked

    def prove(self, formula: Term, on_solution: Callable[[], None], once: bool = False) -> None:
        """Write loops that reach `on_solution` for each solution. With `once`, that returns."""
        goals = operands(formula, "&")
        with ExitStack() as blocks:
            while goals:
                tests = []
                while goals and (test := self.test(goals[0])) is not None:
                    tests.append(test)
                    del goals[0]
                blocks.enter_context(self.source.when(all_of(tests)))
                if goals and self.source.depth > _DEEPEST_BLOCK:
                    blocks.enter_context(self.each_solution(_conjunction(goals)))
                    break
                if goals:
                    goal = goals.pop(0)
                    blocks.enter_context(self._choice(goal, once and not goals))
            on_solution()

    def test(self, formula: Term) -> str | None:
        """An expression for a formula that has one solution at most; otherwise None."""
        if formula in (TRUE, FALSE):
            return str(formula == TRUE)
        if type(formula) is Literal:
            return self.aggregate(formula)
        if type(formula) is not Expr:
            return None
        if formula.op == _REACHED:
            return f"trace_condition(agent, {formula.args[0]}, locals(), source_map)"
        if formula.op == "not":
            return self._refutation(formula.args[0])
        if formula.op in _COMPARISONS:
            return self.comparison(formula)
        if formula.op not in RELATIONS:
            return None
        left, right = formula.args
        if formula.op == "=..":
            return f"holds('=..', {self.terms.build(left)}, {self.terms.build(right)}, trail)"
        if self.source.is_new(right) and not self.source.is_new(left):
            return self._unification(right, left, flip=True)
        if type(left) is Var and not self.source.is_new(left) and type(right) is not Var:
            return self._unification(right, left, flip=True)
        return self._unification(left, right, flip=False)

    def aggregate(self, action: Literal) -> str | None:
        """The test for `.findall`, `.setof` or `.count`, with its formula compiled too."""
        match action.functor, action.args:
            case ".findall", (template, formula, result):
                value = f"tuple({self._instances(template, formula)})"
            case ".setof", (template, formula, result):
                value = f"sorted_set({self._instances(template, formula)})"
            case ".count", (formula, result):
                value = self._count(formula)
            case _:
                return None
        return self.terms.match(result, value)

    def _count(self, formula: Term) -> str:
        source = self.source
        with source.function(source.temporary("solve"), source.known_in(formula)) as call:
            source.line("count = 0")
            FormulaWriter(source).prove_alternatives(formula, lambda: source.line("count += 1"))
            source.line("return count")
        is_query = type(formula) is Literal and formula not in (TRUE, FALSE)
        if not (scan := is_query and self.matches.count(formula)):  # type: ignore[arg-type]
            return call
        count = source.temporary()
        return f"({count} if ({count} := {scan}) is not None else {call})"

    def _instances(self, template: Term, formula: Term) -> str:
        source, writer = self.source, FormulaWriter(self.source)

        def collect() -> None:
            source.line(f"value = {writer.terms.build(template, type(template) is not Var)}")
            is_ready = "type(value) is Literal and value.known_ground or type(value) in SCALARS"
            source.line(f"values.append(value if {is_ready} else rename(value))")

        with source.function(
            source.temporary("solve"), source.known_in((template, formula))
        ) as call:
            source.line("values = []")
            writer.prove_alternatives(formula, collect)
            source.line("return values")
        return call

    def _unification(self, pattern: Term, value: Term, flip: bool) -> str:
        name = self.source.temporary()
        built = self.terms.build(value)
        if self.source.is_new(pattern):
            return self.terms.match(pattern, built)
        return f"({name} := {built}) is not None and {self.terms.match(pattern, name, flip)}"

    def comparison(self, formula: Term) -> str:
        """An expression for a formula that `only_compares`."""
        if type(formula) is not Expr:
            return str(formula == TRUE)
        if formula.op == "not":
            return f"(not {self.comparison(formula.args[0])})"
        if formula.op in ("&", "|"):
            parts = map(self.comparison, operands(formula, formula.op))
            return f"({(' and ' if formula.op == '&' else ' or ').join(parts)})"
        with self.source.branch():
            are_numbers, (left, right) = self.terms.numeric_operands(formula.args)
        general = _ON_ANY_TERMS.get(formula.op, "holds({op!r}, {}, {}, trail)")
        general = general.format(left, right, op=formula.op)
        return f"({left} {_COMPARISONS[formula.op]} {right} if {are_numbers} else {general})"

    def _refutation(self, formula: Term) -> str:
        if only_compares(formula):
            return f"not {self.comparison(formula)}"
        if not self._stacked:
            return f"refuted(trail, len(trail), {self._helper(formula, [], 'return')})"
        return f"refuted(trail, len(trail), (yield {self._helper(formula, [], 'yield')}))"

    def first_solution(self, formula: Term) -> tuple[str, list[str]]:
        """A call that gives the values of the named new variables, or None with nothing bound."""
        new = self.source.results_of(formula)
        return self._helper(formula, new, "return"), [self.source.name(each) for each in new]

    def tester(self, formula: Term) -> str:
        """A function of nothing, which gives None unless the formula holds."""
        self.terms.declare(self.source.results_of(formula))
        return f"partial({self._helper(formula, [], 'return').replace('(', ', ', 1)}"

    @contextmanager
    def each_turn(self, condition: Term) -> Iterator[None]:
        """The loop of a `for`. One through a list or a range needs no function of its own."""
        if type(condition) is Literal and condition.functor in (".member", ".range"):
            action = self.source.without_anonymous(condition)
            short_cut = self.shortcut(action)
            if short_cut and self.source.is_new(action.args[short_cut[1]]):
                with self.source.undoing(), self._listed(action, *short_cut):
                    yield
                return
        with self.each_solution(condition):
            yield

    @contextmanager
    def each_solution(self, formula: Term) -> Iterator[None]:
        """One loop over the solutions of any formula."""
        source = self.source
        new = source.results_of(formula)
        call, values = self._helper(formula, new, "yield"), source.temporary()
        names = [source.name(variable) for variable in new]
        with source.block(f"for {values} in {f'cycle([{call}])' if self._stacked else call}"):
            if self._stacked:
                source.line(f"if ({values} := (yield {values})) is None: break")
            source.line(f"{tuple_of(names)} = {values}")
            source.known.update(names)
            yield

    def _helper(self, formula: Term, new: list[Var], keyword: str) -> str:
        source = self.source

        def give_values() -> None:
            source.line(f"{keyword} {tuple_of([self.terms.build(each) for each in new])}")

        with source.function(source.temporary("solve"), source.known_in(formula)) as call:
            self.prove_alternatives(formula, give_values, once=keyword == "return")
        return call

    def prove_alternatives(
        self, formula: Term, on_solution: Callable[[], None], once: bool = False
    ) -> None:
        """Like `prove`, but it undoes all, and repeats `on_solution` for the sides of a `|`."""
        for alternative in operands(formula, "|"):
            with self.source.undoing(), self.source.branch():
                self.prove(alternative, on_solution, once)

    @contextmanager
    def _choice(self, goal: Term, once: bool) -> Iterator[None]:
        source, terms = self.source, self.terms
        if type(goal) is Expr and goal.op == "|" and once:
            call, names = self.first_solution(goal)
            with source.block(f"if (found := {call}) is not None"):
                source.line(f"{tuple_of(names)} = found")
                source.known.update(names)
                yield
        elif type(goal) is Expr and goal.op == "|":
            with self.each_solution(goal):
                yield
        elif type(goal) is Literal and "." not in goal.functor:
            with self.query(goal, once and not goal.annots):
                yield
        elif type(goal) is Literal:
            short_cut = self.shortcut(goal)
            with self._listed(goal, *short_cut) if short_cut else self._consulted(goal):
                yield
        else:
            with source.block(f"for _ in solve(agent, {terms.build(goal)})"), source.undoing():
                yield

    def shortcut(self, action: Literal) -> tuple[str, int] | None:
        """An expression for the values of one argument, or else for None; and its position."""
        source = self.source
        shortcut = standard.shortcuts.get((action.functor, len(action.args)))
        if shortcut is None:
            return None
        others = list(action.args)
        output = others.pop(shortcut.position)
        is_pattern = shortcut.takes_patterns and not computes(output, source.functions)
        if not (is_pattern or type(output) is Var):
            return None
        # The others are built again for the action itself, so no function may be called in them.
        if source.has_new(tuple(others)) or self.terms.calls(tuple(others)):
            return None
        args = ["agent"] * shortcut.takes_agent + [*map(self.terms.outermost, others)]
        tests = [f"agent.actions[{action.functor!r}] is {source.constant(shortcut.action)}"]
        if type(output) is Var and not (is_pattern or source.is_new(output)):
            tests.append(f"type({(name := source.name(output))}) is Var and {name}.ref is None")
        call = f"{source.constant(shortcut.values)}({', '.join(args)})"
        return f"({call} if {all_of(tests)} else None)", shortcut.position

    @contextmanager
    def _listed(self, action: Literal, values: str, position: int) -> Iterator[None]:
        source, terms = self.source, self.terms
        items, item = source.temporary(), source.temporary()
        with source.block(f"if ({items} := {values}) is None"), source.branch():
            args = terms.each(action.args, True)
            source.line(f"{items} = values_at(agent, {action.functor!r}, {args}, {position})")
        wanted = action.args[position]
        if type(wanted) is Var and not source.is_new(wanted):  # resolved once, for all the items
            wanted = self._kept(terms.build(wanted, True))
            items = f"likely_matches({source.name(wanted)}, {items})"
        loop = f"for {item} in {items}"
        with source.block(loop), source.undoing(), self.source.when(terms.match(wanted, item)):
            yield

    def _kept(self, expression: str) -> Var:
        variable = self.source.add_variable()
        self.source.line(f"{self.source.name(variable)} = {expression}")
        return variable

    @contextmanager
    def _consulted(self, action: Literal) -> Iterator[None]:
        source, terms = self.source, self.terms
        outputs = source.new_in(action)
        terms.declare(outputs)
        args = terms.each(action.args, True)
        cells = {name: source.temporary() for name in map(source.name, outputs)}
        for name, cell in cells.items():
            source.line(f"{cell} = {name}")
        with source.block(f"for _ in consult(agent, {action.functor!r}, {args})"):
            for name, cell in cells.items():
                source.line(f"{name} = deref({cell})")
            yield

    @contextmanager
    def query(self, goal: Literal, once: bool) -> Iterator[None]:
        source, terms, matches = self.source, self.terms, self.matches
        table, answer, asked = map(source.temporary, ("table", "answer", "asked"))
        goal = self._computed_once(goal)
        if any(map(terms.is_built_anew, goal.args)):
            source.line(f"{asked} = None")
        source.line(f"{table} = {matches.table_of(goal)}")
        candidates = matches.candidates(goal, table)
        with source.branch():
            about = f"agent, trail, {table}, {asked} := {terms.literal(goal)}"
        stacked = f"cycle([derive_stacked({about})])"
        nested = f"{'derive_once' if once else 'derive'}({about}, level)"
        derived = stacked if self._stacked else nested
        # No local holds the iterator, which must not outlast the loop.
        others = f"{derived} if {table}.rules else {candidates}"
        found = f"{table}.few_facts if {table}.few_facts is not None else {others}"
        same = f"{answer} is {asked}" if any(map(terms.is_built_anew, goal.args)) else ""
        with source.block(f"for {answer} in {found}"):
            if self._stacked:
                is_over = f"({answer} := (yield {answer})) is None"
                source.line(f"if type({answer}) is not Literal and {is_over}: break")
            with (
                source.undoing(),
                matches.arguments(goal.args, f"{answer}.args", same=same) as taken,
            ):
                with source.when(f"{table}.rules" if taken else "True"):
                    terms.take_values(taken)
                with matches.annotations(goal.annots, f"{answer}.annots", is_answer=True):
                    yield

    def _computed_once(self, goal: Literal) -> Literal:
        """Work out the query's arithmetic and functions before its loop."""
        args = list(goal.args)
        for at, arg in enumerate(args):
            if computes(arg, self.source.functions):
                args[at] = self._kept(self.terms.build(arg))
        return Literal(goal.functor, tuple(args), goal.annots, goal.negated, goal.namespace)


def _conjunction(goals: list[Term]) -> Term:
    formula = goals[-1]
    for goal in reversed(goals[:-1]):
        formula = Expr("&", (goal, formula))
    return formula


def compile_rule(clause: Clause, form: str) -> Any:
    """A function of (agent, trail, level, goal), which gives the goal for each proof."""
    results: list[Term] = []

    def postpone(term: Term) -> Term:
        """In `length([_|T], N + 1)`, the sum is known only once the body has been proved."""
        if is_arithmetic(term) or is_call(term, clause.functions):
            results.append(Expr("=", (result := Var(), term)))
            return result
        if type(term) is Literal:
            args, annots = tuple(map(postpone, term.args)), tuple(map(postpone, term.annots))
            return Literal(term.functor, args, annots, term.negated, term.namespace)
        return tuple(map(postpone, term)) if type(term) is tuple else term

    args, annots = tuple(map(postpone, clause.head.args)), tuple(map(postpone, clause.head.annots))
    body = _conjunction([clause.rule.args[1], *results])
    source = Source((args, annots, body), clause.functions, is_rule=True)
    formulas = FormulaWriter(source, stacked=form == "stacked")
    with (
        source.function("rule", ["goal"]),
        formulas.matches.arguments(args, "goal.args", flip=True) as taken,
    ):
        formulas.terms.take_values(taken)
        formulas.terms.declare(source.new_in(annots))
        with source.branch():
            fit = f"unify_annots(goal.annots, {formulas.terms.each(annots)}, trail)"
        once = form == "once"  # whose goal has no annotations
        answer = "return goal" if once else "yield resolve(goal) if goal.annots else goal"
        prove = formulas.prove_alternatives if len(operands(body, "|")) > 1 else formulas.prove
        with source.when("True" if once else f"not goal.annots or {fit}"):
            prove(body, lambda: source.line(answer), once)
    return source.load("rule")
