"""Pairwise Elo: a match is a game between every two of its players, decided by their places."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Final


@dataclass(frozen=True, slots=True)
class Constants:
    first_step: float  # The most that a player's first classic match can move their rating.
    last_step: float  # What that falls towards.
    halfway: float  # The number of matches after which it has fallen half of the way.
    quick_weight: float  # The share that a match of a set number of deals counts for.

    def step(self, matches: int, *, quick: bool) -> float:
        newness = self.halfway / (self.halfway + matches)
        step = self.last_step + (self.first_step - self.last_step) * newness
        return step * self.quick_weight if quick else step


# From `training/fit_ratings.py`.
FITTED: Final = Constants(first_step=90, last_step=4, halfway=10, quick_weight=0.7)


@dataclass(frozen=True, slots=True)
class Rated:
    rating: int
    matches: int  # Rated ones, before this.
    place: int
    ignored: frozenset[int] = frozenset()  # The seats against which the result does not count.
    has_forfeited: bool = False  # Then they have lost to everybody, whatever the places.


def expected(rating: float, other: float) -> float:
    """The chance of placing above the other, with a shared place as half."""
    return 1 / (1 + 10 ** ((other - rating) / 400))


def changes(players: Sequence[Rated], *, quick: bool, constants: Constants = FITTED) -> list[int]:
    """Each player's change. A mean over the opponents, so a table's size does not scale it."""

    def surprise(own: Rated, other: Rated) -> float:
        score = 0.5 if own.place == other.place else float(own.place < other.place)
        return (0 if own.has_forfeited else score) - expected(own.rating, other.rating)

    return [
        round(
            constants.step(own.matches, quick=quick)
            * sum(
                surprise(own, other)
                for at, other in enumerate(players)
                if at != seat and at not in own.ignored
            )
            / (len(players) - 1)
        )
        for seat, own in enumerate(players)
    ]
