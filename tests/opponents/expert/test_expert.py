from collections import Counter
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hatchling.builders.wheel import WheelBuilder

from tests.support.positions import match_with
from zolik.opponents import expert, greedy
from zolik.opponents.contest import play_match, secret_of
from zolik.opponents.expert.winning_chance import winning_chance
from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.masks import BITS
from zolik.rules.house_rules import Rules
from zolik.rules.moves import Discard
from zolik.rules.view import view_of


def after_its_turn(match):
    while match.position.turn == 0 and not match.scores:
        match = match.after(0, expert.choose(view_of(match, 0), Random(1)))
    return match


def against(cards, hand, **more):
    """The other seat has opened, and holds so many cards."""
    match = match_with(hand, **more)
    hands = (match.position.hands[0], ("2S",) * cards)
    return replace(match, position=replace(match.position, hands=hands))


def test_it_goes_out_when_it_can():
    assert after_its_turn(match_with("6S KH KD 2C", melds=["5S JK 7S"])).scores[0][0] == 0


@pytest.mark.slow
def test_it_hands_the_next_player_fewer_lay_offs_than_the_greedy_player():
    gifts = Counter()

    def compare(view, random):
        if view.step == "play" and view.opened[1 - view.seat] and not view.opened[view.seat]:
            for player in (expert, greedy):
                if isinstance(move := player.choose(view, random), Discard):
                    fits = [edges_of(meld.cards).fits for meld in view.melds]
                    gifts[player] += any(BITS[move.card] & each for each in fits)
        return greedy.choose(view, random)

    for n in range(10):  # A gift is rare: there are some fifty in these 200 deals.
        play_match([compare] * 2, Rules(deals=20, target=2000), secret_of("gifts", n), 1)
    assert gifts[expert] < 0.75 * gifts[greedy]


@pytest.mark.parametrize(("dead", "shed"), [("4H 4H 7H 7H", "H"), ("4C 4C 7C 7C", "C")])
def test_it_gives_up_the_pair_whose_cards_are_gone(dead, shed):
    view = view_of(against(6, "5H 6H 5C 6C", melds=["KS KH KD KC"], discards=dead), 0)
    assert expert.choose(view, Random(1)).card[1] == shed


def test_it_is_not_caught_with_a_joker_by_a_player_about_to_go_out():
    match = against(1, "JK 2C 9D KH 6H", melds=["5S 6S 7S", "8C 9C TC", "3D 4D 5D", "9H TH JH"])
    assert "JK" not in after_its_turn(match).position.hands[0]


def test_it_keeps_a_joker_while_nobody_else_has_opened():
    match = match_with("JK 2C 9D KH 6H", melds=["5S 6S 7S"])
    hands = (match.position.hands[0], ("2S",) * 15)
    match = replace(match, position=replace(match.position, hands=hands, opened=(True, False)))
    assert "JK" in after_its_turn(match).position.hands[0]


def test_near_the_end_a_leader_plays_safe_and_a_trailer_takes_risks():
    safe, risky = (10.0, 10.0, 0.5), (40.0, 40.0, 0.5)
    view = view_of(match_with("2C 9S"), 0)
    leading, trailing = replace(view, totals=(400, 490)), replace(view, totals=(490, 400))
    assert winning_chance(leading, safe) > winning_chance(leading, risky)
    assert winning_chance(trailing, safe) < winning_chance(trailing, risky)


def test_its_weights_are_among_the_wheels_files():
    files = WheelBuilder(str(Path(__file__).parents[3])).recurse_included_files()
    assert "zolik/opponents/expert/weights.json" in {file.distribution_path for file in files}
