from collections import Counter
from random import Random

import pytest

from tests.opponents.houses import HOUSES
from tests.support.positions import HOUSE_RULES, match_with
from zolik.opponents import greedy
from zolik.opponents.solver import best_melds
from zolik.rules.cards import parse_cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.view import view_of


def after_its_turn(match):
    while match.position.turn == 0 and match.deal == 1:
        match = match.after(0, greedy.choose(view_of(match, 0), Random(1)))
    return match


def table_of(match):
    melds = match.last_melds if match.scores else match.position.melds
    return sorted(" ".join(meld.cards) for meld in melds)


def went_out(match):
    return bool(match.scores) and match.scores[0][0] == 0


def test_it_opens_with_a_clean_run_and_enough_points():
    match = after_its_turn(match_with("3H 4H 5H KS KD JK 9C 2D", opened=False))
    assert table_of(match) == ["3H 4H 5H", "KS KD JK"]


def test_it_waits_when_it_has_the_points_and_no_clean_run():
    assert table_of(after_its_turn(match_with("KS KD KH QS QD QH 2C", opened=False))) == []


def test_it_takes_the_discard_to_open():
    match = match_with("TH JH KH AH 2C 7S", discards="QH", step="draw", opened=False)
    assert table_of(after_its_turn(match)) == ["TH JH QH KH AH"]


def test_it_draws_when_the_discard_is_of_no_use():
    match = after_its_turn(match_with("5H 6H 7H 2C", discards="KS", step="draw"))
    assert match.log[0].move.type == "draw"


def test_it_lays_off_at_both_ends_and_goes_out():
    match = after_its_turn(match_with("3S 4S 8S 2C", melds=["5S 6S 7S"]))
    assert table_of(match) == ["3S 4S 5S 6S 7S 8S"]
    assert went_out(match)


def test_it_swaps_a_joker_to_go_out():
    match = after_its_turn(match_with("6S KH KD 2C", melds=["5S JK 7S"]))
    assert table_of(match) == ["5S 6S 7S", "KH KD JK"]
    assert went_out(match)


@pytest.mark.parametrize(("must_discard", "laid"), [(True, 3), (False, 4)])
def test_it_keeps_a_card_to_close_with_only_where_it_must(must_discard, laid):
    match = after_its_turn(match_with("5H 6H 7H 8H", rules={"must_discard_last": must_discard}))
    assert went_out(match)
    assert len(match.last_melds[0].cards) == laid


@pytest.mark.parametrize(("points", "opens"), [(10, True), (1, False)])
@pytest.mark.parametrize("low", ["AS", "JK"])
def test_it_values_the_low_ace_and_its_joker_as_the_rules_do(low, points, opens):
    # With the clean run's 27, the low run must bring 15. A joker as the four would bring 9.
    match = match_with(f"{low} 2S 3S 8H 9H TH KC", opened=False, rules={"low_ace_points": points})
    assert bool(table_of(after_its_turn(match))) is opens


@pytest.mark.parametrize(
    ("hand", "meld"),
    [
        ("4H 6H 8H JK JK", "4H JK 6H JK 8H"),
        ("KH AH JK", "JK KH AH"),
        ("2H 4H 6H 8H TH JK JK JK JK", "2H JK 4H JK 6H JK 8H JK TH"),
    ],
)
def test_it_finds_melds_with_jokers_anywhere(hand, meld):
    assert parse_cards(meld) in best_melds(parse_cards(hand))


@pytest.mark.parametrize("opened", [True, False])
def test_it_goes_out_from_a_dense_hand_with_four_jokers(opened):
    hand = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH JK JK JK JK"
    assert went_out(after_its_turn(match_with(hand, opened=opened)))


def test_it_sheds_a_loose_card_before_a_connected_one():
    match = after_its_turn(match_with("KH QH 9S 9D 4C JK", opened=False))
    assert match.position.discards[-1] == "4C"


@pytest.mark.parametrize("house", HOUSES)
def test_it_plays_whole_matches_legally_and_uses_every_kind_of_play(house):
    used = Counter()
    for seats in (2, 3, 4):
        random = Random(f"{house}:{seats}")
        rules = Rules(**HOUSE_RULES[house] | {"deals": 6, "target": 2000})
        match = Match.start(seats, rules, random.randbytes(32))
        while not match.is_over:
            move = greedy.choose(view_of(match, match.position.turn), random)
            match = match.after(match.position.turn, move)
            used.update([move.type, *(play.type for play in getattr(move, "plays", ()))])
        assert all(0 in penalties for penalties in match.scores)
    assert set(used) == {"draw", "take", "lay", "discard", "meld", "lay_off", "swap"}
