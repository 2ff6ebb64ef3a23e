from dataclasses import replace

import pytest

from tests.support.positions import SECRET, match_with
from zolik.rules.cards import parse_cards
from zolik.rules.house_rules import CLASSIC, rules_of
from zolik.rules.match import Match
from zolik.rules.melds import meld_value
from zolik.rules.moves import Discard, Draw
from zolik.rules.refusals import IllegalMove
from zolik.rules.scoring import places_of
from zolik.rules.view import view_of


def test_the_next_deal_starts_in_the_move_that_ends_the_last():
    match = match_with("2C", melds=["5S 6S 7S"]).after(0, Discard("2C"))
    assert (match.deal, match.scores, match.is_over) == (2, ((0, 65),), False)
    assert match.last_hands == ((), parse_cards("5C JK AD"))
    assert [meld.cards for meld in match.last_melds] == [parse_cards("5S 6S 7S")]


@pytest.mark.parametrize(
    ("rules", "over"),
    [({"target": 65}, True), ({"target": 66}, False), ({"deals": 1}, True), ({"deals": 2}, False)],
)
def test_a_match_ends_at_its_target_or_its_last_deal(rules, over):
    assert match_with("2C", rules=rules).after(0, Discard("2C")).is_over is over


def test_a_finished_match_takes_no_move():
    with pytest.raises(IllegalMove):
        match_with("2C", rules={"deals": 1}).after(0, Discard("2C")).after(1, Draw())


@pytest.mark.parametrize(
    ("totals", "leavers", "places"),
    [
        ((40, 40, 500), (), (1, 1, 3)),
        ((500, 20, 90, 90), (), (4, 1, 2, 2)),
        ((0, 0, 300, 200), (1, 0), (3, 4, 2, 1)),
    ],
)
def test_places_go_by_total_with_the_first_to_leave_last(totals, leavers, places):
    assert places_of(totals, leavers) == places


def test_a_quick_game_has_four_deals_or_three_for_three():
    assert [rules_of("quick", seats).deals for seats in (2, 3, 4)] == [4, 3, 4]
    assert rules_of("classic", 3) == CLASSIC


@pytest.mark.parametrize(("points", "value"), [(10, 15), (1, 6)])
def test_a_joker_as_the_low_ace_is_worth_the_low_ace(points, value):
    rules = replace(CLASSIC, low_ace_points=points)
    assert meld_value(parse_cards("AH 2H 3H"), rules) == value
    assert meld_value(parse_cards("JK 2H 3H"), rules) == value


def test_a_time_out_on_an_empty_stock_remakes_it():
    after = match_with("KH 2C", discards="7C 8C 4D", stock=(), step="draw").after_timeout()
    assert (after.position.remakes, len(after.position.stock)) == (1, 1)
    assert after.position.discards == ("4D", "KH")
    assert [(entry.move.type, entry.timeout) for entry in after.log] == [
        ("draw", True),
        ("discard", True),
    ]


def test_recent_moves_start_at_the_seats_own_last_finished_turn():
    match = Match.start(3, CLASSIC, SECRET)
    for _ in range(4):  # Seat 0 discards (move 1); seats 1, 2 and 0 draw and discard (2 to 7).
        match = match.after_timeout()
    match = match.after(1, Draw())
    assert [match.recent(seat)[0].n for seat in range(3)] == [6, 2, 4]
    assert {match.recent(seat)[-1].n for seat in range(3)} == {8}


def test_no_repr_shows_a_hand_the_stock_or_the_secret():
    match = match_with("KH QS")
    shown = repr(match) + repr(view_of(match, 0))
    assert not [hidden for hidden in ("KH", "QS", "5C", "9C", "\\x01") if hidden in shown]
