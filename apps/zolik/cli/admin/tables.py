"""Commands about tables and tournaments."""

import typer

from zolik.cli.admin.giving import Target
from zolik.cli.admin.terminal import Data, Id, Region, Stage

commands = typer.Typer()


@commands.command()
def show_table(table: Id, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Show a table's state and its seats, but no cards."""
    Target(data, stage, region).give("show-table", table)


@commands.command()
def end_table(table: Id, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """End a match, with no places and no change of ratings."""
    Target(data, stage, region).give("end-table", table)


@commands.command()
def cancel_tournament(
    tournament: Id, data: Data = None, stage: Stage = None, region: Region = None
) -> None:
    """Call a tournament off, also a running one. Matches under way are played out."""
    Target(data, stage, region).give("cancel-tournament", tournament)


@commands.command()
def advertise(
    tournament: Id, data: Data = None, stage: Stage = None, region: Region = None
) -> None:
    """Show a listed tournament on the site, though its organiser has played nobody yet."""
    Target(data, stage, region).give("advertise", tournament)
