"""The terms of AgentSpeak.

Numbers are int and float, strings are str, and a list is a tuple. Nothing here changes once it is
made, except `Var.ref`, which unification sets and backtracking clears.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import lru_cache
from itertools import count
from typing import Any, Final, Self, TypeAlias

Term: TypeAlias = "int | float | str | tuple[Term, ...] | Literal | Var | Form | ObjectTerm"

DEFAULT_NAMESPACE: Final = "default"
CALL: Final = "call"
SERIALS: Final = count(1)
_blank: Callable[[type], Any] = object.__new__  # quicker than a call of the class


class Literal:
    """`namespace::~functor(args)[annots]`. An atom is a literal with no arguments.

    Annotations are a set: they are kept in the standard order, without repeats.
    """

    __slots__ = (
        "annots",
        "args",
        "functor",
        "known_ground",
        "known_hash",
        "known_order",
        "namespace",
        "negated",
    )

    def __init__(
        self,
        functor: str,
        args: tuple[Term, ...] = (),
        annots: tuple[Term, ...] = (),
        negated: bool = False,
        namespace: str = DEFAULT_NAMESPACE,
    ) -> None:
        self.functor: Final = functor
        self.args: Final[tuple[Term, ...]] = args if type(args) is tuple else tuple(args)
        self.annots: Final[tuple[Term, ...]] = (
            annots if type(annots) is tuple and len(annots) < 2 else as_set(annots)
        )
        self.negated: Final = negated
        self.namespace: Final = namespace
        self.known_ground = False
        self.known_hash = 0
        self.known_order: tuple[Any, ...] = ()

    def __eq__(self, other: object) -> bool:
        return (
            type(other) is Literal
            and self.functor == other.functor
            and self.args == other.args
            and self.annots == other.annots
            and self.negated == other.negated
            and self.namespace == other.namespace
        )

    def __hash__(self) -> int:
        if not self.known_hash:
            self.known_hash = hash((self.functor, self.args, self.annots, self.negated))
        return self.known_hash

    def __reduce__(self) -> tuple[Any, ...]:
        # A hash must not travel: another process hashes strings differently.
        return Literal, (self.functor, self.args, self.annots, self.negated, self.namespace)

    def __repr__(self) -> str:
        return _show(self)

    @property
    def is_atom(self) -> bool:
        return not (self.args or self.annots or self.negated)

    def annotation(self, functor: str) -> Literal | None:
        """The first annotation with this functor."""
        for annot in self.annots:
            if type(annot) is Literal and annot.functor == functor:
                return annot
        return None

    def with_annots(self, annots: tuple[Term, ...] = ()) -> Literal:
        """The same literal with these annotations in place of its own."""
        return Literal(self.functor, self.args, annots, self.negated, self.namespace)

    def annotated(self, *annots: Term) -> Literal:
        """The same literal with these annotations beside its own."""
        return Literal(self.functor, self.args, self.annots + annots, self.negated, self.namespace)

    def negation(self) -> Literal:
        """`~p` for `p`, and `p` for `~p`."""
        return Literal(self.functor, self.args, self.annots, not self.negated, self.namespace)

    def in_namespace(self, namespace: str) -> Literal:
        return Literal(self.functor, self.args, self.annots, self.negated, namespace)


def assembled(
    functor: str,
    args: tuple[Term, ...],
    annots: tuple[Term, ...],
    negated: bool,
    namespace: str,
    known_ground: bool,
) -> Literal:
    """A literal whose annotations are in order already."""
    literal = _blank(Literal)
    literal.functor = functor
    literal.args = args
    literal.annots = annots
    literal.negated = negated
    literal.namespace = namespace
    literal.known_ground = known_ground
    literal.known_hash = 0
    literal.known_order = ()
    return literal  # type: ignore[no-any-return]


@lru_cache(maxsize=4096)
def atom(name: str) -> Literal:
    """Atoms that are shared compare at once, by identity."""
    return assembled(name, (), (), False, DEFAULT_NAMESPACE, True)


class Var:
    """A variable. One that was written has serial 0; those made in a run are numbered by age."""

    __slots__ = ("name", "ref", "serial")

    def __init__(self, name: str = "_", serial: int = 0) -> None:
        self.name = name
        self.serial = serial
        self.ref: Term | None = None

    def __eq__(self, other: object) -> bool:
        return type(other) is Var and self.serial == other.serial and self.name == other.name

    def __hash__(self) -> int:
        return self.serial or hash(self.name)

    def __repr__(self) -> str:
        return _show(self)


def fresh(name: str = "_") -> Var:
    """A variable that is equal to no other."""
    variable: Var = _blank(Var)
    variable.name = name
    variable.serial = next(SERIALS)
    variable.ref = None
    return variable


class ObjectTerm:
    """Base of Python objects that travel as terms, such as sets. They print by `str`."""

    __slots__ = ()


class Function(ObjectTerm):
    """`Expr(CALL, (literal, function))` is a call that waits for its arguments, as `X + 1` does."""

    __slots__ = ("apply",)

    def __init__(self, apply: Callable[[Literal], Term]) -> None:
        self.apply = apply

    def __eq__(self, other: object) -> bool:
        return type(other) is Function  # the literal beside it says which

    def __hash__(self) -> int:
        return 0


class Form:
    """Base of all other syntax: an operator and its parts, so that one walk serves every kind."""

    __slots__ = ("args", "op")

    def __init__(self, op: str, args: tuple[Any, ...]) -> None:
        self.op: Final = op
        self.args: Final = args

    def rebuilt(self, args: tuple[Term, ...]) -> Self:
        return type(self)(self.op, args)

    def __eq__(self, other: object) -> bool:
        return (
            isinstance(other, Form)
            and type(other) is type(self)
            and self.op == other.op
            and self.args == other.args
        )

    def __hash__(self) -> int:
        return hash((self.op, self.args))

    def __repr__(self) -> str:
        return _show(self)


class Expr(Form):
    """Arithmetic (`+`, `div`), a relation (`<`, `=..`) or a connective (`&`, `|`, `not`)."""

    __slots__ = ()


class OpenList(Form):
    """`[a,b|Tail]`: op is `|`, args are the items and then the tail."""

    __slots__ = ()


class MoreAnnots(Form):
    """The `|Tail` that may end a literal's annotations: op is `|`, args is the tail alone."""

    __slots__ = ()


