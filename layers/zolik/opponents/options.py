"""The sensible legal moves of a view. All the legal ones can number millions."""

from zolik.opponents.expert.shortlist import legal_packings, shortlist
from zolik.opponents.odds import Unseen
from zolik.opponents.solver.layings import Layings, bottom_take
from zolik.opponents.solver.pieces import Piece
from zolik.rules.cards import JOKER
from zolik.rules.moves import Discard, Draw, Move
from zolik.rules.view import SeatView


def sensible_moves(view: SeatView) -> list[Move]:
    """The layings, the fullest first; then the draw, or every discard."""
    way_out, layings = bottom_take(view), Layings(view)
    moves: list[Move] = [way_out] if way_out else []
    if fullest := layings.fullest():
        chosen = [each.pieces for each in shortlist(layings, fullest, Unseen(view))]
        moves += [layings.move(pieces) for pieces in (*chosen, *_smallest(layings)) if pieces]
    if view.step == "draw":
        moves.append(Draw())
    else:
        moves += map(Discard, [card for card in view.hand if card != JOKER] or [JOKER])
    return list(dict.fromkeys(moves))


def _smallest(layings: Layings) -> list[list[Piece]]:
    """For each meld, lay-off and swap, the least that must go with it."""
    smallest: dict[int, list[Piece]] = {}
    for packing in sorted(legal_packings(layings), key=lambda each: len(each.pieces)):
        for piece in packing.pieces:
            smallest.setdefault(id(piece), packing.pieces)
    return list(smallest.values())
