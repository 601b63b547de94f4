"""What to tell someone whose project names a part of the Java platforms."""

from __future__ import annotations

from dtom.logic.terms import Literal, Term
from dtom.project.belief_bases import INDEXED, PERSISTENT
from dtom.project.spec import AgentSpec, ClassUse, Place, Project

# dtom does by itself what these classes do.
_BUILT_IN = {
    "jaca.CAgentArch",
    "jaca.CartagoEnvironment",
    "c4jason.CAgentArch",
    "c4jason.CartagoEnvironment",
    "jacamo.infra.JaCaMoAgArch",
    "jason.architecture.AgArch",
    "jason.asSemantics.Agent",
    "jason.bb.DefaultBeliefBase",
    "jason.environment.Environment",
    "Centralised",
    "Local",
    "cartago",
    "centralised",
    "local",
}
# They show a run on the web, and the agents do the same without them.
_WEB_VIEWS = {
    "jacamo.platform.AgentWebInspector",
    "jacamo.platform.EnvironmentWebInspector",
    "jacamo.platform.OrganisationWebInspector",
    "jacamo.rest.JCMRest",
    "jacamo.web.JCMWeb",
}
NO_WINDOW = "this opens no window; dtom run --inspect shows the run"
_CHAIN = "jason.bb.ChainBB"

_ADVICE = {
    "architecture": "remove it, and move its perception and actions to a dtom.Environment",
    "agent class": "remove it, and put its choices in the plans' contexts or in a Python action",
    "belief base": f"remove it, or use {PERSISTENT} or {INDEXED}, which dtom has",
    "execution control": "remove it; agents take turns, and --inspect steps through them",
    "directive": "remove it, and write out the plans that it makes",
    "platform": "remove it; dtom run --transport xmpp puts agents on a network",
}
# They tune Jason's threads, caches and windows, and leave a program's meaning alone.
_HARMLESS_OPTIONS = ("cycles", "rc", "nrcbp", "qcache", "qprofiling", "tro")


def is_built_in(use: ClassUse) -> bool:
    return use.name in _BUILT_IN


def refuse(project: Project, use: ClassUse, role: str) -> None:
    if use.name in _WEB_VIEWS:
        project.notes.append(use.place.error(f"{use.name} is not started, and the run goes on"))
    elif not is_built_in(use):
        cause = f"the {role} {use.name} is a Java class, which dtom cannot run: {_ADVICE[role]}"
        project.refusals.append(use.place.error(cause))


def use_belief_base(project: Project, agent: AgentSpec, use: ClassUse) -> None:
    if use.name == _CHAIN:
        for link in use.arguments:
            use_belief_base(project, agent, _as_class(link, use.place))
    elif use.name in (PERSISTENT, INDEXED):
        agent.belief_bases.append(use)
    else:
        refuse(project, use, "belief base")


def _as_class(term: Term, place: Place) -> ClassUse:
    if not isinstance(term, Literal):
        raise place.error(f"{term!r} is not the name of a class")
    return ClassUse(term.functor, term.args, place)


def set_option(project: Project, agent: AgentSpec, name: str, value: str, place: Place) -> None:
    if name == "verbose":
        if not value.isdecimal():
            raise place.error(f"verbose is 0, 1 or 2, not {value}")
        agent.verbosity = int(value)
    elif name in ("mindinspector", "debug"):
        project.notes.append(place.error(NO_WINDOW))
    elif not name.startswith(_HARMLESS_OPTIONS):
        project.notes.append(place.error(f"the option {name} has no effect in dtom"))
