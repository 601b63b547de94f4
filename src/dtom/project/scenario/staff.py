"""`people: staff.csv`: the staff list, from a spreadsheet."""

from __future__ import annotations

import re
from pathlib import Path
from typing import ClassVar

from dtom.errors import InputError
from dtom.project.scenario.places import language_named
from dtom.project.scenario.sheet import Row, Sheet

WORKBOOKS = (".xlsx", ".xls", ".ods", ".numbers")

_EMPTY = ("-", "–", "n/a", "#n/a", "none")
_AFTER_A_NAME = re.compile(r"(?i)(jr|sr|ii|iii|iv|ph\.?d|m\.?d|msc|mba)\.?")
_NO_NAME = re.compile(r"[\x00-\x1f]|^#[A-Z]|^[=@]|^[\d\W]+$|(?i:^totals?\b:?[\d\s]*$)")
_NOT_TO_MISS = {"email": re.compile("(?i)mail"), "time_zone": re.compile(r"(?i)time[\W_]?zone")}


def _words(headings: str) -> list[str]:
    return headings.split()


class StaffSheet(Sheet):
    headings: ClassVar = {
        "name": _words(
            "name names full_name fullname employee_name staff_name display_name nome "
            "nome_completo nombre nombre_completo"
        ),
        "first": _words("first_name firstname given_name forename vorname primeiro_nome"),
        "last": _words(
            "last_name lastname surname family_name nachname sobrenome apellido apellidos"
        ),
        "id": ["id"],
        "email": _words(
            "email e_mail mail email_address e_mail_address work_email e_mail_adresse correo "
            "correo_electronico"
        ),
        "language": _words("language lang preferred_language idioma lingua sprache"),
        "time_zone": _words("time_zone timezone tz fuso_horario zona_horaria zeitzone"),
        "team": _words("team equipe equipa equipo"),
        "department": _words("department dept departamento abteilung"),
        "nicknames": _words("nicknames nickname known_as preferred_name spitzname apodo"),
        "working_hours": _words("working_hours work_hours"),
        "country": ["country"],
        "jid": ["jid", "xmpp"],
        "formerly": ["formerly"],
    }
    expected = "name, and optionally id, email, language, time zone, team, nicknames"
    fewest_headings = 1

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        if "name" not in self.columns and "first" not in self.columns:
            raise self.fault(f"there is no column 'name'. A staff list has {self.expected}")
        for heading in self.written_headings:
            for column, likeness in _NOT_TO_MISS.items():
                if column not in self.columns and likeness.search(heading):
                    cure = f"if it is theirs, call it {column.replace('_', ' ')}"
                    raise self.fault(f"unknown column {heading[:40]!r}: {cure}")


def read_staff(path: Path) -> list[Row]:
    """Each row's cells are the keys of a person in an office file."""
    if path.suffix.casefold() in WORKBOOKS:
        raise InputError("save this from the spreadsheet as CSV UTF-8, and name that file", path)
    rows = [_person(path, row) for row in StaffSheet(path).rows()]
    if not rows:
        raise InputError("there is nobody under the headings", path, 1)
    return rows


def _person(path: Path, row: Row) -> Row:
    cells = {name: it for name, it in row.cells.items() if it.casefold() not in _EMPTY}
    whole, first, last = (cells.pop(it, "") for it in ("name", "first", "last"))
    # Beside a column for one half, "Name" or "Nombre" is the other half.
    is_whole = whole and ((first and last) or all(half in whole for half in (first, last)))
    name = whole if is_whole else " ".join(filter(None, (first, whole, last)))
    if not name:
        raise InputError("this row has no name", path, row.line)
    if _NO_NAME.search(name):
        raise InputError(f"{name[:40]!r} cannot be a person's name", path, row.line)
    cells["name"] = _first_name_first(name)
    if department := cells.pop("department", None):
        cells.setdefault("team", department)
    if "language" in cells:
        cells["language"] = language_named(cells["language"])
    if "nicknames" in cells:
        cells["nicknames"] = ",".join(filter(str.strip, re.split("[,;/|]", cells["nicknames"])))
    return Row(row.line, cells)


def _first_name_first(name: str) -> str:
    """`Okafor, Mary` is Mary Okafor."""
    family, *rest = (part.strip() for part in name.split(","))
    if len(rest) != 1 or not rest[0] or _AFTER_A_NAME.fullmatch(rest[0]):
        return name
    return f"{rest[0]} {family}"
