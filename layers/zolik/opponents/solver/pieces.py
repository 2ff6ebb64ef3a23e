"""The pieces that a turn's laying is put together from, and the new melds among them.

Only runs that cannot be cut into two melds are listed. A longer run is its parts laid together,
which holds the same cards and value, and `joined` makes it one again.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations, pairwise
from typing import Final

from zolik.opponents.solver.masks import (
    BITS,
    CARDS,
    LANE,
    LOW_ACES,
    PLACES,
    bits_of,
    hand_of,
    paired_ranks,
    points_of,
    spread,
)
from zolik.rules.cards import JOKER, SUITS, Cards, card_at
from zolik.rules.house_rules import Rules
from zolik.rules.melds import SHORTEST, is_clean_run, is_meld, meld_value
from zolik.rules.moves import NewMeld, Play, Swap, cards_of

NEW: Final = -1


class Piece:
    """A new meld, or all that a turn does to one meld of the table. Shared, so never changed."""

    def __init__(self, meld: Cards, plays: tuple[Play, ...], index: int, value: int) -> None:
        once, twice, jokers = hand_of([card for play in plays for card in cards_of(play)])
        self.meld: Final = meld  # as it lies afterwards
        self.plays: Final = plays
        self.index: Final = index  # of the table's meld, or NEW
        # A bit for each meld of the table, so that a laying holds at most one piece for it.
        self.slot: Final = 0 if index == NEW else 2 << index
        self.value: Final = value  # towards the opening
        self.cards: Final = once
        self.twins: Final = twice  # both aces, at the two ends of one run
        self.size: Final = once.bit_count() + twice.bit_count()  # without jokers
        self.points: Final = points_of(once) + points_of(twice)
        self.swaps: Final = len([play for play in plays if isinstance(play, Swap)])
        self.jokers: Final = jokers - self.swaps  # negative if it frees more than it lays
        self.clean: Final = index == NEW and is_clean_run(meld)


def new_melds(cards: int, jokers: int, rules: Rules) -> list[Piece]:
    """Every set, and every uncuttable run, that the cards and up to `jokers` jokers make."""
    pieces = []
    places = spread(cards)
    for gaps, length, starts, steps in _run_shapes(jokers):
        for step in steps:
            starts &= places >> step
        while starts:
            start = (starts & -starts).bit_length() - 1
            pieces.append(_run(start, length, gaps, rules.low_ace_points))
            starts &= starts - 1
    for rank in bits_of(paired_ranks(cards)):
        pieces += _sets(cards & rank * LOW_ACES, jokers > 0)
    return pieces


def joined(pieces: Iterable[Piece], keep_clean_run: bool) -> list[Cards]:
    """The new melds among the pieces, with runs that touch made one."""
    melds: list[Cards] = []
    for meld in sorted([piece.meld for piece in pieces if piece.index == NEW], key=_order):
        for at, lower in enumerate(melds):
            if _order(lower) // LANE == _order(meld) // LANE and is_meld(lower + meld):
                longer = [*melds[:at], lower + meld, *melds[at + 1 :]]
                if not keep_clean_run or (JOKER in lower) == (JOKER in meld):
                    melds = longer
                    break
        else:
            melds.append(meld)
    return melds


def _order(meld: Cards) -> int:
    # Not by the first card: an ace there is low, and a joker has no suit.
    return BITS[meld[2] if meld[1] == JOKER else meld[1]].bit_length() - 1


@cache
def _run_shapes(jokers: int) -> list[tuple[tuple[int, ...], int, int, list[int]]]:
    """Where the jokers lie, the length, where such a run may start, and where its cards lie."""
    shapes = []
    for count in range(jokers + 1):
        # Any longer run has a cut that leaves more cards than jokers on both sides.
        for length in range(2 * count + SHORTEST + 2 * (count == 0), SHORTEST - 1, -1):
            for gaps in combinations(range(length), count):
                if _is_uncuttable(gaps, length):
                    starts = ((1 << LANE - length) - 1) * LOW_ACES & PLACES
                    steps = [step for step in range(length) if step not in gaps]
                    shapes.append((gaps, length, starts, steps))
    return shapes


def _is_uncuttable(gaps: tuple[int, ...], length: int) -> bool:
    def stands(start: int, stop: int) -> bool:
        return stop - start > 2 * len([gap for gap in gaps if start <= gap < stop])

    return (
        all(right - left > 1 for left, right in pairwise(gaps))
        and stands(0, length)
        and not any(
            stands(0, cut) and stands(cut, length) for cut in range(SHORTEST, length - SHORTEST + 1)
        )
    )


@cache
def _run(start: int, length: int, gaps: tuple[int, ...], low_ace_points: int) -> Piece:
    suit, lowest = SUITS[start // LANE], start % LANE + 1
    meld = tuple(JOKER if step in gaps else card_at(lowest + step, suit) for step in range(length))
    return _new(meld, Rules(low_ace_points=low_ace_points))


@cache
def _sets(cards: int, with_joker: bool) -> list[Piece]:
    held = [CARDS[bit] for bit in bits_of(cards)] + [JOKER] * with_joker
    return [_new(meld, Rules()) for size in (4, SHORTEST) for meld in combinations(held, size)]


def _new(meld: Cards, rules: Rules) -> Piece:
    return Piece(meld, (NewMeld(meld),), NEW, meld_value(meld, rules))
