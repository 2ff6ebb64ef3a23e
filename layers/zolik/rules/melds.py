"""Runs and sets. A meld is its cards in order: a joker's place says what it stands for."""

from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Final, Literal, TypeAlias

from zolik.rules.cards import (
    HIGH_ACE,
    JOKER,
    LOW_ACE,
    SUITS,
    Card,
    Cards,
    card_at,
    height_of,
    rank_of,
    suit_of,
    value_of,
)
from zolik.rules.house_rules import Rules
from zolik.rules.refusals import IllegalMove

End: TypeAlias = Literal["low", "high"]
Flaw: TypeAlias = Literal[
    "too_short",
    "too_many_jokers",
    "adjacent_jokers",
    "set_too_long",
    "repeated_suit",
    "mixed_suits",
    "not_in_sequence",
    "beyond_ace",
]

SHORTEST: Final = 3

_EXPLANATIONS: Final[dict[Flaw, str]] = {
    "too_short": "A meld has at least three cards.",
    "too_many_jokers": "A meld holds more natural cards than jokers.",
    "adjacent_jokers": "Two jokers may not lie side by side.",
    "set_too_long": "A set has at most four cards.",
    "repeated_suit": "Each card of a set is of another suit.",
    "mixed_suits": "A meld is a run in one suit or a set of one rank.",
    "not_in_sequence": "A run goes from low to high with no gap.",
    "beyond_ace": "A run ends at the ace; it never turns the corner.",
}


@dataclass(frozen=True, slots=True)
class Meld:
    owner: int
    cards: Cards


@dataclass(frozen=True, slots=True)
class Run:
    suit: str
    lowest: int


@dataclass(frozen=True, slots=True)
class Set:
    rank: str


@lru_cache(maxsize=16_384)
def shape_of(cards: Cards) -> Run | Set | Flaw:
    """What these cards are in this order, or why they are no meld."""
    naturals = [card for card in cards if card != JOKER]
    if len(cards) < SHORTEST:
        return "too_short"
    if 2 * len(naturals) <= len(cards):
        return "too_many_jokers"
    if (JOKER, JOKER) in pairwise(cards):
        return "adjacent_jokers"
    suits = {suit_of(card) for card in naturals}
    if len({rank_of(card) for card in naturals}) > 1:
        return _run_of(cards, suits.pop()) if len(suits) == 1 else "mixed_suits"
    if len(cards) > len(SUITS):
        return "set_too_long"
    return Set(rank_of(naturals[0])) if len(suits) == len(naturals) else "repeated_suit"


def _run_of(cards: Cards, suit: str) -> Run | Flaw:
    # Any natural card but an ace fixes the height of all the others.
    lowest = next(
        height_of(card) - place
        for place, card in enumerate(cards)
        if card != JOKER and rank_of(card) != "A"
    )
    if any(card not in (JOKER, card_at(at, suit)) for at, card in enumerate(cards, lowest)):
        return "not_in_sequence"
    if lowest < LOW_ACE or lowest + len(cards) - 1 > HIGH_ACE:
        return "beyond_ace"
    return Run(suit, lowest)


def is_meld(cards: Cards) -> bool:
    return not isinstance(shape_of(cards), str)


def is_clean_run(cards: Cards) -> bool:
    return JOKER not in cards and isinstance(shape_of(cards), Run)


def check_meld(cards: Cards) -> Run | Set:
    shape = shape_of(cards)
    if isinstance(shape, str):
        raise IllegalMove("invalid_meld", _EXPLANATIONS[shape], reason=shape)
    return shape


def meld_value(cards: Cards, rules: Rules) -> int:
    """What a meld counts towards the opening; a joker is worth the card that it stands for."""
    shape = check_meld(cards)
    if isinstance(shape, Set):
        return len(cards) * value_of(shape.rank + SUITS[0])
    heights = range(shape.lowest, shape.lowest + len(cards))
    return sum(rules.low_ace_points if at == LOW_ACE else min(at, 10) for at in heights)


def extended(meld: Cards, cards: Cards, end: End | None) -> Cards:
    """The meld with `cards` laid off, valid or not. With no end named, high comes first."""
    high, low = meld + cards, cards + meld
    if end == "high" or isinstance(shape_of(meld), Set):
        return high
    return low if end == "low" or (not is_meld(high) and is_meld(low)) else high


def swapped(meld: Cards, card: Card, rules: Rules) -> Cards | None:
    """The meld with `card` in place of the joker that stands for it, if one does."""
    shape = shape_of(meld)
    if card == JOKER or isinstance(shape, str):
        return None
    if isinstance(shape, Set) and rules.swap_needs_full_set and len(meld) < len(SUITS):
        return None
    for place, held in enumerate(meld):
        if held == JOKER:
            after = (*meld[:place], card, *meld[place + 1 :])
            if shape_of(after) == shape:
                return after
    return None
