"""Between the wire's plain JSON and the rules' values, both ways."""

from collections.abc import Mapping
from dataclasses import fields
from typing import Any, Final, cast

from pydantic import TypeAdapter

from zolik.client.shapes import Move, View
from zolik.protocol import moves as wire_moves
from zolik.protocol import views as wire_views
from zolik.protocol.house_rules import HouseRules, to_rules
from zolik.protocol.parsing import parse_model
from zolik.protocol.replies import Refusal
from zolik.protocol.wire import Wire
from zolik.rules import moves
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.scoring import places_of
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


def parse_rules(rules: Mapping[str, Any] | None) -> Rules:
    try:
        return to_rules(parse_model(HouseRules, dict(rules or {})))
    except Refusal as refusal:
        raise ValueError(refusal.message) from None


def parse_move(move: object) -> moves.Move:
    """Raises the `Refusal` that the server would answer a malformed move with."""
    return parse_model(_Answer, {"move": move}).move.to_rules()


def plain_move(move: moves.Move) -> Move:
    return cast(Move, wire_moves.plain_move(move))


def offline_view(match: Match, table: str, names: list[str], at: int | None = None) -> View:
    """What the server would show at a table of bots, its time standing still.

    It is the view of the seat to move, unless `at` names another.
    """
    seen = view_of(match, match.position.turn if at is None else at)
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
            "place": places_of(seen.totals)[seat] if match.is_over else None,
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
        }
        | (_at_the_end(match) if match.is_over else {}),
        from_attributes=True,
    )
    return cast(View, view.model_dump(mode="json"))


def ending_of(match: Match) -> wire_views.Ending:
    """Of a match that was played out with no clock."""
    return "target" if match.reached_target else "deals"


def _at_the_end(match: Match) -> dict[str, object]:
    over = {"status": "finished", "ending": ending_of(match), "secret": match.secret.hex()}
    return over | dict.fromkeys(("turn", "step", "deadline"))
