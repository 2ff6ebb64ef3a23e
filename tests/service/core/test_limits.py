"""What one player may ask, and what expires."""

import pytest

from tests.support.tournaments import create
from tests.support.world import DAY, HOUR, SECOND, World, beat, play_until
from zolik.service.core import limits, request_meter


@pytest.fixture
def store(sqlite_store):
    return sqlite_store


def exhaust(client):
    return next(reply for _ in range(1000) if (reply := client.send("ping"))["type"] == "error")


def test_120_requests_a_minute_always_pass_however_they_bunch(world):
    client = world.connect(hello=False)
    for pause in (59, 1, 119, 1, 60, 60):  # At the ends and the starts of minutes.
        world.wait(pause * SECOND)
        for _ in range(120):
            client.ok("ping")


def test_past_the_limit_a_request_is_refused_without_a_read_until_it_has_waited(world):
    client, other = world.connect(), world.connect()
    refusal = exhaust(client)
    assert (refusal["code"], refusal["limit"]) == ("rate_limited", "requests")
    world.store.reads.clear()
    assert client.refused("get_lobby") == client.exchange("{")["code"] == "rate_limited"
    assert world.store.reads == []
    other.ok("ping")
    world.wait(refusal["retry_after"] * SECOND)
    client.ok("ping")


def test_accepted_moves_are_never_limited_but_refused_and_resent_ones_are(world):
    players = world.rated(game="quick")
    here, move = players[0].here(), {"type": "discard", "card": min(players[0].view["hand"])}
    players[0].ok("move", id="first", **here, move=move)
    for player in players:
        exhaust(player)
    assert players[0].refused("move", id="first", **here, move=move) == "rate_limited"
    assert players[0].refused("move", **here, move=move) == "rate_limited"
    assert play_until(players)["status"] == "finished"


def test_a_flood_is_cut_off_and_kept_out_for_a_minute(world):
    client = world.connect("flooding")
    commits = len(world.store.commits)
    replies = [
        client.send("ping") for _ in range(request_meter.BURST + request_meter.REFUSALS_BORNE + 5)
    ]
    assert (replies[-1]["code"], replies[-1]["retry_after"]) == ("rate_limited", 60)
    assert len(world.store.commits) == commits + 1
    assert (client.is_open, world.admits("flooding")) == (False, False)
    world.wait(60 * SECOND)
    world.connect("flooding").ok("ping")


def test_wrong_codes_are_counted_for_an_account_and_its_bots(world):
    guesser = world.connect()
    bot = guesser.make_bot("Robot")
    code = world.connect().ok("create_table", seats=2)["code"]
    for number in range(limits.MOST_WRONG_CODES):
        assert (guesser, bot)[number % 2].refused("join_table", code="AAAAAA") == "not_found"
    world.wait(HOUR // 2)
    refusal = guesser.send("join_table", code=code)
    assert (refusal["code"], refusal["limit"]) == ("rate_limited", "codes")
    world.wait(refusal["retry_after"] * SECOND)
    guesser.ok("join_table", code=code)


def test_a_right_guess_among_many_at_once_waits_its_turn(world):
    guesser = world.connect()
    code = world.connect().ok("create_table", seats=2)["code"]
    world.store.before_commit = lambda: [
        guesser.send("join_table", code="AAAAAA") for _ in range(limits.MOST_WRONG_CODES)
    ]
    assert guesser.refused("join_table", code=code) == "rate_limited"


def test_an_account_and_its_bots_share_the_days_matches(store):
    world = World(store, daily_matches=2)
    owner, rival = world.connect(), world.connect()
    bot, tournament = owner.make_bot("Robot"), create(rival, with_bots=True)
    beat(bot, rival)
    owner.ok("practice", id="second", seats=2)
    owner.ok("practice", id="second", seats=2)
    for action in ("practice", "join_queue", "create_table", "join_tournament"):
        refusal = bot.send(action, seats=2, tournament=tournament)
        assert (refusal["code"], refusal["limit"]) == ("rate_limited", "matches")
    owner.play()
    assert 0 < refusal["retry_after"] * SECOND <= DAY
    world.wait(refusal["retry_after"] * SECOND)
    bot.ok("practice", seats=2)


def test_a_queue_entry_outlives_no_connection(world):
    ghost, stayer = world.connect(), world.connect()
    ghost.ok("join_queue", seats=3)
    stayer.ok("join_queue", seats=3)
    ghost.vanish()
    world.wait(HOUR)
    stayer = world.connect(stayer.id)
    world.wait(HOUR + HOUR // 2)
    assert sum(queue["waiting"] for queue in stayer.ok("get_lobby")["queues"]) == 1
    assert stayer.hello()["waiting"]["kind"] == "queue"


def test_a_queue_full_of_dead_entries_is_cleared_within_the_commit_limit(world):
    for number in range(130):  # Bots that allow no bots never meet each other.
        bot = world.connect().make_bot(f"Robot {number}")
        bot.ok("join_queue", seats=2)
        if number < 129:
            bot.vanish()
    person = world.connect()
    person.ok("join_queue", seats=2, with_bots=True)
    assert person.table == bot.table
