"""`zolik verify`."""

from pathlib import Path
from typing import Annotated, Final

import typer
from typer import Argument, Option

from zolik.cli.options import printable

_PROVES: Final = "This proves that the cards were fixed before the first move"
_DOES_NOT_PROVE: Final = (
    "It does not prove that the secret was chosen at random, that nobody saw hidden cards, or that"
    " the players made these moves. Names, ratings and times are not checked."
)
_RULES_NOT_PROVED: Final = (
    "Nor are the rules themselves proved, so check that these are the ones that you played by"
)


def verify(
    file: Annotated[
        Path, Argument(metavar="FILE", readable=False, help="A match that you downloaded.")
    ],
    commitment: Annotated[
        str | None, Option(metavar="HEX", help="The commitment that the table showed you.")
    ] = None,
) -> None:
    """Replay a downloaded match against its secret and the rules."""
    from zolik.client import ClientError
    from zolik.client.match_file import read_match
    from zolik.client.replay import Differs, house_rules, replay

    try:
        match = read_match(file)
        own = match.commitment.lower()
        if commitment is not None and "".join(commitment.lower().split()) != own:
            raise Differs("Its commitment is not the one given with --commitment.")
        moves = replay(match).moves_played
    except ClientError as error:
        typer.echo(printable(f"FAILED {file}: {error}"), err=True)
        raise typer.Exit(1) from None
    counts = f"deals: {len(match.deals)}, moves: {moves}"
    typer.echo(f"OK: hands, moves, penalties and places follow from the secret ({counts}).")
    if commitment is None:
        typer.echo(f"{_PROVES}, provided that the table showed you this commitment:\n{own}")
    else:
        typer.echo(f"{_PROVES}: the commitment is the one that you gave.")
    typer.echo(_DOES_NOT_PROVE)
    typer.echo(f"{_RULES_NOT_PROVED}: {house_rules(match)}.")
