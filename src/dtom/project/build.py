"""From any project file to a `Project`, and from that to agents in a system."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from dtom import bundle
from dtom.bdi import System
from dtom.errors import InputError
from dtom.project.launch import Launcher
from dtom.project.spec import AgentSpec, Focus, Place, Project

if TYPE_CHECKING:
    from dtom.project.people import People, Venue
    from dtom.project.scenario import Scenario


class Built(NamedTuple):
    launcher: Launcher
    people: People | None


def read_project(file: Path) -> Project:
    """An .asl file is a project of one agent, named after it. Only a .yaml file has people."""
    suffix = file.suffix.lower()
    if suffix not in (".asl", ".mas2j", ".jcm", ".yaml", ".yml"):
        raise InputError("dtom runs .asl, .mas2j, .jcm and .yaml files", file)
    if not file.is_file():
        raise InputError("there is no such file", file)
    if suffix == ".jcm":
        from dtom.project.jcm import read_jcm

        return read_jcm(file)
    if suffix == ".mas2j":
        from dtom.project.mas2j import read_mas2j

        return read_mas2j(file)
    if suffix == ".asl":
        return Project(file.parent, [AgentSpec(file.stem, Place(file, 1), file.name)])
    from dtom.project.scenario import load

    return project_of(load(file).scenario)


def project_of(scenario: Scenario) -> Project:
    """Its people, with the artifacts that it lists and the project that it names."""
    source = scenario.source
    project = read_project(scenario.project) if scenario.project else Project(source.folder)
    project.scenario = scenario
    project.search += [source.folder, *([scenario.program.parent] if scenario.program else [])]
    project.search.append(bundle.AGENTS)
    project.artifacts += source.artifacts
    project.focuses += [
        Focus(person, artifact.name, artifact.kind.place)
        for artifact in source.artifacts
        for person in scenario.roster
    ]
    return project


def build(project: Project, system: System, venue: Venue | None = None) -> Built:
    """The one way in which `run`, `replay`, `up` and `play` set agents and artifacts up."""
    launcher = Launcher(system)
    launcher.look_for(project)
    people = None
    if project.scenario:
        from dtom.project.people import People, Venue  # a project without people starts sooner

        people = People(project.scenario, launcher, venue or Venue())
    launcher.launch(project)
    return Built(launcher, people)
