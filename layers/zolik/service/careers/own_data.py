"""Erasing and exporting a player's tallies, places and matches."""

from typing import Final

from zolik.protocol.ids import PlayerId, TableId
from zolik.protocol.pieces import Piece
from zolik.service.careers import history, profiles
from zolik.service.careers.career import (
    Career,
    HistoryRow,
    Placing,
    career_key,
    career_of,
    history_of,
    placings_of,
)
from zolik.service.careers.history import Bookmark
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.transaction import Transaction

_PLACES_A_PAGE: Final = 40


def erase_career(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Career, career_key(player).partition)


def erase_placings(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, Placing, placings_of(player))


def erase_history(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, HistoryRow, history_of(player))


def export_career(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    career = career_of(tx, subject.player.id)
    fields = profiles.shown_career(tx, subject.player.id) | {
        "first_opponents": career.opponents or (),
        "last_absent_at": career.absent_at,
        "has_played_a_person": career.has_played_a_person,
    }
    return ExportPage([subject.piece(name, value) for name, value in fields.items()])


def export_placings(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    partition = placings_of(subject.player.id)
    rows, more = tx.query(Placing, partition, limit=_PLACES_A_PAGE, after=after, descending=True)
    places = [profiles.shown_place(row, is_own=True) for row in rows]
    return ExportPage([subject.piece("places", places)], more)


def export_history(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    partition = history_of(subject.player.id)
    rows, more = tx.query(HistoryRow, partition, limit=history.PAGE, after=after, descending=True)
    matches = [history.shown_summary(tx, row.match) for row in rows if tx.at >= row.hidden_until]
    return ExportPage([subject.piece("history", matches)], more)


def export_matches(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    """A page of one match's file. All subjects share one list of them.

    The cursor is the key of the match's row in the history, and then where its file goes on.
    """
    sort, _, within = (after or "").partition(":")
    if within:
        return _rest_of_match(tx, sort, Bookmark.parse(within))
    partition = history_of(subject.player.id)
    rows, _ = tx.query(HistoryRow, partition, limit=1, after=sort or None, descending=True)
    if not rows:
        return ExportPage([Piece(at=["matches"], value=[])])
    sort, match = rows[0].key.sort, rows[0].match
    # An owner and their bot may have sat at the same private table, whose file goes in once.
    is_doubled = any(seat.player in subject.earlier for seat in match.seats)
    if is_doubled or tx.at < rows[0].hidden_until:
        return ExportPage([], sort)
    file, more = history.match_page(tx, match.table, Bookmark.parse(None))
    return ExportPage([Piece(at=["matches"], value=[file])], f"{sort}:{more or ''}")


def _rest_of_match(tx: Transaction, sort: str, start: Bookmark) -> ExportPage:
    table = TableId(sort.partition("#")[2])
    file, more = history.match_page(tx, table, start)
    deals, pieces = list(file.deals), []
    if deals and history.is_within_deal(tx, table, start):
        pieces.append(Piece(at=["matches", -1, "deals", -1, "moves"], value=deals.pop(0).moves))
    pieces.append(Piece(at=["matches", -1, "deals"], value=deals))
    return ExportPage(pieces, f"{sort}:{more or ''}")
