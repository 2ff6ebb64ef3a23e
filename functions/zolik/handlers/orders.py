"""An operator's order, carried out on any platform, and the lines that tell how it went.

Every order is safe to carry out twice. No line holds a hidden card, a secret or a token.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Literal, TypeAlias, assert_never

from zolik.protocol.ids import TableId, TournamentId
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.store import StoreError
from zolik.service.core.transaction import Transaction
from zolik.service.operator import moderation
from zolik.service.tables.table import Table
from zolik.service.tables.views import computer_name

Verb: TypeAlias = Literal[
    "find", "rename", "ban", "unban", "show-table", "end-table", "cancel-tournament"
]
# The `sub` of the person who signs in with an e-mail address.
AddressBook: TypeAlias = Callable[[str], str | None]


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    subject: str  # A player's id, name or address; the id of a table or tournament, or its link.
    name: str = ""  # The new one.


@dataclass(frozen=True, slots=True)
class Report:
    lines: tuple[str, ...] = ()
    error: str | None = None

    @classmethod
    def of_failure(cls, error: StoreError) -> "Report":
        return cls(error=f"The store failed ({error}). It is safe to run the command again.")


def carry_out(platform: Platform, id_of: AddressBook, order: Order) -> Report:
    try:
        return Report(tuple(_lines(platform, id_of, order)))
    except Refusal as refusal:
        return Report(error=refusal.message)
    except StoreError as error:
        return Report.of_failure(error)
    finally:
        platform.monitor.note("order", verb=order.verb)
        platform.monitor.flush()


def _lines(platform: Platform, id_of: AddressBook, order: Order) -> Iterator[str]:
    match order.verb:
        case "find":
            for player in _players(platform, id_of, order.subject):
                yield from _player_lines(platform, player)
        case "rename":
            player = _one_player(platform, id_of, order.subject)
            renamed = moderation.rename(platform, player.id, order.name)
            yield f"Renamed {_named(player)} to {renamed.name}"
        case "ban" | "unban":
            player = _one_player(platform, id_of, order.subject)
            (moderation.ban if order.verb == "ban" else moderation.unban)(platform, player.id)
            yield f"{order.verb.title()}ned {_named(player)}"
            for bot in map(_reader(platform).player, player.bots):
                yield f"  and their bot {_named(bot)}"
        case "show-table":
            yield from _table_lines(
                platform, moderation.find_table(platform, TableId(_id(order.subject)))
            )
        case "end-table":
            table = moderation.end_table(platform, TableId(_id(order.subject)))
            was_over = table.ending != "cancelled"
            yield f"Table {table.id} {'was already over' if was_over else 'is ended'}."
        case "cancel-tournament":
            tournament = moderation.cancel_tournament(platform, TournamentId(_id(order.subject)))
            yield f"Cancelled {tournament.id} {tournament.name}"
        case _:
            assert_never(order.verb)


def _players(platform: Platform, id_of: AddressBook, text: str) -> list[Player]:
    """There can be two: a player may take somebody else's e-mail address for a name."""
    text = text.strip().lower()
    signed_up = id_of(text) if "@" in text else None
    found = {}
    for each in filter(None, (signed_up, text)):
        with suppress(Refusal):
            player = moderation.find_player(platform, each)
            found[player.id] = player
    if not found:
        unseen = "That address has an account, which has never connected."
        unknown = "No player has that id, e-mail address or name. A name needs its accents."
        raise Refusal("not_found", unseen if signed_up else unknown)
    return list(found.values())


def _one_player(platform: Platform, id_of: AddressBook, text: str) -> Player:
    player, *others = _players(platform, id_of, text)
    if others:
        message = f"That is the address of {player.id} and the name of {others[0].id}; give an id."
        raise Refusal("bad_request", message)
    return player


def _player_lines(platform: Platform, player: Player) -> Iterator[str]:
    reader = _reader(platform)
    yield _row("bot" if player.owner else "guest" if player.guest else "player", _named(player))
    if player.owner:
        yield _row("owner", _named(reader.player(player.owner)))
    yield _row("access", _bar(platform, player) or "allowed")
    provisional = ", provisional" if player.provisional else ""
    yield _row("rating", f"{player.rating}{provisional} (rated matches: {player.rated_matches})")
    table = moderation.find_table(platform, player.table) if player.table else None
    if table and table.holds(player.id):
        yield _row("table", f"{table.id} ({table.kind}, {table.status})")
    else:
        yield _row("table", f"none; the last was {table.id}" if table else "none")
    for bot in map(reader.player, player.bots):
        notes = ", ".join(filter(None, (f"rating {bot.rating}", _bar(platform, bot))))
        yield _row("has bot", f"{_named(bot)} ({notes})")


def _table_lines(platform: Platform, table: Table) -> Iterator[str]:
    yield _row("table", table.id)
    yield _row(
        "kind", f"{table.kind}, {'counts' if table.is_rated else 'does not count'} for ratings"
    )
    if slot := table.slot:
        yield _row("tournament", f"{slot.tournament}, round {slot.round}")
    yield _row("status", f"{table.status} ({table.ending})" if table.ending else table.status)
    yield _row("deal", f"{table.match.deal} (moves in the match: {table.match.moves_played})")
    yield _row("started", _time(table.started_at))
    yield _row("last move", _time(table.moved_at))
    if table.deadline is not None:
        yield _row("deadline", _time(table.deadline))
    reader, players = _reader(platform), [seat.player for seat in table.seats]
    for at, player in enumerate(players):
        notes = {
            f"cards {len(table.match.position.hands[at])}": True,
            f"penalty {table.match.totals[at]}": True,
            f"place {table.places and table.places[at]}": table.places is not None,
            "to move": at == table.turn and not table.is_finished,
            "left": at in table.leavers,
            "lent": table.is_lent(at),
        }
        who = _named(reader.player(player)) if player else computer_name(players, at)
        yield _row(f"seat {at}", f"{who} ({', '.join(note for note in notes if notes[note])})")


def _bar(platform: Platform, player: Player) -> str | None:
    is_blocked = platform.now() < player.blocked_until
    return player.barred or (
        f"blocked for flooding until {_time(player.blocked_until)}" if is_blocked else None
    )


def _reader(platform: Platform) -> Transaction:
    return Transaction(platform, platform.now())


def _id(id_or_link: str) -> str:
    return id_or_link.strip().partition("?")[0].rstrip("/").rpartition("/")[2].lower()


def _named(player: Player) -> str:
    """The id comes first, where no name can pass for it."""
    return f"{player.id} {player.name}"


def _row(label: str, value: str) -> str:
    return f"{label:<11}{value}"


def _time(at: int) -> str:
    return f"{datetime.fromtimestamp(at / 1000, UTC):%Y-%m-%d %H:%M:%S} UTC"
