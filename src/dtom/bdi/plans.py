"""The plan library. Agents share one until they add or remove a plan."""

from __future__ import annotations

from collections.abc import Container, Hashable, Iterable, Mapping, Sequence
from typing import Any

from dtom.bdi.compiler.bodies import compile_plan
from dtom.bdi.compiler.terms import computes
from dtom.bdi.intentions import EventKey, event_key
from dtom.bdi.registry import ActionError
from dtom.bdi.stream import EVERYTHING
from dtom.logic import Literal, Term, Var
from dtom.logic.substitution import substitute
from dtom.logic.table import index_key
from dtom.logic.terms import DEFAULT_NAMESPACE, UNDEFINED, Plan, Trigger, VarLiteral

_ATOMIC = Literal("atomic")
_MOST_CACHED_KEYS = 10_000
_MOST_REMOVED_KEPT = 100
_WORTH_NARROWING = 8


class LibraryPlan:
    """`select(agent, trail, call)` gives the plan's steps if it applies, and otherwise None."""

    __slots__ = (
        "_every_way",
        "_shape",
        "_traced",
        "atomic",
        "functions",
        "key",
        "label",
        "plan",
        "select",
        "trigger",
    )

    def __init__(
        self, plan: Plan, functions: frozenset[str] = frozenset(), traced: bool = False
    ) -> None:
        self.plan = plan
        self.functions = functions
        self.label: Literal = plan.args[0]
        self.trigger: Trigger = plan.args[1]
        self.atomic = _ATOMIC in self.label.annots
        pattern = self.trigger.args[0]
        self.key = event_key(self.trigger.op, pattern) if type(pattern) is Literal else None
        self._shape: Literal | None = None
        self._every_way: Any = None
        self._traced = self if traced else None
        self.select: Any = self._compile

    @property
    def shape(self) -> Literal:
        self._shape = self._shape or shape_of(self.plan)
        return self._shape

    @property
    def traced(self) -> LibraryPlan:
        """The same plan, compiled to tell of each condition and each step."""
        self._traced = self._traced or LibraryPlan(self.plan, self.functions, traced=True)
        return self._traced

    def relabelled(self, label: Literal) -> LibraryPlan:
        """It shares the compiled code, which takes far longer to make than to run."""
        twin = LibraryPlan(with_label(self.plan, label), self.functions)
        twin._shape = self._shape
        if self.select != self._compile:
            twin.select = self.select
        return twin

    def _compile(self, *arguments: object) -> Any:
        self.select = self._compiled()
        return self.select(*arguments)

    def in_every_way(self, *arguments: object) -> Any:
        """Like `select`, but an iterator with the steps for each solution of the context."""
        self._every_way = self._every_way or self._compiled(every_way=True)
        return self._every_way(*arguments)

    def _compiled(self, every_way: bool = False) -> Any:
        try:
            return compile_plan(self.plan, self.functions, self._traced is self, every_way)
        except SyntaxError:
            raise ActionError(f"the plan for {self.trigger} nests its loops too deeply") from None

    def may_handle(self, key: EventKey) -> bool:
        """For a trigger with a variable in place of its literal or of its namespace."""
        op, functor, arity, negated, namespace = key
        pattern = self.trigger.args[0]
        if self.trigger.op != op or functor.startswith("jag_"):
            return False
        if type(pattern) is not VarLiteral:
            return namespace == DEFAULT_NAMESPACE
        space, core, _ = pattern.args
        if type(space) is Literal and space.functor != namespace:
            return False
        if type(core) is Literal:
            return (core.functor, len(core.args), bool(pattern.op)) == (functor, arity, negated)
        return negated or not pattern.op


def shape_of(plan: Plan) -> Literal:
    """Equal for plans that differ only in their labels and their variables."""
    numbers: dict[int, Var] = {}

    def numbered(variable: Var) -> Var:
        return numbers.setdefault(id(variable), Var(f"V{len(numbers)}"))

    return Literal("shape", substitute(plan.args[1:], numbered))


def label_key(label: Literal) -> Term:
    return label.with_annots()


def with_label(plan: Plan, label: Literal) -> Plan:
    return plan.rebuilt((label, *plan.args[1:]))


