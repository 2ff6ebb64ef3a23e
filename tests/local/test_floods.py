"""One client floods a server that has little memory and few files, and a table plays on."""

import json
import socket
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from threading import Event

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.client.people import eventually
from tests.support.server import Server
from tests.support.wire import SocketGuest, SocketPlayer, auth, guest_token, http, new_email
from tests.support.world import idle_move
from zolik.local.occupancy import MOST_A_PLAYER

pytestmark = [pytest.mark.slow, pytest.mark.timeout(180)]

FILES, MOST_GROWTH_MB = 256, 60
# The real server with few files, and with shorter deadlines and a smaller cap than its own.
CRAMPED = f"""
import resource
resource.setrlimit(resource.RLIMIT_NOFILE, ({FILES}, {FILES}))
from zolik.local import occupancy, protocols
protocols.REQUEST_SECONDS = protocols.UNREAD_SECONDS = 5
occupancy.MOST_A_NETWORK = 40
from zolik.cli.main import app
app()
"""
FLOODER, NEIGHBOUR = ({"X-Forwarded-For": f"192.0.2.{number}"} for number in (1, 2))


def peak_megabytes(server):
    status = Path(f"/proc/{server.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024


def play_on(players, stop):
    moves = 0
    while not stop.wait(0.05) or moves < 5:
        view = max((player.view for player in players), key=lambda view: view["version"])
        mover = players[view["turn"]]
        mover.play(idle_move(mover.wait_until(lambda own, v=view: own["version"] == v["version"])))
        moves += 1
    return view


@pytest.fixture
def server(tmp_path, private_table):
    """Throughout the test, no player at its table misses a step of 10 seconds."""
    how = {"command": (sys.executable, "-c", CRAMPED)}
    with (
        Server(tmp_path, "--public-url=http://zolik.example.org", **how) as server,
        ThreadPoolExecutor() as pool,
    ):
        players, stop = private_table(server, step_seconds=10, target=2000), Event()
        before, playing = peak_megabytes(server), pool.submit(play_on, players, stop)
        try:
            yield server
        finally:
            stop.set()
        assert [each["timeouts"] for each in playing.result()["players"]] == [0, 0]
        assert peak_megabytes(server) - before < MOST_GROWTH_MB
        assert len(server.lines) == 1


def raw(server, text=b""):
    connection = socket.socket()
    connection.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2048)
    connection.settimeout(60)
    connection.connect(("127.0.0.1", server.port))
    with suppress(ConnectionError):
        connection.sendall(text)
    return connection


def is_closed_in_the_end(connection):
    with suppress(ConnectionError):
        while connection.recv(1 << 16):
            pass
    return True


def open_files(server):
    return len(list(Path(f"/proc/{server.process.pid}/fd").iterdir()))


@contextmanager
def upgraded(server):
    headers = "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
    key = "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n"
    request = f"GET /ws?token={guest_token()} HTTP/1.1\r\nHost: x\r\n{headers}{key}\r\n"
    with raw(server, request.encode()) as connection:
        assert b" 101 " in connection.recv(1000)
        yield connection


def frame(first_byte, payload=b""):
    return bytes([first_byte, 0x80 | len(payload), 0, 0, 0, 0]) + payload


def test_connections_that_stall_lock_nobody_out_and_are_closed(server):
    body = b"POST /auth HTTP/1.1\r\nHost: x\r\nContent-Length: 99\r\n\r\n{"
    stalls = [b"", b"GET / HTTP/1.1\r\nHo", body, b"nonsense\r\n\r\n"] * (FILES // 2)
    with ExitStack() as stack:
        stalled = [stack.enter_context(raw(server, text)) for text in stalls]
        with SocketPlayer(server.url) as newcomer:
            newcomer.ok("practice", seats=2)
        assert all(map(is_closed_in_the_end, stalled))


def test_a_client_that_asks_for_pages_and_reads_none_is_dropped(server):
    files = open_files(server)
    with raw(server, b"GET /asyncapi.json HTTP/1.1\r\nHost: x\r\n\r\n" * 300):
        eventually(lambda: open_files(server) > files)
        eventually(lambda: open_files(server) <= files)


@pytest.mark.parametrize(
    ("opening", "repeated"),
    [(b"", frame(0x89, b"p" * 125)), (b"", frame(0x8A)), (frame(0x01), frame(0x00))],
    ids=["pings", "pongs", "empty pieces"],
)
def test_a_socket_that_sends_bare_frames_without_end_is_dropped(server, opening, repeated):
    with upgraded(server) as connection:
        connection.sendall(opening)
        with pytest.raises(ConnectionError):  # noqa: PT012
            for _ in range(2000):
                connection.sendall(repeated * 1000)


def test_one_account_keeps_only_its_latest_sockets_and_the_one_in_use(server):
    with SocketPlayer(server.url) as player, ExitStack() as stack:
        address, idle = f"ws://127.0.0.1:{server.port}/ws?token={player.token}", []
        for _ in range(FILES):
            opened = connect(address, proxy=None, additional_headers=FLOODER)
            idle.append(stack.enter_context(opened))
            if len(idle) % 4 == 0:
                player.ok("ping")
        for each in idle[:-MOST_A_PLAYER]:
            with pytest.raises(ConnectionClosed):
                each.recv(timeout=30)
        player.ok("ping")


def test_one_addresss_guests_cannot_take_every_socket(server):
    with ExitStack() as stack:
        for _ in range(40):
            stack.enter_context(SocketGuest(server.url, hello=False, additional_headers=FLOODER))
        with pytest.raises(InvalidStatus, match="429"):
            SocketGuest(server.url, additional_headers=FLOODER)
        stack.enter_context(SocketGuest(server.url, additional_headers=NEIGHBOUR)).ok("ping")


def test_guessed_passwords_are_limited_and_hold_up_no_other_sign_in(server):
    def guess(_):
        parameters = {"USERNAME": new_email(), "PASSWORD": "a guess"}
        flow = {"AuthFlow": "USER_PASSWORD_AUTH", "AuthParameters": parameters}
        return auth(server.url, "InitiateAuth", FLOODER, **flow)["message"]

    with SocketPlayer(server.url) as player, ThreadPoolExecutor(50) as pool:
        guesses = pool.map(guess, range(150))
        parameters = {"REFRESH_TOKEN": player.tokens["RefreshToken"]}
        flow = {"AuthFlow": "REFRESH_TOKEN_AUTH", "AuthParameters": parameters}
        assert "AuthenticationResult" in auth(server.url, "InitiateAuth", FLOODER, **flow)
        SocketPlayer(server.url).close()
        assert 0 < list(guesses).count("Incorrect username or password.") <= 40
    assert json.loads(http(f"{server.url}/healthz")[2]) == {"status": "ok"}
