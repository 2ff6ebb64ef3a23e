"""How each kind of record is erased with its player, and exported to them."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

from zolik.protocol.ids import PlayerId
from zolik.protocol.pieces import Piece
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.transaction import Transaction

_ERASED_AT_ONCE: Final = 40


class Subject(NamedTuple):
    """Whose records are being exported: the caller's, and then each of their bots'."""

    player: Player
    path: tuple[str | int, ...]  # Of their part of the document.
    earlier: Sequence[PlayerId]  # The subjects before this one.

    def piece(self, field: str, value: object) -> Piece:
        return Piece(at=[*self.path, field], value=value)


class ExportPage(NamedTuple):
    pieces: list[Piece]  # Up to 30,000 bytes as JSON.
    next: str | None = None  # Up to 120 of the characters that a `Cursor` may hold.


class NoNeed(NamedTuple):
    reason: str


# Stages one commit's worth of removals for a deleted player, and says if there is more to do.
Eraser: TypeAlias = Callable[[Transaction, PlayerId], bool]
# Gets the `next` of its last page. That comes from the client, who may have changed it.
Exporter: TypeAlias = Callable[[Transaction, Subject, str | None], ExportPage]


class RecordKind(NamedTuple):
    record: type[Record]
    erase: Eraser | NoNeed
    export: Exporter | NoNeed


def erase_rows(tx: Transaction, kind: type[Record], partition: str) -> bool:
    rows, more = tx.query(kind, partition, limit=_ERASED_AT_ONCE)
    for row in rows:
        tx.delete(row)
    return more is not None
