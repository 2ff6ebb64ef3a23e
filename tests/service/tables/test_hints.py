from typing import get_args

from zolik.opponents.reasons import Reason
from zolik.protocol.replies import HintReason


def test_hints_play_nothing_and_can_be_followed_to_the_end(world):
    player, reasons = world.connect(), set()
    player.ok("practice", seats=2, level="easy", rules={"deals": 2})
    while player.view["status"] == "playing":
        commits = len(world.store.commits)
        hint = player.ok("get_hint", table=player.table)
        assert (hint["version"], len(world.store.commits)) == (player.view["version"], commits)
        reasons.add(hint["reason"])
        player.play(hint["move"])
        world.wait(1000)
    assert len(reasons) > 2
    assert player.refused("get_hint", table=player.table) == "match_over"


def test_there_are_no_hints_against_people(world):
    for starter, _ in (world.rated(), world.private()):
        assert starter.refused("get_hint", table=starter.table) == "not_allowed"


def test_the_wire_knows_every_reason():
    assert set(get_args(Reason)) == set(get_args(HintReason))
