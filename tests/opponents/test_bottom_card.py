"""The computers and the bottom card, against a search that tries every way to lay a hand."""

from functools import cache
from itertools import combinations
from random import Random

import pytest

from tests.support.random_play import nearly_out
from zolik.opponents import levels, solver
from zolik.opponents.hints import hint
from zolik.rules.cards import JOKER, RANKS, SUITS, card_at, without
from zolik.rules.house_rules import Rules
from zolik.rules.melds import is_meld
from zolik.rules.moves import NewMeld, Take, takes_bottom
from zolik.rules.refusals import IllegalMove
from zolik.rules.view import view_of

ROWS = [
    tuple(card_at(height, suit) for height in range(low, high))
    for suit in SUITS
    for low, high in combinations(range(1, 16), 2)
] + [
    tuple(rank + suit for suit in suits)
    for rank in RANKS
    for size in (3, 4)
    for suits in combinations(SUITS, size)
]


def melds_in(hand):
    for row in ROWS:
        lacking = {at for at, card in enumerate(row) if card not in hand}
        for count in range(len(lacking), hand.count(JOKER) + 1):
            for wild in combinations(range(len(row)), count):
                meld = tuple(JOKER if at in wild else card for at, card in enumerate(row))
                if lacking <= set(wild) and is_meld(meld):
                    yield meld


def layings(hand, melds):
    yield ()
    for at, meld in enumerate(melds):
        if (rest := without(hand, meld)) is not None:
            yield from ((NewMeld(meld), *more) for more in layings(rest, melds[at:]))


def can_take_bottom(match):
    hand = (*match.position.hand, match.bottom)
    for plays in layings(hand, list(dict.fromkeys(melds_in(hand)))):
        try:
            return bool(match.after(0, Take(plays, from_="bottom")))
        except IllegalMove:
            continue
    return False


@cache
def deals():
    """Each with whether some take of the bottom card is legal."""
    found = []
    for n in range(120):
        rules = Rules(
            bottom_card=True,
            must_discard_last=n % 3 > 0,
            opening_points=(42, 70)[n % 2],
            opening_round=1 + n % 5,
            take_for_new_meld_only=n % 7 == 0,
        )
        match = nearly_out(2 + n % 3, rules, Random(n))
        found.append((match, can_take_bottom(match)))
    assert 30 < sum(can for _, can in found) < 90
    return found


@pytest.mark.parametrize("level", levels.STRATEGIES)
def test_every_level_takes_the_bottom_card_whenever_that_goes_out(level):
    random = Random(level)
    for match, can in deals():
        move = levels.choose(level, view_of(match, 0), random)
        assert takes_bottom(move) == can
        after = match.after(0, move)
        if can and not after.is_over:
            assert after.after(0, levels.choose(level, view_of(after, 0), random)).is_over


def test_the_hint_and_the_solver_go_out_with_it():
    for view in (view_of(match, 0) for match, can in deals() if can):
        given = hint(view, Random(1))
        assert (takes_bottom(given.move), given.reason) == (True, "go_out")
        assert solver.going_out(view)[0] == solver.opening(view) == given.move
