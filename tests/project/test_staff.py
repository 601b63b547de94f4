"""The staff list as people save it, and the other keys of a pilot."""

import re

import pytest

from dtom import bundle
from dtom.errors import InputError
from dtom.project.scenario import load_office

CLEAN = """name,id,email,language,time zone,team,nicknames
Mary Okafor,mary,mary@example.org,en,Europe/London,Design,
Graça Tavares,graca,graca@example.org,pt,America/Sao_Paulo,Support,"Gracinha,Gra"
"""


def office(folder, staff=CLEAN, *lines):
    (folder / "staff.csv").write_bytes(staff if isinstance(staff, bytes) else staff.encode())
    (folder / "office.yaml").write_text("\n".join(["people: staff.csv", *lines]), encoding="utf-8")
    return load_office(folder / "office.yaml")


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        "sep=;\nStaff, March;;\n\n"
        + CLEAN.replace(",", ";").replace(';Gra"', ',Gra"')
        + ";;;;;;\n",
        "Full Name\tID\tE-mail Address\tLanguage\tTimezone\tDepartment\tNickname\tPhone\n"
        "Okafor, Mary \tMARY\tMary@Example.org\tEnglish\tlondon\tDesign\t-\t123\n"
        "Tavares, Graça\tgraca\tGraça <graca@example.org>\tPortuguês\tSão Paulo\tSupport\t"
        "Gracinha; Gra\t\n",
        "Vorname,Name,Id,Mail,Sprache,Zeitzone,Team,Spitzname\n"
        "Mary,Okafor,mary,mailto:mary@example.org,EN,GMT Standard Time,Design,\n"
        "Graça,Tavares,graca,graca@example.org,Portugiesisch,america/sao_paulo,Support,Gracinha/Gra\n",
    ],
)
def test_a_list_as_it_is_saved_gives_the_clean_ones_people(tmp_path, saved):
    expected = office(tmp_path).people
    assert expected[1].nicknames == ["Gracinha", "Gra"]
    assert [it.model_dump() for it in office(tmp_path, saved).people] == [
        it.model_dump() for it in expected
    ]


def test_names_alone_will_do(tmp_path):
    assert list(office(tmp_path, "Name\nMary Ann\n\nJosé\n").roster) == ["mary_ann", "josé"]


@pytest.mark.parametrize(
    ("staff", "message"),
    [
        ("Mary,mary@example.org\n", ":1: no row has the headings name"),
        ("name,email\n", ":1: there is nobody"),
        ("name,private mail\nMary,m@example.org\n", ":1: unknown column 'private mail'"),
        ("name,Time-zone name\nMary,Tokyo\n", ":1: unknown column .* call it time zone"),
        ("name\nMary\x1b[0m\n", ":2: .* cannot be a person's name"),
        ("name,email\nMary,mary\n", ":2: email: 'mary' is not one address"),
        ('name,email\nMary,"a@x.org, b@x.org"\n', ":2: email: .* is not one address"),
        ("name,email\nMary,a@x.org\n\nJane,A@x.org\n", ":4: duplicate: .*an address of its own"),
        ("name,team\nMary,a\nmary,b\n", ":3: duplicate: .*an id of its own"),
        ("name,email\nMary,a@x.org\n,b@x.org\n", ":3: this row has no name"),
        ("name\nMary\n#REF!\n", ":3: '#REF!' cannot be a person's name"),
        ("name,time zone\nMary,UTC+1\n", ":2: time_zone: .*like Europe/Lisbon"),
        ("name,time zone\nMary,EST\n", ":2: time_zone: .*like Europe/Lisbon"),
        ("name,working hours\nMary,whenever\n", ":2: working_hours: write"),
        ("name\nMary\nJosé\n".encode("cp1252"), ":3: this is not UTF-8"),
    ],
)
def test_a_fault_names_its_line_of_the_list(tmp_path, staff, message):
    with pytest.raises(InputError, match=r"staff\.csv" + message):
        office(tmp_path, staff)


def test_a_language_with_no_catalogue_is_a_warning(tmp_path):
    scenario = office(tmp_path, "name,language\nMary,French\n", "language: de")
    assert scenario.language_of(scenario.people[0]) == "de"
    assert re.search(r"staff\.csv:2: .*'fr'.* They begin in de", scenario.source.warnings[0])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("reminders: Saturdays at 9", "outside working_hours"),
        ("reminders: now and then", "reminders: write"),
        ("time_zone: Mars/Olympus", "not a time zone"),
        ("support: {weather: Stay in.}", "about workload, conflict, outside_work"),
        ("notice: missing.txt", "there is no file"),
        ("notice: {version: 2}", "either text or file"),
        ("study: {start: 11/01/2027}", "year-month-day"),
        ("study: {start: 2027-01-11, week: 8}", "did you mean weeks"),
        ("study: {start: 2027-01-11, on: [2028-01-01]}", "outside the study"),
    ],
)
def test_a_fault_in_a_pilots_keys(tmp_path, line, cause):
    with pytest.raises(InputError, match=rf"office\.yaml:2: .*{cause}"):
        office(tmp_path, CLEAN, line)


def test_a_fault_in_a_questionnaire_names_its_own_file(tmp_path):
    (tmp_path / "q.yaml").write_text("title: T\nscale: [No, Yes]\nquestions:\n- {txt: Why}\n")
    with pytest.raises(InputError, match=r"q\.yaml:4: .*did you mean text"):
        office(tmp_path, CLEAN, "study: {start: 2027-01-11, questionnaire: q.yaml}")


def test_the_example():
    scenario = load_office(bundle.EXAMPLES / "pilot" / "office.yaml")
    assert [f"{it.opens:%d %b}" for it in scenario.study.rounds()] == [
        "25 Jan",
        "08 Feb",
        "22 Feb",
        "08 Mar",
    ]
    score = scenario.source.questionnaire.score
    assert score({"too_much": 4, "wound_up": 2, "rested": 1}) == 0.75
    assert score({"too_much": 4, "wound_up": 2}) is None
    assert set(scenario.support) == {"workload", "conflict", "outside_work", "default"}
