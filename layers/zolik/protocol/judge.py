"""`zolik judge`'s format: a position and a move in, the rules' verdict out."""

from dataclasses import asdict
from typing import Annotated, Any, Final, Literal

from pydantic import Field, StrictBool, StrictInt

from zolik.protocol.house_rules import HouseRules, to_rules
from zolik.protocol.moves import DiscardMove, DrawMove, LayMove, TakeMove
from zolik.protocol.parsing import parse_model, parse_object
from zolik.protocol.replies import Refusal
from zolik.protocol.wire import CardText, Wire
from zolik.rules.melds import Meld
from zolik.rules.position import Position, Step
from zolik.rules.refusals import IllegalMove
from zolik.rules.shuffle import SECRET_BYTES, Shuffle
from zolik.rules.turn import Outcome, check_turn, clock_moves, play

MAX_LINE_BYTES: Final = 1024 * 1024

_SHUFFLE: Final = Shuffle(bytes(SECRET_BYTES), deal=1)

_Count = Annotated[StrictInt, Field(ge=0)]
# An error for each item would take far more memory than the line does.
_ONE_ERROR: Final = Field(fail_fast=True)
_Pile = Annotated[list[CardText], Field(max_length=1000), _ONE_ERROR]


class Timeout(Wire):
    type: Literal["timeout"]


class CaseMeld(Wire):
    owner: _Count
    cards: _Pile


class CasePosition(Wire):
    hands: Annotated[list[_Pile], Field(min_length=2, max_length=4), _ONE_ERROR]
    stock: _Pile
    discards: _Pile
    melds: Annotated[list[CaseMeld], Field(max_length=1000), _ONE_ERROR]
    opened: Annotated[list[StrictBool], _ONE_ERROR]
    turns: _Count
    turn: _Count
    step: Step
    just_opened: StrictBool
    remakes: _Count

    def to_rules(self) -> Position:
        return Position(
            hands=tuple(map(tuple, self.hands)),
            stock=tuple(self.stock),
            discards=tuple(self.discards),
            melds=tuple(Meld(meld.owner, tuple(meld.cards)) for meld in self.melds),
            opened=tuple(self.opened),
            turns=self.turns,
            turn=self.turn,
            step=self.step,
            just_opened=self.just_opened,
            remakes=self.remakes,
        )


class Case(Wire):
    position: CasePosition
    seat: _Count
    move: Annotated[
        DrawMove | TakeMove | LayMove | DiscardMove | Timeout, Field(discriminator="type")
    ]
    rules: HouseRules | None = None


def judge(line: bytes) -> dict[str, Any]:
    try:
        if len(line) > MAX_LINE_BYTES:
            raise Refusal("bad_request", f"The line is over {MAX_LINE_BYTES} bytes.")
        outcome = _play(_checked(parse_model(Case, parse_object(line))))
    except (Refusal, IllegalMove) as refusal:
        return {"ok": False, "error": refusal.code, "message": refusal.message, **refusal.details}
    return {"ok": True, **asdict(outcome)}


def _checked(case: Case) -> Case:
    position, seats = case.position, len(case.position.hands)
    named = {"seat": case.seat, "position.turn": position.turn}
    named |= {f"position.melds.{at}.owner": meld.owner for at, meld in enumerate(position.melds)}
    for field, seat in named.items():
        if seat >= seats:
            raise Refusal("bad_request", f"{field}: must be below {seats}.", field=field)
    if len(position.opened) != seats:
        message = "position.opened: must have one entry for each hand."
        raise Refusal("bad_request", message, field="position.opened")
    return case


def _play(case: Case) -> Outcome:
    outcome, rules = Outcome(case.position.to_rules()), to_rules(case.rules)
    if not isinstance(case.move, Timeout):
        return play(outcome.position, case.seat, case.move.to_rules(), rules, _SHUFFLE)
    check_turn(outcome.position, case.seat)
    for move in clock_moves(outcome.position, _SHUFFLE):
        outcome = play(outcome.position, case.seat, move, rules, _SHUFFLE)
    return outcome
