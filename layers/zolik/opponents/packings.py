"""The melds that a hand holds, and the ways of laying several of them at once."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, combinations, islice
from typing import Final, TypeAlias

from zolik.rules.cards import HIGH_ACE, JOKER, LOW_ACE, RANKS, SUITS, Cards, card_at, without
from zolik.rules.melds import SHORTEST, is_meld

Packing: TypeAlias = tuple[Cards, ...]

# An ordinary hand has a few dozen packings. A dense one with four jokers has hundreds of
# thousands, and the first ones, which start with the longest melds, are the good ones.
MOST_PACKINGS: Final = 1000
MOST_STARTS: Final = 50


def melds_in(hand: Cards) -> list[Cards]:
    """Every meld that the hand could lay, the longest first."""
    held = Counter(hand)
    runs = (
        run
        for suit in SUITS
        for lowest in range(LOW_ACE, HIGH_ACE - 1)
        for run in _runs((), lowest, suit, held)
    )
    return sorted([*runs, *_sets(held)], key=len, reverse=True)


def packings(
    hand: Cards, melds: list[Cards], starts: Sequence[Packing] = ((),)
) -> Iterator[Packing]:
    """Choices from `melds` that `hand` can lay together, each beginning with one of `starts`."""
    starts = starts[:MOST_STARTS]
    for start in starts:
        rest = without(hand, chain(*start)) or ()
        yield from islice(_packings(rest, melds, start), MOST_PACKINGS // len(starts))


def _packings(hand: Cards, melds: list[Cards], chosen: Packing) -> Iterator[Packing]:
    yield chosen
    if len(hand) < SHORTEST:
        return
    fitting = [(meld, rest) for meld in melds if (rest := without(hand, meld)) is not None]
    for index, (meld, rest) in enumerate(fitting):
        # From `index` itself: with twin cards, the same meld can be laid twice.
        yield from _packings(rest, [later for later, _ in fitting[index:]], (*chosen, meld))


def _runs(start: Cards, height: int, suit: str, held: Counter[str]) -> Iterator[Cards]:
    if len(start) >= SHORTEST and is_meld(start):
        yield start
    if height > HIGH_ACE:
        return
    for card in (card_at(height, suit), JOKER):
        if held[card] > start.count(card) and start[-1:] != (card,):
            yield from _runs((*start, card), height + 1, suit, held)


def _sets(held: Counter[str]) -> Iterator[Cards]:
    for rank in RANKS:
        cards = [card for card in (*(rank + suit for suit in SUITS), JOKER) if held[card]]
        for size in (SHORTEST, len(SUITS)):
            yield from combinations(cards, size)
