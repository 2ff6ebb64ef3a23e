"""What a hand can do: its best melds, its opening, and a way out."""


from zolik.opponents.packings import melds_in, packings
from zolik.opponents.plans import best_laying
from zolik.rules.cards import Cards
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.melds import meld_value
from zolik.rules.moves import Discard, Lay, Move, Take
from zolik.rules.turn import put_down
from zolik.rules.view import SeatView


def best_melds(hand: Cards, rules: Rules = CLASSIC) -> tuple[Cards, ...]:
    """The melds that together hold the most cards of `hand`, and then the most value.

    Returns a tuple of melds, each a tuple of cards in the order of a `NewMeld`; `()` if none.
    """
    return max(
        packings(hand, melds_in(hand)),
        key=lambda melds: (sum(map(len, melds)), sum(meld_value(m, rules) for m in melds)),
    )


def opening(view: SeatView) -> Take | Lay | None:
    """The opening that lays the most cards now.

    Returns a `Lay` in the play step, and a `Take` of the top discard in the draw step. Returns
    None if there is no such opening, or the seat has opened.
    """
    return None if view.opened[view.seat] or view.step == "discard" else best_laying(view)


def going_out(view: SeatView) -> tuple[Move, ...] | None:
    """A way to end the deal in this turn without a draw from the stock.

    Returns the moves to send in order: a `Take` (in the draw step) or `Lay`, perhaps a further
    `Lay`, and the last `Discard` if a card is left. Returns None if there is no way.
    """
    if view.step != "draw" and len(view.hand) == 1:
        return (Discard(view.hand[0]),)
    move = None if view.step == "discard" else best_laying(view)
    if move is None:
        return None
    left = put_down(view.known_position(), move, view.rules).hand
    return (move, *map(Discard, left)) if len(left) <= 1 else None
