"""Starting a go, finding it again, and counting its result.

A go is not the player's `table`, so nothing that seats them or asks where they are meets it.
"""

from datetime import date
from typing import Any, Final

from zolik.opponents.contest import play_match
from zolik.opponents.levels import STRATEGIES
from zolik.protocol.daily import PlayDailyRequest
from zolik.protocol.ids import TableId
from zolik.protocol.replies import Refusal, ViewReply
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.shuffle import SECRET_BYTES
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.daily.days import Day, Leader, day_at, end_of, find_day
from zolik.service.daily.goes import Go, own_go, stored_go
from zolik.service.lobby.seating import check_open
from zolik.service.tables import storage
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table
from zolik.service.tables.views import view_for

RULES: Final = Rules(step_seconds=None, deals=3)
_SEAT: Final = 0


def play_daily(request: Request[PlayDailyRequest]) -> ViewReply:
    def decide(tx: Transaction, caller: Player) -> Table:
        if caller.kind == "bot":
            raise Refusal("not_allowed", "The daily deal is for people.")
        today, (go, _) = day_at(tx.at), own_go(tx, caller.id)
        if go and go.day >= today:  # A request from before midnight may run after it.
            return storage.load_with_seat(tx, go.table, caller.id)[0]
        return _start(tx, caller, today, go.streak_on(today) if go else 0)

    table, recipients = request.transact(decide)
    return ViewReply(id=request.id, view=view_for(table, _SEAT, recipients))


def greeting(tx: Transaction, player: Player) -> dict[str, Any]:
    table = own_go(tx, player.id)[1] if player.kind == "human" else None
    return {"daily": table and view_for(table, _SEAT, tx.recipients)}


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    player = table.seats[_SEAT].player
    go = stored_go(tx, player) if player and table.sealed_until and table.is_finished else None
    if go is None or go.table != table.id or (person := tx.player(go.player)).is_deleted:
        return table
    margin = _margin(table.match) if table.match.is_over else None
    tx.put(go := go.ended(margin))
    if margin is not None and (day := find_day(tx, go.day)):
        tx.put(day.with_result(Leader(go.player, margin, go.streak), is_listed=not person.guest))
    return table


def _start(tx: Transaction, caller: Player, today: date, streak: int) -> Table:
    check_open(tx.platform)
    limits.check_new_match(tx, caller)
    limits.charge_match(tx, [caller])
    day = find_day(tx, today) or _new_day(tx, today)
    table_id, now = TableId(tx.platform.token(10)), tx.platform.now()
    tx.put(Go(caller.id, today, table_id, streak))
    tx.put(caller)  # So that this conflicts with their deletion, and with their claim of a guest.
    seats, match = (Seat(caller.id), Seat(None, "expert")), Match.start(2, RULES, day.secret)
    table = Table(table_id, "daily", seats, match, now, now, sealed_until=end_of(today))
    return storage.save(tx, table)


def _new_day(tx: Transaction, today: date) -> Day:
    """The expert leaves nothing to chance, so the same moves get the same answers from it."""
    secret = tx.platform.random.randbytes(SECRET_BYTES)
    played = play_match([STRATEGIES["expert"]] * 2, RULES, secret, seed=0)
    tx.put(day := Day(today, secret, _margin(played)))
    return day


def _margin(match: Match) -> int:
    return match.totals[1 - _SEAT] - match.totals[_SEAT]


ACTIONS: Final = (
    Action(PlayDailyRequest, ViewReply, play_daily, Resend.HARMLESS, guests=Guests.STORED),
)
