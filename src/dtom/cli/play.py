"""`dtom play`"""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_INTERRUPTED = 130
_GAME = "bombs, city, deal, hidden-profile, or your own game's folder, .jcm or .py file."
_TEAM = (
    "bdi, llm, learnt, random, idle, optimal, or an .asl or .py file; or one for each seat, like "
    "bdi,llm:MODEL; or for some, like bob=random. Add +tom or +no-tom to one to switch its ToM."
)
_TOM = "Model the other players. By default all but LLM players do."
_OPTION = "One of the game's own, like turns=4."
_CONFORMANCE = "Play nothing, but say what is wrong with the game. Exits 1 if anything is."


def _llm(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="LLM players")


@app.command()
def main(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help=_GAME)],
    team: Annotated[str | None, typer.Option(help=_TEAM)] = None,
    layout: Annotated[str, typer.Option(help="paper or random, or the game's own.")] = "paper",
    options: Annotated[
        list[str] | None, typer.Option("--option", "--options", help=_OPTION)
    ] = None,
    games: Annotated[int, typer.Option(min=1, max=100_000, help="One is shown in full.")] = 1,
    seed: Annotated[int, typer.Option(min=0, help="Of the first game; the next add 1.")] = 0,
    tom: Annotated[bool | None, typer.Option(help=_TOM, show_default=False)] = None,
    probes: Annotated[bool, typer.Option("--probes", help="Ask the three ToM probes.")] = False,
    report: Annotated[Path | None, typer.Option(help="Write a page of HTML.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
    prints: Annotated[bool, typer.Option("--prints", help="Show what agents print.")] = False,
    conformance: Annotated[bool, typer.Option("--conformance", help=_CONFORMANCE)] = False,
    model: Annotated[str | None, _llm("The model's name at the endpoint.")] = None,
    base_url: Annotated[str | None, _llm("The endpoint, or set OPENAI_BASE_URL.")] = None,
    belief_state: Annotated[bool, _llm("Keep a record of beliefs.", "--belief-state")] = False,
    check: Annotated[bool, _llm("State beliefs, for clingo to check.", "--check")] = False,
    json_schema: Annotated[bool, _llm("Ask the server to keep to the reply's form.")] = True,
    temperature: Annotated[float | None, _llm("By default, the server's.")] = None,
    max_tokens: Annotated[int | None, _llm("For each reply. By default, the server's.")] = None,
    timeout: Annotated[float, _llm("Seconds to wait for a reply.")] = 120,
    retries: Annotated[int, _llm("After a time-out, rate limit or server error.")] = 3,
    record: Annotated[Path | None, _llm("The folder of replies: dtom-replies/SERVER.")] = None,
) -> None:
    """Play a game with BDI agents, LLMs or Python players in its seats."""
    from dtom.lab import files, progress
    from dtom.lab.games import table, terminal
    from dtom.lab.games.series import Series
    from dtom.lab.games.settings import Play
    from dtom.lab.games.sources import bundled_games
    from dtom.lab.settings import from_options

    if game in bundled_games() and any(Path(game).glob("*.jcm")):
        print(f"dtom: this is the bundled {game}; for yours, write ./{game}", file=sys.stderr)
    if conformance:
        return _check(game, options, as_json)
    settings = from_options(Play, {name: context.params[name] for name in Play.model_fields})
    files.check_outputs([report])
    series = Series(settings, as_json, report, table.to_stderr if prints else table.unheard)
    seeds = range(seed, seed + games)
    try:
        if games == 1 and not as_json:
            series.play(seeds, terminal.print_turn, terminal.print_result)
        else:
            with progress.bar("Games", games) as count:
                series.play(seeds, on_game=lambda match: count())
    except KeyboardInterrupt:
        resumes = " The replies are recorded: the same command resumes." * settings.has_llm
        print(f"Stopped.{resumes}", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    if as_json:
        print(json.dumps({"games": series.details}))
    else:
        terminal.print_summary(series.metrics)


def _check(game: str, options: list[str] | None, as_json: bool) -> None:
    from dtom.lab.games.conformance import find_faults
    from dtom.lab.games.sources import locate

    locate(game)  # a wrong path is the user's mistake, and not the game's
    faults = find_faults({"game": game, "options": options})
    if as_json:
        print(json.dumps({"faults": faults}))
    else:
        print("\n".join(f"- {fault}" for fault in faults) or f"No fault found in {game}.")
    raise typer.Exit(1 if faults else 0)
