"""From an XML file to a `Specification`: its roles, groups and norms."""

from __future__ import annotations

from pathlib import Path

from dtom.bdi.artifacts.java_order import hashed_order, java_order, text_hash
from dtom.org import attributes
from dtom.org.attributes import ordered, reference
from dtom.org.npl import parse_npl
from dtom.org.reading_schemes import read_scheme
from dtom.org.slips import slips_in
from dtom.org.specification import (
    EVERY_ROLE,
    GroupSpec,
    Limits,
    Norm,
    Relation,
    Role,
    Specification,
)
from dtom.org.vocabulary import check_vocabulary, hint
from dtom.org.xml_tree import Element, read_xml


def read_specification(file: Path) -> Specification:
    spec = Specification(file.stem)
    spec.name, spec.root_group = _Reader(spec, file, set()).read(None)
    spec.schemes, spec.norms = ordered(spec.schemes), ordered(spec.norms)
    for norm in spec.norms.values():
        spec.schemes[norm.scheme].norms.append(norm)
    return spec


class _Reader:
    """Adds one file to a specification, which the files that it includes add to as well."""

    def __init__(self, spec: Specification, file: Path, seen: set[Path]) -> None:
        self.spec = spec
        self.file = file
        self.seen = seen
        seen.add(file.resolve())

    def read(self, above: GroupSpec | None) -> tuple[str, GroupSpec | None]:
        root, spec, group = read_xml(self.file), self.spec, None
        check_vocabulary(root)
        spec.slips += slips_in(root)
        if structure := root.one("structural-specification"):
            self._roles(structure.all("role-definitions", "role"))
            if element := structure.one("group-specification"):
                group = self._group(element, above)
        for element in root.all("functional-specification", "scheme"):
            spec.schemes[attributes.new_name(element, spec.schemes)] = read_scheme(element)
        if norms := root.one("normative-specification"):
            self._norms(norms)
        return root.get("id", self.file.stem), group

    def _roles(self, definitions: list[Element]) -> None:
        roles, defined = self.spec.roles, {EVERY_ROLE}
        for element in definitions:
            name = attributes.new_name(element, defined)
            defined.add(name)
            extended = element.all("extends")
            parents = [reference(it, "role", roles, "earlier role") for it in extended]
            self._define(name, parents or [EVERY_ROLE])

    def _define(self, name: str, parents: list[str]) -> None:
        roles = self.spec.roles
        above = [*parents, *(each for parent in parents for each in roles[parent].ancestors)]
        roles.setdefault(name, Role(parents, java_order(dict.fromkeys(above))))

    def _group(self, element: Element, above: GroupSpec | None) -> GroupSpec:
        name = attributes.new_name(element, self.spec.groups)
        roles = {it.need("id"): attributes.limits(it) for it in element.all("roles", "role")}
        for role in roles:
            self._define(role, [EVERY_ROLE])
        limits, properties = attributes.limits(element), attributes.properties(element)
        group = GroupSpec(name, limits, ordered(roles), [], [], {}, properties)
        self.spec.groups[name] = group
        # A group's relations may name the roles that only its subgroups list.
        for role_element in _nested_roles(element):
            self._define(role_element.need("id"), [EVERY_ROLE])
        links = [self._relation(it, it.get("type")) for it in element.all("links", "link")]
        group.links = _with_inherited(links, above.links if above else [])
        pairs = [self._relation(it) for it in element.all("formation-constraints", "compatibility")]
        group.compatibilities = _with_inherited(pairs, above.compatibilities if above else [])
        subgroups = [
            *(self._include(it, group) for it in element.all("subgroups", _INCLUDE)),
            *(self._group(it, group) for it in element.all("subgroups", "group-specification")),
        ]
        group.subgroups = ordered({each.name: each for each in subgroups})
        for constraint in element.all("formation-constraints", "cardinality"):
            self._constrain(group, constraint)
        return group

    def _constrain(self, group: GroupSpec, element: Element) -> None:
        """As in JaCaMo, limits on what the group does not itself list have no effect."""
        limits = attributes.limits(element)
        is_role = attributes.choice(element, "object", ("role", "group")) == "role"
        known = self.spec.roles if is_role else self.spec.groups
        name = reference(element, "id", known, "role" if is_role else "group")
        if limits == Limits():
            return
        if is_role and name in group.roles:
            group.roles[name] = limits
        elif not is_role and name in group.subgroups:
            group.subgroups[name].limits = limits

    def _include(self, element: Element, above: GroupSpec) -> GroupSpec:
        file = self.file.parent / element.need("uri").removeprefix("file:")
        if not file.is_file():
            raise element.error(f"there is no file {file}")
        if file.resolve() in self.seen:
            raise element.error(f"{file} is already part of this specification")
        if len(self.seen) >= _MOST_FILES:
            raise element.error(f"a specification may have at most {_MOST_FILES} files")
        _, group = _Reader(self.spec, file, self.seen).read(above)
        if group is None:
            raise element.error(f"{file} has no <group-specification>")
        group.limits = Limits()
        return group

    def _relation(self, element: Element, kind: str = "") -> Relation:
        return Relation(
            reference(element, "from", self.spec.roles, "role"),
            reference(element, "to", self.spec.roles, "role"),
            kind,
            attributes.choice(element, "scope", ("intra-group", "inter-group"), "intra-group"),
            attributes.flag(element, "bi-dir"),
            attributes.flag(element, "extends-subgroups"),
        )

    def _norms(self, element: Element) -> None:
        spec = self.spec
        spec.management |= attributes.properties(element)
        owners: dict[str, str] = {}
        for scheme in ordered(spec.schemes).values():
            for mission in scheme.missions:
                owners.setdefault(mission, scheme.name)
                owners[f"{scheme.name}.{mission}"] = scheme.name
        for norm in element.all("norm"):
            if (mission := norm.need("mission")) not in owners:
                advice = hint(mission, [name for name in owners if "." not in name])
                raise norm.error(f"there is no mission {mission}{advice}")
            read = Norm(
                norm.need("id"),
                attributes.choice(norm, "type", ("obligation", "permission")),
                reference(norm, "role", spec.roles, "role"),
                owners[mission],
                mission.removeprefix(f"{owners[mission]}."),
                attributes.length(norm, "time-constraint"),
                attributes.formula(norm, "condition"),
            )
            spec.norms.setdefault(read.name, read)  # JaCaMo says that it keeps the last, wrongly
        if text := element.one("npl-norms"):
            lines = "\n" * (text.line - 1) + "".join(text.text)
            spec.program = parse_npl(lines, str(self.file), in_scope=True)


_INCLUDE = "include-group-specification"
_MOST_FILES = 50


def _nested_roles(group: Element) -> list[Element]:
    below = group.all("subgroups", "group-specification")
    return [role for it in below for role in (*it.all("roles", "role"), *_nested_roles(it))]


def _with_inherited(own: list[Relation], above: list[Relation]) -> list[Relation]:
    relations = dict.fromkeys([*own, *(each for each in above if each.reaches_subgroups)])
    return hashed_order(relations, lambda each: text_hash(each.source + each.target))
