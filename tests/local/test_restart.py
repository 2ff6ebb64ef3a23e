"""`kill -9`, and the reasons for which a server does not start."""

import os
import signal
import socket
import sqlite3
import subprocess
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.server import ZOLIK, Server
from tests.support.wire import auth, sign_in


@pytest.fixture
def own_server(tmp_path):
    with Server(tmp_path / "data") as server:
        yield server


def last_move(view):
    return view["recent"][-1]["n"] if view["recent"] else 0


def test_accounts_tokens_and_waits_outlive_a_kill(own_server, new_player):
    player = new_player(own_server)
    player.ok("set_name", name="Eso")
    code = player.ok("create_table", seats=2)["code"]
    own_server.kill()
    own_server.start()
    hello = player.connect()
    assert (hello["player"]["name"], hello["waiting"]["code"]) == ("Eso", code)
    refresh = {"REFRESH_TOKEN": player.tokens["RefreshToken"]}
    answer = auth(
        own_server.url, "InitiateAuth", AuthFlow="REFRESH_TOKEN_AUTH", AuthParameters=refresh
    )
    assert "AuthenticationResult" in answer
    assert "AuthenticationResult" in sign_in(own_server.url, player.email)


def test_every_move_that_anyone_heard_of_is_there_after_a_kill_under_load(
    own_server, private_table
):
    players = [player for _ in range(3) for player in private_table(own_server, target=2000)]

    def play(player):
        with suppress(ConnectionClosed):
            player.play_to_the_end()

    for _ in range(3):
        goal = last_move(players[0].view) + 20
        with ThreadPoolExecutor(len(players)) as pool:
            playing = [pool.submit(play, player) for player in players]
            while last_move(players[0].view) < goal and not playing[0].done():
                time.sleep(0.005)
            own_server.kill()
        assert [each.exception() for each in playing] == [None] * len(players)
        own_server.start()
        for player in players:
            before, after = player.view, player.connect()["view"]
            assert after["version"] > before["version"]
            assert last_move(after) >= last_move(before)
            if last_move(after) == last_move(before):
                assert after["hand"] == before["hand"]


def test_a_clock_gets_back_the_time_that_the_server_was_down_and_goes_on(own_server, private_table):
    starter, second = private_table(own_server, step_seconds=4)
    deadline = starter.play()["deadline"]
    own_server.kill()
    time.sleep(5)
    own_server.start()
    view = second.connect()["view"]
    assert (view["turns"], view["turn"]) == (1, 1)
    assert deadline + 5000 <= view["deadline"] <= view["now"] + 5000
    assert second.wait_until(lambda view: view["turns"] == 2)["recent"][-1]["timeout"]


def test_an_interrupt_stops_the_server_quietly(own_server, new_player):
    new_player(own_server).ok("practice", seats=2)
    own_server.process.send_signal(signal.SIGINT)
    assert own_server.wait() == 0
    assert len(own_server.lines) == 1


def test_it_listens_on_loopback_and_keeps_its_files_private(own_server):
    assert own_server.lines == [f"Žolík is ready at http://127.0.0.1:{own_server.port}\n"]
    files = [own_server.data, *own_server.data.glob("*.sqlite*")]
    assert {path.stat().st_mode & 0o077 for path in files} == {0}


def refusal(*flags, env=None, before=()):
    """The one line with which the server does not start."""
    command = [*before, ZOLIK, "serve", *map(str, flags)]
    run = subprocess.run(command, capture_output=True, encoding="utf-8", env=env, timeout=60)
    assert (run.returncode, run.stdout) == (1, "")
    (line,) = run.stderr.splitlines()
    return line


def test_a_second_server_on_the_same_folder(own_server):
    line = refusal("--data", own_server.data, "--port", 0)
    assert line == f"Another server is using the data folder {own_server.data}."


def test_a_busy_port(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert f"Port {port} is already in use" in refusal("--data", tmp_path, "--port", port)


def test_an_unwritable_folder(tmp_path):
    tmp_path.chmod(0o500)
    # Root writes anywhere, unless it gives that power up.
    before = ["setpriv", "--bounding-set=-dac_override"] if os.geteuid() == 0 else []
    for folder in (tmp_path, tmp_path / "inside"):
        line = refusal("--data", folder, "--port", 0, before=before)
        assert line == f"Cannot write to the data folder {folder}: Permission denied."


def test_a_file_in_place_of_the_folder(tmp_path):
    (tmp_path / "file").touch()
    assert "not a folder" in refusal("--data", tmp_path / "file", "--port", 0)


def test_a_damaged_database_is_left_as_it_is(tmp_path):
    (tmp_path / "games.sqlite").write_bytes(b"no database" * 100)
    assert "games.sqlite" in refusal("--data", tmp_path, "--port", 0)
    assert (tmp_path / "games.sqlite").read_bytes() == b"no database" * 100


@pytest.mark.parametrize("name", ["games.sqlite", "accounts.sqlite"])
def test_a_newer_format_is_left_as_it_is(tmp_path, name):
    with closing(sqlite3.connect(tmp_path / name)) as database:
        database.execute("PRAGMA user_version = 99")
    before = (tmp_path / name).read_bytes()
    assert "newer" in refusal("--data", tmp_path, "--port", 0)
    assert (tmp_path / name).read_bytes() == before


@pytest.mark.parametrize("url", ["zolik.example.org", "https://example.org/zolik", "https://a:b"])
def test_a_public_url_that_is_no_origin(tmp_path, url):
    assert "--public-url" in refusal("--data", tmp_path, "--port", 0, "--public-url", url)


def test_a_dynamodb_that_is_out_of_reach(tmp_path):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = os.environ | {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        line = refusal("--data", tmp_path, "--port", 0, "--dynamodb", "zolik", env=env)
    assert "Cannot use the table zolik" in line
