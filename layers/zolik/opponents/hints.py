"""The expert's move, with a reason for it.

The expert weighs many things at once, and gives no reasons. So a true one is found afterwards.
"""

from dataclasses import dataclass
from random import Random

from zolik.opponents import levels
from zolik.opponents.discards import connectedness, loose_cards
from zolik.opponents.facts import explain
from zolik.opponents.facts.sentences import Fact
from zolik.opponents.facts.shedding import danger
from zolik.opponents.reasons import Reason
from zolik.opponents.solver.layings import best_laying
from zolik.rules.cards import JOKER, Card, value_of
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason
    facts: tuple[Fact, ...]


def hint(view: SeatView, random: Random) -> Hint:
    move = levels.choose("expert", view, random)
    tempting = levels.choose("normal", view, random)
    return Hint(move, reason_for(view, move), explain(view, move, tempting))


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
    return len(view.after_laying(move).hand)


def _why_shed(view: SeatView, card: Card) -> Reason:
    loose = loose_cards(view)
    if card not in loose:
        return "discard_balanced"
    naturals = tuple(each for each in view.hand if each != JOKER)
    fewest = min(connectedness(each, naturals) for each in loose)
    obvious = [each for each in loose if connectedness(each, naturals) == fewest]
    if card in obvious:
        return "discard_unconnected"
    dangers = {each: round(danger(view, each), 9) for each in loose}
    if dangers[card] == min(dangers.values()) < min(dangers[each] for each in obvious):
        return "discard_safe"
    values = [value_of(each) for each in naturals]
    if any(view.opened) and min(values) < value_of(card) == max(values):
        return "discard_costly"
    return "discard_balanced"
