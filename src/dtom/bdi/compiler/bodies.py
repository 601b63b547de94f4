"""A plan becomes a function that tests its trigger and context, and a generator of its steps.

The generator yields a `Call` for a subgoal, and None when its turn is over: after every step while
the agent has anything else to do, and otherwise only at the end of a loop.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, nullcontext
from typing import Any

from dtom.bdi.compiler.changes import CHANGES, ChangeWriter
from dtom.bdi.compiler.formulas import FormulaWriter, only_compares, with_traces
from dtom.bdi.compiler.source import Source, tuple_of
from dtom.bdi.compiler.terms import computes, is_arithmetic, is_call
from dtom.bdi.intentions import event_key, sourced
from dtom.logic.printer import show
from dtom.logic.substitution import variables
from dtom.logic.terms import (
    EMPTY_BODY,
    TRUE,
    UNDEFINED,
    Body,
    Expr,
    Literal,
    Plan,
    Step,
    Term,
    Var,
    VarLiteral,
)


def compile_plan(
    plan: Plan, functions: frozenset[str], traced: bool, every_way: bool = False
) -> Any:
    """A function of (agent, trail, call) that gives the steps, if the plan applies.

    With `every_way`, it yields them for each solution of the context.
    """
    _, trigger, context, goal_condition, body, subplans = plan.args
    scope = (goal_condition, subplans) if subplans or goal_condition != UNDEFINED else None
    source = Source(plan, functions)
    writer = _BodyWriter(source, traced)
    pattern = trigger.args[0]

    def start_body() -> None:
        if body == EMPTY_BODY and not (scope or every_way):
            return source.line("return NO_STEPS")
        steps = writer.function(body, source.known_in(plan), scope)
        source.line(f"yield {steps}" if every_way else f"return {steps}")

    with source.function("select", ["call"]), writer.triggered_by(pattern):
        may_reject = traced and context != TRUE
        formula = with_traces(context) if may_reject else context
        writer.formulas.prove(formula, start_body, once=not every_way)
        if may_reject:
            source.line(f"trace_rejection(agent, {source.constant(plan)})")
    return source.load("select")


def compile_body(body: Body, traced: bool, is_last: bool) -> Callable[..., Any]:
    """For a body that is a variable's value: a function of (agent, trail, *its variables)."""
    source = Source(body, frozenset())
    source.known.update(names := source.names_in(body))
    call = _BodyWriter(source, traced).function(body, names, ends_plan=is_last)
    return source.load(call.partition("(")[0])  # type: ignore[no-any-return]


def _has_deadline(goal: Term) -> bool:
    annots = goal.args[2] if type(goal) is VarLiteral else getattr(goal, "annots", ())
    return any(type(each) is Literal and each.functor == "hard_deadline" for each in annots)


