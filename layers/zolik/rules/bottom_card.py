"""The house rule `bottom_card`: the stock's last card lies face up, to go out with."""

from dataclasses import replace

from zolik.rules.cards import Card
from zolik.rules.house_rules import Rules
from zolik.rules.laying import lay
from zolik.rules.moves import Play
from zolik.rules.position import Position
from zolik.rules.refusals import IllegalMove


def bottom_of(position: Position, rules: Rules) -> Card | None:
    """Of a deal in which nobody has taken it. A take ends the deal, so no position notes one."""
    is_first_stock = position.remakes == 0
    return position.stock[-1] if rules.bottom_card and is_first_stock and position.stock else None


def take_bottom(position: Position, plays: tuple[Play, ...], rules: Rules) -> Position:
    """Whatever is wrong with the move, it is refused with the one code."""
    bottom = bottom_of(position, rules)
    if bottom is None:
        raise _refusal("No bottom card lies face up.")
    if position.step != "draw" or position.opened[position.turn]:
        raise _refusal("Take the bottom card in place of a draw, and before you have opened.")
    holding = position.with_hand((*position.hand, bottom))
    holding = replace(holding, stock=position.stock[:-1], step="play")
    try:
        after = lay(holding, plays, rules, taken=bottom)
    except IllegalMove as illegal:
        message = f"The bottom card must be laid in a valid opening ({illegal.code})."
        raise _refusal(message) from None
    if len(after.hand) > 1:
        raise _refusal("Take the bottom card only to go out at once.")
    return after


def _refusal(message: str) -> IllegalMove:
    return IllegalMove("bottom_card_not_allowed", message)
