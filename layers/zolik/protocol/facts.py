"""What can be said of a move, in a hint or a review."""

from typing import Literal, TypeAlias

from zolik.protocol.wire import Wire

FactCode: TypeAlias = Literal[
    "last_card",
    "goes_out",
    "takes_out",
    "opens",
    "opens_with_less",
    "takes_to_open",
    "takes",
    "frees_joker",
    "lays",
    "exposes_joker",
    "keeps_joker",
    "invites",
    "holds_back",
    "cannot_take",
    "draws",
    "feeds_joker",
    "feeds_table",
    "in_meld",
    "fits_table",
    "waits",
    "has_partner",
    "helps_opening",
    "twin",
    "alone",
    "waits_in_vain",
    "costly",
    "safer",
    "spare",
]


class Fact(Wire):
    code: FactCode
    """Which sentence it is. A later server may know more of them."""
    cards: list[str]
    """The cards that it is about."""
    others: list[str]
    """The meld or the other cards that it names."""
