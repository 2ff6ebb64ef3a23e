"""A beginner: it plays as the greedy player does, but overlooks things."""

from random import Random
from typing import Final

from zolik.opponents.discards import least_connected, loose_cards
from zolik.opponents.solver.layings import Layings, bottom_take
from zolik.rules.cards import JOKER
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView

# How often it does not look at the top discard, does not look at the melds on the table, and sheds
# any loose card.
_MISSES_DISCARD: Final = 0.45
_MISSES_TABLE: Final = 0.25
_SHEDS_ANYTHING: Final = 0.35


def choose(view: SeatView, random: Random) -> Move:
    if way_out := bottom_take(view):
        return way_out
    if view.step == "draw" and random.random() < _MISSES_DISCARD:
        return Draw()
    layings = Layings(view)
    sees_table = random.random() >= _MISSES_TABLE
    # It never thinks of swapping a joker.
    layings.pieces = [
        piece for piece in layings.pieces if not piece.swaps and (sees_table or not piece.slot)
    ]
    if pieces := layings.fullest():
        return layings.move(pieces)
    if view.step == "draw":
        return Draw()
    if random.random() < _SHEDS_ANYTHING:
        return Discard(random.choice(loose_cards(view) or (JOKER,)))
    return Discard(least_connected(view, random))
