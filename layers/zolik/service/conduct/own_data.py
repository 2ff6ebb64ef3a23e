"""Erasing and exporting a player's blocks and reports."""

from typing import Final

from zolik.protocol.ids import PlayerId
from zolik.service.conduct import reports
from zolik.service.core.blocks import BlockList, blocks_of
from zolik.service.core.personal_data import ExportPage, Subject, erase_rows
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction

_REPORTS_A_PAGE: Final = 10
_MOST_COUNTED: Final = 100  # The oldest.


def erase_blocks(tx: Transaction, player: PlayerId) -> bool:
    return erase_rows(tx, BlockList, BlockList(player).key.partition)


def erase_reports_by(tx: Transaction, player: PlayerId) -> bool:
    return reports.erase_shelf(tx, reports.shelf_by(player))


def erase_reports_about(tx: Transaction, player: PlayerId) -> bool:
    return reports.erase_shelf(tx, reports.shelf_about(player))


def export_blocks(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    blocks = blocks_of(tx, subject.player.id)
    shown = [{"player": block.person, "since": block.since} for block in blocks]
    return ExportPage([subject.piece("blocks", shown)])


def export_reports_by(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    if subject.player.owner:  # A bot's are filed with its owner's.
        return ExportPage([])
    shelf = reports.shelf_by(subject.player.id)
    page, more = reports.read_shelf(tx, shelf, limit=_REPORTS_A_PAGE, after=after)
    fields = ("at", "reporter", "player", "reason", "table", "closed_at")
    shown = [{field: getattr(report, field) for field in fields} for report in page]
    return ExportPage([subject.piece("reports", shown)], more)


def export_reports_about(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    """Only that the operator has closed one: its time, table or words would name the reporter.

    So would a cursor, which is why this is a count, and of one page.
    """
    if subject.player.owner:
        return ExportPage([])
    shelf = reports.shelf_about(subject.player.id)
    page, _ = reports.read_shelf(tx, shelf, limit=_MOST_COUNTED, after=None)
    closed = sum(report.closed_at is not None for report in page)
    return ExportPage([subject.piece("closed_reports_about", closed)])


def has_something(tx: Transaction, player: Player) -> bool:
    """What others did does not count: a refusal would tell the player of it."""
    made, _ = reports.filings_on(tx, reports.shelf_by(player.id), limit=1)
    return bool(made or blocks_of(tx, player.id))
