"""Orders about the whole site: its counts, a notice, and the drain."""

import json
from collections.abc import Iterator
from typing import Any, Final, get_args

from zolik.handlers.orders.lines import time
from zolik.handlers.orders.order import Deed, Desk, Order, Verb
from zolik.protocol.views import TableKind
from zolik.service.activity.counts import LONGEST_DAYS, stretches
from zolik.service.activity.live_tables import live_tables
from zolik.service.core import bulletin
from zolik.service.operator import maintenance

_STRETCHES: Final = {"today": 1, "last_7_days": 7, "last_30_days": LONGEST_DAYS}


def stats(desk: Desk, order: Order) -> Iterator[str]:
    counts = _counts(desk)
    columns = [counts[name] for name in _STRETCHES]
    rows = {
        "": [name.replace("_", " ") for name in _STRETCHES],
        "people active": [each["active"] for each in columns],
        "newcomers": [each["newcomers"] for each in columns],
        "  came back": [each["came_back"] for each in columns],
        **{f"{k} matches": [each["matches"][k] for each in columns] for k in get_args(TableKind)},
    }
    for label, values in rows.items():
        yield f"{label:18}" + "".join(f"{value:>14}" for value in values)
    yield f"Live tables: {counts['live_tables']}"
    if counts["draining"]:
        yield "Draining: no new match starts."


def stats_as_json(desk: Desk, order: Order) -> Iterator[str]:
    yield json.dumps(_counts(desk))


def announce(desk: Desk, order: Order) -> Iterator[str]:
    notice = maintenance.announce(desk.platform, order.subject, order.text, desk.end_of(order))
    until = f"until {time(notice.until)}" if notice.until else "until you withdraw it"
    yield f"Announced {until}: {notice.text}"


def withdraw_notice(desk: Desk, order: Order) -> Iterator[str]:
    maintenance.withdraw_notice(desk.platform)
    yield "There is no notice now."


def drain(desk: Desk, order: Order) -> Iterator[str]:
    maintenance.drain(desk.platform)
    yield "No new match starts, also after a restart, until `zolik admin drain --undo`."
    yield f"Live tables: {len(live_tables(desk.reader()))}"


def undo_drain(desk: Desk, order: Order) -> Iterator[str]:
    maintenance.undo_drain(desk.platform)
    yield "The drain is over."


def _counts(desk: Desk) -> dict[str, Any]:
    reader = desk.reader()
    counts: dict[str, Any] = {
        name: {
            "active": each.active,
            "newcomers": each.newcomers,
            "came_back": each.came_back,
            "matches": {kind: each.matches[kind] for kind in get_args(TableKind)},
        }
        for name, each in zip(_STRETCHES, stretches(reader, _STRETCHES.values()), strict=True)
    }
    is_draining = bulletin.is_draining(desk.platform)
    return counts | {"live_tables": len(live_tables(reader)), "draining": is_draining}


DEEDS: Final[dict[Verb, Deed]] = {
    "stats": stats,
    "stats-json": stats_as_json,
    "announce": announce,
    "withdraw-notice": withdraw_notice,
    "drain": drain,
    "undo-drain": undo_drain,
}
