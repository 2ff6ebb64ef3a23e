"""Lines as stored. Each has a row where it was said, and one with its speaker; both expire."""

from dataclasses import dataclass
from typing import Final

from zolik.protocol.ids import PlayerId, RoomId, TableId
from zolik.protocol.talk import TALK_DAYS, Phrase
from zolik.service.core.guests import DAY_MS
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

KEPT_MS: Final = TALK_DAYS * DAY_MS
PAGE: Final = 25  # The longest lines of so many fit a frame.

_QUOTED: Final = 10
_SEARCHED: Final = 300  # Of a place's lines, for those to quote.


@dataclass(frozen=True, slots=True)
class Place:
    """A room, or else a table."""

    room: RoomId | None
    table: TableId | None

    @property
    def partition(self) -> str:
        return f"talk#room#{self.room}" if self.room else f"talk#table#{self.table}"


@dataclass(frozen=True, repr=False)
class Line(Record, format=3):
    id: str  # The time, and the fingerprint of the request.
    at: int
    player: PlayerId
    place: Place
    text: str | None
    phrase: Phrase | None

    @property
    def key(self) -> Key:
        return Key(self.place.partition, self.id)

    @property
    def keep_until(self) -> int:
        return self.at + KEPT_MS

    def fields(self) -> dict[str, object]:
        where = {"room": self.place.room, "table": self.place.table}
        return {"at": self.at, **where, "text": self.text, "phrase": self.phrase}


@dataclass(frozen=True, repr=False)
class LineFiling(Record, format=3):
    line: str
    at: int
    player: PlayerId
    place: Place

    @property
    def key(self) -> Key:
        return Key(_filed_with(self.player), self.line)

    @property
    def keep_until(self) -> int:
        return self.at + KEPT_MS


def line_id(at: int, request: str) -> str:
    return f"{at:014}-{request}"


def store(tx: Transaction, line: Line) -> None:
    tx.put(line)
    tx.put(LineFiling(line.id, line.at, line.player, line.place))


def line_of(tx: Transaction, filing: LineFiling) -> Line | None:
    return tx.get(Line, Key(filing.place.partition, filing.line))


def said_since(
    tx: Transaction, player: PlayerId, since: int, *, limit: int, after: str | None = None
) -> tuple[list[LineFiling], str | None]:
    start = max(line_id(since + 1, ""), after or "")
    return tx.query(LineFiling, _filed_with(player), limit=limit, after=start)


def latest(
    tx: Transaction, place: Place, after: str | None, limit: int = PAGE
) -> tuple[list[Line], str | None]:
    """Newest first, without the expired, which the store may hold for days."""
    page, more = tx.query(Line, place.partition, limit=limit, after=after, descending=True)
    kept = [line for line in page if tx.at < line.keep_until]
    return kept, more if len(kept) == len(page) else None


def quoted(tx: Transaction, place: Place, player: PlayerId, last: str | None) -> list[Line]:
    """The player's last lines there, up to the one with that id; oldest first."""
    lines, _ = latest(tx, place, last and last + "~", _SEARCHED)
    return [line for line in lines if line.player == player][:_QUOTED][::-1]


def has_spoken(tx: Transaction, player: Player) -> bool:
    return bool(said_since(tx, player.id, tx.at - KEPT_MS, limit=1)[0])


def erase(tx: Transaction, player: PlayerId) -> bool:
    filings, more = tx.query(LineFiling, _filed_with(player), limit=PAGE)
    for filing in filings:
        tx.delete(filing)
        if line := line_of(tx, filing):
            tx.delete(line)
    return more is not None


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    filings, more = said_since(tx, subject.player.id, tx.at - KEPT_MS, limit=PAGE, after=after)
    lines = filter(None, (line_of(tx, filing) for filing in filings))
    return ExportPage([subject.piece("talk", [line.fields() for line in lines])], more)


def _filed_with(player: PlayerId) -> str:
    return f"said#{player}"
