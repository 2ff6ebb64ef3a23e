"""An operator's order, carried out on any platform, and the lines that tell how it went.

Every order is safe to carry out twice. No line holds a hidden card, a secret or a token.
"""

from typing import Final

from zolik.handlers.orders import names, players, reports, site, tables
from zolik.handlers.orders.order import AddressBook, Deed, Desk, Order, Report, Verb
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Platform
from zolik.service.core.store import StoreError

__all__ = ["AddressBook", "Order", "Report", "Verb", "carry_out"]

DEEDS: Final[dict[Verb, Deed]] = (
    players.DEEDS | reports.DEEDS | names.DEEDS | tables.DEEDS | site.DEEDS
)


def carry_out(platform: Platform, id_of: AddressBook, order: Order) -> Report:
    try:
        return Report(tuple(DEEDS[order.verb](Desk(platform, id_of), order)))
    except Refusal as refusal:
        return Report(error=refusal.message)
    except StoreError as error:
        return Report.of_failure(error)
    finally:
        platform.monitor.note("order", verb=order.verb)
        platform.monitor.flush()
