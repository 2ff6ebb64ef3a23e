"""Putting cards on the table: the plays of one `lay` or `take`.

Invariant: a move leaves no duty open. The opening, a taken discard and a swapped joker are all
settled here or the whole move is refused, so a position never needs to remember a debt.
"""

from typing import assert_never

from zolik.rules.cards import JOKER, Card, Cards, without
from zolik.rules.copying import changed
from zolik.rules.house_rules import Rules
from zolik.rules.melds import Meld, check_meld, extended, is_clean_run, meld_value, swapped
from zolik.rules.moves import LayOff, NewMeld, Play, Swap, cards_of
from zolik.rules.position import Position
from zolik.rules.refusals import IllegalMove


def lay(position: Position, plays: tuple[Play, ...], rules: Rules, taken: Card | None) -> Position:
    """Apply the plays in order. `taken` is the card that was just added to the hand."""
    after = position
    for play in plays:
        after = _apply(after, play, rules)
    if not position.opened[position.turn]:
        _check_opening(position, [cards_of(play) for play in plays], rules)
        opened = tuple(was or seat == position.turn for seat, was in enumerate(position.opened))
        after = changed(after, opened=opened, just_opened=True)
    _check_debts(plays, taken, rules)
    if not after.hand and rules.must_discard_last:
        raise IllegalMove("must_keep_a_card", "Keep a card to discard.")
    return after


def spend(hand: Cards, cards: Cards) -> Cards:
    rest = without(hand, cards)
    if rest is None:
        raise IllegalMove("card_not_in_hand", "The hand lacks a card that the move needs.")
    return rest


def _apply(position: Position, play: Play, rules: Rules) -> Position:
    hand = spend(position.hand, cards_of(play))
    melds = list(position.melds)
    match play:
        case NewMeld():
            check_meld(play.cards)
            melds.append(Meld(position.turn, play.cards))
        case LayOff():
            meld = _meld_on_table(position, play.meld)
            longer = extended(meld.cards, play.cards, play.end)
            check_meld(longer)
            melds[play.meld] = Meld(meld.owner, longer)
        case Swap():
            meld = _meld_on_table(position, play.meld)
            cards = swapped(meld.cards, play.card, rules)
            if cards is None:
                raise IllegalMove("swap_mismatch", "That card frees no joker from that meld.")
            melds[play.meld] = Meld(meld.owner, cards)
            hand = (*hand, JOKER)
        case _:
            assert_never(play)
    return changed(position.with_hand(hand), melds=tuple(melds))


def _meld_on_table(position: Position, index: int) -> Meld:
    if not position.may_use_table:
        raise IllegalMove("not_open_yet", "Lay off and swap from the turn after your opening.")
    if not 0 <= index < len(position.melds):
        raise IllegalMove("no_such_meld", "No meld on the table has that index.")
    return position.melds[index]


def _check_opening(position: Position, melds: list[Cards], rules: Rules) -> None:
    if position.turns // position.seats + 1 < rules.opening_round:
        message = f"At this table you may open from your turn {rules.opening_round} of a deal."
        raise IllegalMove("opening_too_early", message, round=rules.opening_round)
    value, needed = sum(meld_value(meld, rules) for meld in melds), rules.opening_points
    if value < needed:
        message = f"The opening is worth {value}; it needs {needed}."
        raise IllegalMove("opening_too_low", message, value=value, needed=needed)
    if not any(is_clean_run(meld) for meld in melds):
        raise IllegalMove("opening_needs_clean_run", "The opening needs a run without a joker.")


def _check_debts(plays: tuple[Play, ...], taken: Card | None, rules: Rules) -> None:
    jokers_owed = 0
    for play in plays:
        pays_for_take = isinstance(play, NewMeld) or not rules.take_for_new_meld_only
        for card in cards_of(play):
            # A joker that could pay either debt pays for the take, which fewer plays can.
            if card == taken and pays_for_take:
                taken = None
            elif card == JOKER and jokers_owed:
                jokers_owed -= 1
        jokers_owed += isinstance(play, Swap)
    if taken is not None:
        where = "into a new meld" if rules.take_for_new_meld_only else "onto the table"
        raise IllegalMove("taken_card_not_laid", f"The taken discard must go {where} at once.")
    if jokers_owed:
        raise IllegalMove("joker_not_relaid", "A swapped joker must go back onto the table.")
