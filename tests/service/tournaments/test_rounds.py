"""A tournament running itself."""

import contextlib

import pytest

from tests.support.tournaments import MINUTE, Evening
from tests.support.world import SECOND, World, play_until, queue_up
from zolik.service import app
from zolik.service.core.store import StoreError
from zolik.service.operator import banning


def test_a_whole_tournament_is_played_and_its_places_reach_the_profiles(world):
    evening, byes = Evening(world, 5, rounds=3, rules={"deals": 1}), []
    for number in (1, 2, 3):
        tables = evening.start()
        assert tables[0][0].view["kind"] == "tournament"
        assert tables[0][0].view["tournament"]["round"] == number
        for table in tables:
            counted = sum(evening.points().values())
            play_until(table)
            world.wait(5 * SECOND)
            assert sum(evening.points().values()) == counted + 1
        shown = tables[0][0].ok("get_round", tournament=evening.id, round=number)
        assert [each["status"] for each in shown["tables"]] == ["finished", "finished", "bye"]
        assert shown["yours"]["table"] == tables[0][0].table
        byes.append(shown["tables"][-1]["players"][0]["player"])
    final = evening.get()
    assert (final["status"], len(set(byes)), sum(evening.points().values())) == ("finished", 3, 9)
    for row in final["standings"]:
        [place] = evening.organiser.ok("get_profile", player=row["player"])["places"]
        assert (place["name"], place["place"], place["entrants"]) == ("Club night", row["place"], 5)
    world.wait(2 * MINUTE)
    assert world.loops.running == {}


def test_a_place_in_a_tournament_by_link_does_not_give_the_link_away(world):
    evening, stranger = Evening(world, 2, rounds=1, listed=False), world.connect()
    [(winner, _)] = evening.start()
    evening.concede_round()
    assert winner.ok("get_profile")["places"][0]["tournament"] == evening.id
    assert stranger.ok("get_profile", player=winner.id)["places"][0]["place"] == 1
    stranger.ok("get_history", player=winner.id)
    assert evening.id not in str(stranger.heard)


def test_players_join_until_the_last_round_is_paired(world):
    evening = Evening(world, 2)
    evening.start()
    evening.players.append(late := evening.join(world.connect()))
    evening.players.append(evening.join(world.connect()))
    assert (evening.get()["entrants"], evening.points()[late.id], late.view) == (4, 0, None)
    evening.concede_round()
    assert len(evening.start()) == 2
    assert world.connect().refused("join_tournament", tournament=evening.id) == "not_allowed"


def test_one_who_joins_while_the_round_is_being_paired_is_not_lost(world):
    evening, late = Evening(world, 3, rounds=1), world.connect()
    evening.players.append(late)
    world.store.before_commit = lambda: evening.join(late)
    assert len(evening.start()) == 2


def test_a_late_entrant_gets_one_row_though_their_other_tournament_lost_its_alarm(world):
    other = Evening(world, 1)
    world.loops.running.clear()
    evening = Evening(world, 2)
    evening.start()
    world.wait(20 * SECOND)
    late = evening.join(other.players[0])
    assert [row["player"] for row in evening.get()["standings"]].count(late.id) == 1


def test_entrants_who_leave_a_private_table_together_hear_no_more_of_it(world):
    evening = Evening(world, 2)
    host, guest = evening.players
    guest.ok("join_table", code=host.ok("create_table", seats=3)["code"])
    told = host.pushes("waiting") + guest.pushes("waiting")
    assert len(evening.start()) == 1
    assert host.pushes("waiting") + guest.pushes("waiting") == told


def test_a_leaver_is_withdrawn_until_they_rejoin_and_too_few_finish_it(world):
    evening = Evening(world, 3, seats=3, rounds=5)
    [(winner, quitter, returner)] = evening.start()
    for client in (returner, quitter):
        client.ok("resign", table=client.table)
        assert not evening.get(client)["entered"]
    evening.join(returner)
    world.wait(10 * SECOND)
    assert evening.points() == {winner.id: 1, quitter.id: 0.5, returner.id: 0}
    [table] = evening.start()
    assert set(table) == {winner, returner}
    returner.ok("leave_tournament", tournament=evening.id)
    assert returner.sync()["status"] == "playing"
    play_until(table)
    world.wait(MINUTE)
    assert (evening.get()["status"], evening.get()["round"]) == ("finished", 2)


