"""Reports as stored, and what the operator does with them.

A report is one item, found by its id. It is filed on three shelves, in the order of time: with the
open or the closed ones, and with each of the two accounts. All four items expire together.
"""

from dataclasses import dataclass, replace
from typing import Final, NewType

from zolik.protocol.conduct import REPORT_DAYS
from zolik.protocol.ids import PlayerId, TableId
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Platform
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction, transact

ReportId = NewType("ReportId", str)

KEPT_MS: Final = REPORT_DAYS * 24 * 3600 * 1000
_OPEN: Final = "reports#open"
_CLOSED: Final = "reports#closed"
_ID_BYTES: Final = 4  # Few, since the operator types it.
_ERASED_AT_ONCE: Final = 10  # Of four items each.


@dataclass(frozen=True, slots=True)
class Quote:
    at: int
    said: str  # The text, or a phrase's key in brackets.


@dataclass(frozen=True, repr=False)
class Report(Record, format=3):
    id: ReportId
    at: int
    reporter: PlayerId
    reporter_account: PlayerId  # The same, or that bot's owner.
    player: PlayerId
    account: PlayerId  # Deleting a bot does not rid its owner of a report.
    reason: str  # The reporter's own text: one line, with no control character.
    table: TableId | None = None
    closed_at: int | None = None
    quotes: tuple[Quote, ...] = ()  # Copied by the server from the reported player's talk.

    @property
    def key(self) -> Key:
        return _report_key(self.id)

    @property
    def keep_until(self) -> int:
        return self.at + KEPT_MS

    @property
    def filings(self) -> "list[ReportFiling]":
        state = _OPEN if self.closed_at is None else _CLOSED
        shelves = state, shelf_by(self.reporter_account), shelf_about(self.account)
        return [ReportFiling(shelf, self.at, self.id) for shelf in shelves]


@dataclass(frozen=True, repr=False)
class ReportFiling(Record, format=3):
    shelf: str
    at: int
    report: ReportId

    @property
    def key(self) -> Key:
        return Key(self.shelf, f"{self.at:014}#{self.report}")

    @property
    def keep_until(self) -> int:
        return self.at + KEPT_MS


def shelf_by(account: PlayerId) -> str:
    return f"reports_by#{account}"


def shelf_about(account: PlayerId) -> str:
    return f"reports_about#{account}"


def list_reports(
    platform: Platform,
    *,
    closed: bool = False,
    about: PlayerId | None = None,
    limit: int = 50,
    after: str | None = None,
) -> tuple[list[Report], str | None]:
    """A page, oldest first, and where to go on from.

    Of the open reports, or the closed ones; or with `about`, of all about an account and its bots.
    """
    shelf = shelf_about(about) if about else _CLOSED if closed else _OPEN
    return read_shelf(Transaction(platform, platform.now()), shelf, limit=limit, after=after)


def close_report(platform: Platform, report_id: str) -> Report:
    """Safe to run again. The report is kept for the rest of its time."""

    def decide(tx: Transaction) -> Report:
        report = tx.get(Report, _report_key(report_id.strip().lower()))
        if report is None or tx.at >= report.keep_until:
            raise Refusal("not_found", "No report has that id.")
        if report.closed_at is None:
            _remove(tx, report)
            store(tx, report := replace(report, closed_at=tx.at))
        return report

    return transact(platform, platform.now(), decide)


def new_id(tx: Transaction) -> ReportId:
    while True:
        report_id = ReportId(tx.platform.token(_ID_BYTES))
        if tx.get(Report, _report_key(report_id)) is None:
            return report_id


def store(tx: Transaction, report: Report) -> None:
    for record in (report, *report.filings):
        tx.put(record)


def filings_on(
    tx: Transaction, shelf: str, *, limit: int, after: str | None = None
) -> tuple[list[ReportFiling], str | None]:
    """Without the expired, which the store may hold for days."""
    start = max(f"{tx.at - KEPT_MS + 1:014}", after or "")
    return tx.query(ReportFiling, shelf, limit=limit, after=start)


def read_shelf(
    tx: Transaction, shelf: str, *, limit: int, after: str | None
) -> tuple[list[Report], str | None]:
    filings, more = filings_on(tx, shelf, limit=limit, after=after)
    found = (tx.get(Report, _report_key(filing.report)) for filing in filings)
    return [report for report in found if report], more


def erase_shelf(tx: Transaction, shelf: str) -> bool:
    """Some of its reports, from every shelf. Says if there may be more."""
    filings, more = tx.query(ReportFiling, shelf, limit=_ERASED_AT_ONCE)
    for filing in filings:
        tx.delete(filing)
        if report := tx.get(Report, _report_key(filing.report)):
            _remove(tx, report)
    return more is not None


def _remove(tx: Transaction, report: Report) -> None:
    tx.delete(report)
    for filing in report.filings:
        if tx.get(ReportFiling, filing.key):
            tx.delete(filing)


def _report_key(report_id: str) -> Key:
    return Key(f"report#{report_id}")
