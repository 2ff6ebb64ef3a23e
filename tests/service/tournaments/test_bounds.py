"""What a tournament cannot be used for: endless alarms, a full lobby, points without play."""

from dataclasses import replace

from tests.support.tournaments import MINUTE, SETTINGS, Evening, create
from tests.support.world import DAY, HOUR, SECOND, World, play_until
from zolik.service.careers.elo import Rated, changes
from zolik.service.tournaments.director import LONGEST_SLEEP_MS


def test_the_loops_of_a_cancelled_or_postponed_tournament_end_within_hours(world):
    organiser, far = world.connect(), world.time + 170 * DAY
    cancelled, postponed = (create(organiser, starts_at=far) for _ in range(2))
    world.wait(MINUTE)
    organiser.ok("cancel_tournament", tournament=cancelled)
    organiser.ok("postpone_tournament", tournament=postponed, starts_at=far + DAY)
    world.wait(LONGEST_SLEEP_MS)
    assert [key for key, _ in world.loops.running] == [f"tournament_{postponed}"]


def test_making_and_putting_off_count_as_the_days_matches(store):
    world = World(store, daily_matches=2)
    organiser, later = world.connect(), {"starts_at": world.time + HOUR}
    cup = create(organiser)
    organiser.ok("postpone_tournament", tournament=cup, **later)
    assert organiser.refused("postpone_tournament", tournament=cup, **later) == "rate_limited"
    assert organiser.refused("create_tournament", **SETTINGS, **later) == "rate_limited"
    organiser.ok("cancel_tournament", tournament=cup)


def test_with_the_days_matches_used_a_host_starts_and_next_weeks_tournament_is_open(store):
    world = World(store, daily_matches=1)
    today = create(world.connect())
    next_week = create(world.connect(), starts_at=world.time + 7 * DAY)
    player = world.connect()
    player.ok("create_table", seats=2)
    player.ok("practice", seats=2)
    assert player.refused("join_tournament", tournament=today) == "rate_limited"
    player.ok("join_tournament", tournament=next_week)
    player.ok("start_table")
    assert player.view["kind"] == "private"


def test_no_round_starts_while_new_tables_are_refused(world):
    evening, usual = Evening(world, 2), world.platform
    world.platform = replace(usual, refuse_new_tables=True)
    world.wait(10 * MINUTE)
    assert (evening.get()["status"], evening.tables(), len(world.loops.started)) == ("open", [], 1)
    world.platform = usual
    assert len(evening.start()) == 1


def test_a_deleted_bots_open_tournaments_leave_the_lobby(world):
    owner = world.connect()
    bot = owner.make_bot("Robot")
    own, *_ = (create(each, starts_at=world.time + DAY) for each in (owner, bot, bot))
    owner.ok("delete_bot", bot=bot.id)
    world.wait(MINUTE)
    assert [each["id"] for each in owner.ok("list_tournaments")["tournaments"]] == [own]


def test_a_whole_batch_of_creations_can_be_sent_again(world):
    owner = world.connect()
    batch = [("create_tournament", SETTINGS | {"starts_at": world.time + DAY})] * 5
    batch += [("create_bot", {"name": f"Robot {number}"}) for number in range(5)]

    def send():
        replies = [owner.ok(action, id=str(n), **body) for n, (action, body) in enumerate(batch)]
        return [(reply.get("tournament") or reply["player"])["id"] for reply in replies]

    made = send()
    for number in range(10):
        owner.ok("set_name", name=f"Eso {number}")
    assert send() == made


def test_the_only_player_who_is_free_gets_no_second_bye(world):
    evening = Evening(world, 2, rounds=3, break_seconds=0)
    free, busy = evening.players
    code = world.connect().ok("create_table", seats=2, rules={"step_seconds": None})["code"]
    busy.ok("join_table", code=code)
    world.wait(2 * MINUTE)
    assert (evening.get()["status"], evening.points()) == ("finished", {free.id: 1, busy.id: 0})


def test_a_classic_match_that_the_round_cuts_short_counts_as_a_quick_one(sqlite_store):
    world = World(sqlite_store)
    (table,) = Evening(world, 2, rounds=1, rules={}, round_minutes=1).start()
    world.wait(61 * SECOND)
    view = play_until(table)
    quick = changes([Rated(1500, 0, each["place"]) for each in view["players"]], quick=True)
    assert view["ending"] == "time"
    assert [each["rating_change"] for each in view["players"]] == list(quick) != [0, 0]
