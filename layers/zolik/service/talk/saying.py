"""Saying a line, and reading what was said."""

from dataclasses import dataclass
from functools import partial
from typing import Any, Final

from zolik.protocol import talk as wire
from zolik.protocol.ids import PlayerId, RoomId
from zolik.protocol.replies import Refusal
from zolik.service.core import limits
from zolik.service.core.allowance import seconds_until
from zolik.service.core.blocks import is_blocking
from zolik.service.core.feature import Action
from zolik.service.core.guests import HOUR_MS
from zolik.service.core.player import Player
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import fingerprint
from zolik.service.core.request import RESEND_MS, Guests, Request, Resend
from zolik.service.core.rooms import nickname_of, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.talk import lines
from zolik.service.talk.lines import Line, LineFiling, Place

LINES_A_MINUTE: Final = 15
LAST_WORD_MS: Final = HOUR_MS  # For how long one may speak at a finished table.

_MINUTE_MS: Final = 60_000
_MOST_RECENT: Final = LINES_A_MINUTE * (RESEND_MS // _MINUTE_MS + 1)


@dataclass(frozen=True, slots=True)
class _Company:
    place: Place
    listeners: list[PlayerId]
    room: RoomId | None  # Whose nicknames they go by.
    table: Table | None = None


def say(request: Request[wire.SayRequest]) -> wire.SayReply:
    body = request.body
    _check_one_of(body, "text", "phrase")
    this = fingerprint(request.player, body.model_dump_json())

    def decide(tx: Transaction, caller: Player) -> tuple[Line, _Company]:
        company = _company(tx, caller, body)
        recent, _ = lines.said_since(tx, caller.id, tx.at - RESEND_MS, limit=_MOST_RECENT)
        twins = (lines.line_of(tx, each) for each in recent if each.line.endswith(this))
        if (line := next(twins, None)) is None:
            if caller.id not in company.listeners:
                raise Refusal("not_allowed", "The match goes on without you.")
            if company.table:
                _check_table(tx, company.table, is_text=body.text is not None)
            _check_pace(tx, recent)
            limits.spend(tx, caller, "lines")
            line_id = lines.line_id(tx.at, this)
            line = Line(line_id, tx.at, caller.id, company.place, body.text, body.phrase)
            lines.store(tx, line)
            tx.put(caller)  # So that this conflicts with a twin, and with the speaker's deletion.
        tx.tell(line.key, partial(_push, line, company))
        return line, company

    (line, company), recipients = request.transact(decide)
    return wire.SayReply(id=request.id, said=wire.Line(**_fields(line, company, recipients)))


def get_talk(request: Request[wire.GetTalkRequest]) -> wire.TalkReply:
    def decide(tx: Transaction, caller: Player) -> wire.TalkReply:
        company = _company(tx, caller, request.body)
        page, more = lines.latest(tx, company.place, request.body.after)
        heard = [line for line in page if _hears(tx, caller, tx.player(line.player))]
        shown = [wire.Line(**_fields(line, company, tx.recipients)) for line in heard]
        return wire.TalkReply(id=request.id, lines=shown, next=more)

    return request.decide(decide)


def _check_one_of(body: wire.TalkRequest, one: str, other: str) -> None:
    if (getattr(body, one) is None) == (getattr(body, other) is None):
        raise Refusal("bad_request", f"{one}: give either this or {other}.", field=one)


def _company(tx: Transaction, caller: Player, body: wire.TalkRequest) -> _Company:
    _check_one_of(body, "room", "table")
    if body.table is None:
        room = own_room(tx, body.room, caller.id)
        return _Company(Place(room.id, None), [each.player for each in room.members], room.id)
    table, _ = storage.load_with_seat(tx, body.table, caller.id)
    gone = () if table.is_finished else table.elsewhere
    listeners = [
        seat.player for at, seat in enumerate(table.seats) if seat.player and at not in gone
    ]
    return _Company(Place(None, table.id), listeners, table.room, table)


def _check_table(tx: Transaction, table: Table, *, is_text: bool) -> None:
    if not table.allows("phrases"):
        raise Refusal("not_allowed", "There is nobody to talk to at this table.")
    if is_text and not table.allows("text"):
        raise Refusal("not_allowed", "Among strangers there are only the phrases.")
    if table.is_finished and tx.at >= (table.finished_at or 0) + LAST_WORD_MS:
        raise Refusal("match_over", "The match has been over for an hour.")


def _check_pace(tx: Transaction, recent: list[LineFiling]) -> None:
    lately = [each.at for each in recent if abs(tx.at - each.at) < _MINUTE_MS]
    if len(lately) >= LINES_A_MINUTE:
        seconds = seconds_until(min(lately) + _MINUTE_MS, tx.at)
        message = f"You may say {LINES_A_MINUTE} lines a minute."
        raise Refusal("rate_limited", message, limit="talk", retry_after=seconds)


def _hears(tx: Transaction, listener: Player, speaker: Player) -> bool:
    return not speaker.is_deleted and not is_blocking(tx, listener, speaker)


def _fields(line: Line, company: _Company, recipients: Recipients) -> dict[str, Any]:
    speaker = recipients.player(line.player)
    nickname = nickname_of(recipients, company.room, speaker.id)
    guest = True if speaker.guest and not nickname else None
    who = {"player": speaker.id, "name": nickname or speaker.name, "guest": guest}
    return {"line": line.id, **line.fields(), **who}


def _push(line: Line, company: _Company, recipients: Recipients) -> None:
    reader = Transaction(recipients.platform, line.at)
    speaker, push = reader.player(line.player), wire.SaidPush(**_fields(line, company, recipients))
    for listener in map(reader.player, company.listeners):
        if listener.id != speaker.id and listener.connection and _hears(reader, listener, speaker):
            recipients.push(listener.connection.id, push)


ACTIONS: Final = (
    # The speaker's rows show a resend: lines would push every other receipt out.
    Action(wire.SayRequest, wire.SayReply, say, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(wire.GetTalkRequest, wire.TalkReply, get_talk, Resend.HARMLESS, guests=Guests.ANSWERED),
)
