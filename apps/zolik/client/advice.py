"""The rules, the solver and the computer players, asked in plain JSON and with no server."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from random import Random
from typing import Any, Final

from zolik.client.errors import Refused
from zolik.client.shapes import Move, View
from zolik.client.views import parse_move, parse_rules, plain_move, seat_view_of
from zolik.opponents import levels, options, solver
from zolik.protocol.replies import Refusal
from zolik.rules import moves
from zolik.rules.cards import JOKER, parse_card
from zolik.rules.position import Position
from zolik.rules.refusals import IllegalMove
from zolik.rules.shuffle import SECRET_BYTES, Shuffle
from zolik.rules.turn import clock_moves, play
from zolik.rules.view import SeatView

_UNKNOWN_SHUFFLE: Final = Shuffle(bytes(SECRET_BYTES), deal=1)


def check_move(view: View, move: object) -> Refused | None:
    """None if the server would accept the move, else the refusal that it would get."""
    try:
        legal_move(view, move)
    except Refused as refusal:
        return refusal
    return None


def best_melds(hand: Iterable[str], rules: Mapping[str, Any] | None = None) -> list[list[str]]:
    """The melds that together hold the most cards of `hand`, and then the most value."""
    house_rules = parse_rules(rules)
    cards = tuple(map(parse_card, hand.split() if isinstance(hand, str) else hand))
    return [list(meld) for meld in solver.best_melds(cards, house_rules)]


def opening(view: View) -> Move | None:
    """The opening that lays the most cards now: a `take` before the draw, a `lay` after it."""
    move = solver.opening(seat_view_of(view)) if is_to_move(view) else None
    return None if move is None else plain_move(move)


def going_out(view: View) -> list[Move] | None:
    """The moves, in order, that end the deal in this turn with no draw from the stock."""
    way = solver.going_out(seat_view_of(view)) if is_to_move(view) else None
    return None if way is None else [plain_move(move) for move in way]


def sensible_moves(view: View) -> list[Move]:
    """Legal moves to choose from: layings, the fullest first; then the draw, or every discard."""
    found = options.sensible_moves(seat_view_of(view)) if is_to_move(view) else []
    return [plain_move(move) for move in found]


def computer_move(view: View, level: levels.Level = "normal") -> Move:
    """The move that the computer would make at that level."""
    if level not in levels.STRATEGIES:
        raise ValueError(f"The level must be one of: {', '.join(levels.STRATEGIES)}.")
    if not is_to_move(view):
        raise ValueError("In this view it is not your turn.")
    return plain_move(levels.choose(level, seat_view_of(view), Random(view["version"])))


def is_to_move(view: View) -> bool:
    return view["turn"] == view["seat"]


def legal_move(view: View, move: object) -> moves.Move:
    try:
        parsed = parse_move(move)
        if view["status"] == "finished":
            raise Refused("match_over", "The match is over.")
        seen = seat_view_of(view)
        play(_playable(seen), seen.seat, parsed, seen.rules, _UNKNOWN_SHUFFLE)
    except (Refusal, IllegalMove) as refusal:
        raise Refused(refusal.code, refusal.message, refusal.details) from None
    return parsed


def clock_move(view: View) -> moves.Move:
    """The next move of a turn that is finished as the clock would."""
    return clock_moves(_playable(seat_view_of(view)), _UNKNOWN_SHUFFLE)[0]


def _playable(seen: SeatView) -> Position:
    """There is always a card to draw, and whether a move is legal never depends on which."""
    return replace(seen.known_position(), stock=(seen.bottom or JOKER,))
