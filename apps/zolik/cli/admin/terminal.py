"""What the operator's commands read from the command line, and how they answer."""

import os
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Annotated, Final, NoReturn, TypeAlias

import typer
from typer import Argument, BadParameter, Option

REGION: Final = "eu-central-1"  # As in a deployment's settings.
_LONGEST_TEXT: Final = 320  # An e-mail address.
_MINUTES: Final = {"m": 1, "h": 60, "d": 24 * 60, "w": 7 * 24 * 60}


def text(value: str | None) -> str | None:
    if value is not None and not 0 < len(value.strip()) <= _LONGEST_TEXT:
        raise BadParameter("is far too long" if value.strip() else "must not be empty")
    if any(unicodedata.category(char) == "Cs" for char in value or ""):
        raise BadParameter("is not text in this terminal's encoding")
    return value


def _minutes(value: str) -> int:
    if found := re.fullmatch(r"([1-9]\d{0,3}) *([mhdw])", value.strip().lower(), re.ASCII):
        return int(found[1]) * _MINUTES[found[2]]
    raise BadParameter("must be minutes, hours, days or weeks, as in 30m, 12h, 7d or 2w")


Data: TypeAlias = Annotated[
    Path | None, Option(metavar="DIR", readable=False, help="The data folder; zolik-data if none.")
]
Stage: TypeAlias = Annotated[
    str | None, Option(metavar="NAME", help="A stage on AWS, in place of a data folder.")
]
Region: TypeAlias = Annotated[
    str | None, Option(metavar="NAME", help=f"The stage's region; {REGION} if none.")
]
Who: TypeAlias = Annotated[str, Argument(help="An id, a name or an e-mail address.", callback=text)]
Id: TypeAlias = Annotated[str, Argument(help="Its id, or a link that ends in it.", callback=text)]
Lasting: TypeAlias = Annotated[
    int | None,
    Option(
        "--for", metavar="TIME", parser=_minutes, help="As in 30m, 12h, 7d or 2w; else for good."
    ),
]


def at_most_one(**given: object) -> None:
    if len(flags := [f"--{name}" for name, value in given.items() if value]) > 1:
        fail(f"Give only one of {' and '.join(flags)}.")


@contextmanager
def on_this_machine() -> Iterator[None]:
    from zolik.local.admin import AdminError
    from zolik.local.folder import CannotStart

    try:
        yield
    except (AdminError, CannotStart) as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot use {error.filename or 'the disk'}: {error.strerror or error}.")


def folder(data: Path | None) -> Path:
    return expanded(data or Path("zolik-data"))


def expanded(path: Path) -> Path:
    return Path(os.path.expanduser(path))  # noqa: PTH111 - Path's own raises on an unknown user.


def fail(message: str) -> NoReturn:
    say(message, err=True)
    raise typer.Exit(1)


def say(line: str, *, err: bool = False) -> None:
    """No markup is read, and what could steer a terminal is spelt out."""
    shown = (
        char if char.isprintable() else char.encode("unicode_escape").decode() for char in line
    )
    typer.echo("".join(shown), err=err)
