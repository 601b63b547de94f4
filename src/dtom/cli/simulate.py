"""`dtom simulate`"""

import inspect
import json
from pathlib import Path
from typing import Annotated, Any

import typer

from dtom.lab.simulate.settings import Office

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_METAVARS: dict[object, str] = {int: "N", float: "X"}


def main(
    seed: Annotated[int, typer.Option(min=0, help="The same seed gives the same office.")] = 0,
    save: Annotated[Path | None, typer.Option(help="Save as a scenario, or a .csv log.")] = None,
    report: Annotated[Path | None, typer.Option(help="Write a page of HTML.")] = None,
    csv: Annotated[Path | None, typer.Option(help="Write a row for each person and day.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
    **settings: Any,
) -> None:
    """Run a synthetic office with known truth on the real agents, and score their conclusions."""
    from dtom.lab import files
    from dtom.lab.settings import from_options
    from dtom.lab.simulate import output
    from dtom.lab.tables import write_csv
    from dtom.project.classes import allow_imports_from

    allow_imports_from(Path.cwd())
    office = from_options(Office, settings)
    files.check_outputs([save, report, csv])
    simulation = output.run(office, seed, save, report)
    if csv:
        write_csv(csv, simulation.person_days())
    if as_json:
        print(json.dumps(simulation.to_json()))
    else:
        output.print_simulation(simulation)


def _setting(name: str) -> inspect.Parameter:
    """An option for one of the office's settings. Its text is read as a sweep file's would be."""
    field = Office.model_fields[name]
    default = getattr(field.default, "method", field.default)
    is_flag = field.annotation is bool
    option = typer.Option(
        f"--{name.replace('_', '-')}",
        help=field.description,
        metavar=None if is_flag else _METAVARS.get(field.annotation, "TEXT"),
        show_default=False if is_flag or default in (None, -1) else str(default),
        rich_help_panel="The office",
    )
    kind: Any = bool | None if is_flag else str | None
    keyword = inspect.Parameter.KEYWORD_ONLY
    return inspect.Parameter(name, keyword, default=None, annotation=Annotated[kind, option])


_parameters = [*inspect.signature(main).parameters.values()][:-1]
_parameters += map(_setting, Office.model_fields)
main.__signature__ = inspect.Signature(_parameters)  # type: ignore[attr-defined]
main.__annotations__ = {parameter.name: parameter.annotation for parameter in _parameters}
app.command()(main)
