"""`dtom learn`"""

import shlex
import sys
from pathlib import Path
from typing import Annotated

import typer

from dtom.cli import _learn_text

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)

_INTERRUPTED = 130
_GAME = "bombs, city, deal, hidden-profile, or your own game's folder, .jcm or .py file."
_SEAT = "One to practise in, or all; by default the first. In the others it only imitates."
_TEACHER = "The player to imitate. By default the game's own agent, with its ToM off."
_PARTNERS = "The others, as --team names them. Repeat it to mix. By default the game's own."
_GAMES = "About how many to try actions in. By default 20,000, or fewer if they are long."


@app.callback()
def learn() -> None:
    """Train a mental model of a game's players, or read people's minds from their words."""


@app.command()
def train(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help=_GAME)],
    out: Annotated[Path | None, typer.Option(help="By default dtom-learnt/GAME.")] = None,
    seat: Annotated[list[str] | None, typer.Option(help=_SEAT)] = None,
    teacher: Annotated[str | None, typer.Option(help=_TEACHER)] = None,
    partners: Annotated[list[str] | None, typer.Option(help=_PARTNERS)] = None,
    layout: Annotated[str | None, typer.Option(help="By default random, if it has that.")] = None,
    options: Annotated[list[str] | None, typer.Option("--option", help="Like turns=4.")] = None,
    games: Annotated[int | None, typer.Option(help=_GAMES)] = None,
    steps: Annotated[int | None, typer.Option(help="Of descent in a phase; 3,000.")] = None,
    seed: Annotated[int, typer.Option(help="The same one gives the same model.")] = 0,
    workers: Annotated[int | None, typer.Option(min=1, help="By default, one a core.")] = None,
    restart: Annotated[bool, typer.Option("--restart", help="Replace what is there.")] = False,
) -> None:
    """Train a mental model of a game's players, a reward and a policy. A stopped run resumes."""
    from dtom.errors import InputError, require_extra
    from dtom.lab.games.learnt.model import trained_folder
    from dtom.lab.learn.games.settings import Training
    from dtom.lab.settings import from_options

    if "," in str(out or ""):
        raise InputError("--out: a comma would part the folder's name in two in --team")
    chosen = {name: context.params[name] for name in Training.model_fields}
    training = from_options(Training, chosen).completed()
    require_extra("train", "torch", "onnx")
    from dtom.lab.learn.games.run import Run

    run = Run(training, out or trained_folder(type(training.sample())), workers)
    run.open(restart)
    try:
        card = run.finish()
        verdicts = run.judge()
    except KeyboardInterrupt:
        print("Stopped. The same command resumes, without --restart.", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    print(*verdicts, sep="\n")
    if not card.questions:
        print("No partner showed a mind that its seat could not see, so none was learnt.")
    player = f"{training.seat[0]}=learnt" + (f":{out}" if out else "")
    command = ["dtom", "play", game, "--team", player, "--games", "100"]
    command += [word for option in training.options for word in ("--option", option)]
    command += ["--layout", str(training.layout)] * (len(run.game.layouts) > 1)
    print(f"The model is in {run.folder}. Try: {shlex.join(command)}")


app.command()(_learn_text.infer)
app.command()(_learn_text.train_text)
