"""The expert's move, with the reason for it."""

from dataclasses import dataclass
from random import Random

from zolik.opponents import greedy
from zolik.opponents.reasons import Reason
from zolik.rules.moves import Discard, Draw, Move, Take
from zolik.rules.turn import put_down
from zolik.rules.view import SeatView


@dataclass(frozen=True, slots=True)
class Hint:
    move: Move
    reason: Reason


def hint(view: SeatView, random: Random) -> Hint:
    move = greedy.choose(view, random)
    if isinstance(move, Draw):
        return Hint(move, "draw")
    if isinstance(move, Discard):
        return Hint(move, "go_out" if len(view.hand) == 1 else "discard_unconnected")
    if len(put_down(view.known_position(), move, view.rules).hand) <= 1:
        return Hint(move, "go_out")
    if not view.opened[view.seat]:
        return Hint(move, "open")
    return Hint(move, "take" if isinstance(move, Take) else "lay")
