from collections import Counter
from random import Random

import pytest

from zolik.opponents import greedy
from zolik.opponents.contest import interval, mean_a_deal, play_match, seatings, secret_of
from zolik.rules.house_rules import Rules
from zolik.rules.moves import Draw
from zolik.rules.refusals import IllegalMove


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_player_gets_every_seat_with_the_same_cards(players):
    sat = Counter(
        (n, seat, player)
        for n, order in seatings(players, 3 * players)
        for seat, player in enumerate(order)
    )
    assert len(sat) == 3 * players * players
    assert set(sat.values()) == {1}


def test_a_match_is_repeatable_and_each_number_deals_other_cards():
    def played(n):
        return play_match([greedy.choose] * 2, Rules(deals=1), secret_of("seed", n), 1)

    assert played(0).is_over
    assert played(0) == played(0)
    assert played(0).log != played(1).log


def test_an_illegal_move_is_not_hidden():
    with pytest.raises(IllegalMove):
        play_match([lambda view, random: Draw()] * 2, Rules(), secret_of(1, 1), 1)


@pytest.mark.parametrize(
    ("wins", "matches", "expected"),
    [(50, 100, (0.4038, 0.5962)), (0, 10, (0, 0.2775)), (10, 10, (0.7225, 1)), (0, 0, (0, 1))],
)
def test_the_interval_is_wilsons(wins, matches, expected):
    assert interval(wins, matches) == pytest.approx(expected, abs=1e-4)


def test_the_interval_of_a_mean_holds_the_truth_19_times_in_20():
    random, held = Random(1), 0
    for _ in range(1000):
        deals = [random.randint(2, 8) for _ in range(12)]
        sets = [(sum(random.gauss(5, 40) for _ in range(count)), count) for count in deals]
        low, high = mean_a_deal(sets)[1]
        held += low < 5 < high
    assert 925 < held < 975
