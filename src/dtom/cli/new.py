"""`dtom new`"""

import shlex
import shutil
from pathlib import Path
from typing import Annotated

import typer

from dtom import bundle
from dtom.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

# Each template's folder, and the commands to try in it.
_AUCTION = Path(__file__).parents[1] / "project" / "template", ["run main.jcm", "test tests"]
_LIVE = bundle.EXAMPLES / "workload", ["up office.yaml", "replay week.yaml"]
_PILOT = bundle.EXAMPLES / "pilot", ["up office.yaml"]
_SOURCES = (".asl", ".jcm", ".py", ".yaml", ".csv", ".txt")


@app.command()
def new(
    folder: Annotated[Path, typer.Argument(help="A folder that is new or empty.")],
    live: Annotated[
        bool, typer.Option("--live", help="An application with people, for dtom up.")
    ] = False,
    pilot: Annotated[
        bool, typer.Option("--pilot", help="An office with a staff list, reminders and a study.")
    ] = False,
) -> None:
    """Write a small project to start from: an auction, a live application or a pilot."""
    if live and pilot:
        raise InputError("choose --live or --pilot")
    template, steps = _PILOT if pilot else _LIVE if live else _AUCTION
    if folder.exists() and not folder.is_dir():
        raise InputError("this is a file; name a folder that is new or empty", folder)
    files = (file.relative_to(template) for file in sorted(template.rglob("*.*")))
    sources = (file for file in files if file.suffix in _SOURCES and ".dtom" not in file.parts)
    copies = {template / file: folder / file for file in sources}
    if any(not entry.name.startswith(".") for entry in folder.glob("*")):
        raise InputError("this folder has files in it; name one that is new or empty", folder)
    for file, copy in copies.items():
        copy.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, copy)
        print("wrote", copy)
    print(f"\nNext:\n  cd {shlex.quote(str(folder))}", *(f"  dtom {it}" for it in steps), sep="\n")
