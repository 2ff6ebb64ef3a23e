"""`zolik review`."""

import json
from collections.abc import Iterator
from pathlib import Path
from typing import Annotated, Any

import typer
from typer import Argument, Option

from zolik.cli.options import printable


def review(
    file: Annotated[
        Path, Argument(metavar="FILE", readable=False, help="A downloaded or saved match.")
    ],
    as_json: Annotated[bool, Option("--json", help="Print the review as JSON.")] = False,
) -> None:
    """Judge every move of a match, and list the mistakes."""
    from zolik.client import ClientError
    from zolik.client.match_file import read_match
    from zolik.client.reviews import review_file

    try:
        match = read_match(file)
        found = review_file(match)
    except ClientError as error:
        typer.echo(printable(f"{file} cannot be reviewed: {error}"), err=True)
        raise typer.Exit(1) from None
    names = [printable(player.name) for player in match.players]
    played = {each.n: each.move.model_dump_json() for deal in match.deals for each in deal.moves}
    typer.echo(json.dumps(found) if as_json else "\n".join(_lines(found, names, played)))


def _lines(found: dict[str, Any], names: list[str], played: dict[int, str]) -> Iterator[str]:
    for player in found["players"]:
        seat = player["seat"]
        counts = f"{player['lost']:.0f} points in {player['decisions']} moves"
        yield f"{names[seat]} (seat {seat}) lost about {counts}; jokers: {player['jokers']}."
        for each in found["mistakes"]:
            if each["seat"] == seat:
                where = f"deal {each['deal']}, move {each['n']}"
                yield f"  {where}, about {max(1, each['cost']):.0f}: {each['reason']}"
                yield f"    played {played[each['n']]}"
                yield f"    better {json.dumps(each['better'], separators=(',', ':'))}"