def test_practice_and_waits_give_way_but_another_match_sits_the_round_out(world):
    evening = Evening(world, 5, seats=4)
    practising, queued, hosting, busy, banned = evening.players
    practice = practising.ok("practice", seats=2, rules={"step_seconds": None})["view"]["table"]
    queued.ok("join_queue", seats=3)
    code = hosting.ok("create_table", seats=2)["code"]
    banning.ban(world.platform, banned.id)
    world.wait(50 * SECOND)
    elsewhere = queue_up([busy, world.connect()])[0].table
    evening.start()
    assert practising.table == queued.table == hosting.table != busy.table == elsewhere
    assert practising.views[practice]["status"] == "finished"
    assert queued.hello()["waiting"] is None
    assert world.connect().refused("join_table", code=code) == "not_found"
    assert busy.ok("get_round", tournament=evening.id, round=1)["yours"] is None
    assert (evening.points()[busy.id], evening.get(busy)["entered"]) == (0, True)


def test_one_whose_opponent_sat_down_elsewhere_after_the_pairing_gets_the_point(world):
    evening = Evening(world, 2)
    stood_up, busy = evening.players
    world.store.after_commit = lambda: queue_up([busy, world.connect()])
    evening.start()
    assert (stood_up.view, evening.points()) == (None, {stood_up.id: 1, busy.id: 0})


@pytest.mark.parametrize("seed", range(4))  # The absent player starts at some, and not at others.
def test_a_table_waits_two_minutes_longer_for_one_who_is_offline(sqlite_store, seed):
    world = World(sqlite_store, seed)
    evening = Evening(world, 2, rules={"step_seconds": 5})
    present, absent = evening.players
    absent.vanish()
    evening.start()
    if present.is_to_move:
        present.play()
    assert 120 * SECOND < present.view["deadline"] - world.time <= 135 * SECOND
    world.wait(115 * SECOND)
    back = world.connect(absent.id)
    assert back.is_to_move
    assert back.play()["deadline"] == world.time + 5 * SECOND


def test_once_the_rounds_time_is_up_the_deal_is_the_last(world):
    evening = Evening(world, 2, round_minutes=1, rules={"deals": 9, "target": 2000})
    [table] = evening.start()
    play_until(table, lambda view: view["deal"] == 2)
    assert table[0].view["tournament"]["ends_at"] == evening.get()["round_ends_at"]
    world.wait(MINUTE)
    view = play_until(table)
    assert (view["ending"], len(view["scores"])) == ("time", 2)


def test_time_for_which_the_server_was_down_is_given_back(world):
    evening = Evening(world, 2)
    [(player, _)] = evening.start()
    ends_at = evening.get()["round_ends_at"]
    for key, _ in world.loops.running:
        app.extend(world.platform, key, MINUTE)
    assert (
        evening.get()["round_ends_at"] == player.view["tournament"]["ends_at"] == ends_at + MINUTE
    )


def test_it_ends_with_nobody_there_and_every_tables_alarm_lost(world):
    evening = Evening(world, 4, rules={"step_seconds": 5})
    evening.start()
    for _ in range(40):
        world.loops.running = {k: v for k, v in world.loops.running.items() if "-" not in k[0]}
        world.wait(10 * SECOND)
    assert evening.get()["status"] == "finished"


def test_a_request_restarts_a_tournament_that_lost_its_alarm(world):
    evening = Evening(world, 2)
    for expected in ("running", "finished"):
        world.loops.running.clear()
        evening.concede_round()
        world.wait(2 * MINUTE)
        evening.get()
        world.wait(2 * SECOND)
        evening.concede_round()
        evening.get()
        assert evening.get()["status"] == expected


@pytest.mark.parametrize("stored", [False, True], ids=["before", "after"])
def test_a_crash_at_any_commit_of_the_alarm_loses_nothing(sqlite_store, stored):
    """Each of the alarm's commits fails once, before or after it is stored, and is retried."""

    def die():
        raise StoreError("down")

    world = World(sqlite_store)
    evening, crashes = Evening(world, 7, rounds=3, break_seconds=0), 0
    world.time += MINUTE
    [(key, generation)] = world.loops.running
    while evening.get()["status"] != "finished":
        setattr(world.store, "after_commit" if stored else "before_commit", die)
        try:
            app.wake(world.platform, key, generation)
        except StoreError:
            crashes += 1
            if not stored:  # Let that one commit through, and fail the next.
                world.store.after_commit = lambda: setattr(world.store, "before_commit", die)
                with contextlib.suppress(StoreError):
                    app.wake(world.platform, key, generation)
        world.store.before_commit = world.store.after_commit = None
        for client in evening.players:
            client.hello()
        for table in evening.tables():
            evening.concede(table)
        world.time += SECOND
    assert crashes >= 15
    assert (sum(evening.points().values()), world.monitor.counts["MatchesFinished"]) == (12, 9)
    for client in evening.players:
        rounds = [view["tournament"]["round"] for view in client.views.values()]
        assert len(rounds) == len(set(rounds)) >= 2
        assert len(client.ok("get_profile")["places"]) == 1
