"""True things to say of a move, which name its cards. Hints and the review both use them.

The network gives no reasons. So these are found afterwards, and each is checked against the view.
"""

from zolik.opponents.facts import layings, shedding
from zolik.opponents.facts.sentences import Fact
from zolik.opponents.solver.layings import best_laying
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.view import SeatView


def explain(view: SeatView, move: Move, instead: Move) -> tuple[Fact, ...]:
    """Why `move` is good, after what speaks against `instead`, which may be the same move."""
    if isinstance(move, Draw):
        return (Fact("draws" if best_laying(view) else "cannot_take", view.discards[-1:]),)
    if isinstance(move, Discard) and len(view.hand) == 1:
        return (Fact("last_card", view.hand),)
    against = layings.against(view, instead, move) if isinstance(instead, Take | Lay) else None
    if isinstance(instead, Discard) and instead != move:
        against = shedding.against(
            view, instead.card, move.card if move.type == "discard" else None
        )
    if isinstance(move, Discard):
        rival = instead.card if isinstance(instead, Discard) else None
        in_favour = shedding.in_favour(view, move.card, rival)
    else:
        in_favour = layings.in_favour(view, move, instead)
        if in_favour.code in ("goes_out", "takes_out"):
            return (in_favour,)
    return (against, in_favour) if against else (in_favour,)
