from random import Random

import pytest

from tests.opponents.houses import HOUSES
from tests.support.positions import HOUSE_RULES, match_with
from zolik.opponents.contest import secret_of
from zolik.opponents.options import sensible_moves
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.moves import Discard, Draw, Lay, LayOff, Swap, Take
from zolik.rules.view import view_of


def test_a_lay_off_a_swap_and_every_discard_are_among_them():
    match = match_with("8S 6H KD KC 2C 2C 9D", melds=["5S 6S 7S", "5H JK 7H"])
    moves = sensible_moves(view_of(match, 0))
    layings = [move.plays for move in moves if isinstance(move, Lay)]
    assert any(len(plays) == 1 and isinstance(plays[0], LayOff) for plays in layings)
    assert any(Swap(1, "6H") in plays for plays in layings)
    assert moves[len(layings) :] == [Discard(c) for c in ("8S", "6H", "KD", "KC", "2C", "9D")]


def test_in_the_draw_step_they_are_the_takes_and_the_draw():
    *takes, draw = sensible_moves(view_of(match_with("2D 3D 9S KC", step="draw"), 0))
    assert ({type(move) for move in takes}, draw) == ({Take}, Draw())


@pytest.mark.parametrize("house", HOUSES)
def test_all_are_legal_and_they_can_play_a_deal_out(house):
    random = Random(house)
    for seats in (2, 4):
        match = Match.start(seats, Rules(**HOUSE_RULES[house]), secret_of(house, seats))
        while not match.scores:
            seat = match.position.turn
            moves = sensible_moves(view_of(match, seat))
            assert len(set(moves)) == len(moves)
            match = random.choice([match.after(seat, move) for move in moves])
