"""Which card to shed: the one least likely to end up in a meld."""

from random import Random
from typing import Final

from zolik.opponents.packings import melds_in, packings
from zolik.rules.cards import JOKER, RANKS, Card, Cards, rank_of, suit_of, value_of, without
from zolik.rules.melds import is_clean_run
from zolik.rules.view import SeatView

# What a neighbour in the same suit is worth, by distance, and one of the same rank.
_RUN_LINKS: Final = {1: 3, 2: 2}
_SET_LINK: Final = 2


def least_connected(view: SeatView, random: Random) -> Card:
    naturals = tuple(card for card in view.hand if card != JOKER)
    if not naturals:
        return JOKER
    melded = _melded(naturals, needs_run=not view.opened[view.seat])
    loose = without(naturals, melded) or naturals

    def keep(card: Card) -> tuple[int, int, float]:
        # Before the opening points are needed; after it they are a penalty in waiting.
        points = -value_of(card) if view.opened[view.seat] else value_of(card)
        return _links(card, naturals), points, random.random()

    return min(loose, key=keep)


def _melded(naturals: Cards, *, needs_run: bool) -> Cards:
    best = max(
        packings(naturals, melds_in(naturals)),
        key=lambda melds: (needs_run and any(map(is_clean_run, melds)), sum(map(len, melds))),
    )
    return tuple(card for meld in best for card in meld)


def _links(card: Card, hand: Cards) -> int:
    if hand.count(card) > 1:
        return 0  # Its twin makes every meld that it could.
    links = 0
    for other in set(hand) - {card}:
        if rank_of(other) == rank_of(card):
            links += _SET_LINK
        elif suit_of(other) == suit_of(card):
            links += _RUN_LINKS.get(_distance(card, other), 0)
    return links


def _distance(card: Card, other: Card) -> int:
    low, high = sorted(RANKS.index(rank_of(each)) for each in (card, other))
    return min(high, len(RANKS) - high) if low == 0 else high - low  # An ace is at both ends.
