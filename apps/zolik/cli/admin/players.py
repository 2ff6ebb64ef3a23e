"""Commands about players, their names and their reports."""

from typing import Annotated

import typer
from typer import Argument, Option

from zolik.cli.admin.giving import Target
from zolik.cli.admin.terminal import (
    Data,
    Lasting,
    Region,
    Stage,
    Who,
    at_most_one,
    text,
)

commands = typer.Typer()


@commands.command()
def find(
    player: Annotated[
        str, Argument(help="An id, an e-mail address, or any part of a name.", callback=text)
    ],
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Show a player, with their rating, table and bots, and any ban; or list those who fit."""
    Target(data, stage, region).give("find", player)


@commands.command()
def rename(
    player: Who,
    name: Annotated[str, Argument(help="The new name.", callback=text)],
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Give a player or a bot another name."""
    Target(data, stage, region).give("rename", player, name=name)


@commands.command()
def ban(
    player: Who,
    reason: Annotated[
        str | None, Option(metavar="TEXT", help="The player is shown this.", callback=text)
    ] = None,
    minutes: Lasting = None,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Shut a player and their bots out, at once, and cancel their open tournaments."""
    Target(data, stage, region).give(
        "ban-on-terms" if reason or minutes else "ban", player, text=reason, minutes=minutes
    )


@commands.command()
def unban(player: Who, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Let a player and their bots in again."""
    Target(data, stage, region).give("unban", player)


@commands.command()
def rivals(player: Who, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Show whom a player mostly beats in rated matches."""
    Target(data, stage, region).give("rivals", player)


@commands.command()
def reset_rating(
    player: Who, data: Data = None, stage: Stage = None, region: Region = None
) -> None:
    """Give a player a newcomer's rating, which takes them off the leaderboard."""
    Target(data, stage, region).give("reset-rating", player)


@commands.command()
def reports(
    close: Annotated[
        str | None, Option(metavar="ID", help="Close this report.", callback=text)
    ] = None,
    about: Annotated[
        str | None, Option(metavar="PLAYER", help="All reports about this player.", callback=text)
    ] = None,
    closed: Annotated[bool, Option("--closed", help="List the closed ones.")] = False,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """List the open reports, oldest first, or close one."""
    at_most_one(close=close, about=about, closed=closed)
    Target(data, stage, region).give(
        "close-report" if close else "closed-reports" if closed else "reports", close or about
    )


@commands.command()
def words(
    reserved: Annotated[
        str | None,
        Option(metavar="WORD", help="Add a word that could pass for the site.", callback=text),
    ] = None,
    offensive: Annotated[
        str | None, Option(metavar="WORD", help="Add a word that offends.", callback=text)
    ] = None,
    remove: Annotated[
        str | None, Option(metavar="WORD", help="Remove an added word.", callback=text)
    ] = None,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """List or change the words that no new name may hold. A * at an end lets a word go on."""
    at_most_one(reserved=reserved, offensive=offensive, remove=remove)
    target = Target(data, stage, region)
    if reserved or offensive:
        target.give("reserve-word" if reserved else "forbid-word", reserved or offensive)
    else:
        target.give("remove-word" if remove else "words", remove)


@commands.command()
def index_names(
    again: Annotated[bool, Option("--again", help="Start over, as after a roll-back.")] = False,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Protect the names that an earlier release stored from look-alikes."""
    Target(data, stage, region).give("index-names-again" if again else "index-names")
