"""`zolik admin`."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Final, NoReturn, TypeAlias

import typer
from typer import Argument, BadParameter, Option

if TYPE_CHECKING:
    from zolik.handlers.orders import Order, Report, Verb

_REGION: Final = "eu-central-1"  # As in a deployment's settings.
_LONGEST_TEXT: Final = 320  # An e-mail address.

admin = typer.Typer(no_args_is_help=True, help="Look after a data folder or a deployed stage.")


def _text(value: str) -> str:
    if not 0 < len(value.strip()) <= _LONGEST_TEXT:
        raise BadParameter(f"must have 1 to {_LONGEST_TEXT} characters")
    if any(unicodedata.category(char) == "Cs" for char in value):
        raise BadParameter("is not text in this terminal's encoding")
    return value


Data: TypeAlias = Annotated[
    Path | None, Option(metavar="DIR", readable=False, help="The data folder; zolik-data if none.")
]
Stage: TypeAlias = Annotated[
    str | None, Option(metavar="NAME", help="A stage on AWS, in place of a data folder.")
]
Region: TypeAlias = Annotated[
    str | None, Option(metavar="NAME", help=f"The stage's region; {_REGION} if none.")
]
Who: TypeAlias = Annotated[
    str, Argument(help="An id, a name or an e-mail address.", callback=_text)
]
Id: TypeAlias = Annotated[str, Argument(help="Its id, or a link that ends in it.", callback=_text)]


@admin.command()
def find(player: Who, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Show a player, with their rating, table and bots, and any ban."""
    _give("find", player, data, stage, region)


@admin.command()
def rename(
    player: Who,
    name: Annotated[str, Argument(help="The new name.", callback=_text)],
    data: Data = None,
    stage: Stage = None,
    region: Region = None,
) -> None:
    """Give a player or a bot another name."""
    _give("rename", player, data, stage, region, name)


@admin.command()
def ban(player: Who, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Shut a player and their bots out, at once. Their live matches are resigned."""
    _give("ban", player, data, stage, region)


@admin.command()
def unban(player: Who, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Let a player and their bots in again."""
    _give("unban", player, data, stage, region)


@admin.command()
def show_table(table: Id, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """Show a table's state and its seats, but no cards."""
    _give("show-table", table, data, stage, region)


@admin.command()
def end_table(table: Id, data: Data = None, stage: Stage = None, region: Region = None) -> None:
    """End a match, with no places and no change of ratings."""
    _give("end-table", table, data, stage, region)


@admin.command()
def cancel_tournament(
    tournament: Id, data: Data = None, stage: Stage = None, region: Region = None
) -> None:
    """Call a tournament off, also a running one. Matches under way are played out."""
    _give("cancel-tournament", tournament, data, stage, region)


@admin.command()
def backup(
    to: Annotated[Path, Argument(help="A new file, or a folder to put one in.", readable=False)],
    data: Data = None,
) -> None:
    """Copy a data folder into one checked file. Its server may be running."""
    from zolik.local.admin.backup import back_up

    with _on_this_machine():
        file, label = back_up(_folder(data), _expanded(to))
    _say(f"Backed up to {file}")
    _warn_of_dynamodb(label.dynamodb)


@admin.command()
def restore(
    file: Annotated[Path, Argument(help="What `backup` made.", readable=False)],
    data: Data = None,
    replace: Annotated[
        bool, Option("--replace", help="Move the data that the folder holds aside.")
    ] = False,
) -> None:
    """Put a backup into a data folder whose server is stopped."""
    from zolik.local.admin.restore import restore

    with _on_this_machine():
        label, kept = restore(_expanded(file), _folder(data), replace=replace)
    _say(f"Restored {_folder(data)} to {label.made_at:%Y-%m-%d %H:%M:%S %Z}.")
    if kept:
        _say(f"What it held is in {kept}")
    _warn_of_dynamodb(label.dynamodb)


def _give(
    verb: "Verb",
    subject: str,
    data: Path | None,
    stage: str | None,
    region: str | None,
    name: str = "",
) -> None:
    from zolik.handlers.orders import Order

    if stage is not None and data is not None:
        _fail("Give --data or --stage, not both.")
    if stage is None and region is not None:
        _fail("--region goes with --stage.")
    order = Order(verb, subject, name)
    report = _to_folder(order, data) if stage is None else _to_stage(order, stage, region)
    if report.error:
        _fail(report.error)
    for line in report.lines:
        _say(line)


def _to_folder(order: "Order", data: Path | None) -> "Report":
    from zolik.local.admin.ordering import give_order

    with _on_this_machine():
        return give_order(_folder(data), order, _Warnings())


def _to_stage(order: "Order", name: str, region: str | None) -> "Report":
    from zolik.aws.stage import StageError, deployed
    from zolik.handlers.orders import carry_out
    from zolik.service.app import FEATURES
    from zolik.service.core.platform import Platform

    name, region = name.strip().lower(), (region or _REGION).strip().lower()
    if not re.fullmatch(r"[a-z][a-z0-9]*", name):
        _fail("--stage must be letters and digits, such as prod.")
    if not re.fullmatch(r"[a-z]+(-[a-z]+)+-\d+", region, re.ASCII):
        _fail(f"--region must be like {_REGION}.")
    try:
        with deployed(name, region) as stage:
            platform = Platform(
                stage.store,
                stage.connections,
                stage.alarm,
                _Warnings(),
                min_step_seconds=0,  # No order makes a table.
                sign_ins=stage.sign_ins,
                features=FEATURES,
            )
            return carry_out(platform, stage.sign_ins.id_of, order)
    except StageError as error:
        _fail(str(error))


class _Warnings:
    """The monitor of a command: a fault leaves what is stored standing, so it only warns."""

    def count(self, metric: str) -> None:
        pass

    def note(self, event: str, **fields: str | int | None) -> None:
        pass

    def fault(self, event: str, error: Exception, **fields: str | int | None) -> None:
        what = {
            "push_failed": "a player could not be told",
            "close_failed": "a connection stays open until its next request",
        }
        _say(f"Warning: {what.get(event, event)} ({type(error).__name__}).", err=True)

    def flush(self) -> None:
        pass


@contextmanager
def _on_this_machine() -> Iterator[None]:
    from zolik.local.admin import AdminError
    from zolik.local.folder import CannotStart

    try:
        yield
    except (AdminError, CannotStart) as error:
        _fail(str(error))
    except OSError as error:
        _fail(f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}.")


def _folder(data: Path | None) -> Path:
    return _expanded(data or Path("zolik-data"))


def _expanded(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises on an unknown user.


def _warn_of_dynamodb(table: str | None) -> None:
    if table:
        _say(
            f"Warning: the games are not in the backup, but in the DynamoDB table {table}.",
            err=True,
        )


def _fail(message: str) -> NoReturn:
    _say(message, err=True)
    raise typer.Exit(1)


def _say(line: str, *, err: bool = False) -> None:
    """No markup is read, and what could steer a terminal is spelt out."""
    shown = (
        char if char.isprintable() else char.encode("unicode_escape").decode() for char in line
    )
    typer.echo("".join(shown), err=err)