class VarLiteral(Form):
    """`NS::~X[annots]`, a literal whose core or namespace is a variable.

    op is `~` or empty; args are the namespace, the core and the tuple of annotations.
    """

    __slots__ = ()


class Fragment(Form):
    """Part of a plan. As in Jason, `.print` gives it braces only if it was written with them."""

    __slots__ = ("braced",)

    def __init__(self, op: str, args: tuple[Any, ...], braced: bool = False) -> None:
        super().__init__(op, args)
        self.braced = braced

    def rebuilt(self, args: tuple[Term, ...]) -> Self:
        return type(self)(self.op, args, self.braced)


class Trigger(Fragment):
    """`+!goal`: op is `+`, `-` or `^`, then `!`, `?` or nothing; args is the literal alone."""

    __slots__ = ()


class Rule(Form):
    """`head :- body`: op is `:-`."""

    __slots__ = ()


class Placed(Form):
    """Syntax that remembers where it was written."""

    __slots__ = ("place",)

    def __init__(self, op: str, args: tuple[Any, ...], place: Place | None = None) -> None:
        super().__init__(op, args)
        self.place = place

    def rebuilt(self, args: tuple[Term, ...]) -> Self:
        return type(self)(self.op, args, self.place)


class Step(Placed):
    """One step of a plan.

    op is a prefix (`!`, `!!`, `?`, `+`, `++`, `+>`, `-`, `--`, `-+`) or, for an action or a
    relation, empty; args is then the term alone. `if`, `for` and `while` have a condition and
    bodies; `|&|` and `|||` have bodies.
    """

    __slots__ = ()


class Body(Fragment):
    """`{ a; b }`: op is `;`, args are the steps."""

    __slots__ = ()

    def rebuilt(self, args: tuple[Any, ...]) -> Self:
        """A step that was a variable, and has become a body, gives way to that body's steps."""
        steps: list[Step] = []
        for step in args:
            is_body = not step.op and type(step.args[0]) is Body
            steps.extend(step.args[0].args if is_body else (step,))
        return super().rebuilt(tuple(steps))


class Plan(Placed):
    """`@label trigger : context <: goal_condition <- body. { subplans }`: op is `<-`.

    args are those six, with `UNDEFINED` for a label or goal condition that is left out.
    """

    __slots__ = ()


Place: TypeAlias = tuple[str, int]  # file and line

TRUE: Final = atom("true")
FALSE: Final = atom("false")
UNDEFINED: Final = Literal("undefined")
EMPTY_BODY: Final = Body(";", ())
SELF: Final = atom("self")
SOURCE_SELF: Final = assembled("source", (SELF,), (), False, DEFAULT_NAMESPACE, True)

_END = -1  # in an order key, it ends a sequence, which so comes before a longer one
_STEP_NAMES = {
    "": "action",
    "!": "achieve",
    "!!": "achieveNF",
    "?": "test",
    "+": "addBel",
    "++": "addBelNewFocus",
    "+>": "addBelEnd",
    "-": "delBel",
    "--": "delBelNewFocus",
    "-+": "delAddBel",
}


