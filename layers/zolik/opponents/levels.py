"""The three levels of the computer, by name."""

from random import Random
from typing import Final, Literal, TypeAlias

from zolik.opponents import easy, greedy
from zolik.opponents.contest import Strategy
from zolik.rules.moves import Move
from zolik.rules.view import SeatView

Level: TypeAlias = Literal["easy", "normal", "expert"]


def _expert(view: SeatView, random: Random) -> Move:
    from zolik.opponents import expert  # On first use: most cold starts never meet it.

    return expert.choose(view, random)


STRATEGIES: Final[dict[Level, Strategy]] = {
    "easy": easy.choose,
    "normal": greedy.choose,
    "expert": _expert,
}


def choose(level: Level, view: SeatView, random: Random) -> Move:
    """The level's next move for the seat to move. The view and `random` alone decide it."""
    return STRATEGIES[level](view, random)
