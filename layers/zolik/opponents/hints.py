"""The expert's move, with a reason for it.

The expert weighs many things at once, and gives no reasons. So a true one is found afterwards.
"""

from dataclasses import dataclass
from random import Random

from zolik.opponents import levels
from zolik.opponents.discards import connectedness, loose_cards
from zolik.opponents.odds import Unseen
from zolik.opponents.reasons import Reason
from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.layings import best_laying
from zolik.opponents.solver.masks import BITS
from zolik.rules.cards import JOKER, Card, value_of
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.turn import put_down
from zolik.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason


def hint(view: SeatView, random: Random) -> Hint:
    move = levels.choose("expert", view, random)
    return Hint(move, reason_for(view, move))


def reason_for(view: SeatView, move: Move) -> Reason:
    fullest = best_laying(view)
    if isinstance(move, Draw):
        return "draw_instead" if fullest else "draw"
    if isinstance(move, Discard):
        if len(view.hand) == 1:
            return "go_out"
        return "hold_back" if fullest else _why_shed(view, move.card)
    left = _left_after(view, move)
    if left <= 1:
        return "go_out"
    if not view.opened[view.seat]:
        return "open"
    if isinstance(move, Take):
        return "take"
    return "lay_part" if fullest and _left_after(view, fullest) < left else "lay"


def _left_after(view: SeatView, move: Take | Lay) -> int:
    return len(put_down(view.known_position(), move, view.rules).hand)


def _why_shed(view: SeatView, card: Card) -> Reason:
    loose = loose_cards(view)
    if card not in loose:
        return "discard_balanced"
    naturals = tuple(each for each in view.hand if each != JOKER)
    fewest = min(connectedness(each, naturals) for each in loose)
    obvious = [each for each in loose if connectedness(each, naturals) == fewest]
    if card in obvious:
        return "discard_unconnected"
    danger = {each: round(_danger(view, each), 9) for each in loose}
    if danger[card] == min(danger.values()) < min(danger[each] for each in obvious):
        return "discard_safe"
    values = [value_of(each) for each in naturals]
    if any(view.opened) and min(values) < value_of(card) == max(values):
        return "discard_costly"
    return "discard_balanced"


def _danger(view: SeatView, card: Card) -> float:
    """Grows with the chance that the next player can take the card."""
    bit, unseen = BITS[card], Unseen(view)
    next_is_open = view.opened[(view.seat + 1) % len(view.opened)]
    if next_is_open and any(edges_of(meld.cards).fits & bit for meld in view.melds):
        return 1.0
    return unseen.run_partners(bit) + unseen.set_partners(bit)