def named(plan: Plan, number: int) -> Plan:
    """The plan, under a label of the library's making if it has none."""
    label = plan.args[0]
    if type(label) is not Literal:
        label = UNDEFINED
    if label.functor != UNDEFINED.functor:
        return plan
    return with_label(plan, Literal(f"p__{number}", (), label.annots))


class _ByArgument:
    """The plans for one event, by the argument whose constants best tell their triggers apart."""

    def __init__(self, plans: Sequence[LibraryPlan], arity: int) -> None:
        self._position = max(range(arity), key=lambda at: len({_value(it, at) for it in plans}))
        self._plans = plans
        self._for_any: list[LibraryPlan] = []
        self._by_value: dict[Hashable, list[LibraryPlan]] = {}
        for plan in plans:
            self.append(plan)

    def append(self, plan: LibraryPlan) -> None:
        if (value := _value(plan, self._position)) is not None:
            self._by_value.setdefault(value, [*self._for_any]).append(plan)
        else:
            for plans in (self._for_any, *self._by_value.values()):
                plans.append(plan)

    def plans_for(self, args: tuple[Term, ...]) -> Sequence[LibraryPlan]:
        value = index_key(args[self._position])
        return self._plans if value is None else self._by_value.get(value, self._for_any)


def _value(plan: LibraryPlan, position: int) -> Hashable:
    if plan.key is None or computes(arg := plan.trigger.args[0].args[position], plan.functions):
        return None
    return index_key(arg)


