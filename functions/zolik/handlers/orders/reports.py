"""Reading and closing players' reports."""

from collections.abc import Iterator
from typing import Final

from zolik.handlers.orders.lines import named, row, time
from zolik.handlers.orders.order import Deed, Desk, Order, Verb
from zolik.handlers.orders.players import one_player
from zolik.service.conduct import reports

_SHOWN: Final = 200


def show(desk: Desk, order: Order) -> Iterator[str]:
    about = one_player(desk, order.subject).account if order.subject else None
    closed, reader = order.verb == "closed-reports", desk.reader()
    page, more = reports.list_reports(desk.platform, closed=closed, about=about, limit=_SHOWN)
    for report in page:
        state = f"closed {time(report.closed_at)}" if report.closed_at else "open"
        yield row("report", f"{report.id} ({time(report.at)}, {state})")
        yield row("about", named(reader.player(report.player)))
        if report.account != report.player:
            yield row("owner", named(reader.player(report.account)))
        yield row("from", named(reader.player(report.reporter)))
        if report.table:
            yield row("table", report.table)
        yield row("says", report.reason)
        for quote in report.quotes:
            yield row("quoted", f"{time(quote.at)}  {quote.said}")
        yield ""
    kind = "Reports" if about else "Closed reports" if closed else "Open reports"
    yield f"{kind}: {'the oldest ' if more else ''}{len(page)}"


def close(desk: Desk, order: Order) -> Iterator[str]:
    yield f"Closed report {reports.close_report(desk.platform, order.subject).id}"


DEEDS: Final[dict[Verb, Deed]] = {"reports": show, "closed-reports": show, "close-report": close}
