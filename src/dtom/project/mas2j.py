"""Jason's project file."""

from __future__ import annotations

from pathlib import Path

from dtom.project import java
from dtom.project.scanner import NAME, Scanner, literals_in
from dtom.project.spec import EVERYONE, AgentSpec, ArtifactSpec, Focus, Project

_SECTION = (
    r"(infrastructure|environment|executionControl|agents|directives|classpath|aslSourcePath)\s*:"
)
_END_OF_SECTION = rf"{_SECTION}|}}|\Z"
_AGENT_CLASS = r"(agentArchClass|agentClass|beliefBaseClass)\b"
_ROLES = {
    "infrastructure": "platform",
    "executionControl": "execution control",
    "agentArchClass": "architecture",
    "agentClass": "agent class",
}


def read_mas2j(file: Path) -> Project:
    scanner, project = Scanner(file), Project(file.parent)
    scanner.expect(r"(?i)mas\b", "'MAS' and the project's name")
    scanner.expect(r"\w[\w.-]*", "the project's name")
    scanner.symbol("{")
    while not scanner.accept("}"):
        section = scanner.expect(_SECTION, "'agents:', 'environment:', another section or '}'")
        if section in ("infrastructure", "environment", "executionControl"):
            _class_section(scanner, project, section)
        else:
            while not scanner.sees(_END_OF_SECTION):
                _entry(scanner, project, section)
                scanner.symbol(";")
    scanner.finish()
    return project


def _class_section(scanner: Scanner, project: Project, section: str) -> None:
    use = scanner.class_use()
    _skip_host(scanner)
    if section != "environment":
        java.refuse(project, use, _ROLES[section])
    elif not java.is_built_in(use):
        project.artifacts.append(ArtifactSpec("environment", "main", use, "Environment"))
        project.focuses.append(Focus(EVERYONE, "environment", use.place))


def _skip_host(scanner: Scanner) -> bool:
    """`at "host"` means something only to Jade."""
    return bool(scanner.accept(r"at\b") and scanner.string() is not None)


def _entry(scanner: Scanner, project: Project, section: str) -> None:
    if section == "agents":
        project.agents.append(_agent(scanner, project))
    elif section == "directives":
        scanner.expect(rf"{NAME}\s*=", "name = class")
        java.refuse(project, scanner.class_use(), "directive")
    elif section == "aslSourcePath":
        project.search.append(project.folder / scanner.path())
    else:
        scanner.string()


def _agent(scanner: Scanner, project: Project) -> AgentSpec:
    place = scanner.place
    agent = AgentSpec(scanner.expect(NAME, "an agent's name"), place)
    if scanner.sees(r'["\w./\\]') and not scanner.sees(rf"{_AGENT_CLASS}|at\b|{_SECTION}"):
        agent.source = scanner.path()
    while True:
        place = scanner.place
        if scanner.accept(r"\["):
            _options(scanner, project, agent)
        elif scanner.accept("#"):
            agent.multiply(scanner.expect(r"[-\w.]+", "a number of instances"), place)
        elif (keyword := scanner.accept(_AGENT_CLASS)) == "beliefBaseClass":
            java.use_belief_base(project, agent, scanner.class_use())
        elif keyword is not None:
            java.refuse(project, scanner.class_use(), _ROLES[keyword])
        elif not _skip_host(scanner):
            return agent


def _options(scanner: Scanner, project: Project, agent: AgentSpec) -> None:
    while True:
        place = scanner.place
        name = scanner.expect(rf"({NAME})\s*=", "option = value")
        value = scanner.string() if scanner.sees('"') else scanner.expect(r"[\w.]+", "a value")
        if name in ("beliefs", "goals"):
            getattr(agent, name).extend(literals_in(value, place))
        else:
            java.set_option(project, agent, name, value, place)
        if scanner.expect(r"[,\]]", "',' or ']'") == "]":
            return