class _BodyWriter:
    def __init__(self, source: Source, traced: bool) -> None:
        self.source = source
        self.formulas = FormulaWriter(source)
        self.terms = self.formulas.terms
        self._changes = ChangeWriter(self.formulas.matches)
        self._traced = traced

    @contextmanager
    def triggered_by(self, pattern: Term) -> Iterator[None]:
        matches = self.formulas.matches
        if type(pattern) is Literal:
            with matches.arguments(pattern.args, "call[1]") as taken:
                self.terms.take_values(taken)
                with matches.annotations(pattern.annots, "call[2]", is_answer=False):
                    yield
        else:
            with self.source.when(self.terms.match(pattern, "literal_of(call)")):
                yield

    def function(
        self,
        body: Term,
        parameters: list[str],
        scope: tuple[Term, Term] | None = None,
        ends_plan: bool = True,
    ) -> str:
        source = self.source
        with source.function(source.temporary("steps"), parameters) as call:
            if scope:
                source.line(f"scope = enter_scope(agent, *{self.terms.quote(scope)})")
            self._body(body, last=ends_plan and not scope)
            if scope:
                source.line("yield from scope.stay()")
            source.line("return")
            source.line("yield")
        return call

    def _body(self, body: Term, last: bool) -> None:
        steps = body.args if type(body) is Body else (Step("", (body,)),)
        outer = self.source.step
        for at, step in enumerate(steps):
            self.source.step = step
            if self._traced:
                self.source.line(
                    f"trace_step(agent, {self.source.constant(step)}, locals(), source_map)"
                )
            with self.terms.taking_values(step if step.op == "!" else ()):
                self._step(step, last and at == len(steps) - 1)
        self.source.step = outer

    def _end_turn(self, last: bool) -> None:
        if not last:
            self.source.line("if agent.busy: yield")

    def _step(self, step: Step, last: bool) -> None:
        op, term = step.op, step.args[0]
        if op == "if":
            return self._if(step, last)
        if op == "" and type(term) is not Expr:
            return self._action(term, last)
        if op == "for":
            self._for(step)
        elif op == "while":
            self._while(step)
        elif op in ("|&|", "|||"):
            self._fork(step)
        elif op in ("!", "!!") and _has_deadline(term):
            self.source.line(f"goal = {self.terms.body_literal(term)}")
            self.source.line(f"deadline = set_deadline(agent, goal, {op == '!!'})")
            if op == "!":
                self.source.line("yield call_of('+!', goal, False)")
            self.source.line("deadline.cancel()" if op == "!" else "agent.achieve(goal)")
        elif op == "!":
            self.source.line(f"yield {self._call('+!', term, last)}")
        elif op == "!!":
            self.source.line(f"agent.achieve({self.terms.body_literal(term)})")
        elif op in CHANGES:
            return self._change_belief(step, last)
        else:
            self._test(term, op == "?", last)
        return self._end_turn(last)

    def _change_belief(self, step: Step, last: bool) -> None:
        source = self.source
        self._changes.change(step.op, step.args[0], self._traced)
        with source.block("if call"):
            source.line("yield call[0], call[1], call[2], True" if last else "yield call")
            if not last:  # an event with no plan has not used up this turn
                source.line("if agent.current.unplanned: agent.current.unplanned = False")
                source.line("elif agent.busy: yield")
        if not last:
            source.line("elif agent.busy: yield")

    def _call(self, op: str, goal: Term, last: bool) -> str:
        if type(goal) is not Literal:
            return f"call_of({op!r}, body_goal({self.terms.build(goal, True)}), {last})"
        goal = sourced(goal)
        if not self.terms.has_ordered_annots(goal):
            return f"call_of({op!r}, {self.terms.literal(goal)}, {last})"
        key = self.source.shared(event_key(op, goal))
        return f"({key}, {self.terms.each(goal.args)}, {self.terms.each(goal.annots)}, {last})"

    def _action(self, term: Term, last: bool) -> None:
        source, terms = self.source, self.terms
        if type(term) is not Literal:
            source.line(f"yield from perform(agent, trail, {terms.build(term, True)}, {last})")
            return self._end_turn(last)
        if (test := self.formulas.aggregate(term)) is not None:
            source.line(f"if not ({test}): raise ActionError")
            return self._end_turn(last)
        has_short_cut = self._short_cut(term, last) or self._abolition(term, last)
        with source.block("else") if has_short_cut else nullcontext(), terms.taking_values(term):
            return self._call_action(term, last)

    def _short_cut(self, action: Literal, last: bool) -> bool:
        """Write the usual case, if the action has one. The action itself belongs in an `else`."""
        if (short_cut := self.formulas.shortcut(action)) is None:
            return False
        values, position = short_cut
        if self._traced and type(action.args[position]) is not Var:
            return False
        with self.source.block(f"for value in {values} or ()"), self.source.branch():
            self._take_first(action.args[position], last)
        return True

    def _abolition(self, action: Literal, last: bool) -> bool:
        """The same for `.abolish`."""
        source = self.source
        match action.functor, action.args:
            case ".abolish", (Literal() as pattern,) if not computes(pattern, source.functions):
                self.terms.declare(source.new_in(pattern))
                is_standard = "agent.actions['.abolish'] is standard['.abolish']"
                are_found = f"(facts := {self._changes.all_facts(pattern)}) is not None"
                with source.block(f"if {is_standard} and {are_found}"):
                    source.line("for fact in facts: abolish_fact(agent, fact)")
                    self._end_turn(last)
                return True
        return False

    def _take_first(self, output: Term, last: bool) -> None:
        source = self.source
        with ExitStack() as blocks:
            if type(output) is Var and source.is_new(output):
                source.line(f"{source.name(output)} = value")
            else:
                blocks.enter_context(source.undoing())
                blocks.enter_context(source.when(self.terms.match(output, "value")))
            self._end_turn(last)
            source.line("break")

    def _call_action(self, term: Literal, last: bool) -> None:
        source, terms = self.source, self.terms
        if "." in term.functor:
            action = f"agent.actions[{term.functor!r}]"
            options = ""
            if term.functor == ".wait" and term.args and self._is_formula(term.args[0]):
                solution = f"{{'solution': {self.formulas.tester(term.args[0])}}}"
                options = f", **({solution} if {action} is standard['.wait'] else {{}})"
            args = "".join(f", {terms.build(arg, True)}" for arg in term.args)
            source.line(f"outcome = {action}(agent{args}{options})")
        else:
            source.line(f"outcome = act(agent, {terms.literal(term, True)})")
        source.line("if outcome is not None and outcome is not True and waits(outcome): yield")
        if not last:
            source.line("elif agent.busy: yield")

    def _is_formula(self, term: Term) -> bool:
        if type(term) is Literal:
            is_count = term.functor == ".count" and len(term.args) == 2
            return is_count or not is_call(term, self.source.functions)
        return type(term) is Expr and not is_arithmetic(term)

    def _test(self, formula: Term, is_goal: bool, last: bool) -> None:
        source = self.source
        if is_goal:
            failure = f"ActionError({f'Failed to test {show(formula)!r}'!r}, 'test_goal_failed')"
        else:
            message = f"Constraint {show(formula)} was not satisfied"
            failure = f"ActionError({message!r}, 'constraint_failed')"
        if (test := self.formulas.test(formula)) is not None:
            source.line(f"if not ({test}): raise {failure}")
            return
        if type(formula) is Literal and not (formula.annots or "." in formula.functor):
            names = [*map(source.name, source.results_of(formula))]
            with source.branch(), self.formulas.query(source.without_anonymous(formula), once=True):
                source.line("break")
        else:
            call, names = self.formulas.first_solution(formula)
            source.line(f"if (found := {call}) is not None: {tuple_of(names)} = found")
        with source.block("else"), source.branch():
            if type(formula) is Expr:
                source.line(f"raise {failure}")
            else:
                query = self.terms.build(formula)
                source.line(f"yield test_call(agent, {query}, {failure}, {last})")
        source.known.update(names)

    def _condition(self, formula: Term) -> tuple[str, list[str]]:
        if only_compares(formula):
            return self.formulas.comparison(formula), []
        call, names = self.formulas.first_solution(formula)
        return f"(found := {call}) is not None", names

    def _take(self, names: list[str]) -> None:
        if names:
            self.source.line(f"{tuple_of(names)} = found")
            self.source.known.update(names)

    def _if(self, step: Step, last: bool) -> None:
        """A chain of elif stays flat, however long it is."""
        source = self.source
        used_later = source.new_in(step)
        keyword = "if"
        rest: Any = Body(";", (step,))
        while type(rest) is Body and len(rest.args) == 1 and rest.args[0].op == "if":
            condition, body, *otherwise = rest.args[0].args
            test, names = self._condition(condition)
            if keyword == "elif":  # as in Jason, each test is a step
                test = f"(agent.busy and (yield)) or {test}"
            with source.block(f"{keyword} {test}"), source.branch():
                self._take(names)
                self._branch(body, used_later, last)
            keyword, rest = "elif", otherwise[0] if otherwise else Body(";", ())
        with source.block("else"), source.branch():
            self._branch(rest, used_later, last)
        source.known.update(map(source.name, used_later))

    def _branch(self, body: Body, used_later: list[Var], last: bool) -> None:
        self._end_turn(last and not body.args)
        self._body(body, last)
        self.terms.declare(used_later)

    def _for(self, step: Step) -> None:
        condition, body = step.args
        with self.source.branch(), self.formulas.each_turn(condition):
            self.source.line("yield")
            self._body(body, last=False)

    def _while(self, step: Step) -> None:
        source = self.source
        condition, body = step.args
        mark = source.temporary("mark")
        source.line(f"{mark} = len(trail)")
        test, names = self._condition(condition)
        with source.block(f"while {test}"), source.branch():
            self._take(names)
            source.line("yield")
            self._body(body, last=False)
            source.undo_to(mark)

    def _fork(self, step: Step) -> None:
        source = self.source
        self.terms.declare(list(variables(step)))
        names = source.names_in(step)
        calls = [self.function(branch, names, ends_plan=False) for branch in step.args]
        branches = tuple_of(call.partition("(")[0] for call in calls)
        source.line(f"fork(agent, {step.op == '|&|'}, {branches}, {tuple_of(names)})")
        source.line("yield")
