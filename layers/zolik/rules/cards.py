"""Cards, written rank + suit (`TH`), with `JK` for a joker. Two copies of a card are equal."""

from collections.abc import Iterable
from typing import Final, TypeAlias

Card: TypeAlias = str
Cards: TypeAlias = tuple[Card, ...]

RANKS: Final = "A23456789TJQK"
SUITS: Final = "SHDC"
JOKER: Final = "JK"
JOKER_PENALTY: Final = 50

# An ace has two heights in a run; every other rank has one.
LOW_ACE: Final = 1
HIGH_ACE: Final = 14

NATURALS: Final[Cards] = tuple(rank + suit for suit in SUITS for rank in RANKS)
# The checkable shuffle starts from this order, so it can never change.
DECK: Final[Cards] = NATURALS * 2 + (JOKER,) * 4

_SPELLINGS: Final = {card: card for card in DECK} | {"10" + suit: "T" + suit for suit in SUITS}


def parse_card(text: str) -> Card:
    """Read a card in any letter case; `10H` is `TH`."""
    card = _SPELLINGS.get(text.strip().upper())
    if card is None:
        raise ValueError("not a card; write a rank and a suit, as in 9C or TH, or JK for a joker")
    return card


def parse_cards(text: str) -> Cards:
    return tuple(parse_card(word) for word in text.split())


def rank_of(card: Card) -> str:
    return card[0]


def suit_of(card: Card) -> str:
    return card[1]


def height_of(card: Card) -> int:
    """A natural card's place in its suit, the ace high."""
    return HIGH_ACE if rank_of(card) == "A" else RANKS.index(rank_of(card)) + 1


def card_at(height: int, suit: str) -> Card:
    return RANKS[(height - 1) % len(RANKS)] + suit


def value_of(card: Card) -> int:
    """What a card costs in a hand."""
    return JOKER_PENALTY if card == JOKER else min(height_of(card), 10)


def without(cards: Cards, gone: Iterable[Card]) -> Cards | None:
    """`cards` less one copy of each card in `gone`, or None if one is missing."""
    rest = list(cards)
    for card in gone:
        if card not in rest:
            return None
        rest.remove(card)
    return tuple(rest)
