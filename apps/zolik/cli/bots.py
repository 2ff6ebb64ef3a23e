"""`zolik bots`. None of it says `hello`, so the person's browser stays connected."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Annotated, Any, TypeAlias

import typer
from typer import Argument, Option

from zolik.cli.options import LOCAL_SERVER, ServerOption, speaking

if TYPE_CHECKING:
    from zolik.client import Client

Email: TypeAlias = Annotated[
    str | None,
    Option(
        envvar="ZOLIK_EMAIL",
        metavar="ADDRESS",
        help="Your account. Its password is in ZOLIK_PASSWORD, or is asked.",
    ),
]
Bot: TypeAlias = Annotated[str, Argument(metavar="BOT", help="The bot's name or id.")]

bots = typer.Typer(no_args_is_help=True, help="Make and keep your bots.")


@bots.command()
def create(
    name: Annotated[str, Argument(metavar="NAME", help="2 to 24 characters.")],
    server: ServerOption = LOCAL_SERVER,
    email: Email = None,
    sign_up: Annotated[
        bool, Option("--sign-up", help="Make your account first, unless it exists.")
    ] = False,
) -> None:
    """Make a bot, and print its token alone on standard output."""
    with _signed_in(server, email, sign_up) as client:
        _show_token(client.request("create_bot", name=name))


@bots.command("list")
def list_bots(server: ServerOption = LOCAL_SERVER, email: Email = None) -> None:
    """List your bots."""
    with _signed_in(server, email) as client:
        owned = client.request("list_bots")["bots"]
    for bot in owned:
        player = bot["player"]
        state = "online" if bot["online"] else "offline" if bot["has_token"] else "no token"
        rating = f"rating {player['rating']}, rated matches {player['rated_matches']}"
        typer.echo(f"{player['id']}  {player['name']:24}  {state:8}  {rating}")
    if not owned:
        typer.echo("You have no bots. Make one with: zolik bots create NAME", err=True)


@bots.command()
def token(bot: Bot, server: ServerOption = LOCAL_SERVER, email: Email = None) -> None:
    """Print a new token for a bot. The old one stops working."""
    with _signed_in(server, email) as client:
        _show_token(client.request("replace_bot_token", bot=_find(client, bot)["id"]))


@bots.command()
def revoke(bot: Bot, server: ServerOption = LOCAL_SERVER, email: Email = None) -> None:
    """Leave a bot with no token, and end its connections."""
    with _signed_in(server, email) as client:
        player = _find(client, bot)
        client.request("revoke_bot_token", bot=player["id"])
    typer.echo(f"{player['name']} has no token now.")


@bots.command()
def delete(
    bot: Bot,
    server: ServerOption = LOCAL_SERVER,
    email: Email = None,
    yes: Annotated[bool, Option("--yes", help="Do not ask.")] = False,
) -> None:
    """Delete a bot for good, with its rating."""
    with _signed_in(server, email) as client:
        player = _find(client, bot)
        if not yes:
            typer.confirm(f"Delete {player['name']} for good?", abort=True, err=True)
        client.request("delete_bot", bot=player["id"])
    typer.echo(f"{player['name']} is deleted.")


@contextmanager
def _signed_in(server: str, email: str | None, sign_up: bool = False) -> Iterator["Client"]:
    from zolik import client

    with speaking():
        address: str = email or typer.prompt("E-mail", err=True)
        password: str = os.environ.get("ZOLIK_PASSWORD") or typer.prompt(
            "Password", hide_input=True, confirmation_prompt=sign_up, err=True
        )
        if sign_up:
            client.sign_up(
                server, address, password, lambda: typer.prompt("Code from the e-mail", err=True)
            )
        try:
            signed_in = client.Client(server, email=address, password=password)
        except client.Refused as refusal:
            advice = "For a new or unconfirmed account: zolik bots create NAME --sign-up"
            raise client.ClientError(f"{refusal.message} {advice}") from None
        with signed_in:
            yield signed_in


def _find(client: "Client", wanted: str) -> Any:
    from zolik.client import ClientError
    from zolik.protocol.names import name_key

    players = [bot["player"] for bot in client.request("list_bots")["bots"]]
    for player in players:
        if wanted.strip() == player["id"] or name_key(wanted) == name_key(player["name"]):
            return player
    names = ", ".join(player["name"] for player in players) or "none"
    raise ClientError(f"You have no bot {wanted}. Your bots: {names}.")


def _show_token(reply: dict[str, Any]) -> None:
    name = reply["player"]["name"]
    typer.echo(f"The token of {name} is shown only once; put it in ZOLIK_TOKEN.", err=True)
    typer.echo(reply["token"])
