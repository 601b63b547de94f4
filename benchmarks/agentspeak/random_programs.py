"""Random AgentSpeak programs that print what they do: python random_programs.py SEED

A variable's first letter gives its sort: Number, Atom, List, String, any Term, or a goal's Result,
which may stay unbound. Every program ends, because a plan or a rule uses only the events or the
rules that come after its own.

The programs keep clear of what docs/reference/jason-differences.md lists. So no loop over beliefs
changes them, and failure plans and those for `REMOVALS_WATCHED` call goals through `!attempt`.
"""

import sys
from random import Random

FACTS = {"p": "N", "~p": "N", "q": "AN", "r": "ANN", "s": "L", "t": "T", "u": "S", "on": ""}
WATCHED = {"e1": "N", "e2": "A"}  # beliefs whose changes have plans
REMOVALS_WATCHED = "e2"
DERIVED = {"d1": "N", "d2": "AN", "d3": "NN"}
GOALS = {"g1": "NR", "g2": "ANR", "g3": "LN", "g4": "TR", "g5": ""}
ASKED = {"ask": "NR"}  # test goals that have plans
SORTS = {**FACTS, **WATCHED, **DERIVED, **GOALS, **ASKED}
EVENTS = ["g1", "e1", "g2", "g3", "ask", "e2", "g4", "g5"]
COMMON = """\
mem(X, [X|_]). mem(X, [_|T]) :- mem(X, T).
app([], L, L). app([H|T], L, [H|R]) :- app(T, L, R).
sum([], 0). sum([H|T], N) :- sum(T, M) & N = M + H.
+!main <- !try(0); !try(1); !try(2); !try(3).
-!try(N)[error(Error)] <- .print("> ", [failed, N, Error]).
+!attempt(Goal) <- !Goal.
-!attempt(_)[error(Error)] <- .print("> ", [failed, Error]).
+!report <- for (belief(Belief, Annotations)) { .print("> ", [Belief, Annotations]) }."""
# A capital is a value of that sort. After `?` it is a result, so usually a new variable.
RELATIONS = [
    *(f"{{N}} {op} {{N}}" for op in ("<", "<=", ">", ">=", "==", "\\==")),
    *("{A} == {A}", "{A} \\== {A}", "{T} == {T}", "{A} < {A}", "{S} < {S}", "{L} \\== {L}"),
    *("{?N} = {N}", "{?T} = {T}", "{T} = {?T}", "[{?N}|{?L}] = {L}", "f({?A}, {?N}) = {T}"),
    *("mem({?N}, {L})", "app({?L}, {?L}, {L})", "app({L}, {L}, {?L})", "sum({L}, {?N})"),
    *("f({A}, {N}) =.. [{?A}, {?T}, {?T}]", "{?T} =.. [{A}, {L}, []]"),
]
ACTIONS = [
    *(".member({?N}, {L})", ".range({?N}, 1, {N})", ".length({L}, {?N})", ".length({S}, {?N})"),
    *(".nth({N}, {L}, {?N})", ".concat({L}, {L}, {?L})", ".concat({S}, {A}, {L}, {?S})"),
    *(".reverse({L}, {?L})", ".reverse({S}, {?S})", ".sort([{T}, {T}, {T}], {?T})"),
    *(".min({L}, {?N})", ".max([{T}, {T}], {?T})", ".delete({N}, {L}, {?L})", ".empty({L})"),
    *(".union({L}, {L}, {?L})", ".difference({L}, {L}, {?L})", ".intersection({L}, {L}, {?L})"),
    *(".prefix({?L}, {L})", ".suffix({?L}, {L})", ".sublist({?L}, {L})", ".ground({?T})"),
    *(".substring({S}, {S})", ".substring({S}, {S}, {?N})", ".replace({S}, {S!c}, {S!c}, {?S})"),
    *(".term2string(f({A}, {L}), {?S})", ".lower_case({S}, {?S})", ".delete({S!c}, {S}, {?S})"),
    *(".number({T})", ".atom({T})", ".string({T})", ".list({T})", ".literal({T})"),
    ".add_annot({A}, k({N}), {?T})",
]
COMPOUNDS = {
    "N": [
        *("({N} + {N})", "({N} - {N})", "({N} * {N})", "({N} mod 3)", "({N} div 2)", "({N} / 2)"),
        *("math.abs({N})", "math.max({N}, {N})", "math.round({N})", ".length({L})"),
    ],
    "L": ["[]", "[{N}]", "[{N}, {N}]", "[{N}, {N}, {N}]", "[{N}|{L!v}]"],
    "T": ["{N}", "{A}", "{L}", "{S}", "f({A}, {N})", "h({T})", "~h({A})", "{A!c}[k({N})]"],
}
CONSTANTS = {
    "N": ["0", "1", "2", "3", "0", "1", "2", "3", "(-1)", "2.5"],
    "R": ["a", "1", "f(a, 1)"],
    "A": ["a", "b", "c"],
    "L": ["[]", "[1]", "[2, 1]", "[1, 2, 3]", "[3, 0, 3]"],
    "S": ['"a"', '"ab"', '"banana"', '"b a"'],
    "T": ["a", "1", "f(a, 1)", "f(b, 2)", '"a"', "[1]"],
}
ANNOTATIONS = ["source({?A})", "k({?N})", "w({?A})", "sure"]


