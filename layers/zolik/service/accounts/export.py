"""The download of all data: each kind of record's pages, for the caller and each of their bots."""

import re
from typing import Final

from pydantic_core import to_json

from zolik.protocol.accounts import EXPORT_FORMAT, ExportDataRequest, ExportReply
from zolik.protocol.pieces import Piece
from zolik.protocol.replies import Refusal
from zolik.service.core.feature import Action, record_kinds
from zolik.service.core.personal_data import Exporter, ExportPage, NoNeed, Subject
from zolik.service.core.player import Player
from zolik.service.core.records import fingerprint
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction

# A step's number, a fingerprint of all the steps, and the step's own cursor.
_CURSOR: Final = re.compile(r"(\d{1,4}):(\w+):(.*)")
# A reply takes a further page while it holds less than this, which leaves room for any page.
_NEARLY_EMPTY_BYTES: Final = 2000
_MOST_PAGES: Final = 20


def export_data(request: Request[ExportDataRequest]) -> ExportReply:
    def decide(tx: Transaction, caller: Player) -> ExportReply:
        if tx.get(Player, caller.key) is None:
            raise Refusal("not_found", "Nothing is stored about this guest.")
        steps, plan = _steps(tx, caller)
        cursor = _CURSOR.fullmatch(request.body.after or f"0:{plan}:")
        if not cursor or cursor[2] != plan or int(cursor[1]) >= len(steps):
            message = "after: must be a reply's next. If your bots have changed, start again."
            raise Refusal("bad_request", message, field="after")
        step, more = int(cursor[1]), cursor[3] or None
        pieces = [] if request.body.after else _outline(tx, caller)
        for _ in range(_MOST_PAGES):
            if step == len(steps) or len(to_json(pieces)) > _NEARLY_EMPTY_BYTES:
                break
            export, subject = steps[step]
            page, more = export(tx, subject, more)
            pieces += page
            if more is None:
                step += 1
        after = f"{step}:{plan}:{more or ''}" if step < len(steps) else None
        return ExportReply(id=request.id, pieces=pieces, next=after)

    return request.decide(decide)


def export_player(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    """All but the digests of a token and of the last requests, which say nothing to anybody."""
    player = subject.player
    account = {
        "connected_at": player.connection and player.connection.opened_at,
        "latest_table": player.table,
        "earlier_table": player.earlier_table,
        "owner": player.owner,
        "blocked_until": player.blocked_until or None,
        "signed_out_at": player.sign_out and player.sign_out.at,
        "banned": player.barred == "banned",
    }
    if player.guest:
        account["last_visit_at"] = player.guest.seen_at
    return ExportPage([subject.piece("account", account)])


def _steps(tx: Transaction, caller: Player) -> tuple[list[tuple[Exporter, Subject]], str]:
    """With a fingerprint, since a step's number means another step after a deploy or a new bot."""
    ids = (caller.id, *caller.bots)
    subjects = [
        Subject(tx.player(each), ("bots", at - 1) if at else (), ids[:at])
        for at, each in enumerate(ids)
    ]
    exporters = {
        kind.record: kind.export
        for kind in record_kinds(tx.platform)
        if not isinstance(kind.export, NoNeed)
    }
    steps = [(export, subject) for export in exporters.values() for subject in subjects]
    return steps, fingerprint(*exporters, *ids)


def _outline(tx: Transaction, caller: Player) -> list[Piece]:
    bots = map(tx.player, caller.bots)
    fields = {
        "format": EXPORT_FORMAT,
        "exported_at": tx.platform.now(),
        "email": None,  # Only the sign-in has it, so the client fills it in.
        "player": caller.public(),
        "bots": [{"player": bot.public(), "has_token": bool(bot.token)} for bot in bots],
    }
    return [Piece(at=[name], value=value) for name, value in fields.items()]


ACTIONS: Final = (
    Action(ExportDataRequest, ExportReply, export_data, Resend.HARMLESS, guests=Guests.ANSWERED),
)
