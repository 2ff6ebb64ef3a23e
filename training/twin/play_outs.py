"""Plays a deal on from one move, many times, with the hidden cards dealt afresh."""

import ctypes
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace

import numpy as np

from training.fitting import Array
from training.twin import Twin, pointer
from training.twin.comparison import MASKS, arguments_of
from zolik.opponents.review.worth import best_choice
from zolik.rules.cards import DECK, Card, without
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.view import SeatView


def gaps_after(twin: Twin, view: SeatView, move: Move, seed: int, samples: int) -> Array:
    """The others' mean penalty less the seat's own. One seed gives every move the same cards."""
    after, draws = _end_of_turn(view, move)
    seen = [*view.hand, *view.discards, *(card for meld in view.melds for card in meld.cards)]
    hidden = (Counter(DECK) - Counter(seen)).elements()
    rules, before, _ = arguments_of(view)
    cards = arguments_of(after)[1], pointer(_masks(after.discards)), pointer(_masks(hidden))
    gaps = np.empty(samples, "float32")
    counts = view.remakes, draws, ctypes.c_uint64(seed), samples
    twin.library.play_out(rules, before, *cards, *counts, pointer(gaps))
    return gaps


def _end_of_turn(view: SeatView, move: Move) -> tuple[SeatView, bool]:
    """The view once the turn is finished at its best; or as it is, and that a draw is due."""
    while isinstance(move, Take | Lay):
        view = view.after_laying(move)
        if not view.hand:
            return view, False
        move = best_choice(view).move
    if isinstance(move, Draw):
        return view, True
    assert isinstance(move, Discard)
    hand = without(view.hand, [move.card]) or ()
    return replace(view, hand=hand, discards=(*view.discards, move.card)), False


def _masks(cards: Iterable[Card]) -> Array:
    return np.array([*(MASKS[card] for card in cards), 0], "uint64")