class PlanLibrary:
    """`library[key]` gives the plans for an event, in order. Change only one that is `unshared`."""

    __slots__ = (
        "_by_argument",
        "_by_key",
        "_by_label",
        "_by_shape",
        "_functors",
        "_in_order",
        "_lists",
        "_next_rank",
        "_ranks",
        "_removed",
        "function_names",
        "has_message_plans",
        "has_meta_plans",
        "has_sleep_plans",
        "heeded",
        "is_shared",
        "rule_functions",
        "short_lists",
    )

    def __init__(
        self,
        plans: Iterable[LibraryPlan] = (),
        rule_functions: Mapping[tuple[str, int], str] | None = None,
    ) -> None:
        self.rule_functions = rule_functions or {}  # name and arity, to the rule's functor
        self.function_names = frozenset(name for name, _ in self.rule_functions)
        self.is_shared = True
        self.has_meta_plans = self.has_message_plans = self.has_sleep_plans = False
        self._functors: dict[str, set[str]] = {"+": set(), "-": set()}
        # By operator, the beliefs for whose changes there may be plans.
        self.heeded: dict[str, Container[str]] = {**self._functors}
        self._ranks: dict[LibraryPlan, int] = {}
        self._next_rank = 0
        self._by_key: dict[EventKey | None, dict[LibraryPlan, None]] = {}
        # These are made when first needed.
        self._lists: dict[EventKey, list[LibraryPlan]] = {}
        self.short_lists: dict[EventKey, list[LibraryPlan]] = {}  # those not worth narrowing
        self._in_order: tuple[LibraryPlan, ...] | None = None
        self._by_argument: dict[EventKey, _ByArgument] = {}
        self._by_label: dict[Term, LibraryPlan] = {}
        self._by_shape: dict[Literal, list[LibraryPlan]] = {}
        self._removed: dict[Literal, LibraryPlan] = {}  # by shape, oldest first
        for plan in plans:
            self.add(plan)

    def __getitem__(self, key: EventKey) -> list[LibraryPlan]:
        if (plans := self._lists.get(key)) is not None:
            return plans
        general = (plan for plan in self._by_key.get(None, ()) if plan.may_handle(key))
        plans = sorted((*self._by_key.get(key, ()), *general), key=self._ranks.__getitem__)
        if len(self._lists) > _MOST_CACHED_KEYS + len(self._by_key):
            self._forget(None)  # others choose the names that we are sent
        self._lists[key] = plans
        return plans

    @property
    def plans(self) -> tuple[LibraryPlan, ...]:
        if self._in_order is None:
            self._in_order = tuple(sorted(self._ranks, key=self._ranks.__getitem__))
        return self._in_order

    def narrowed(self, key: EventKey, args: tuple[Term, ...]) -> Sequence[LibraryPlan]:
        """The plans for an event, without most of those whose trigger cannot match it."""
        if key not in self._by_argument:
            plans = self[key]
            if len(plans) <= _WORTH_NARROWING or not args:
                return self.short_lists.setdefault(key, plans)
            self._by_argument[key] = _ByArgument(plans, len(args))
        return self._by_argument[key].plans_for(args)

    def names(self, key: EventKey) -> bool:
        """Whether a plan is written for this very event, and not for any."""
        return key in self._by_key

    def labelled(self, label: Literal) -> LibraryPlan | None:
        if not self._by_label:
            self._by_label = {label_key(plan.label): plan for plan in reversed(self.plans)}
        return self._by_label.get(label_key(label))

    def with_shape(self, shape: Literal) -> LibraryPlan | None:
        if not self._by_shape:
            for known in self.plans:
                self._by_shape.setdefault(known.shape, []).append(known)
        return next(iter(self._by_shape.get(shape, ())), None)

    def take_removed(self, shape: Literal) -> LibraryPlan | None:
        """One that was here lately, and so need not be compiled again."""
        return self._removed.pop(shape, None)

    def with_plans(self, plans: Iterable[LibraryPlan]) -> PlanLibrary:
        return PlanLibrary(plans, self.rule_functions)

    def unshared(self) -> PlanLibrary:
        library = self.with_plans(self.plans) if self.is_shared else self
        library.is_shared = False
        return library

    def add(self, plan: LibraryPlan, first: bool = False) -> None:
        self._next_rank += 1
        self._enter(plan, -self._next_rank if first else self._next_rank)
        if first or plan.key is None:
            self._forget(plan.key)
        elif plan.key in self._lists:
            self._lists[plan.key].append(plan)
            self.short_lists.pop(plan.key, None)
            if plan.key in self._by_argument:
                self._by_argument[plan.key].append(plan)

    def replace(self, old: LibraryPlan, new: LibraryPlan) -> None:
        rank = self._ranks[old]
        self.remove(old)
        self._enter(new, rank)

    def remove(self, plan: LibraryPlan) -> None:
        del self._ranks[plan], self._by_key[plan.key][plan]
        if not self._by_key[plan.key]:
            del self._by_key[plan.key]
        self._in_order = None
        self._forget(plan.key)
        self._by_label.pop(label_key(plan.label), None)
        if self._by_shape:
            self._by_shape[plan.shape].remove(plan)
            if not self._by_shape[plan.shape]:
                del self._by_shape[plan.shape]
                self._removed[plan.shape] = plan
                if len(self._removed) > _MOST_REMOVED_KEPT:
                    del self._removed[next(iter(self._removed))]
        if any(_kinds(plan)):
            self.has_meta_plans = self.has_message_plans = self.has_sleep_plans = False
            for other in self._ranks:
                self._note_kinds(other)

    def _enter(self, plan: LibraryPlan, rank: int) -> None:
        self._ranks[plan] = rank
        self._by_key.setdefault(plan.key, {})[plan] = None
        self._in_order = None
        if self._by_label:
            self._by_label[label_key(plan.label)] = plan
        if self._by_shape:
            self._by_shape.setdefault(plan.shape, []).append(plan)
        self._note_kinds(plan)
        if plan.trigger.op in ("+", "-"):
            if plan.key:
                self._functors[plan.trigger.op].add(plan.key[1])
            else:
                self.heeded[plan.trigger.op] = EVERYTHING

    def _note_kinds(self, plan: LibraryPlan) -> None:
        is_meta, is_for_messages, is_for_sleep = _kinds(plan)
        self.has_meta_plans |= is_meta
        self.has_message_plans |= is_for_messages
        self.has_sleep_plans |= is_for_sleep

    def _forget(self, key: EventKey | None) -> None:
        """What was worked out for this event, or for all."""
        for cache in (self._lists, self.short_lists, self._by_argument):
            if key is None:
                cache.clear()
            else:
                cache.pop(key, None)


def _kinds(plan: LibraryPlan) -> tuple[bool, bool, bool]:
    functor = plan.key and plan.key[1]
    is_for_sleep = functor in ("jag_sleeping", "jag_awaking")
    return plan.trigger.op.startswith("^"), functor == "kqml_received", is_for_sleep
