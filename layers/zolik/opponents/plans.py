"""What to put on the table in a turn: as many cards as can go, then as many points."""

from collections.abc import Iterator
from heapq import nlargest
from itertools import chain
from typing import Final, TypeAlias

from zolik.opponents.packings import Packing, melds_in, packings
from zolik.rules.cards import JOKER, Card, Cards, value_of, without
from zolik.rules.house_rules import Rules
from zolik.rules.laying import spend
from zolik.rules.melds import End, extended, is_clean_run, is_meld, meld_value, swapped
from zolik.rules.moves import Lay, LayOff, NewMeld, Play, Swap, Take, cards_of
from zolik.rules.refusals import IllegalMove
from zolik.rules.turn import put_down
from zolik.rules.view import SeatView

Plays: TypeAlias = tuple[Play, ...]

# Finding lay-offs is the dear part, so only the fullest packings are tried with them.
_PACKINGS_WITH_LAY_OFFS: Final = 12
_ENDS: Final[tuple[End, ...]] = ("high", "low")


def best_laying(view: SeatView) -> Take | Lay | None:
    """The best `take` in the draw step or `lay` in the play step, if there is one."""
    position = view.known_position()
    taken = view.discards[-1] if view.step == "draw" else None
    hand = (*view.hand, taken) if taken else view.hand
    if position.may_use_table:
        plans = _plans_with_table(hand, [meld.cards for meld in view.melds], taken, view.rules)
    else:
        plans = _plans_of_melds(hand, taken, view.rules, opening=not view.opened[view.seat])
    # Plans are proposals, and the rules decide: so no house rule can make a move illegal.
    for plays in sorted(filter(None, plans), key=_worth, reverse=True):
        move = Take(plays) if taken else Lay(plays)
        try:
            put_down(position, move, view.rules)
        except IllegalMove:
            continue
        return move
    return None


def _worth(plays: Plays) -> tuple[int, int]:
    """Cards shed, then points shed. A swap sheds its card and takes a joker up."""
    cards = [card for play in plays for card in cards_of(play)]
    swaps = sum(isinstance(play, Swap) for play in plays)
    return len(cards) - swaps, sum(map(value_of, cards)) - swaps * value_of(JOKER)


def _plans_of_melds(
    hand: Cards, taken: Card | None, rules: Rules, *, opening: bool
) -> Iterator[Plays]:
    for packing in _packings_with(hand, taken, clean_run=opening):
        if not opening or sum(meld_value(meld, rules) for meld in packing) >= rules.opening_points:
            yield tuple(map(NewMeld, packing))


def _packings_with(hand: Cards, card: Card | None, *, clean_run: bool) -> Iterator[Packing]:
    """Packings that hold `card`, and a clean run if asked. They are searched from those melds."""
    melds = melds_in(hand)
    starts: list[Packing] = [()]
    if card:
        starts = [(meld,) for meld in melds if card in meld]
    if clean_run:
        runs = list(filter(is_clean_run, melds))
        starts = [longer for start in starts for longer in _with_run(hand, start, runs)]
    return packings(hand, melds, starts)


def _with_run(hand: Cards, start: Packing, runs: list[Cards]) -> list[Packing]:
    if any(map(is_clean_run, start)):
        return [start]
    rest = spend(hand, tuple(chain(*start)))
    return [(*start, run) for run in runs if without(rest, run) is not None]


def _plans_with_table(
    hand: Cards, table: list[Cards], taken: Card | None, rules: Rules
) -> Iterator[Plays]:
    yield from _melds_and_lay_offs(hand, table, taken, rules)
    for index, meld in enumerate(table):
        for card in dict.fromkeys(hand if JOKER in meld else ()):
            if (freed := swapped(meld, card, rules)) is not None:
                after_hand = (*spend(hand, (card,)), JOKER)
                after_table = [*table[:index], freed, *table[index + 1 :]]
                owed = JOKER if taken in (None, card) else taken
                for plays in _melds_and_lay_offs(after_hand, after_table, owed, rules):
                    yield (Swap(index, card), *plays)


def _melds_and_lay_offs(
    hand: Cards, table: list[Cards], owed: Card | None, rules: Rules
) -> Iterator[Plays]:
    keep = 1 if rules.must_discard_last else 0

    def size(packing: Packing) -> int:
        return sum(map(len, packing))

    chosen: dict[Packing, None] = {(): None}
    for card in dict.fromkeys((owed, None)):
        found = (
            p for p in _packings_with(hand, card, clean_run=False) if len(hand) - size(p) >= keep
        )
        chosen |= dict.fromkeys(nlargest(_PACKINGS_WITH_LAY_OFFS, found, key=size))
    for packing in chosen:
        rest = spend(hand, tuple(chain(*packing)))
        yield (*map(NewMeld, packing), *_lay_offs(rest, [*table, *packing], owed, keep))


def _lay_offs(hand: Cards, table: list[Cards], owed: Card | None, keep: int) -> Iterator[LayOff]:
    """Lay off card after card: an owed one first, and jokers last, where they may bridge a gap."""
    hand = tuple(sorted(hand, key=lambda card: (card == JOKER, card != owed, -value_of(card))))
    while len(hand) > keep:
        bridges = [
            pair for card in hand for pair in ((JOKER, card), (card, JOKER)) if card != JOKER
        ]
        tries = [
            *((card,) for card in hand if card != JOKER),
            *(bridges if JOKER in hand and len(hand) - 2 >= keep else ()),
            *([(JOKER,)] if JOKER in hand else ()),
        ]
        play = next((fit for cards in tries for fit in _fits(cards, table)), None)
        if play is None:
            return
        table[play.meld] = extended(table[play.meld], play.cards, play.end)
        hand = spend(hand, play.cards)
        yield play


def _fits(cards: Cards, table: list[Cards]) -> Iterator[LayOff]:
    for index, meld in enumerate(table):
        for end in _ENDS:
            if is_meld(extended(meld, cards, end)):
                yield LayOff(index, cards, end)