class Clause:
    """Writes one rule or plan, and knows which of its variables should have values by now."""

    def __init__(self, random, events=(), rules=tuple(DERIVED)):
        self.random, self.events, self.rules = random, events, rules
        self.known, self.count = [], 0
        self.is_in_query = False  # in a `for` over beliefs
        self.recovers = False  # in a failure plan

    def chance(self, share):
        return self.random.random() < share

    def fill(self, template):
        before, known = "", list(self.known)
        while "{" in template:
            text, _, template = template.partition("{")
            slot, _, template = template.partition("}")
            before += text + self.slot(slot, known)
        return before + template

    def slot(self, slot, known):
        sort = slot.lstrip("?")[0]
        variables = [name for name in known if name[0] == sort]
        if (slot[0] == "?" or sort == "R") and self.chance(0.7):
            return "_" if self.chance(0.15) else self.new_variable(sort)
        if variables and "!c" not in slot and self.chance(0.6):
            return self.random.choice(variables)
        if sort in COMPOUNDS and slot == sort and self.chance(0.3):
            outer, self.known = self.known, known
            compound = self.fill(self.random.choice(COMPOUNDS[sort]))
            self.known = outer
            return compound
        return self.random.choice(CONSTANTS[sort])

    def new_variable(self, sort):
        self.count += 1
        self.known.append(f"{sort}{self.count}")
        return self.known[-1]

    def literal(self, name, is_pattern, annotated=0.25):
        text = with_arguments(name, (f"{{?{sort}}}" for sort in SORTS[name]))
        if self.chance(annotated):
            kinds = ANNOTATIONS[name == REMOVALS_WATCHED :]
            count = self.random.randint(1, 2)
            may_repeat = not is_pattern and name not in DERIVED
            choose = self.random.choices if may_repeat else self.random.sample
            text += f"[{', '.join(choose(kinds, k=count))}]"
        return self.fill(text if is_pattern else text.replace("?", ""))

    def query(self):
        name = self.random.choice([*FACTS, *WATCHED, *self.rules])
        return self.literal(name, is_pattern=True)

    def aside(self, write):
        """Text whose new variables have no values afterwards."""
        known = list(self.known)
        text = write()
        self.known = known
        return text

    def condition(self):
        match self.random.randrange(12):
            case 0:
                return f"not {self.aside(self.query)}"
            case 1:
                return f"not ({self.aside(self.formula)})"
            case 2:
                return f"({self.aside(self.formula)} | {self.aside(self.formula)})"
            case 3 | 4:
                return self.fill(self.random.choice(RELATIONS))
            case 5:
                return self.fill(self.random.choice(ACTIONS))
            case 6:
                return self.aggregate()
        return self.query()

    def formula(self):
        return " & ".join(self.condition() for _ in range(self.random.choice([1, 1, 1, 2, 2, 3])))

    def aggregate(self):
        known = list(self.known)
        formula = self.formula()
        template = f"v({', '.join(['0', *self.known[len(known) :]])})"
        self.known = known
        action = self.random.choice([".findall", ".findall", ".setof", ".count"])
        if action == ".count":
            return f".count({formula}, {self.new_variable('N')})"
        return f"{action}({template}, {formula}, {self.new_variable('T')})"

    def rule(self, name):
        body = self.formula()
        head = with_arguments(name, (f"{{{sort}!v}}" for sort in SORTS[name]))
        return f"{self.fill(head + '[k({N!v})]' * self.chance(0.1))} :- {body}."

    def show(self):
        return f'.print("> ", [{", ".join([str(self.random.randrange(1000)), *self.known])}])'

    def change(self):
        watched = [each for each in self.events if each in WATCHED and not self.recovers]
        name = self.random.choice([*FACTS, *watched * 3])
        if self.is_in_query:
            return self.show()
        op = self.random.choice(["+", "+", "+", "-", "-", "-+", "-+", "+>", ".abolish"])
        if op == ".abolish":
            return f".abolish({self.aside(lambda: self.literal(name, is_pattern=True))})"
        if op == "-":
            return op + self.aside(lambda: self.literal(name, is_pattern=True))
        return op + self.literal(name, is_pattern=False)

    def subgoal(self):
        goals = [each for each in self.events if each not in WATCHED]
        if not goals or self.is_in_query:
            return self.show()
        name = self.random.choice(goals)
        goal = self.literal(name, is_pattern=False, annotated=0.15)
        if name in ASKED:
            return self.show() if self.recovers else f"?{goal}"
        if self.recovers or self.chance(0.1):
            return f"!attempt({goal})"
        return f"!!attempt({goal})" if self.chance(0.05) else f"!{goal}"

    def result(self):
        results = [name for name in self.known if name[0] == "R"]
        return f"{self.random.choice(results)} = {self.fill('{T}')}" if results else self.show()

    def about_goals(self):
        name = self.random.choice(list(GOALS))
        goal = with_arguments(name, "_" * len(GOALS[name]))
        return f"if ({self.random.choice(['.intend', '.desire'])}({goal})) {{ {self.show()} }}"

    def loop(self):
        outer = self.is_in_query
        over_beliefs = self.chance(0.5)
        head = self.formula() if over_beliefs else self.fill(".member({?N}, {L})")
        self.is_in_query = outer or over_beliefs
        body = self.body(2)
        self.is_in_query = outer
        return f"for ({head}) {{ {body} }}"

    def countdown(self):
        name, left = f"left{self.random.randrange(10**6)}", self.new_variable("N")
        return (
            f"+{name}(2); while ({name}({left}) & {left} > 0) "
            f"{{ -{name}({left}); +{name}({left} - 1); {self.body(2)} }}"
        )

    def branch(self):
        return f"({self.formula()}) {{ {self.body(2)} }}"

    def step(self):
        match self.random.randrange(28):
            case 0:
                goals = [] if self.recovers else ["!missing"]
                return self.random.choice([".fail", "1 > 2", "?missing", *goals])
            case 1 | 2:
                return f"?{self.query()}"
            case 3:
                return self.fill(self.random.choice(RELATIONS[6:17]))
            case 4 | 5:
                return self.fill(self.random.choice(ACTIONS))
            case 6 | 7:
                return self.aggregate()
            case 8 | 9:
                text = f"if {self.aside(self.branch)}"
                text += f" elif {self.aside(self.branch)}" if self.chance(0.3) else ""
                return text + (f" else {{ {self.aside(self.body)} }}" if self.chance(0.5) else "")
            case 10:
                return self.aside(self.loop)
            case 11:
                return self.aside(self.countdown)
            case 12 | 13 | 14 | 15 | 16 | 17:
                return self.subgoal()
            case 18 | 19 | 20:
                return self.result()
            case 21:
                return self.about_goals()
        return self.change()

    def body(self, most_steps=1):
        steps = [self.step() for _ in range(self.random.randint(1, most_steps))]
        return ";\n    ".join([*steps, self.show()] if self.chance(0.8) else steps)

    def plan(self, op, name, takes_all):
        self.recovers = op == "-!"
        if takes_all:
            trigger = with_arguments(name, map(self.new_variable, SORTS[name]))
        else:
            trigger = self.literal(name, is_pattern=True, annotated=0 if self.recovers else 0.3)
        if self.recovers:
            trigger += "[error(Error)]"
            self.known.append("Error")
        context = "" if takes_all else f" : {self.formula()}"
        known = list(self.known)
        first, body = self.show(), self.body(3)
        if name == REMOVALS_WATCHED:
            self.recovers, self.known = True, known
            body = f"{self.change()}; {self.subgoal()}; {self.show()}"
        elif self.recovers:
            body = f"if (Error \\== no_applicable) {{ {body} }}"
        label = f"@p{self.random.randrange(10**9)}[atomic] " if self.chance(0.05) else ""
        return f"{label}{op}{trigger}{context} <-\n    {first};\n    {body}."


