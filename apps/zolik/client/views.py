"""Between the wire's plain JSON and the rules' values, both ways."""

from dataclasses import fields
from typing import Final, cast

from pydantic import TypeAdapter

from zolik.client.shapes import Move, View
from zolik.protocol import moves as wire_moves
from zolik.protocol import views as wire_views
from zolik.protocol.parsing import parse_model
from zolik.protocol.wire import Wire
from zolik.rules import moves
from zolik.rules.match import Match
from zolik.rules.shuffle import commitment, dealer_of
from zolik.rules.view import SeatView, view_of

_SEAT_VIEW: Final = TypeAdapter(SeatView)
_BY_SEAT: Final = {"hand_sizes": "cards", "opened": "opened", "totals": "total"}


class _Answer(Wire):
    move: wire_moves.Move


def seat_view_of(view: View) -> SeatView:
    """Of a view that is not finished."""
    players = [dict(player) for player in view["players"]]
    by_seat = {field: [player[name] for player in players] for field, name in _BY_SEAT.items()}
    recent = [
        {**entry, "move": parse_move(entry["move"])} if "from" in entry["move"] else entry
        for entry in view["recent"]
    ]
    return _SEAT_VIEW.validate_python({**view, **by_seat, "recent": recent})


def parse_move(move: object) -> moves.Move:
    """Raises the `Refusal` that the server would answer a malformed move with."""
    return parse_model(_Answer, {"move": move}).move.to_rules()


def plain_move(move: moves.Move) -> Move:
    answer = _Answer.model_validate({"move": move}, from_attributes=True)
    return cast(Move, answer.move.model_dump(mode="json"))


def offline_view(match: Match, table: str, names: list[str]) -> View:
    """What the server would show the seat to move at a table of bots, its time standing still."""
    seen = view_of(match, match.position.turn)
    players = [
        {
            "id": f"seat-{seat}",
            "name": name,
            "kind": "bot",
            "level": None,
            "cards": seen.hand_sizes[seat],
            "opened": seen.opened[seat],
            "total": seen.totals[seat],
            "timeouts": 0,
            "left": False,
            "lent": False,
            "place": None,
        }
        for seat, name in enumerate(names)
    ]
    seconds = match.rules.step_seconds
    view = wire_views.View.model_validate(
        {field.name: getattr(seen, field.name) for field in fields(seen)}
        | {
            "table": table,
            "version": match.moves_played + 1,
            "status": "playing",
            "kind": "private",
            "allows": [],
            "rated": False,
            "players": players,
            "dealer": dealer_of(seen.deal, len(names)),
            "lifted": False,
            "deadline": seconds and seconds * 1000,
            "now": 0,
            "ending": None,
            "rematch": [],
            "commitment": commitment(match.secret),
            "secret": None,
        },
        from_attributes=True,
    )
    return cast(View, view.model_dump(mode="json"))
