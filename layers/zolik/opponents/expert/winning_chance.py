"""What a deal's forecast is worth in the match: only the lowest total at the end wins."""

from math import exp, sqrt
from typing import Final

from zolik.opponents.expert.network import Forecast
from zolik.rules.view import SeatView

# By seats, from computers' matches: a player's mean penalty in a deal, and how far one deal moves
# the gap between two players.
_MEAN_PENALTY: Final = {2: 22, 3: 42, 4: 65}
_SWING: Final = {2: 65, 3: 95, 4: 115}
# A normal distribution with a deviation of 1 is close to a logistic one of this scale.
_LOGISTIC: Final = 0.59


def winning_chance(view: SeatView, forecast: Forecast) -> float:
    """The chance to win the match, weighing two ends of the deal: the seat goes out, or another.

    Far from the end this ranks candidates as the gap between the penalties does. Near it, a leader
    avoids risk, and a player who is far behind takes it.
    """
    mine, theirs, out = forecast
    out = min(max(out, 0.1), 0.9)
    others = [total for seat, total in enumerate(view.totals) if seat != view.seat]
    own = view.totals[view.seat]
    # If another player goes out, only this share of the others pays a penalty.
    share = 1 - 1 / len(others)
    each = theirs / (out + (1 - out) * share)
    won = _chance_from_totals(view, own, [total + each for total in others])
    others_then = [total + each * share for total in others]
    lost = _chance_from_totals(view, own + mine / (1 - out), others_then)
    return out * won + (1 - out) * lost


def _chance_from_totals(view: SeatView, own: float, others: list[float]) -> float:
    seats = len(view.totals)
    deals = max(0.0, view.rules.target - max(own, *others)) / _MEAN_PENALTY[seats]
    if view.rules.deals is not None:
        deals = min(deals, view.rules.deals - view.deal)
    # The forecast is a mean, so this deal itself leaves some doubt.
    scale = _LOGISTIC * _SWING[seats] * sqrt(deals + 0.5)
    return 1 / (1 + sum(exp(min((own - other) / scale, 100)) for other in others))
