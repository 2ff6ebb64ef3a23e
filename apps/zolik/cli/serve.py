"""`zolik serve`."""

import os
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from typer import Option


def serve(
    host: Annotated[str, Option(help="Use 0.0.0.0 to let other devices in.")] = "127.0.0.1",
    port: Annotated[int, Option(min=0, max=65535, help="0 takes any free port.")] = 8000,
    data: Annotated[
        Path, Option(metavar="DIR", readable=False, help="Where everything is stored.")
    ] = Path("zolik-data"),
    public_url: Annotated[
        str | None, Option(metavar="URL", help="The site's address behind a TLS proxy.")
    ] = None,
    confirm_email: Annotated[
        bool, Option("--confirm-email", help="Make each sign-up enter a code.")
    ] = False,
    dynamodb: Annotated[
        str | None, Option(metavar="TABLE", help="Keep game data in this DynamoDB table.")
    ] = None,
    verbose: Annotated[
        bool, Option("--verbose", help="Print a log line and metrics for each request but moves.")
    ] = False,
    contact: Annotated[
        str | None, Option(metavar="TEXT", help="How players reach you; on the privacy page.")
    ] = None,
    operator: Annotated[
        str | None,
        Option(metavar="TEXT", help="Your name; on the privacy page and in the terms."),
    ] = None,
    daily_matches: Annotated[
        int, Option(min=0, help="New matches a day for an account and its bots; 0 is no limit.")
    ] = 2000,
    guests: Annotated[
        int, Option(min=0, help="The most guests, who play with no account; 0 turns them off.")
    ] = 50_000,
    mail_from: Annotated[
        str | None,
        Option(metavar="ADDRESS", help="Mail the codes through ZOLIK_SMTP_URL, and print none."),
    ] = None,
) -> None:
    """Run the whole platform on this machine, site and socket on one port."""
    from zolik.local import server
    from zolik.local.folder import CannotStart

    folder = Path(os.path.expanduser(data))  # noqa: PTH111 - Path's own raises on an unknown user.
    settings = server.Settings(
        host,
        port,
        folder,
        public_url,
        confirm_email,
        dynamodb,
        verbose,
        contact,
        daily_matches,
        guests,
        operator,
        mail_from,
    )
    try:
        with suppress(KeyboardInterrupt):
            server.serve(settings)
    except CannotStart as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
