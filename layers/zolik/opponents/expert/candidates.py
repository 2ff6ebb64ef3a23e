"""All that the expert chooses between in one move."""

from typing import Final

from zolik.opponents.expert.features import Candidate, Situation
from zolik.opponents.expert.network import Forecast, forecasts
from zolik.opponents.expert.shortlist import shortlist
from zolik.opponents.solver.layings import Layings
from zolik.opponents.solver.masks import hand_of
from zolik.opponents.solver.pieces import Piece
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView

_DISCARDS: Final = 7
_DISCARDS_AFTER_LAYING: Final = 3


def candidates_of(view: SeatView, layings: Layings, fullest: list[Piece] | None) -> list[Candidate]:
    """The candidates of a seat that cannot go out. `fullest` is `layings.fullest()`.

    An opening is never put off, so waiting is not among them.
    """
    situation = Situation(view)
    candidates = []
    if fullest is not None:
        for laying in shortlist(layings, fullest, situation.unseen):
            hand = (laying.once, laying.twice, laying.jokers)
            table = layings.table_after(laying.pieces)
            discards = _DISCARDS_AFTER_LAYING if laying.pieces else _DISCARDS
            candidates += situation.candidates(laying.pieces, hand, table, True, discards)
    opened = not layings.opening
    if view.step == "draw":
        if fullest is None or opened:
            candidates += situation.candidates([], hand_of(view.hand), layings.table, opened, 0)
    elif fullest is None:
        candidates += situation.candidates([], layings.hand, layings.table, opened, _DISCARDS)
    return candidates


def forecasts_of(view: SeatView, candidates: list[Candidate]) -> list[Forecast]:
    # An opening is never put off, so the candidates are all before it or all after it.
    rows = [candidate.features for candidate in candidates]
    return forecasts(len(view.opened), candidates[0].opened, rows)


def first_move(layings: Layings, candidate: Candidate) -> Move:
    if candidate.pieces:
        return layings.move(candidate.pieces)
    return Draw() if candidate.discard is None else Discard(candidate.discard)
