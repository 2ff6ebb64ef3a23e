"""Which card to shed: the one least likely to end up in a meld."""

from random import Random
from typing import Final

from zolik.opponents.solver.masks import hand_of
from zolik.opponents.solver.pieces import new_melds
from zolik.opponents.solver.search import Search
from zolik.rules.cards import JOKER, RANKS, Card, Cards, rank_of, suit_of, value_of, without
from zolik.rules.view import SeatView

# What a neighbour in the same suit is worth, by distance, and one of the same rank.
_RUN_LINKS: Final = {1: 3, 2: 2}
_SET_LINK: Final = 2


def least_connected(view: SeatView, random: Random) -> Card:
    naturals = tuple(card for card in view.hand if card != JOKER)
    if not naturals:
        return JOKER

    def keep(card: Card) -> tuple[int, int, float]:
        # High cards help to open, and once the seat has opened they only add to its penalty.
        points = -value_of(card) if view.opened[view.seat] else value_of(card)
        return connectedness(card, naturals), points, random.random()

    return min(loose_cards(view), key=keep)


def loose_cards(view: SeatView) -> Cards:
    """The natural cards outside the hand's best melds, or all of them if there is none such."""
    naturals = tuple(card for card in view.hand if card != JOKER)
    hand = hand_of(naturals)
    pieces = new_melds(hand[0], 0, view.rules)
    search = Search(hand, pieces)
    search.needs_clean_run = not view.opened[view.seat] and any(piece.clean for piece in pieces)
    melded = (card for piece in search.best() or () for card in piece.meld)
    return without(naturals, melded) or naturals


def connectedness(card: Card, hand: Cards) -> int:
    if hand.count(card) > 1:
        return 0  # Its twin makes every meld that it could.
    total = 0
    for other in set(hand) - {card}:
        if rank_of(other) == rank_of(card):
            total += _SET_LINK
        elif suit_of(other) == suit_of(card):
            total += _RUN_LINKS.get(_distance(card, other), 0)
    return total


def _distance(card: Card, other: Card) -> int:
    low, high = sorted(RANKS.index(rank_of(each)) for each in (card, other))
    return min(high, len(RANKS) - high) if low == 0 else high - low  # An ace is at both ends.
