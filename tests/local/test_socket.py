"""The real server, as a script meets it."""

import json
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.support.dynamo import served_dynamodb
from tests.support.server import Server
from tests.support.wire import SocketPlayer, http
from zolik.protocol import MAX_FRAME_BYTES


def together(function, players):
    with ThreadPoolExecutor(len(players)) as pool:
        return list(pool.map(function, players))


def close_code(player):
    def read_on():
        while True:
            player.receive()

    with pytest.raises(ConnectionClosed) as closed:
        read_on()
    return closed.value.rcvd.code


def padded_ping(size):
    start = '{"action": "ping", "id": "1", "padding": "'
    return start + "x" * (size - len(start) - 2) + '"}'


def test_two_scripts_meet_in_the_queue_and_play_to_500(server, new_player):
    players = [new_player(server), new_player(server)]
    for player in players:
        player.ok("join_queue", seats=2)
    one, other = together(SocketPlayer.play_to_the_end, players)
    assert one["scores"] == other["scores"]
    assert max(player["total"] for player in one["players"]) >= 500
    heard = json.dumps([player.heard for player in players]) + server.output
    for player in players:
        assert player.email.partition("@")[0] not in heard
        assert player.tokens["AccessToken"] not in heard


def test_a_crowd_that_queues_at_once_is_seated_once_each(server, new_player):
    players = [new_player(server) for _ in range(24)]
    together(lambda player: player.ok("join_queue", seats=3, game="quick"), players)
    tables = Counter(player.wait_until(bool)["table"] for player in players)
    assert list(tables.values()) == [3] * 8
    assert [len(player.views) for player in players] == [1] * 24


def test_the_clock_plays_for_a_silent_player(server, private_table):
    starter, second = private_table(server, step_seconds=2)
    deadline = starter.play()["deadline"]
    view = second.wait_until(lambda view: view["turns"] == 2)
    assert [entry["timeout"] for entry in view["recent"][-2:]] == [True, True]
    assert view["now"] >= deadline


@pytest.mark.parametrize(("query", "status"), [("", 401), ("?token=", 401), ("?token=x", 403)])
def test_a_missing_or_bad_token_fails_the_handshake(server, query, status):
    with (
        pytest.raises(InvalidStatus) as refused,
        connect(f"ws://127.0.0.1:{server.port}/ws{query}"),
    ):
        pass
    assert refused.value.response.status_code == status


def test_bad_input_keeps_the_connection(server, new_player):
    player = new_player(server)
    for text in ("", "{", "[" * 30_000, '{"action": {}, "id": "1"}'):
        assert player.exchange(text)["code"] == "bad_request"
    assert player.exchange(padded_ping(MAX_FRAME_BYTES))["type"] == "ok"


@pytest.mark.parametrize(
    ("frame", "code"), [(padded_ping(MAX_FRAME_BYTES + 1), 1009), (b"{}", 1003)], ids=[1009, 1003]
)
def test_an_oversized_or_binary_frame_closes_the_connection(server, new_player, frame, code):
    player = new_player(server)
    player.socket.send(frame)
    assert close_code(player) == code


def test_a_replaced_connection_is_told_and_closed(server, new_player):
    player = new_player(server)
    old = player.socket
    player.connect()
    new, player.socket = player.socket, old
    assert close_code(player) == 1000
    assert player.heard[-1] == {"type": "replaced"}
    player.socket = new
    assert player.ok("ping")["now"]


def test_closing_the_socket_leaves_the_queue(server, new_player):
    gone, second = new_player(server), new_player(server)
    gone.ok("join_queue", seats=2, game="quick")
    gone.close()
    assert second.ok("join_queue", seats=2, game="quick")["waiting"]
    assert gone.connect()["waiting"] is None
    second.ok("leave_queue")


def test_the_configuration_names_the_host_that_the_visitor_used(server):
    config = json.loads(http(f"{server.url}/config.json", headers={"Host": "club.test:8000"})[2])
    assert config == {
        "protocol": 1,
        "websocket_url": "ws://club.test:8000/ws",
        "auth_url": "http://club.test:8000/auth",
        "client_id": "zolik",
        "contact": None,
        "guests": True,
        "operator": None,
        "mail": False,
    }
    assert http(f"{server.url}/config.json", headers={"Host": "a; b"})[0] == 400


def test_the_site_is_served_with_its_headers_and_nothing_outside_it(server):
    status, headers, page = http(f"{server.url}/play")
    assert (status, headers["Cache-Control"]) == (200, "no-cache")
    assert "default-src 'self'" in headers["Content-Security-Policy"]
    script = page.decode().partition('src="')[2].partition('"')[0]
    assert "immutable" in http(server.url + script)[1]["Cache-Control"]
    for path in ("/missing.js", "/../server.py", "/%2e%2e/server.py", "/a%00.js"):
        assert http(server.url + path)[0] == 404


@pytest.mark.slow
def test_with_dynamodb_a_match_goes_to_that_table_and_outlives_the_server(tmp_path, private_table):
    with served_dynamodb() as env, Server(tmp_path, "--dynamodb", "served", env=env) as server:
        players = private_table(server, deals=1)
        version = players[0].play()["version"]
        server.kill()
        server.start()
        assert all(player.connect()["view"]["version"] > version for player in players)
        view, _ = together(SocketPlayer.play_to_the_end, players)
    assert len(view["scores"]) == 1
    on_disk = b"".join(path.read_bytes() for path in tmp_path.glob("games.sqlite*"))
    assert b"table#" not in on_disk
    with Server(tmp_path) as server:
        assert "kept in the DynamoDB table served will not be seen" in server.output


def test_a_frame_that_is_not_utf8_closes_the_connection_without_a_traceback(server, new_player):
    player = new_player(server)
    player.socket.send(b"\xff\xfe", text=True)
    assert close_code(player) == 1007
    assert "Traceback" not in server.output
