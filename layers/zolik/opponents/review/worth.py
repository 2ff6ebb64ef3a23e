"""What a move is worth: the forecast of the others' mean penalty less the seat's own.

Everything here is read from one seat's view, so there is no hindsight in it.
"""

from dataclasses import dataclass
from typing import Final

from zolik.opponents.expert.candidates import candidates_of, first_move, forecasts_of
from zolik.opponents.expert.features import Candidate, Situation
from zolik.opponents.odds import Unseen
from zolik.opponents.solver.layings import Layings, bottom_take
from zolik.opponents.solver.masks import BITS, hand_of
from zolik.rules.moves import Discard, Draw, Lay, Move, Take
from zolik.rules.view import SeatView

# From computers' deals: what a card costs in another's hand, before doubling. Once a player has
# opened, their jokers and their dearest cards have gone.
_AFTER_OPENING: Final = 6.3
_BEFORE_OPENING: Final = 6.95
_JOKER_BEFORE_OPENING: Final = 51.5  # Added, times the share of jokers among the unseen cards.


@dataclass(frozen=True, slots=True)
class Choice:
    move: Move
    worth: float
    goes_out: bool = False


def best_choice(view: SeatView) -> Choice:
    if view.step != "draw" and len(view.hand) == 1:
        return Choice(Discard(view.hand[0]), _worth_of_going_out(view), goes_out=True)
    if way_out := bottom_take(view):
        return Choice(way_out, _worth_of_going_out(view), goes_out=True)
    layings = Layings(view)
    fullest = layings.fullest()
    if fullest is not None and layings.left_after(fullest) <= 1:
        return Choice(layings.move(fullest), _worth_of_going_out(view), goes_out=True)
    candidates = candidates_of(view, layings, fullest)
    worths = _worths(view, candidates)
    return Choice(first_move(layings, candidates[worths.index(max(worths))]), max(worths))


def choice_of(view: SeatView, move: Move) -> Choice:
    """Of any legal move. A laying is worth the best way to finish the turn after it."""
    if isinstance(move, Take | Lay):
        after = view.after_laying(move)
        if not after.hand:
            return Choice(move, _worth_of_going_out(view), goes_out=True)
        rest = best_choice(after)
        return Choice(move, rest.worth, rest.goes_out)
    if isinstance(move, Discard) and len(view.hand) == 1:
        return Choice(move, _worth_of_going_out(view), goes_out=True)
    table, opened = [meld.cards for meld in view.melds], view.opened[view.seat]
    discards, only = (0, 0) if isinstance(move, Draw) else (1, BITS.get(move.card, 0))
    candidates = Situation(view).candidates([], hand_of(view.hand), table, opened, discards, only)
    return Choice(move, _worths(view, candidates)[0])


def _worths(view: SeatView, candidates: list[Candidate]) -> list[float]:
    return [theirs - mine for mine, theirs, _ in forecasts_of(view, candidates)]


def _worth_of_going_out(view: SeatView) -> float:
    """The network forecasts only deals that go on."""
    unseen = Unseen(view)
    unopened = 2 * (_BEFORE_OPENING + _JOKER_BEFORE_OPENING * unseen.jokers / unseen.total)
    penalties = [
        size * (_AFTER_OPENING if view.opened[seat] else unopened)
        for seat, size in enumerate(view.hand_sizes)
        if seat != view.seat
    ]
    in_one_turn = view.just_opened or not view.opened[view.seat]
    doubled = view.rules.from_hand_doubles and in_one_turn
    return sum(penalties) / len(penalties) * (2 if doubled else 1)
