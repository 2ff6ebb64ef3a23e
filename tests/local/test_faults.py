"""The real server, killed under load, starved of disk, and left without an answer."""

import json
import resource
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from random import Random

import pytest
from websockets.exceptions import ConnectionClosed
from websockets.frames import Opcode

from tests.client.people import eventually
from tests.support.strategy import choose
from tests.support.wire import PASSWORD, SocketPlayer, auth, http, new_email

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", autouse=True)
def after_thinking(server):
    """The reply to a client that was silent for 45 seconds, which pass during the other tests."""

    def think(player):
        time.sleep(45)
        return player.ok("ping")

    with SocketPlayer(server.url) as player, ThreadPoolExecutor(1) as pool:
        player.socket.protocol.send_frame = skipping_pongs(player.socket.protocol.send_frame)
        yield pool.submit(think, player)


def skipping_pongs(send_frame):
    return lambda frame: frame.opcode is Opcode.PONG or send_frame(frame)


def moves_heard(*players):
    views = [message["view"] for each in players for message in each.heard if message.get("view")]
    return {(view["table"], move["n"]): move for view in views for move in view["recent"]}


def moves_stored(player, table):
    moves, after = {}, {}
    while True:
        page = player.ok("get_match", table=table, **after)
        moves |= {(table, m["n"]): m for deal in page["match"]["deals"] for m in deal["moves"]}
        if page["next"] is None:
            return moves
        after = {"after": page["next"]}


def play(player):
    with suppress(ConnectionClosed):
        player.play_to_the_end()


def test_every_move_that_anyone_heard_of_is_there_after_kills_under_load(own_server, private_table):
    kills = 50
    tables = [private_table(own_server, target=2000, step_seconds=600) for _ in range(5)]
    players, random = [player for table in tables for player in table], Random(kills)
    for _ in range(kills):
        goal = sum(player.view["version"] for player in players) + random.randrange(20, 200)
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(play, player) for player in players]
            while sum(player.view["version"] for player in players) < goal:
                if any(each.done() for each in playing):
                    break
                time.sleep(0.001)
            own_server.kill()
        assert [each.exception() for each in playing] == [None] * len(players)
        own_server.start()
        for player in players:
            before, after = player.view, player.connect()["view"]
            assert after["version"] >= before["version"]
            if after["recent"] == before["recent"]:
                assert after["hand"] == before["hand"]
    assert len(moves_heard(*players)) >= 5 * kills
    for first, second in tables:
        first.ok("resign", table=first.table)
        stored = moves_stored(first, first.table)
        for player in (first, second):
            for message in player.heard:
                for move in (message.get("view") or {}).get("recent", ()):
                    assert stored[first.table, move["n"]] == move


def limit_files(server, size):
    """No file of the process can grow past this size, as if the disk ended there."""
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))


def test_on_a_full_disk_a_move_is_refused_aloud_and_can_be_sent_again(own_server, private_table):
    players = private_table(own_server, target=2000, step_seconds=600)
    limit_files(own_server, (own_server.data / "games.sqlite-wal").stat().st_size + 100_000)
    for number in range(200):
        view = max((player.view for player in players), key=lambda view: view["version"])
        mover = players[view["turn"]]
        before = mover.wait_until(lambda own: own["version"] == view["version"])  # noqa: B023
        fields = {"action": "move", "id": str(number), **mover.here(), "move": choose(before)}
        if (reply := mover.exchange(json.dumps(fields)))["type"] == "error":
            break
    assert (reply["code"], reply["id"], number > 0) == ("server_error", str(number), True)
    assert [player.sync()["version"] for player in players] == [before["version"]] * 2
    assert max(player.view["version"] for player in players) == before["version"]
    own_server.wait_for("sync_failed")

    limit_files(own_server, resource.RLIM_INFINITY)
    assert mover.exchange(json.dumps(fields))["type"] == "ok"
    own_server.kill()
    own_server.start()
    mover.connect()
    mover.ok("resign", table=mover.table)
    stored = moves_stored(mover, mover.table)
    assert (stored, len(stored)) == (moves_heard(*players), number + 1)


def test_the_health_check_fails_while_the_disk_is_full(own_server):
    def health():
        status, _, body = http(f"{own_server.url}/healthz")
        return status, json.loads(body)["status"]

    assert health() == (200, "ok")
    limit_files(own_server, 1)
    eventually(lambda: health() == (503, "the store takes no writes"))
    limit_files(own_server, resource.RLIM_INFINITY)
    eventually(lambda: health() == (200, "ok"))


def test_on_a_full_disk_signing_up_fails_aloud_and_works_later(own_server):
    account = {"Username": new_email(), "Password": PASSWORD}
    limit_files(own_server, 1)
    assert auth(own_server.url, "SignUp", **account)["__type"] == "InternalErrorException"
    limit_files(own_server, resource.RLIM_INFINITY)
    assert "UserSub" in auth(own_server.url, "SignUp", **account)


def test_a_client_that_thinks_for_most_of_a_step_and_answers_no_ping_stays(after_thinking):
    assert after_thinking.result()["now"]
