"""`dtom learn`"""

import typer

from dtom.cli import _learn_text

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, no_args_is_help=True)


@app.callback()
def learn() -> None:
    """Train a mental model of a game's players, or read people's minds from their words."""


app.command()(_learn_text.infer)
app.command()(_learn_text.train_text)
