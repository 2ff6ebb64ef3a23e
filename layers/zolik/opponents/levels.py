"""The three levels of the computer, behind one door."""

from random import Random
from typing import Final, Literal, TypeAlias

from zolik.opponents import easy, expert, greedy
from zolik.opponents.contest import Strategy
from zolik.rules.moves import Move
from zolik.rules.view import SeatView

Level: TypeAlias = Literal["easy", "normal", "expert"]

STRATEGIES: Final[dict[Level, Strategy]] = {
    "easy": easy.choose,
    "normal": greedy.choose,
    "expert": expert.choose,
}


def choose(level: Level, view: SeatView, random: Random) -> Move:
    """The level's next move for the seat to move. The view and `random` alone decide it."""
    return STRATEGIES[level](view, random)
