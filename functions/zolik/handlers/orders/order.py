"""An order, and what comes back. Both pass through files to a running server."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Literal, TypeAlias

from zolik.service.core.platform import Platform
from zolik.service.core.store import StoreError
from zolik.service.core.transaction import Transaction

Verb: TypeAlias = Literal[
    "find",
    "rename",
    "ban",
    # Its own verb, so that a server of an earlier release refuses it and does not drop the terms.
    "ban-on-terms",
    "unban",
    "rivals",
    "reset-rating",
    "reports",
    "closed-reports",
    "close-report",
    "words",
    "reserve-word",
    "forbid-word",
    "remove-word",
    "index-names",
    "index-names-again",
    "show-table",
    "end-table",
    "cancel-tournament",
    "advertise",
    "stats",
    "stats-json",
    "announce",
    "withdraw-notice",
    "drain",
    "undo-drain",
]
# The `sub` of the person who signs in with an e-mail address.
AddressBook: TypeAlias = Callable[[str], str | None]


@dataclass(frozen=True, slots=True)
class Order:
    verb: Verb
    subject: str = ""  # A player's id, name or address; another id, or a link; a word; a notice.
    name: str = ""  # The new one.
    text: str | None = None  # A ban's reason, or a notice in English.
    minutes: int | None = None  # For which it holds.


@dataclass(frozen=True, slots=True)
class Report:
    lines: tuple[str, ...] = ()
    error: str | None = None

    @classmethod
    def of_failure(cls, error: StoreError) -> "Report":
        return cls(error=f"The store failed ({error}). It is safe to run the command again.")


@dataclass(frozen=True, slots=True)
class Desk:
    """What an order is carried out with."""

    platform: Platform
    id_of: AddressBook

    def reader(self) -> Transaction:
        return Transaction(self.platform, self.platform.now())

    def end_of(self, order: Order) -> int | None:
        return order.minutes and self.platform.now() + order.minutes * 60_000


Deed: TypeAlias = Callable[[Desk, Order], Iterable[str]]
