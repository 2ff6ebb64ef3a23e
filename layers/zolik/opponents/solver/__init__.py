"""What a hand can do: its best melds, its opening, and a way out. All three are exact."""

from zolik.opponents.solver.layings import best_laying
from zolik.opponents.solver.masks import hand_of
from zolik.opponents.solver.pieces import joined, new_melds
from zolik.opponents.solver.search import Search
from zolik.rules.cards import Cards
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.moves import Discard, Lay, Move, Take
from zolik.rules.turn import put_down
from zolik.rules.view import SeatView


def best_melds(hand: Cards, rules: Rules = CLASSIC) -> tuple[Cards, ...]:
    """The melds that together hold the most cards of `hand`, and then the most value.

    Returns a tuple of melds, each a tuple of cards in the order of a `NewMeld`; `()` if none.
    """
    held = hand_of(hand)
    search = Search(held, new_melds(held[0], held[2], rules))
    search.by_value = True
    return tuple(joined(search.best() or (), keep_clean_run=False))


def opening(view: SeatView) -> Take | Lay | None:
    """The opening that lays the most cards now.

    Returns a `Lay` in the play step, and a `Take` in the draw step: of the bottom card if that goes
    out, else of the top discard. Returns None if there is no such opening, or the seat has opened.
    """
    return None if view.opened[view.seat] else best_laying(view)


def going_out(view: SeatView) -> tuple[Move, ...] | None:
    """A way to end the deal in this turn without a draw from the stock.

    Returns the moves to send in order: a `Take` (in the draw step) or `Lay` with every play, and
    the last `Discard` if a card is left. Returns None if there is no way.
    """
    if view.turn == view.seat and view.step != "draw" and len(view.hand) == 1:
        return (Discard(view.hand[0]),)
    move = best_laying(view)
    if move is None:
        return None
    left = put_down(view.known_position(), move, view.rules).hand
    return (move, *map(Discard, left)) if len(left) <= 1 else None
