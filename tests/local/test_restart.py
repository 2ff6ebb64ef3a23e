"""Stopping and starting again, and the reasons for which a server does not start."""

import os
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import ExitStack, closing

import pytest

from tests.support.server import ZOLIK, Server
from tests.support.wire import auth, http, sign_in

pytestmark = pytest.mark.slow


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


def test_it_holds_more_sockets_than_the_shell_that_started_it_allows(tmp_path):
    command = ("prlimit", "--nofile=64:1024", ZOLIK)
    with Server(tmp_path, command=command) as server, ExitStack() as stack:
        for _ in range(100):
            stack.enter_context(socket.create_connection(("127.0.0.1", server.port)))
        assert http(f"{server.url}/config.json")[0] == 200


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
