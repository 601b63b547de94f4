"""Making, naming, saving and ending agents."""

from __future__ import annotations

from itertools import count
from pathlib import Path

from dtom.bdi import revision
from dtom.bdi.actions.arguments import as_integer, as_list, as_number, as_string, wrong
from dtom.bdi.actions.clock import after
from dtom.bdi.actions.communication import name_of
from dtom.bdi.agent import Agent
from dtom.bdi.inspection import caller_position
from dtom.bdi.loader import Clauses, find_file, load_file
from dtom.bdi.plans import label_key, named, with_label
from dtom.bdi.program import Program
from dtom.bdi.registry import ActionError, standard
from dtom.logic import Literal, Term, Var, show
from dtom.logic.beliefs import Clause
from dtom.logic.printer import show_clause
from dtom.logic.terms import DEFAULT_NAMESPACE, SOURCE_SELF, Rule, atom

_JAVA_OPTIONS = ("agentClass", "agentArchClass", "beliefBaseClass")


@standard.action(".my_name")
def my_name(agent: Agent, name: Term) -> bool:
    """`.my_name(N)`: this agent's name, as an atom."""
    return agent.unify(name, atom(agent.name))


@standard.action(".all_names")
def all_names(agent: Agent, names: Term) -> bool:
    """`.all_names(L)`: the names of all agents, oldest first."""
    return agent.unify(names, tuple(map(atom, agent.system.agents)))


def _find_source(agent: Agent, name: Term) -> Path:
    """Look beside the calling plan's file, then in the system's folders."""
    position = caller_position()
    place = position.step.place if position and position.step else None
    folders = [Path(place[0]).parent if place else Path(), *agent.system.search]
    file = as_string(name)
    path = find_file(file, folders) or find_file(f"{file}.asl", folders)
    if path is None:
        raise ActionError(f"cannot find {file}; looked in {', '.join(map(str, folders))}")
    return path


def _unused_name(agent: Agent, name: str) -> str:
    numbered = (f"{name}_{number}" if number else name for number in count())
    return next(each for each in numbered if each not in agent.system.agents)


@standard.action(".create_agent")
def create_agent(agent: Agent, name: Term, source: Term | None = None, options: Term = ()) -> bool:
    """A name that is taken gets a number. A variable is bound to the name that was chosen."""
    system = agent.system
    for option in as_list(options):
        if type(option) is Literal and option.functor in _JAVA_OPTIONS:
            agent.warn(f"{show(option)} is ignored: dtom cannot load Java classes")
    program = Program(Clauses())
    if source is not None:
        path = _find_source(agent, source)
        key = path.resolve(), path.stat().st_mtime_ns
        if key not in system.programs:
            system.programs[key] = Program.from_file(path, system.search)
        program = system.programs[key]
    wanted = name.name[0].lower() + name.name[1:] if type(name) is Var else name_of(name)
    created = system.add_agent(_unused_name(agent, wanted), program)
    return type(name) is not Var or agent.unify(name, created.name)


@standard.action(".clone")
def clone(agent: Agent, name: Term) -> None:
    """A new agent with this one's beliefs and plans, and none of its intentions."""
    twin = agent.system.add_agent(_unused_name(agent, name_of(name)), Program(Clauses()))
    agent.library.is_shared = True
    twin.use_library(agent.library)
    for entry in reversed(agent.beliefs.entries()):
        if isinstance(entry, Clause):
            revision.add_clause(twin, entry)
        else:
            twin.beliefs.add(entry)


@standard.action(".kill_agent")
def kill_agent(agent: Agent, name: Term, seconds: Term = 0) -> bool:
    """With a deadline, the agent first gets the signal `jag_shutting_down(Seconds)`."""
    system = agent.system
    victim = system.agents.get(name_of(name))
    if victim is None:
        return False

    def kill() -> None:
        if victim.alive:
            victim.agenda.clear()
            system.remove_agent(victim.name)

    if as_number(seconds) > 0:
        victim.signal(Literal("jag_shutting_down", (seconds,)))
        system.call_at(after(agent, as_number(seconds) * 1000), kill)
    else:
        kill()
    return True


@standard.action(".stopMAS")
def stop_system(agent: Agent, milliseconds: Term = 0, status: Term = 0) -> None:
    """`.stopMAS(Delay, ExitStatus)`. With a delay, agents first get `jag_shutting_down(Delay)`."""
    system = agent.system
    exit_status = as_integer(status) if isinstance(status, int | float) else 0
    if not isinstance(milliseconds, int | float) or milliseconds <= 0:
        system.stop(exit_status)
        return
    for each in system.agents.values():
        each.signal(Literal("jag_shutting_down", (milliseconds,)))
    system.call_at(after(agent, milliseconds), lambda: system.stop(exit_status))


@standard.action(".include")
def include(agent: Agent, file: Term, namespace: Term = DEFAULT_NAMESPACE) -> bool:
    """Load a file's beliefs, goals and plans. A variable is bound to a new namespace."""
    if type(namespace) is Var:
        module = f"ns{agent.next_plan_number()}"
        agent.unify(namespace, Literal(module))
    else:
        module = name_of(namespace, "a namespace")
    clauses = load_file(_find_source(agent, file), agent.system.search, module)
    clauses.rule_functions.update(agent.library.rule_functions)
    clauses.plans = [named(plan, agent.next_plan_number()) for plan in clauses.plans]
    program = Program(clauses)
    known = {label_key(plan.label) for plan in agent.library.plans}
    added = (plan for plan in program.library.plans if label_key(plan.label) not in known)
    agent.use_library(program.library.with_plans((*agent.library.plans, *added)))
    agent.adopt(program)
    return True


@standard.action(".save_agent")
def save_agent(agent: Agent, file: Term, goals: Term = ()) -> None:
    """Write the beliefs, these initial goals and the plans as a program."""
    lines = ["// beliefs and rules"]
    for entry in agent.beliefs.entries():
        if isinstance(entry, Clause):
            lines.append(show_clause(Rule(":-", (_unsigned(entry.head), entry.rule.args[1]))))
        else:
            lines.append(show_clause(_unsigned(entry)))
    if wrong_goal := next((goal for goal in as_list(goals) if type(goal) is not Literal), None):
        raise wrong(wrong_goal, "a goal")
    lines += ["", "// initial goals", *(f"!{show(goal)}." for goal in as_list(goals))]
    lines += ["", "// plans"]
    for plan in agent.library.plans:
        annots = tuple(each for each in plan.label.annots if getattr(each, "functor", "") != "url")
        lines.append(show_clause(with_label(plan.plan, _unsigned(plan.label.with_annots(annots)))))
    Path(name_of(file, "a file name")).write_text("\n".join(lines) + "\n", encoding="utf-8")


def _unsigned(literal: Literal) -> Literal:
    """Without `source(self)` where loading would put it back."""
    others = tuple(annot for annot in literal.annots if annot != SOURCE_SELF)
    unsigned = literal.with_annots(others)
    return literal if unsigned.annotation("source") else unsigned
