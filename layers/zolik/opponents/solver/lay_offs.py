"""What a hand can do to the melds on the table: swaps, and lay-offs at both ends."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, permutations
from typing import Final

from zolik.opponents.solver.masks import (
    BITS,
    CARDS,
    LOW_ACES,
    SUIT,
    Hand,
    bits_of,
    folded,
    place_of,
)
from zolik.opponents.solver.pieces import Piece
from zolik.rules.cards import HIGH_ACE, JOKER, LOW_ACE, SUITS, Cards, card_at
from zolik.rules.house_rules import Rules
from zolik.rules.melds import Run, check_meld, is_meld, swapped
from zolik.rules.moves import LayOff, Play, Swap

_CACHED: Final = 4096


class Edges:
    """The natural cards that one meld accepts next."""

    def __init__(self, meld: Cards) -> None:
        shape = check_meld(meld)
        self.below = self.above = 0  # the places next to a run, an ace at its own height
        self.lacking = 0  # the suits that a set has room for
        self.swaps = 0  # the cards that its jokers stand for
        if isinstance(shape, Run):
            self.family = folded(SUIT * place_of(LOW_ACE, shape.suit))
            lowest = place_of(shape.lowest, shape.suit)
            if shape.lowest > LOW_ACE:
                self.below = lowest >> 1
            if shape.lowest + len(meld) <= HIGH_ACE:
                self.above = lowest << len(meld)
            for step, card in enumerate(meld):
                if card == JOKER:
                    self.swaps |= folded(lowest << step)
        else:
            self.family = BITS[shape.rank + SUITS[0]] * LOW_ACES
            missing = self.family - sum([BITS[card] for card in meld if card != JOKER])
            self.lacking = missing if len(meld) < len(SUITS) else 0
            self.swaps = missing if JOKER in meld else 0
        self.fits = folded(self.below | self.above) | self.lacking | self.swaps


@lru_cache(maxsize=_CACHED)
def edges_of(meld: Cards) -> Edges:
    return Edges(meld)


def most_jokers_freed(hand: Hand, table: Sequence[Cards]) -> int:
    count = 0
    for meld in table:
        if JOKER in meld:
            count += min((edges_of(meld).swaps & hand[0]).bit_count(), meld.count(JOKER))
    return count


def lay_offs(hand: Hand, jokers: int, table: Sequence[Cards], rules: Rules) -> list[Piece]:
    """Every way to change one meld of the table, with up to `jokers` jokers, freed ones too."""
    once, twice, _ = hand
    pieces: list[Piece] = []
    for index, meld in enumerate(table):
        edges = edges_of(meld)
        if jokers or once & edges.fits:
            cards, twins = once & edges.family, twice & edges.family
            pieces += _changes(index, meld, cards, twins, jokers, rules.swap_needs_full_set)
    return pieces


@lru_cache(maxsize=_CACHED)
def _changes(
    index: int, meld: Cards, cards: int, twins: int, jokers: int, full_set: bool
) -> list[Piece]:
    shape = check_meld(meld)
    if isinstance(shape, Run):
        pieces = _run_changes(index, meld, shape, cards, jokers)
    else:
        pieces = _set_changes(index, meld, cards, jokers, Rules(swap_needs_full_set=full_set))
    return [piece for piece in pieces if not piece.twins & ~twins]


def _set_changes(index: int, meld: Cards, cards: int, jokers: int, rules: Rules) -> list[Piece]:
    held = [CARDS[bit] for bit in bits_of(cards & edges_of(meld).fits)]
    pieces = [
        Piece((*meld, card), (LayOff(index, (card,)),), index, 0)
        for card in held + [JOKER] * (jokers > 0)
        if is_meld((*meld, card))
    ]
    for card in held:
        if freed := swapped(meld, card, rules):
            pieces.append(Piece(freed, (Swap(index, card),), index, 0))
    for fourth, card in list(permutations(held, 2))[:1]:
        # The lay-off comes first, because a house rule may ask for a full set.
        if freed := swapped((*meld, fourth), card, rules):
            pieces.append(Piece(freed, (LayOff(index, (fourth,)), Swap(index, card)), index, 0))
    return pieces


def _run_changes(index: int, meld: Cards, run: Run, cards: int, jokers: int) -> list[Piece]:
    stood_for = [card_at(run.lowest + step, run.suit) for step in range(len(meld))]
    freeable = [at for at, card in enumerate(meld) if card == JOKER and BITS[stood_for[at]] & cards]
    lows = _tails(range(run.lowest - 1, LOW_ACE - 1, -1), run.suit, cards, jokers)
    highs = _tails(range(run.lowest + len(meld), HIGH_ACE + 1), run.suit, cards, jokers)
    pieces = []
    for count in range(len(freeable) + 1):
        for freed in combinations(freeable, count):
            middle = tuple([stood_for[at] if at in freed else card for at, card in enumerate(meld)])
            swaps: list[Play] = [Swap(index, stood_for[at]) for at in freed]
            for low in lows:
                for high in highs:
                    after = low[::-1] + middle + high
                    if after != meld and (low + high).count(JOKER) <= jokers and is_meld(after):
                        plays = (*swaps, *_at_both_ends(index, low[::-1], middle, high))
                        pieces.append(Piece(after, plays, index, 0))
    return pieces


def _tails(heights: range, suit: str, cards: int, jokers: int) -> list[Cards]:
    """What may follow a run's end, outwards; nothing is one of the choices."""
    tails: list[Cards] = [()]
    growing = list(tails)
    for height in heights:
        card = card_at(height, suit)
        longer = [(*tail, card) for tail in growing] if BITS[card] & cards else []
        for tail in growing:
            if tail[-1:] != (JOKER,) and tail.count(JOKER) < jokers:
                longer.append((*tail, JOKER))
        growing = longer
        tails += longer
    return tails


def _at_both_ends(index: int, low: Cards, middle: Cards, high: Cards) -> list[Play]:
    plays = [LayOff(index, high, "high"), LayOff(index, low, "low")]
    if not is_meld(middle + high):
        plays.reverse()  # The joker at the high end needs the cards at the low end first.
    return [play for play in plays if play.cards]
