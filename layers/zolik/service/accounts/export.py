"""The download of all data: each kind of record's pages, for the caller and each of their bots."""

import re
from typing import Final

from zolik.protocol.accounts import EXPORT_FORMAT, ExportDataRequest, ExportReply, Piece
from zolik.protocol.replies import Refusal
from zolik.service.core.feature import Action, record_kinds
from zolik.service.core.personal_data import Exporter, ExportPage, NoNeed, Subject
from zolik.service.core.player import Player
from zolik.service.core.records import fingerprint
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction

# A step's number, a fingerprint of all the steps, and the step's own cursor.
_CURSOR: Final = re.compile(r"(\d{1,4}):(\w+):(.*)")


def export_data(request: Request[ExportDataRequest]) -> ExportReply:
    def decide(tx: Transaction, caller: Player) -> ExportReply:
        steps, plan = _steps(tx, caller)
        if request.body.after is None:
            return ExportReply(id=request.id, pieces=_outline(tx, caller), next=f"0:{plan}:")
        cursor = _CURSOR.fullmatch(request.body.after)
        if not cursor or cursor[2] != plan or int(cursor[1]) >= len(steps):
            message = "after: must be a reply's next. If your bots have changed, start again."
            raise Refusal("bad_request", message, field="after")
        step = int(cursor[1])
        export, subject = steps[step]
        pieces, more = export(tx, subject, cursor[3] or None)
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
        "blocked_until": player.blocked_until or None,
        "banned": player.barred == "banned",
    }
    return ExportPage([subject.piece("account", account)])


def _steps(tx: Transaction, caller: Player) -> tuple[list[tuple[Exporter, Subject]], str]:
    """With a fingerprint, since a step's number means another step after a deploy or a new bot."""
    ids = (caller.id, *caller.bots)
    subjects = [
        Subject(tx.player(each), ("bots", at - 1) if at else (), ids[:at])
        for at, each in enumerate(ids)
    ]
    exporters = {
        kind.record.__name__: kind.export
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


ACTIONS: Final = (Action(ExportDataRequest, ExportReply, export_data, Resend.HARMLESS),)
