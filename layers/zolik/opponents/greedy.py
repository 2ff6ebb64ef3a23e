"""A sound greedy player: it lays all that it can, and sheds its least connected card."""

from random import Random

from zolik.opponents.discards import least_connected
from zolik.opponents.solver.layings import best_laying
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView


def choose(view: SeatView, random: Random) -> Move:
    laying = best_laying(view)
    if laying is not None:
        return laying
    return Draw() if view.step == "draw" else Discard(least_connected(view, random))
