"""Greedy players that the expert's tuning never meets. Keep them out of it."""

from functools import cache
from itertools import combinations, permutations
from random import Random
from typing import Final

from zolik.opponents.contest import Strategy
from zolik.opponents.solver import best_melds
from zolik.opponents.solver.layings import best_laying
from zolik.rules.cards import JOKER, NATURALS, Card, Cards, value_of, without
from zolik.rules.melds import is_clean_run, is_meld
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView


def _deadwood(view: SeatView) -> Cards:
    naturals = tuple(card for card in view.hand if card != JOKER)
    melded = [card for meld in best_melds(view.hand, view.rules) for card in meld if card != JOKER]
    return without(naturals, melded) or naturals or (JOKER,)


@cache
def _thirds(pair: tuple[Card, Card]) -> dict[Card, bool]:
    """The cards that make a meld of the pair, and whether that is a run."""
    if pair[0][0] != pair[1][0] and pair[0][1] != pair[1][1]:
        return {}
    melds = ((card, meld) for card in NATURALS for meld in permutations((*pair, card)))
    return {card: is_clean_run(meld) for card, meld in melds if is_meld(meld)}


def _waits(cards: Cards, run_weight: int) -> int:
    thirds = {third for pair in combinations(cards, 2) for third in _thirds(pair).items()}
    return sum(run_weight if is_run else 1 for _, is_run in thirds)


def gin_player(view: SeatView, random: Random) -> Move:
    """It sheds its dearest card that is in no meld and no pair, as is usual in gin rummy."""
    if move := best_laying(view) or (view.step == "draw" and Draw()):
        return move
    cards = _deadwood(view)
    paired = {card for pair in combinations(cards, 2) if _thirds(pair) for card in pair}
    return Discard(max(cards, key=lambda card: (card not in paired, value_of(card))))


def waiter(view: SeatView, random: Random) -> Move:
    """It keeps the hand that the most cards would add a meld to; runs count more until it opens."""
    if move := best_laying(view) or (view.step == "draw" and Draw()):
        return move
    cards, opened = _deadwood(view), view.opened[view.seat]

    def merit(card: Card) -> tuple[int, int]:
        waits = _waits(without(cards, [card]) or (), 1 if opened else 2)
        return waits, value_of(card) if opened else -value_of(card)

    return Discard(max(cards, key=merit))


STRANGERS: Final[dict[str, Strategy]] = {"gin player": gin_player, "waiter": waiter}
