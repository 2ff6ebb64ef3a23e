"""The door to `twin/`, a C++ copy of the expert's candidates that plays deals far faster.

Only tuning uses it. `agreement` compares it with the product, which is the original.
"""

import ctypes
import os
import subprocess
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from training.fitting import ERRORS, HIDDEN, Array, Network
from zolik.opponents import greedy
from zolik.opponents.contest import secret_of
from zolik.opponents.expert.features import Candidate, Situation
from zolik.opponents.odds import WILD
from zolik.opponents.solver.masks import BITS, hand_of, place_of
from zolik.rules.cards import JOKER, Cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.melds import Run, check_meld
from zolik.rules.view import SeatView, view_of

_DISCARDS = 7


def sample_views(deals: int) -> Iterator[SeatView]:
    random = Random(0)
    odd = Rules(None, 500, 1, 51, 1, 3, False, True, True)
    for n in range(deals):
        match = Match.start(2 + n % 3, Rules(deals=1) if n % 4 else odd, secret_of("sample", n))
        while not match.is_over:
            view = view_of(match, match.position.turn)
            if view.step == "play":
                yield view
            match = match.after(view.seat, greedy.choose(view, random))


def candidates_in(view: SeatView) -> list[Candidate]:
    table = [meld.cards for meld in view.melds]
    return Situation(view).candidates(
        [], hand_of(view.hand), table, view.opened[view.seat], _DISCARDS
    )


class Twin:
    def __init__(self, folder: Path) -> None:
        library = folder / "twin.so"
        source = Path(__file__).with_name("deals.cpp")
        flags = (
            f"-std=c++20 -O3 -march=native -shared -fPIC -DFIRST={HIDDEN[0]} -DSECOND={HIDDEN[1]}"
        )
        command = [os.environ.get("CXX", "c++"), *flags.split(), str(source), "-o", str(library)]
        subprocess.run(command, check=True)
        self.library = ctypes.CDLL(str(library))

    def use(self, networks: list[Network]) -> None:
        for opened, network in enumerate(networks):
            flat = np.concatenate([layer.ravel() for layer in network.weights])
            self.library.set_network(opened, _pointer(flat), len(flat))

    def practise(self, networks: list[Network], seed: int, most: int) -> tuple[int, list[Array]]:
        """The deals played, and for each network up to `most` rows of features and targets."""
        self.use(networks)
        rows = [np.empty((most, each.width + len(ERRORS)), "float32") for each in networks]
        counts = np.zeros(2, "int32")
        pointers = map(_pointer, (*rows, counts))
        deals = self.library.practise(ctypes.c_uint64(seed), most, *pointers)
        return deals, [found[:count] for found, count in zip(rows, counts, strict=True)]

    def measure(self, seats: int, mixed: bool, deals: int) -> Array:
        """By set of cards, the mean outcome over the seats."""
        outcomes = np.empty((deals // seats, seats, len(ERRORS)), "float32")
        self.library.measure(seats, mixed, deals // seats * seats, _pointer(outcomes))
        return outcomes.mean(1)

    def agreement(self, views: list[SeatView]) -> float:
        """The share of the product's candidates that the twin describes alike."""
        alike = []
        for view in views:
            candidates = candidates_in(view)
            discards = np.zeros(_DISCARDS, "uint64")
            rows = np.zeros((_DISCARDS * 2, len(candidates[0].features)), "float32")
            rules = [getattr(view.rules, name) for name in list(Rules.__annotations__)[3:]]
            arrays = (np.array(rules, "int32"), np.array(_words(view), "uint64"), discards, rows)
            self.library.describe(*map(_pointer, arrays))
            theirs = dict(zip(discards.tolist(), rows, strict=False))
            for candidate in candidates:
                row = theirs.get(BITS.get(candidate.discard or JOKER, WILD))
                alike.append(row is not None and np.allclose(row, candidate.features, atol=1e-4))
        return sum(alike) / len(alike)


def _pointer(array: Array) -> Any:
    return array.ctypes.data_as(ctypes.c_void_p)


def _words(view: SeatView) -> list[int]:
    words = [len(view.opened), view.seat, view.turns]
    words += [word for seat in zip(view.hand_sizes, view.opened, strict=True) for word in seat]
    words += [*hand_of(view.hand), *hand_of(view.discards)]
    return [*words, *(word for meld in view.melds for word in _meld(meld.cards)), 0]


def _meld(cards: Cards) -> tuple[int, int, int]:
    shape = check_meld(cards)
    if not isinstance(shape, Run):
        return hand_of(cards)[0], JOKER in cards, 0
    lowest = place_of(shape.lowest, shape.suit)
    jokers = sum(lowest << step for step, card in enumerate(cards) if card == JOKER)
    return (lowest << len(cards)) - lowest - jokers, jokers, 1
