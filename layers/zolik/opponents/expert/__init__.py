"""The strongest level: it forecasts the deal after each candidate, and plays for the match."""

from random import Random

from zolik.opponents.expert.candidates import candidates_of, first_move, forecasts_of
from zolik.opponents.expert.features import Candidate
from zolik.opponents.expert.network import Forecast
from zolik.opponents.expert.winning_chance import winning_chance
from zolik.opponents.solver.layings import Layings, bottom_take
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView


def choose(view: SeatView, random: Random) -> Move:
    if view.step != "draw" and len(view.hand) == 1:
        return Discard(view.hand[0])
    if way_out := bottom_take(view):
        return way_out
    layings = Layings(view)
    fullest = layings.fullest()
    if fullest is None and view.step == "draw":
        return Draw()
    if fullest is not None and layings.left_after(fullest) <= 1:
        return layings.move(fullest)
    return first_move(layings, _most_promising(view, candidates_of(view, layings, fullest)))


def _most_promising(view: SeatView, candidates: list[Candidate]) -> Candidate:
    def promise(pair: tuple[Candidate, Forecast]) -> float:
        return winning_chance(view, pair[1])

    if len(candidates) == 1:
        return candidates[0]
    return max(zip(candidates, forecasts_of(view, candidates), strict=True), key=promise)[0]
