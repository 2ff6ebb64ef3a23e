"""`zolik smoke`."""

import os
from typing import Annotated

import typer


def smoke(
    url: Annotated[str, typer.Argument(help="The site's address.")],
    email: Annotated[
        str | None,
        typer.Option(
            envvar="ZOLIK_EMAIL",
            help="An account to practise with. Its password is in ZOLIK_PASSWORD, or is asked.",
        ),
    ] = None,
) -> None:
    """Check a running site, local or deployed."""
    from zolik.cli.site_checks import Failed, SiteChecks

    site = SiteChecks(url)
    checks = {
        "the site": site.page,
        "the configuration": site.configuration,
        "the sign-in service": site.sign_in_service,
        "a refused token": site.refused_token,
    }
    if email:
        password = os.environ.get("ZOLIK_PASSWORD") or typer.prompt("Password", hide_input=True)
        checks |= {
            "signing in": lambda: site.sign_in(email, password),
            "practice moves": site.practice,
            "a time-out": site.time_out,
        }
    with site:
        for name, check in checks.items():
            try:
                check()
            except Failed as failure:
                typer.echo(f"FAILED {name}: {failure}", err=True)
                raise typer.Exit(1) from None
            typer.echo(f"ok     {name}")
    if not email:
        typer.echo("Moves and the clock were not checked; give an account with --email.")
