"""One move in one deal: a position and a move give a new position, or `IllegalMove`."""

from dataclasses import dataclass
from typing import Final, assert_never

from zolik.rules.bottom_card import take_bottom
from zolik.rules.cards import JOKER, SUITS, Card, height_of, suit_of
from zolik.rules.copying import changed
from zolik.rules.house_rules import Rules
from zolik.rules.laying import lay, spend
from zolik.rules.moves import Discard, Draw, Lay, Move, Take, takes_bottom
from zolik.rules.position import Position, Step
from zolik.rules.refusals import IllegalMove
from zolik.rules.scoring import penalties_of
from zolik.rules.shuffle import Shuffle

MOST_REMAKES: Final = 2

_ALLOWED: Final[dict[Step, tuple[str, ...]]] = {
    "discard": ("discard",),
    "draw": ("draw", "take"),
    "play": ("lay", "discard"),
}


@dataclass(frozen=True, slots=True)
class Outcome:
    position: Position
    penalties: tuple[int, ...] | None = None  # set when the move ended the deal


def play(position: Position, seat: int, move: Move, rules: Rules, shuffle: Shuffle) -> Outcome:
    check_turn(position, seat)
    if not takes_bottom(move):  # That has its own refusal, in any step.
        check_step(position, move.type)
    match move:
        case Draw():
            return Outcome(_draw(position, shuffle))
        case Take() | Lay():
            after = put_down(position, move, rules)
            return Outcome(after, None if after.hand else _gone_out(after, rules))
        case Discard():
            return _discard(position, move.card, rules)
        case _:
            assert_never(move)


def check_turn(position: Position, seat: int) -> None:
    if seat != position.turn:
        raise IllegalMove("not_your_turn", "Another player is to move.")


def check_step(position: Position, move_type: str) -> None:
    allowed = _ALLOWED[position.step]
    if move_type not in allowed:
        raise IllegalMove("wrong_step", f"Now you may only {' or '.join(allowed)}.")


def put_down(position: Position, move: Take | Lay, rules: Rules) -> Position:
    """The position after a `take` or `lay`. It reads no card that the mover cannot see."""
    if isinstance(move, Lay):
        return lay(position, move.plays, rules, taken=None)
    if takes_bottom(move):
        return take_bottom(position, move.plays, rules)
    if not position.discards:
        raise IllegalMove("wrong_step", "There is no discard to take.")
    top = position.discards[-1]
    holding = position.with_hand((*position.hand, top))
    holding = changed(holding, discards=position.discards[:-1], step="play")
    return lay(holding, move.plays, rules, taken=top)


def clock_moves(position: Position, shuffle: Shuffle) -> tuple[Move, ...]:
    """How the clock finishes a turn: a draw if one is due, then the highest natural card."""
    if position.step == "draw":
        return (Draw(), *clock_moves(_draw(position, shuffle), shuffle))
    naturals = (card for card in position.hand if card != JOKER)
    return (Discard(max(naturals, key=_clock_order, default=JOKER)),)


def _clock_order(card: Card) -> tuple[int, int]:
    return height_of(card), -SUITS.index(suit_of(card))


def _draw(position: Position, shuffle: Shuffle) -> Position:
    if not position.stock:
        remakes = position.remakes + 1
        stock = shuffle.remade_stock(position.discards[:-1], remakes)
        if not stock:  # Play never gets here, but a position given to the judge can.
            raise IllegalMove("wrong_step", "There is no card to draw.")
        position = changed(position, stock=stock, discards=position.discards[-1:], remakes=remakes)
    holding = position.with_hand((*position.hand, position.stock[0]))
    return changed(holding, stock=position.stock[1:], step="play")


def _discard(position: Position, card: Card, rules: Rules) -> Outcome:
    hand = spend(position.hand, (card,))
    if card == JOKER and any(held != JOKER for held in hand):
        raise IllegalMove("joker_discard", "Discard a joker only from a hand of jokers alone.")
    after = changed(
        position.with_hand(hand),
        discards=(*position.discards, card),
        turns=position.turns + 1,
        turn=(position.turn + 1) % position.seats,
        step="draw",
        just_opened=False,
    )
    if not hand:
        return Outcome(after, _gone_out(position.with_hand(hand), rules))
    exhausted = not after.stock and after.remakes >= MOST_REMAKES
    return Outcome(after, penalties_of(after) if exhausted else None)


def _gone_out(position: Position, rules: Rules) -> tuple[int, ...]:
    """The penalties when the seat to move has no card left."""
    return penalties_of(position, doubled=rules.from_hand_doubles and position.just_opened)
