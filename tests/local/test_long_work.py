"""A review is worked out in another process, which the tables do not wait for."""

import json
import os
import signal
from pathlib import Path

import pytest

pytestmark = pytest.mark.slow


def child_of(server):
    threads = Path(f"/proc/{server.process.pid}/task").glob("*/children")
    [child] = [int(pid) for each in threads for pid in each.read_text().split()]
    return child


@pytest.fixture
def reviewer(own_server, new_player):
    player = new_player(own_server)
    player.ok("practice", seats=2, rules={"deals": 1})
    player.play_to_the_end()
    player.ok("get_review", table=player.table, deal=1)
    return player


def ask_for_a_review(player):
    request = {"action": "get_review", "id": "held", "table": player.table, "deal": 1}
    player.socket.send(json.dumps(request))


def test_a_match_is_played_while_a_review_stands_still(own_server, new_player, reviewer):
    child = child_of(own_server)
    os.kill(child, signal.SIGSTOP)
    try:
        ask_for_a_review(reviewer)
        other = new_player(own_server)
        other.ok("practice", seats=2, rules={"deals": 1})
        assert other.play_to_the_end()["ending"] == "deals"
        with pytest.raises(TimeoutError):
            reviewer.receive(seconds=0)
    finally:
        os.kill(child, signal.SIGCONT)
    assert reviewer.receive()["review"]["players"][0]["decisions"] > 0


def test_a_process_that_dies_fails_at_most_one_review(own_server, reviewer):
    os.kill(child_of(own_server), signal.SIGKILL)
    first = reviewer.send("get_review", table=reviewer.table, deal=1)
    assert first.get("code") in (None, "server_error")
    assert reviewer.ok("get_review", table=reviewer.table, deal=1)["review"]
