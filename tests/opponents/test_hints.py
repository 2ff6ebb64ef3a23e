from random import Random
from typing import get_args

import pytest

from tests.support.positions import match_with
from zolik.opponents import levels
from zolik.opponents.contest import play_match, secret_of
from zolik.opponents.hints import hint, reason_for
from zolik.opponents.reasons import Reason
from zolik.rules.cards import parse_cards
from zolik.rules.house_rules import Rules
from zolik.rules.moves import Discard, Draw, Lay, NewMeld, Take
from zolik.rules.view import view_of

RUN = (NewMeld(parse_cards("TH JH QH KH AH")),)


@pytest.mark.parametrize(
    ("hand", "position", "move", "reason"),
    [
        ("2C 9S", {"step": "draw"}, Draw(), "draw"),
        ("2D 3D 9S KC", {"step": "draw"}, Draw(), "draw_instead"),
        ("TH JH QH KH 2C 9S", {"step": "draw", "discards": "AH"}, Take(RUN), "take"),
        ("TH JH QH KH AH 2C 9S", {"opened": False}, Lay(RUN), "open"),
        ("TH JH QH KH AH 2C 9S", {}, Lay(RUN), "lay"),
        ("TH JH QH KH AH 2C 9S JK", {}, Lay(RUN), "lay_part"),
        ("TH JH QH KH AH 2C", {"opened": False}, Lay(RUN), "go_out"),
        ("2C", {}, Discard("2C"), "go_out"),
        ("TH JH QH 2C 9S", {}, Discard("2C"), "hold_back"),
        ("5H 6H KC", {}, Discard("KC"), "discard_unconnected"),
        ("9H TH AC", {}, Discard("TH"), "discard_costly"),
        ("5H 6H KC", {"discards": "3H 3H 4H 4H 7H 7H 5S 5S 5D 5D"}, Discard("5H"), "discard_safe"),
        ("5H 6H AC", {}, Discard("5H"), "discard_balanced"),
        ("5H 6H 7H KC 2D", {"opened": False}, Discard("5H"), "discard_balanced"),
    ],
)
def test_a_reason_is_true_of_its_move(hand, position, move, reason):
    assert reason_for(view_of(match_with(hand, **position), 0), move) == reason


@pytest.mark.slow
def test_a_hint_is_the_experts_move_and_every_reason_comes_up():
    reasons = set()

    def follow(view, random):
        given = hint(view, random)
        assert given.move == levels.choose("expert", view, Random(0))
        reasons.add(given.reason)
        return given.move

    for n in range(40):
        if reasons != set(get_args(Reason)):
            play_match([follow] * 2, Rules(deals=2), secret_of("hints", n), n)
    assert reasons == set(get_args(Reason))
