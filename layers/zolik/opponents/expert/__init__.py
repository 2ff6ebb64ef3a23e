"""The strongest level: it forecasts the deal after each option, and plays for the match."""

from random import Random

from zolik.opponents.expert.candidates import options_of
from zolik.opponents.expert.features import Option
from zolik.opponents.expert.network import Forecast, forecasts
from zolik.opponents.expert.winning_chance import winning_chance
from zolik.opponents.solver.layings import Chance
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView


def choose(view: SeatView, random: Random) -> Move:
    if view.step != "draw" and len(view.hand) == 1:
        return Discard(view.hand[0])
    chance = Chance(view)
    fullest = chance.fullest()
    if fullest is None and view.step == "draw":
        return Draw()
    if fullest is not None and chance.left_after(fullest) <= 1:
        return chance.move(fullest)
    option = _most_promising(view, options_of(view, chance, fullest))
    if option.pieces:
        return chance.move(option.pieces)
    return Draw() if option.discard is None else Discard(option.discard)


def _most_promising(view: SeatView, options: list[Option]) -> Option:
    def promise(pair: tuple[Option, Forecast]) -> float:
        return winning_chance(view, pair[1])

    if len(options) == 1:
        return options[0]
    # An opening is never put off, so the options are all before it or all after it.
    found = forecasts(options[0].opened, [option.features for option in options])
    return max(zip(options, found, strict=True), key=promise)[0]
