"""`zolik bot`, and `zolik choose` to run one of its views again."""

import json
from enum import StrEnum
from itertools import count
from pathlib import Path
from typing import Annotated

import typer
from typer import Argument, Option

from zolik.cli.options import (
    LOCAL_SERVER,
    PLAYER_HELP,
    Game,
    GameOption,
    RulesOption,
    ServerOption,
    house_rules,
    speaking,
)


class Level(StrEnum):
    easy = "easy"
    normal = "normal"
    expert = "expert"


def bot(
    player: Annotated[str, Argument(metavar="PLAYER", help=PLAYER_HELP)],
    server: ServerOption = LOCAL_SERVER,
    seats: Annotated[int, Option(min=2, max=4, metavar="N", help="Players at the table.")] = 2,
    game: GameOption = Game.classic,
    matches: Annotated[int, Option(min=0, metavar="N", help="0 plays until stopped.")] = 1,
    practice: Annotated[
        Level | None, Option(case_sensitive=False, help="Play the computer at this level.")
    ] = None,
    rules: RulesOption = None,
    table: Annotated[str | None, Option(metavar="CODE", help="Join this private table.")] = None,
    tournament: Annotated[
        str | None, Option(metavar="ID", help="Join this tournament and play every round.")
    ] = None,
    leave: Annotated[
        bool, Option("--leave", help="Do not play: resign, and withdraw from --tournament.")
    ] = False,
) -> None:
    """Queue and play as the bot whose token is in ZOLIK_TOKEN."""
    from zolik.client import Client
    from zolik.client.players import load_player
    from zolik.protocol.house_rules import plain_rules

    if sum(place is not None for place in (practice, table, tournament)) > 1:
        raise typer.BadParameter("Give only one of --practice, --table and --tournament.")
    if rules is not None and practice is None:
        raise typer.BadParameter("--rules goes with --practice; other tables have their own.")
    practice_rules = plain_rules(house_rules(game, seats, rules))
    with speaking("Stopped. Run it again to go on, or with --leave to give up its place."):
        strategy = load_player(player)
        with Client(server) as client:
            if leave:
                if tournament is not None:
                    client.request("leave_tournament", tournament=_last_part(tournament), limit=0)
                client.leave()
                typer.echo("Withdrawn." if tournament else "This bot has no table and no wait.")
            elif tournament is not None:
                client.play_tournament(strategy, _last_part(tournament))
            elif table is not None:
                client.join_table(strategy, _last_part(table))
            else:
                for _ in range(matches) if matches else count():
                    if practice:
                        client.practice(strategy, level=practice, seats=seats, rules=practice_rules)
                    else:
                        client.queue(strategy, seats=seats, game=game)


def choose(
    player: Annotated[str, Argument(metavar="PLAYER", help=PLAYER_HELP)],
    view: Annotated[
        Path, Argument(metavar="VIEW", readable=False, help="A view that a failure saved.")
    ],
) -> None:
    """Ask a strategy for its move in a saved view, and check the move."""
    from zolik.client import ClientError
    from zolik.client.players import load_player
    from zolik.client.reports import saved_view
    from zolik.client.strategies import Failed, ask, started
    from zolik.client.views import plain_move

    with speaking():
        seen = saved_view(view)
        try:
            typer.echo(json.dumps(plain_move(ask(started(load_player(player)), seen))))
        except Failed as failed:
            raise ClientError(f"{player} {failed}\n{failed.failure.trace}".strip()) from None


def _last_part(text: str) -> str:
    """A code or an id, also when the whole link to it was pasted."""
    return text.strip().rstrip("/").rpartition("/")[2]
