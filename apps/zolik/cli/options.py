"""What the commands for bots share: their options, and how they speak."""

import logging
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TYPE_CHECKING, Annotated, Final, TypeAlias

import typer
from typer import Option

if TYPE_CHECKING:
    from zolik.rules.house_rules import Rules

LOCAL_SERVER: Final = "http://127.0.0.1:8000"
PLAYER_HELP: Final = "easy, normal, expert, or a Python file that defines choose(view)."
INTERRUPTED: Final = 130  # What a shell reports of a command that Ctrl-C ended.


class Game(StrEnum):
    classic = "classic"
    quick = "quick"


ServerOption: TypeAlias = Annotated[
    str, Option("--server", metavar="URL", envvar="ZOLIK_SERVER", help="The site's address.")
]
GameOption: TypeAlias = Annotated[
    Game, Option("--game", case_sensitive=False, help="A quick game has 3 or 4 deals.")
]
RulesOption: TypeAlias = Annotated[
    str | None, Option("--rules", metavar="JSON", help="House rules, as in '{\"deals\": 1}'.")
]


def house_rules(game: Game, seats: int, text: str | None, **more: int | None) -> "Rules":
    from dataclasses import asdict

    from zolik.protocol.house_rules import HouseRules, to_rules
    from zolik.protocol.parsing import parse_model, parse_object
    from zolik.protocol.replies import Refusal
    from zolik.rules.house_rules import rules_of

    rules = asdict(rules_of(game.value, seats))
    given = {name: value for name, value in more.items() if value is not None}
    try:
        return to_rules(parse_model(HouseRules, rules | parse_object(text or "{}") | given))
    except Refusal as refusal:
        message = refusal.message.replace("The message", "It")
        raise typer.BadParameter(message, param_hint="--rules") from None


def printable(text: str) -> str:
    """What quotes a file must not get to move the cursor or fake a line."""
    return "".join(c if c.isprintable() else "?" for c in text)


class _Echo(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        stream = sys.stderr if record.levelno >= logging.WARNING else sys.stdout
        print(record.getMessage(), file=stream, flush=True)


@contextmanager
def speaking(interrupted: str = "Stopped.") -> Iterator[None]:
    """News goes to standard output, trouble to standard error, and no traceback anywhere."""
    from zolik.client import ClientError

    log = logging.getLogger("zolik.client")
    before = log.handlers, log.propagate, log.level
    log.handlers, log.propagate = [_Echo()], False
    log.setLevel(logging.INFO)
    try:
        yield
    except ClientError as error:
        typer.echo(error, err=True)
        raise typer.Exit(1) from None
    except KeyboardInterrupt:
        typer.echo(interrupted, err=True)
        raise typer.Exit(INTERRUPTED) from None
    finally:
        log.handlers, log.propagate, level = before
        log.setLevel(level)
