"""Making a report."""

from dataclasses import replace
from typing import Final

from zolik.protocol import conduct as wire
from zolik.protocol.replies import Refusal, Reply
from zolik.service.conduct import reports
from zolik.service.conduct.others import find_other
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import own_room
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.talk import lines


def report(request: Request[wire.ReportRequest]) -> Reply:
    request.decide(lambda tx, caller: request.once(tx, lambda: _file(tx, caller, request.body)))
    return Reply(id=request.id)


def _file(tx: Transaction, caller: Player, body: wire.ReportRequest) -> None:
    other = find_other(tx, caller, body.player)
    if body.table:
        table, _ = storage.load_with_seat(tx, body.table, caller.id)
        if table.seat_of(other.id) is None:
            raise Refusal("not_found", "That player has no seat at that table.")
    if body.room:
        own_room(tx, body.room, caller.id)
    limits.spend(tx, caller, "reports")  # First, so that an account's players take turns.
    kept, _ = reports.filings_on(tx, reports.shelf_by(caller.account), limit=wire.MOST_REPORTS)
    if len(kept) >= wire.MOST_REPORTS:
        message = f"You have made {wire.MOST_REPORTS} reports in {wire.REPORT_DAYS} days already."
        raise Refusal("not_allowed", message, limit="reports")
    parties = caller.id, caller.account, other.id, other.account
    made = reports.Report(reports.new_id(tx), tx.at, *parties, body.reason, body.table)
    reports.store(tx, replace(made, quotes=_quotes(tx, body, other)))
    # So that this conflicts with either account's deletion, whose eraser may be done by now.
    for account in (caller.account, other.account):
        tx.put(tx.player(account))


def _quotes(tx: Transaction, body: wire.ReportRequest, other: Player) -> tuple[reports.Quote, ...]:
    if not (body.room or body.table):
        return ()
    said = lines.quoted(tx, lines.Place(body.room, body.table), other.id, body.line)
    return tuple(reports.Quote(line.at, line.text or f"[{line.phrase}]") for line in said)


ACTIONS: Final = (Action(wire.ReportRequest, Reply, report, Resend.RECEIPT, guests=Guests.STORED),)
