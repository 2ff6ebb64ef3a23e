"""Asks the twin and the Python the same questions, about views from seeded deals."""

import ctypes
from collections.abc import Iterator
from random import Random
from typing import Any, Final, TypeAlias

import numpy as np

from training.fitting import Array
from training.twin import Twin, pointer
from zolik.opponents import greedy
from zolik.opponents.contest import secret_of
from zolik.opponents.expert.candidates import candidates_of
from zolik.opponents.expert.features import Candidate
from zolik.opponents.expert.packings import unlaid
from zolik.opponents.odds import WILD
from zolik.opponents.solver.layings import Layings
from zolik.opponents.solver.masks import BITS, hand_of, place_of
from zolik.rules.cards import JOKER, Cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.melds import Run, check_meld
from zolik.rules.view import SeatView, view_of

# Which candidate it is: the hand after laying, a checksum of the table then, and the discard.
Key: TypeAlias = tuple[int, ...]

MASKS: Final = BITS | {JOKER: WILD, None: 0}
_KNOWN_RULES: Final = (  # In the order of the twin's `Rules`.
    "opening_points",
    "low_ace_points",
    "opening_round",
    "must_discard_last",
    "swap_needs_full_set",
    "take_for_new_meld_only",
)
_MOST_CANDIDATES: Final = 64
_LONGEST_ROW: Final = 128


def sample_views(deals: int) -> Iterator[SeatView]:
    """From greedy play, less those just after an opening: the twin opens and discards at once."""
    random = Random(0)
    for n in range(deals):
        rules = Rules(deals=1) if n % 2 else _random_rules(random)
        match = Match.start(2 + n % 3, rules, secret_of("sample", n))
        while not match.is_over:
            view = view_of(match, match.position.turn)
            if not view.just_opened:
                yield view
            match = match.after(view.seat, greedy.choose(view, random))


def _random_rules(random: Random) -> Rules:
    return Rules(
        deals=1,
        opening_points=random.choice([0, 30, 51, 70, 100]),
        low_ace_points=random.choice([1, 10]),
        opening_round=random.choice([1, 3, 5]),
        must_discard_last=random.random() < 0.5,
        swap_needs_full_set=random.random() < 0.5,
        take_for_new_meld_only=random.random() < 0.5,
    )


def agreement(twin: Twin, views: list[SeatView]) -> float:
    """The share of the Python's candidates that the twin has too, with the same features."""
    alike = []
    for view in views:
        ours = python_candidates(view)
        rows = twin_candidates(twin, view) if ours else {}
        for key, candidate in ours.items():
            alike.append(key in rows and np.allclose(rows[key][:-3], candidate.features, atol=1e-4))
    return sum(alike) / len(alike)


def python_candidates(view: SeatView) -> dict[Key, Candidate]:
    """Nothing if the seat can go out, since it then weighs no candidate."""
    layings = Layings(view)
    fullest = layings.fullest()
    if len(view.hand) == 1 or (fullest and layings.left_after(fullest) <= 1):
        return {}
    found: dict[Key, Candidate] = {}
    for candidate in candidates_of(view, layings, fullest):
        rest = unlaid(layings.hand if candidate.pieces else hand_of(view.hand), [])
        for piece in candidate.pieces:
            rest = rest.with_piece(piece)
        table = sum(map(_checksum, layings.table_after(candidate.pieces)))
        found[rest.once, rest.twice, rest.jokers, table, MASKS[candidate.discard]] = candidate
    return found


def twin_candidates(twin: Twin, view: SeatView) -> dict[Key, Array]:
    """Each row holds the features, then the forecast of the networks that the twin uses."""
    keys = np.zeros((_MOST_CANDIDATES, 6), "uint64")
    rows = np.zeros(_MOST_CANDIDATES * _LONGEST_ROW, "float32")
    found = {}
    count = twin.library.describe(*arguments_of(view), pointer(keys), pointer(rows))
    for *key, length in keys[:count].tolist():
        found[tuple(key)], rows = rows[:length], rows[length:]
    return found


def arguments_of(view: SeatView) -> tuple[Any, Any, ctypes.c_uint64]:
    """The rules, the view and the discard on offer, as the twin's functions take them."""
    rules = [getattr(view.rules, name) for name in _KNOWN_RULES]
    taken = ctypes.c_uint64(MASKS[view.discards[-1] if view.step == "draw" else None])
    return pointer(np.array(rules, "int32")), pointer(np.array(_words(view), "uint64")), taken


def _checksum(meld: Cards) -> int:
    """Squared, so that the sum over a table tells which meld a card went to."""
    cards, jokers, _ = _meld(meld)
    return (cards + jokers * 7919) ** 2 % 1_000_000_007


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
