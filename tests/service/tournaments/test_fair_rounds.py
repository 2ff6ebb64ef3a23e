"""A round cannot be stretched, and a point has to be played for."""

import json
from dataclasses import replace

import pytest
from typer.testing import CliRunner

from tests.support.tournaments import MINUTE, Evening
from tests.support.world import SECOND, idle_move, play_turn, play_until, to_move
from zolik.cli.main import app
from zolik.service.core.store import Put
from zolik.service.tournaments.tournament import Standings

STEP = 60 * SECOND


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def test_a_draw_does_not_reset_the_count_of_time_outs(world):
    [(staller, other)] = Evening(world, 2).start()
    for _ in range(3):
        if staller.view["step"] == "draw":
            staller.play({"type": "draw"})
        world.let_time_out(staller)
        play_turn(other)
    assert (other.view["ending"], other.view["players"][0]["left"]) == ("left", True)


def stall(players):
    """Every step takes nearly all its time, and nobody lays a card."""
    while players[0].view["status"] == "playing":
        mover = to_move(players)
        mover.world.wait(STEP - SECOND)
        mover.play(idle_move(mover.view))
    return players[0].view


def test_the_deal_ends_with_the_turn_in_progress_ten_steps_after_the_rounds_limit(world, tmp_path):
    [players] = Evening(world, 2, round_minutes=5).start()
    times = players[0].view["tournament"]
    assert times["overtime_at"] == times["ends_at"] + 10 * STEP
    view = stall(players)
    assert view["ending"] == "overtime"
    assert 0 <= world.time - times["overtime_at"] < 2 * STEP
    assert [min(deal) > 0 for deal in view["scores"]] == [True]
    assert [each.get("rating_note") for each in view["players"]] == [None, None]

    file = players[0].ok("get_match", table=view["table"])["match"]
    assert file["format"] == 2
    for change, code in (({}, 0), ({"ending": "time"}, 1), ({"kind": "private"}, 1)):
        (tmp_path / "match.json").write_text(json.dumps(file | change))
        assert CliRunner().invoke(app, ["verify", str(tmp_path / "match.json")]).exit_code == code


def test_the_clock_ends_the_last_turn_too(world):
    [players] = Evening(world, 2, rounds=1, round_minutes=1).start()
    overtime_at = players[0].view["tournament"]["overtime_at"]
    while world.time < overtime_at - STEP // 2:
        mover = to_move(players)
        world.wait(STEP // 3)
        mover.play(idle_move(mover.view))
    world.wait(2 * STEP + 2 * SECOND)
    assert players[0].view["ending"] == "overtime"


@pytest.mark.parametrize("has_played_before", [False, True])
def test_one_who_has_just_joined_or_come_back_does_not_get_the_bye(world, has_played_before):
    evening = Evening(world, 4 + has_played_before, rounds=3)
    if has_played_before:
        late = evening.players[-1]
        late.ok("leave_tournament", tournament=evening.id)
    for _ in range(2):
        evening.start()
        evening.concede_round()
    late = evening.join(late if has_played_before else world.connect())
    world.wait(MINUTE)
    assert late.ok("get_round", tournament=evening.id, round=3)["yours"]["status"] == "playing"


def test_standings_of_an_earlier_format_are_counted_again_by_the_new_rules(world):
    evening = Evening(world, 4, rules={"deals": 1})
    for table in evening.start():
        play_until(table)
    world.wait(10 * SECOND)
    key = Standings(evening.id).key
    item = world.store.get(key)
    record = json.loads(item.body)
    first_round = [card["gains"] for card in record["cards"]]
    released = [
        "player",
        "points",
        "opponents",
        "byes",
        "penalty",
        "deals",
        "round",
        "opponents_points",
        "place",
    ]
    record["cards"] = [{name: card[name] for name in released} for card in record["cards"]]
    earlier = replace(item, version="earlier", format=2, body=json.dumps(record).encode())
    world.store.commit({key: Put(item.version, earlier)})
    for table in evening.start():
        play_until(table)
    world.wait(10 * SECOND)
    cards = world.platform.record_cache.decode(Standings, key, world.store.get(key)).cards
    assert [list(card.gains[:1]) for card in cards] == first_round
    assert (evening.get()["status"], sum(evening.points().values())) == ("finished", 4)
