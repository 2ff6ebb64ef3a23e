"""What a move costs, and which moves are mistakes."""

from dataclasses import replace
from random import Random

import pytest

from tests.opponents.houses import HOUSES
from tests.support.positions import HOUSE_RULES, match_with
from zolik.opponents.contest import play_match, secret_of
from zolik.opponents.levels import STRATEGIES
from zolik.opponents.options import sensible_moves
from zolik.opponents.review.deals import MOST_MISTAKES, review_deal
from zolik.opponents.review.verdict import judge
from zolik.rules.cards import JOKER, parse_cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.moves import Discard, Draw, Lay, NewMeld, Take
from zolik.rules.view import view_of

OPENING = "TH JH QH KH AH 2C 5S 9S 7D 3C"


def verdict_on(move, hand, **position):
    return judge(view_of(match_with(hand, **position), 0), move)


@pytest.mark.parametrize(
    ("hand", "position", "move", "better"),
    [
        (OPENING, {"opened": False}, Discard("2C"), Lay),
        ("TH JH QH KH 2C 5S 9S", {"opened": False, "step": "draw", "discards": "AH"}, Draw(), Take),
        ("5H 6H 7H 2C", {}, Discard("2C"), Lay),
        ("2D 3D 9S", {"step": "draw"}, Draw(), Take),
        ("5H 6H 7H 8H 2C", {}, Lay((NewMeld(parse_cards("5H 6H 7H")),)), None),
    ],
)
def test_a_missed_way_to_open_or_go_out_is_a_mistake_and_one_still_open_is_none(
    hand, position, move, better
):
    verdict = verdict_on(move, hand, **position)
    assert verdict.is_mistake == (better is not None)
    assert type(verdict.better) is better if better else verdict.cost == 0


def test_a_discard_that_the_expert_would_never_weigh_has_a_cost():
    hand = "TH JH QH 2C 5S 9S 7D 3C KC 4H"
    from_a_meld, loose = (verdict_on(Discard(each), hand, opened=False) for each in ("JH", "2C"))
    assert from_a_meld.is_mistake
    assert from_a_meld.cost > 3 * loose.cost


def test_a_draw_that_was_the_only_move_costs_nothing():
    assert verdict_on(Draw(), "2C 9S KH", step="draw").cost == 0


def careless_deal(seats, rules, seed):
    match, random = Match.start(seats, rules, secret_of("careless", seed)), Random(seed)
    while not match.scores and match.moves_played < 120:
        seat = match.position.turn
        match = match.after(seat, random.choice(sensible_moves(view_of(match, seat))))
    return match


@pytest.mark.parametrize("house", HOUSES)
def test_every_careless_move_is_judged_and_the_better_one_is_legal_and_costs_nothing(house):
    for seats in (2, 3, 4):
        match = careless_deal(seats, Rules(**HOUSE_RULES[house] | {"deals": 1}), seats)
        review = review_deal(match, match.log, ())
        assert sum(each.decisions for each in review.players) == len(match.log)
        assert 0 < len(review.mistakes) <= MOST_MISTAKES
        positions = list(match.before_each(match.log))
        for mistake in review.mistakes:
            before = positions[mistake.n - 1]
            before.after(mistake.seat, mistake.better)
            assert judge(view_of(before, mistake.seat), mistake.better).cost == 0
            assert 0 < mistake.cost <= review.players[mistake.seat].lost
            assert mistake.reason.endswith(".")


def test_hidden_cards_change_no_verdict():
    match = match_with("TH JH QH 2C 5S 9S 7D", opened=False)
    hands = (match.position.hands[0], parse_cards("9H KH 8H"))
    other = replace(match, position=replace(match.position, hands=hands, stock=(JOKER, JOKER)))
    assert judge(view_of(match, 0), Discard("JH")) == judge(view_of(other, 0), Discard("JH"))


def test_moves_of_the_clock_and_of_a_stand_in_are_nobodys():
    match = careless_deal(2, Rules(), 1)
    first = {entry.n for entry in match.log if entry.seat == 0}
    timed_out = [replace(entry, timeout=entry.seat == 0) for entry in match.log]
    own = review_deal(match, match.log, ()).players[1]
    for review in (review_deal(match, match.log, first), review_deal(match, timed_out, ())):
        assert (review.players[0].decisions, review.players[0].lost) == (0, 0)
        assert review.players[1] == own
        assert {each.seat for each in review.mistakes} == {1}


def test_a_seats_jokers_are_those_that_it_was_dealt_or_drew():
    for n in range(4):
        match = play_match([STRATEGIES["easy"]] * 3, Rules(deals=1), secret_of("jokers", n), n)
        positions = [each.position for each in match.before_each(match.log)]
        got = [hand.count(JOKER) for hand in positions[0].hands]
        for entry, after in zip(match.log, positions[1:], strict=False):
            got[entry.seat] += entry.move.type == "draw" and after.hands[entry.seat][-1] == JOKER
        assert [each.jokers for each in review_deal(match, match.log, ()).players] == got
