"""Orders about the words that names may not hold, and about the index of names."""

from collections.abc import Iterator
from typing import Final

from zolik.handlers.orders.lines import row
from zolik.handlers.orders.order import Deed, Desk, Order, Verb
from zolik.handlers.orders.players import listed
from zolik.service.accounts import name_backfill, name_search
from zolik.service.core import barred_words


def words(desk: Desk, order: Order) -> Iterator[str]:
    for kind, added in barred_words.added(desk.platform).items():
        yield row(kind, "built in: " + ", ".join(barred_words.BUILT_IN[kind]))
        yield row(kind, "added: " + (", ".join(added) or "none"))
    yield from _bearers(desk)


def add_word(desk: Desk, order: Order) -> Iterator[str]:
    kind: barred_words.Kind = "reserved" if order.verb == "reserve-word" else "offensive"
    yield f"Added as {kind}: {barred_words.add(desk.platform, kind, order.subject)}"
    yield from _bearers(desk)


def remove_word(desk: Desk, order: Order) -> Iterator[str]:
    yield f"Removed: {barred_words.remove(desk.platform, order.subject)}"


def index_names(desk: Desk, order: Order) -> Iterator[str]:
    if order.verb == "index-names-again":
        name_backfill.restart(desk.platform)
    done = name_backfill.finish(desk.platform)
    yield f"Every name is indexed. Older names added: {done.indexed}."
    if done.shared:
        yield f"Of those, names that look like another, and are kept: {done.shared}."
    if done.unreadable:
        yield f"Players who could not be read, and were left out: {done.unreadable}."


def _bearers(desk: Desk) -> Iterator[str]:
    found = name_search.barred(desk.platform)
    if found.players:
        yield "These keep a name with such a word until you rename them:"
        yield from listed(desk, found)


DEEDS: Final[dict[Verb, Deed]] = {
    "words": words,
    "reserve-word": add_word,
    "forbid-word": add_word,
    "remove-word": remove_word,
    "index-names": index_names,
    "index-names-again": index_names,
}
