"""`dtom study`"""

import json
from pathlib import Path
from typing import Annotated

import typer

from dtom.cli._office import AsJson, Data, DatabaseUrl
from dtom.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    file: Annotated[
        str | None, typer.Argument(help="The office file. By default, the one that it last ran.")
    ] = None,
    export: Annotated[
        Path | None, typer.Option(metavar="FOLDER", help="Write the tables and their codebook.")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Show who takes part in an office's study, and how right the estimates were."""
    from dtom.lab.study import diary, report
    from dtom.lab.study.export import export as write_tables
    from dtom.live import folder
    from dtom.live.roster import Roster
    from dtom.live.study import read_cohort
    from dtom.project.scenario import load_office

    if file and data is None and database is None and folder.default_for(Path(file)).is_dir():
        data = folder.default_for(Path(file))
    with folder.connect(data, database) as stored:
        file = file or Roster.read(stored).file
        if not (file and Path(file).is_file()):
            raise InputError("name the office file, as in: dtom study office.yaml")
        scenario = load_office(file)
        if (study := scenario.study) is None:
            raise InputError("this office has no study: add study: {start: YEAR-MONTH-DAY}", file)
        cohort = read_cohort(stored, scenario)
    diaries = [diary.diary(volunteer, cohort, study) for volunteer in cohort.volunteers]
    files = write_tables(export, cohort, study, diaries) if export else []
    found = report.report(cohort, study, diaries)
    if as_json:
        print(json.dumps(found | {"exported": files}))
        return
    print(*report.in_words(found), sep="\n")
    if export:
        print(
            f"\nWrote {', '.join(files)} to {export}. They are still personal health data, and "
            "a later withdrawal does not reach them."
        )
