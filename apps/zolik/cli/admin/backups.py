"""Backing a data folder up, and restoring it."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from zolik.cli.admin.terminal import Data, expanded, folder, on_this_machine, say

commands = typer.Typer()


@commands.command()
def backup(
    to: Annotated[Path, Argument(help="A new file, or a folder to put one in.", readable=False)],
    data: Data = None,
) -> None:
    """Copy a data folder into one checked file. Its server may be running."""
    from zolik.local.admin.backup import back_up

    with on_this_machine():
        file, label = back_up(folder(data), expanded(to))
    say(f"Backed up to {file}")
    _warn_of_dynamodb(label.dynamodb)


@commands.command()
def restore(
    file: Annotated[Path, Argument(help="What `backup` made.", readable=False)],
    data: Data = None,
    replace: Annotated[
        bool, Option("--replace", help="Move the data that the folder holds aside.")
    ] = False,
) -> None:
    """Put a backup into a data folder whose server is stopped."""
    from zolik.local.admin.restore import restore

    with on_this_machine():
        label, kept = restore(expanded(file), folder(data), replace=replace)
    say(f"Restored {folder(data)} to {label.made_at:%Y-%m-%d %H:%M:%S %Z}.")
    if kept:
        say(f"What it held is in {kept}")
    _warn_of_dynamodb(label.dynamodb)


def _warn_of_dynamodb(table: str | None) -> None:
    if table:
        say(
            f"Warning: the games are not in the backup, but in the DynamoDB table {table}.",
            err=True,
        )
