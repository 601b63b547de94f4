"""`dtom play`"""

import json
import sys
from pathlib import Path
from typing import Annotated, Any

import typer

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)

_INTERRUPTED = 130
_TEAM = "bdi, llm, random, idle or optimal; or one for each seat, like bdi,llm,llm:MODEL."
_TOM = "Model the teammates. By default BDI players do, and LLM players do not."


def _llm(text: str, *names: str) -> Any:
    return typer.Option(*names, help=text, rich_help_panel="LLM players")


@app.command()
def main(
    context: typer.Context,
    game: Annotated[str, typer.Argument(help="bombs or city.")],
    team: Annotated[str, typer.Option(help=_TEAM)] = "bdi",
    layout: Annotated[str, typer.Option(help="paper or random.")] = "paper",
    games: Annotated[int, typer.Option(min=1, max=100_000, help="One is shown in full.")] = 1,
    seed: Annotated[int, typer.Option(min=0, help="Of the first game; the next add 1.")] = 0,
    tom: Annotated[bool | None, typer.Option(help=_TOM, show_default=False)] = None,
    probes: Annotated[bool, typer.Option("--probes", help="Ask the three ToM probes.")] = False,
    report: Annotated[Path | None, typer.Option(help="Write a page of HTML.")] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON alone.")] = False,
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
    """Play the bombs or the city game with a team of BDI agents, LLMs or both."""
    from dtom.lab import files, progress
    from dtom.lab.games import terminal
    from dtom.lab.games.match import Match
    from dtom.lab.games.report import Report
    from dtom.lab.games.settings import Play
    from dtom.lab.games.table import game_class
    from dtom.lab.settings import from_options

    game_class(game.strip().lower())
    settings = from_options(Play, {name: context.params[name] for name in Play.model_fields})
    files.check_outputs([report])
    page, shows_turns = Report(), games == 1 and not as_json
    rows, results = [], []
    try:
        with progress.bar("Games", games, hidden=shows_turns) as count:
            for number in range(seed, seed + games):
                match = Match(settings, number)
                for moment in match.play():
                    if shows_turns:
                        terminal.print_turn(match, moment)
                    if report:
                        page.note(match, moment)
                page.finish(match)
                rows.append(match.metrics())
                results += [match.to_json()] if as_json else []
                count()
    except KeyboardInterrupt:
        resumes = " The replies are recorded: the same command resumes." * settings.has_llm
        print(f"Stopped.{resumes}", file=sys.stderr)
        raise typer.Exit(_INTERRUPTED) from None
    if report:
        page.write(report, match)
    if as_json:
        print(json.dumps({"games": results}))
        return
    if shows_turns:
        terminal.print_result(match)
    terminal.print_summary(rows)