def is_local(namespace: str) -> bool:
    """The name that a local namespace is given is one that no variable may discover."""
    return namespace.startswith("#")


def open_list(items: tuple[Term, ...], tail: Term) -> Term:
    """`[items|tail]`, as a tuple if the tail is one."""
    if type(tail) is tuple:
        return items + tail
    if type(tail) is OpenList:
        return OpenList("|", items + tail.args)
    return OpenList("|", (*items, tail)) if items else tail


def var_literal(namespace: Term, negated: bool, core: Term, annots: tuple[Term, ...]) -> Term:
    """`namespace::~core[annots]`: a Literal once the namespace and the core are known."""
    is_default = type(namespace) is Literal and namespace.functor == DEFAULT_NAMESPACE
    if type(core) is Literal and type(namespace) is Literal:
        name = core.namespace if is_default else namespace.functor
        return Literal(core.functor, core.args, core.annots + annots, core.negated or negated, name)
    if type(core) in (Var, Literal, VarLiteral):
        return VarLiteral("~" if negated else "", (namespace, core, annots))
    return core


def as_structure(term: Term) -> Term:
    """A plan is also `plan(Label,Trigger,Context,Body)`, and `{ !g }` is also `achieve(g)`."""
    if type(term) is Plan:
        label, trigger, context, _, body, _ = term.args
        return Literal("plan", (label, trigger, context, body))
    if type(term) is Body and len(term.args) == 1 and term.args[0].op in _STEP_NAMES:
        op, (content,) = term.args[0].op, term.args[0].args
        if not op and type(content) is Expr:
            return Literal("constraint", (content,))
        is_internal = not op and type(content) is Literal and "." in content.functor
        return Literal("internalAction" if is_internal else _STEP_NAMES[op], (content,))
    return term


def order_key(term: Term) -> tuple[Any, ...]:
    """Sorts terms as Jason does: numbers, strings, lists, literals, variables.

    The key is flat, since nested tuples are slow to compare.
    """
    if type(term) is int:
        return 0, term
    if type(term) is Literal and term.known_order:
        return term.known_order
    key: list[Any] = []
    _spell(term, key)
    if type(term) is Literal and term.known_ground:
        term.known_order = tuple(key)
        return term.known_order
    return tuple(key)


def _spell(term: Term, key: list[Any]) -> None:
    if type(term) is Literal:
        key += 3, term.namespace, term.functor, term.negated
        _spell_each(term.args, key)
        if term.annots:
            _spell_each(term.annots, key)
        else:
            key.append(_END)
    elif isinstance(term, (float, int)):
        key += 0, term
    elif isinstance(term, str):
        key += 1, term
    elif isinstance(term, tuple):
        key.append(2)
        _spell_each(term, key)
    elif isinstance(term, Var):
        key += 5, term.name, term.serial
    else:
        key += 6 if type(term) is MoreAnnots else 4, str(term)


def _spell_each(terms: tuple[Term, ...], key: list[Any]) -> None:
    for term in terms:
        if type(term) is int:
            key += 0, term
        elif type(term) is Literal and (term.known_order or not term.args):
            key += term.known_order or order_key(term)
        else:
            _spell(term, key)
    key.append(_END)


def sorted_set(terms: Iterable[Term]) -> tuple[Term, ...]:
    return tuple(sorted(dict.fromkeys(terms), key=order_key))


def as_set(annots: Iterable[Term]) -> tuple[Term, ...]:
    """Annotations in the standard order, without repeats."""
    annots = tuple(annots)
    previous = ""
    for annot in annots:
        if (
            type(annot) is not Literal
            or annot.functor <= previous
            or annot.namespace != DEFAULT_NAMESPACE
        ):
            break
        previous = annot.functor
    else:
        return annots
    by_functor = {
        annot.functor: annot
        for annot in annots
        if type(annot) is Literal and annot.namespace == DEFAULT_NAMESPACE
    }
    if len(by_functor) == len(annots):  # the usual case, in which the functors give the order
        return tuple(map(by_functor.__getitem__, sorted(by_functor)))
    distinct = sorted_set(annots)
    if len(distinct) < len(annots):  # in `[source(_),source(_)]`, each `_` is another variable
        others = sorted_set([each for each in annots if not _has_anonymous(each)])
        return tuple(sorted((*others, *filter(_has_anonymous, annots)), key=order_key))
    return distinct


def _has_anonymous(term: Term) -> bool:
    if type(term) is Literal:
        return any(map(_has_anonymous, term.args))
    return type(term) is Var and term.name == "_" and not term.serial


def _show(term: Term) -> str:
    from dtom.logic.printer import show  # the printer imports this module

    return show(term)
