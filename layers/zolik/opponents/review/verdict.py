"""What a move cost: how much less it is worth than the best one, as far as play-outs bear out."""

from dataclasses import dataclass
from typing import Final

from zolik.opponents.review.worth import best_choice, choice_of
from zolik.opponents.solver.layings import best_laying
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.view import SeatView

SMALLEST_MISTAKE: Final = 5.0
_LEAST_FOR_A_MISSED_CHANCE: Final = 1.0

# The best of several forecasts is often the one that errs upward, so a difference overstates. These
# shares of it were real in play-outs with the seed "fit", by seats; less for an opening put off.
_REAL_SHARE: Final = {2: 0.92, 3: 0.8, 4: 0.85}
_REAL_SHARE_OF_OPENING: Final = {2: 0.6, 3: 0.6, 4: 0.8}


@dataclass(frozen=True, slots=True)
class Verdict:
    cost: float
    better: Move
    is_missed_chance: bool = False  # To open, or to go out.

    @property
    def is_mistake(self) -> bool:
        return self.is_missed_chance or self.cost >= SMALLEST_MISTAKE


def judge(view: SeatView, move: Move) -> Verdict:
    if view.step == "draw" and best_laying(view) is None:
        return Verdict(0.0, move)
    best = best_choice(view)
    played = best if move == best.move else choice_of(view, move)
    opens = not view.opened[view.seat] and isinstance(best.move, Take | Lay)
    misses_opening = opens and isinstance(move, Draw | Discard)
    share = (_REAL_SHARE_OF_OPENING if misses_opening else _REAL_SHARE)[len(view.opened)]
    cost = share * (best.worth - played.worth)
    if misses_opening or (best.goes_out and not played.goes_out):
        return Verdict(max(cost, _LEAST_FOR_A_MISSED_CHANCE), best.move, is_missed_chance=True)
    return Verdict(cost, best.move) if cost > 0 else Verdict(0.0, move)
