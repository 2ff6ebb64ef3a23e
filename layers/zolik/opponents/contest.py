"""Matches between strategies, with the luck of the cards evened out."""

import hashlib
from collections.abc import Callable, Sequence
from math import sqrt
from random import Random
from typing import Final, NamedTuple, TypeAlias

from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.moves import Move
from zolik.rules.view import SeatView, view_of

Strategy: TypeAlias = Callable[[SeatView, Random], Move]

_Z_95: Final = 1.959964
_FEWEST_SETS: Final = 10


class Seating(NamedTuple):
    n: int  # which cards are dealt: the `n` of `secret_of`
    players: tuple[int, ...]  # by seat, the index of the player who sits there


def play_match(
    strategies_by_seat: Sequence[Strategy], rules: Rules, secret: bytes, seed: int | str
) -> Match:
    """A whole match, with every move in its log. An illegal move raises `IllegalMove`."""
    match = Match.start(len(strategies_by_seat), rules, secret)
    randoms = [Random(f"{seed}:{seat}") for seat in range(len(strategies_by_seat))]
    while not match.is_over:
        seat = match.position.turn
        match = match.after(seat, strategies_by_seat[seat](view_of(match, seat), randoms[seat]))
    return match


def secret_of(seed: int | str, n: int) -> bytes:
    """The secret, and so the cards, of a contest's `n`-th set of matches."""
    return hashlib.sha256(f"{seed}:{n}".encode()).digest()


def seatings(players: int, matches: int) -> list[Seating]:
    """One seating a match. Each set of cards is played `players` times, once from every seat."""
    return [
        Seating(match // players, tuple((seat + match) % players for seat in range(players)))
        for match in range(matches)
    ]


def interval(wins: float, matches: int) -> tuple[float, float]:
    """Wilson's 95% interval of a win rate, as shares of 1. A shared win may count as a part."""
    if not matches:
        return 0.0, 1.0
    squared = _Z_95**2
    centre = (wins + squared / 2) / (matches + squared)
    reach = _Z_95 * sqrt(wins * (matches - wins) / matches + squared / 4) / (matches + squared)
    return max(0.0, centre - reach), min(1.0, centre + reach)


def mean_a_deal(sets: Sequence[tuple[float, int]]) -> tuple[float, tuple[float, float] | None]:
    """From a sum and a number of deals for each set of cards: the mean, and its 95% interval.

    Matches with the same cards are not independent, but the sets are. Too few give no interval.
    """
    count, deals = len(sets), sum(deals for _, deals in sets)
    mean = sum(total for total, _ in sets) / deals
    if count < _FEWEST_SETS:
        return mean, None
    squares = sum((total - mean * own_deals) ** 2 for total, own_deals in sets)
    student = _Z_95 + 2.6 / (count - 1)  # Within 0.02 of Student's t, from so many on.
    reach = student * sqrt(squares * count / (count - 1)) / deals
    return mean, (mean - reach, mean + reach)
