"""Home rules from the socket to the file, as a program that uses the library meets them."""

import json
import zlib
from random import Random

import pytest

from tests.client.test_verify import changed, downloaded, verify
from tests.support.positions import HOUSE_RULES
from tests.support.world import play_until, to_move
from zolik.client import check_move, going_out
from zolik.client.views import seat_view_of
from zolik.opponents.discards import least_connected
from zolik.protocol.house_rules import HOME_RULES, plain_rules
from zolik.rules.house_rules import CLASSIC
from zolik.service.core.store import Put

HOME = HOUSE_RULES["home"] | {"hand_size": 10}
DEFAULTS = dict.fromkeys(HOME_RULES, False) | {"hand_size": None}


def hold_for_bottom(players):
    """Everybody keeps their melds in hand, until somebody can go out with the bottom card."""
    while (view := (mover := to_move(players)).view)["status"] == "playing":
        way = going_out(view)
        if way and "from" in way[0]:
            return mover, way
        mover.play(waiting_move(view))
    pytest.fail("nobody could take the bottom card")


def waiting_move(view):
    if view["step"] == "draw":
        return {"type": "draw"}
    return {"type": "discard", "card": least_connected(seat_view_of(view), Random(1))}


def test_a_match_with_a_take_of_the_bottom_card_is_played_shown_and_verified(sqlite_world):
    players = sqlite_world.private(**HOME, deals=1)
    assert HOME.items() <= players[0].view["rules"].items()
    mover, (take, discard) = hold_for_bottom(players)
    bottom, part = mover.view["bottom"], take | {"plays": take["plays"][:1]}
    assert check_move(mover.view, take) is None
    assert check_move(mover.view, part).code == "bottom_card_not_allowed"
    assert mover.refused("move", **mover.here(), move=part) == "bottom_card_not_allowed"
    mover.play(take)
    for view in (player.view for player in players):
        last = view["recent"][-1]
        assert (view["bottom"], last["move"], last["card"]) == (None, take, bottom)
        assert seat_view_of(view).recent[-1].move.from_ == "bottom"
    assert mover.play(discard)["bottom"] is None

    match = downloaded(mover)
    assert match["format"] == 2
    assert verify(match).startswith("OK")
    assert "bottom_card=true" in verify(match)
    for rule, words in [
        ("bottom_card", "bottom_card_not_allowed"),
        ("from_hand_doubles", "the list of penalties"),
        ("hand_size", "in the hand of seat 0"),
    ]:
        assert words in verify(changed(match, ["rules", rule], DEFAULTS[rule]))


def test_a_cut_joker_is_shown_to_all_and_verified(sqlite_world):
    players = sqlite_world.private(cut_for_joker=True, hand_size=10, deals=20, target=2000)
    seat = play_until(players, lambda view: view["cut_joker"] is not None)["cut_joker"]
    assert [player.view["cut_joker"] for player in players] == [seat, seat]
    players[0].ok("resign", table=players[0].table)
    match = downloaded(players[1])
    assert match["deals"][-1]["hands"][seat][0] == "JK"
    assert verify(match).startswith("OK")
    assert "in the hand of seat" in verify(changed(match, ["rules", "cut_for_joker"], False))


def test_home_rules_at_their_defaults_leave_no_trace_on_the_wire_or_in_the_store(sqlite_world):
    players = sqlite_world.private(**DEFAULTS, deals=2)
    play_until(players)
    match = downloaded(players[0])
    writes = [write for commit in sqlite_world.store.commits for write in commit.values()]
    bodies = [write.item.body for write in writes if isinstance(write, Put)]
    stored = b"".join(body if body.startswith(b"{") else zlib.decompress(body) for body in bodies)
    heard = json.dumps([players[0].heard, plain_rules(CLASSIC)])
    assert match["format"] == 1
    for text in (heard, stored.decode()):
        assert all(f'"{word}"' in text for word in ("take", "opening_round"))
        assert not [name for name in (*HOME_RULES, "from", "from_") if f'"{name}"' in text]
    assert b"cut_joker" not in stored
