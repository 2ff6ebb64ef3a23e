"""Cards as bits, so that one operation looks at all four suits.

A suit is a lane of 15 bits: the heights 1 to 14, then a spare bit that keeps runs from crossing
into the next suit. An ace is stored high; `spread` shows it at both heights, and `folded` undoes
that. Every mask stays under 61 bits.
"""

from collections.abc import Iterable
from typing import Final, TypeAlias

from zolik.rules.cards import (
    HIGH_ACE,
    JOKER,
    NATURALS,
    SUITS,
    Card,
    height_of,
    suit_of,
    value_of,
)

# The cards held at least once, those held twice, and the number of jokers.
Hand: TypeAlias = tuple[int, int, int]

LANE: Final = 15
LOW_ACES: Final = 1 | 1 << LANE | 1 << 2 * LANE | 1 << 3 * LANE
_ACE_GAP: Final = 13
SUIT: Final = (1 << HIGH_ACE) - 1
PLACES: Final = SUIT * LOW_ACES
ALL_NATURALS: Final = PLACES & ~LOW_ACES


def place_of(height: int, suit: str) -> int:
    return 1 << SUITS.index(suit) * LANE + height - 1


BITS: Final = {card: place_of(height_of(card), suit_of(card)) for card in NATURALS}
CARDS: Final = {bit: card for card, bit in BITS.items()}
POINTS: Final = {bit: value_of(card) for card, bit in BITS.items()}


def hand_of(cards: Iterable[Card]) -> Hand:
    once = twice = jokers = 0
    for card in cards:
        if card == JOKER:
            jokers += 1
        else:
            bit = BITS[card]
            twice |= once & bit
            once |= bit
    return once, twice, jokers


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append(mask & -mask)
        mask &= mask - 1
    return bits


def points_of(mask: int) -> int:
    points = 0
    while mask:
        points += POINTS[mask & -mask]
        mask &= mask - 1
    return points


def spread(cards: int) -> int:
    return cards | cards >> _ACE_GAP & LOW_ACES


def folded(places: int) -> int:
    return (places | (places & LOW_ACES) << _ACE_GAP) & ALL_NATURALS


def ranks_of(cards: int) -> int:
    """The ranks among the cards, in the lowest lane."""
    return (cards | cards >> LANE | cards >> 2 * LANE | cards >> 3 * LANE) & SUIT


def paired_ranks(cards: int) -> int:
    """The ranks that come in two suits or more, in the lowest lane."""
    both = cards & cards >> 2 * LANE
    either = cards | cards >> 2 * LANE
    return (both | both >> LANE | either & either >> LANE) & SUIT
