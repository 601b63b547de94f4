"""`dtom invite`"""

import json
import sys
from typing import Annotated

import typer

from dtom.cli._office import AsJson, Data, DatabaseUrl
from dtom.errors import InputError

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False)


@app.command()
def main(
    name: Annotated[str | None, typer.Argument(help="A person of the office file.")] = None,
    everyone: Annotated[
        bool, typer.Option("--all", help="Mail everyone who has neither joined nor a live link.")
    ] = False,
    again: Annotated[
        bool, typer.Option("--again", help="With --all, also those whose link is still unused.")
    ] = False,
    mail: Annotated[bool, typer.Option("--mail", help="Mail this person their link.")] = False,
    expires: Annotated[
        str | None, typer.Option(help="The link works once, for so long. A mailed one: 7d.")
    ] = None,
    data: Data = None,
    database: DatabaseUrl = None,
    as_json: AsJson = False,
) -> None:
    """Make a person's sign-in link, or have the office mail invitations."""
    from dtom.live import folder, inviting
    from dtom.live.roster import Roster, invitation_link
    from dtom.live.store import tokens

    if everyone == (name is not None):
        raise InputError("give one person's name, or --all")
    lifetime = inviting.lifetime_in(expires)
    with folder.connect(data, database, create=not (everyone or mail)) as stored:
        roster = Roster.read(stored)
        person = name and roster.find(name)
        if not person or mail:
            outcome = inviting.mail(stored, roster, person, lifetime, again)
            print(json.dumps(outcome._asdict()) if as_json else outcome.in_words())
            if outcome.sent and roster.public_url == roster.local_url:
                cure = "restart the office with DTOM_PUBLIC_URL set, and invite with --again"
                print(
                    f"dtom: the links lead to {roster.local_url}. For others, {cure}",
                    file=sys.stderr,
                )
            raise typer.Exit(1 if outcome.waiting else 0)
        token = tokens.invite(stored, person, lifetime) if expires else tokens.issue(stored, person)
    if not roster.names:
        note = f"no office has run on this data: the link works if one person is called {person}"
        print(f"dtom: {note}", file=sys.stderr)
    url = invitation_link(roster.public_url, token) if expires else roster.link(token)
    if as_json:
        print(json.dumps({"invitation" if expires else "token": token, "url": url}))
    else:
        lasts = f"once, within {expires}" if expires else f"until: dtom revoke {person}"
        print(f"Give this link to {person} alone. It works {lasts}")
        print(url)