def with_arguments(name, args):
    text = ", ".join(args)
    return f"{name}({text})" if text else name


def kinds_of_plan(name):
    """Each operator, with the least and the most plans for it."""
    if name in WATCHED:
        return [("+", 0, 2), ("-", 0, 2 if name == REMOVALS_WATCHED else 0)]
    return [("+?", 0, 2)] if name in ASKED else [("+!", 1, 3), ("-!", 0, 2)]


def program(seed):
    """`!main` runs it, and `!report` prints its beliefs."""
    random = Random(seed)
    clauses = [COMMON]
    for name in [*FACTS, *WATCHED]:
        for _ in range(random.randrange(4) if name in FACTS else random.randrange(2)):
            clauses.append(Clause(random).literal(name, is_pattern=False, annotated=0.4) + ".")
    for at, name in enumerate(DERIVED):
        for _ in range(random.randint(1, 2)):
            clauses.append(Clause(random, rules=list(DERIVED)[at + 1 :]).rule(name))
    for at, name in enumerate(EVENTS):
        for op, least, most in kinds_of_plan(name):
            for left in range(random.randint(least, most), 0, -1):
                takes_all = left == 1 and random.random() < 0.85
                clauses.append(Clause(random, EVENTS[at + 1 :]).plan(op, name, takes_all))
    if random.random() < 0.3:  # a second intention shows how many turns each step takes
        clauses.append('!tick. +!tick <- for (.range(I, 1, 40)) { .print("> ", [tick, I]) }.')
    for number in range(4):
        clauses.append(f"+!try({number}) <-\n    {Clause(random, EVENTS).body(4)}.")
    for name in [*FACTS, *WATCHED]:
        belief = with_arguments(name, (f"X{at}" for at in range(len(SORTS[name]))))
        clauses.append(f"belief({belief}, Annotations) :- {belief}[source(_)|Annotations].")
    return "\n".join(clauses) + "\n"


if __name__ == "__main__":
    print(program(int(sys.argv[1])), end="")
