"""Seeded play with random legal and illegal moves, at every table size and house rule."""

import copy
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from tests.support.positions import HOUSE_RULES, holds_the_whole_deck
from tests.support.random_play import mangled, random_move
from zolik.opponents import greedy
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.melds import is_meld
from zolik.rules.refusals import IllegalMove
from zolik.rules.shuffle import HAND_SIZES
from zolik.rules.view import view_of

DEALS = 3
# Three passes through the stock at two moves a card, and a move or two for each card laid.
LONGEST_DEAL = 3 * 108 * 2 + 2 * 108


def with_hidden_cards_changed(match, seat, random):
    """The same match for all that `seat` may know: other hands, stock and secret differ."""
    position = match.position
    others = [card for at, hand in enumerate(position.hands) if at != seat for card in hand]
    shown = (match.bottom,) if match.bottom else ()
    stock = position.stock[: len(position.stock) - len(shown)]
    hidden = iter(random.sample([*others, *stock], len(others) + len(stock)))
    hands = tuple(
        hand if at == seat else tuple(next(hidden) for _ in hand)
        for at, hand in enumerate(position.hands)
    )
    position = replace(position, hands=hands, stock=(*hidden, *shown))
    return replace(match, position=position, secret=random.randbytes(32))


def check_after_move(before, match, random):
    position, seats = match.position, match.position.seats
    assert holds_the_whole_deck(position)
    assert all(is_meld(meld.cards) and position.opened[meld.owner] for meld in position.melds)
    assert sum(entry.deal == match.deal for entry in match.log) <= LONGEST_DEAL
    for seat in range(seats):
        view = view_of(match, seat)
        assert view == view_of(with_hidden_cards_changed(match, seat, random), seat)
        assert view == view_of(match.trimmed(), seat)
        assert all(entry.card is None for entry in view.recent if entry.move.type != "take")
    if match.deal > before.deal:
        size = match.rules.hand_size or HAND_SIZES[seats]
        sizes = [size + (seat == position.turn) for seat in range(seats)]
        assert [len(hand) for hand in position.hands] == sizes
        assert (any(position.opened), position.melds, position.just_opened) == (False, (), False)
    elif not match.is_over:
        assert all(position.hands)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("house", HOUSE_RULES)
def test_random_play_keeps_every_invariant(seats, house):
    random = Random(f"{seats}:{house}")
    rules = Rules(**{"deals": DEALS, "target": 2000} | HOUSE_RULES[house])
    match = Match.start(seats, rules, random.randbytes(32))
    tried = Counter()
    while not match.is_over:
        before, turn = match, match.position.turn
        snapshot = copy.deepcopy(match.position)
        sound = greedy.choose(view_of(match, turn), random)
        wild = [(random.randrange(seats), random_move(match.position, random)) for _ in range(2)]
        for seat, move in [*wild, (turn, mangled(sound, random))]:
            try:
                match = before.after(seat, move)
                break
            except IllegalMove:
                tried["refused"] += 1
                assert before.position == snapshot
        else:
            match = before.after_timeout() if random.random() < 0.2 else before.after(turn, sound)
        tried["accepted"] += 1
        assert before.position == snapshot
        check_after_move(before, match, random)
    assert min(tried["accepted"], tried["refused"]) >= 30


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_a_deal_in_which_nobody_lays_ends_after_two_remakes(seats):
    match = Match.start(seats, Rules(deals=1), Random(seats).randbytes(32))
    while not match.is_over:
        match = match.after_timeout()
        assert match.moves_played <= LONGEST_DEAL
        assert holds_the_whole_deck(match.position)
    assert (match.position.remakes, match.position.stock) == (2, ())
    assert all(match.scores[0])
