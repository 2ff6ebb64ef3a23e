"""Commands about the whole site."""

import json
import time
from typing import Annotated, Final

import typer
from typer import Argument, Option

from zolik.cli.admin.giving import Target
from zolik.cli.admin.terminal import (
    Data,
    Lasting,
    Region,
    Stage,
    at_most_one,
    fail,
    say,
    text,
)

LOOK_SECONDS: Final = 2

commands = typer.Typer()


@commands.command()
def stats(
    as_json: Annotated[bool, Option("--json", help="As one JSON object.")] = False,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Count the people who play and come back, their matches, and the live tables."""
    Target(data, stage, region).give("stats-json" if as_json else "stats")


@commands.command()
def announce(
    notice: Annotated[str | None, Argument(help="One line, in Czech.", callback=text)] = None,
    english: Annotated[
        str | None,
        Option(metavar="TEXT", help="The same for those who read English.", callback=text),
    ] = None,
    minutes: Lasting = None,
    clear: Annotated[bool, Option("--clear", help="Withdraw the notice.")] = False,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Show every player a notice, in place of any earlier one."""
    if clear == bool(notice) or (clear and (english or minutes)):
        fail("Give either a notice, or --clear alone.")
    Target(data, stage, region).give(
        "withdraw-notice" if clear else "announce", notice, text=english, minutes=minutes
    )


@commands.command()
def drain(
    wait: Annotated[bool, Option("--wait", help="Return once no table is live.")] = False,
    undo: Annotated[bool, Option("--undo", help="Let matches start again.")] = False,
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Let the live matches end, and start no new one."""
    at_most_one(wait=wait, undo=undo)
    target = Target(data, stage, region)
    target.give("undo-drain" if undo else "drain")
    while wait and (counts := json.loads(target.ask("stats-json")[0]))["live_tables"]:
        if not counts["draining"]:
            fail("Somebody has ended the drain.")
        if not target.is_running():
            fail("No server is running, so those tables cannot end.")
        time.sleep(LOOK_SECONDS)
    if wait:
        say("No table is live.")
