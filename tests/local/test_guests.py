"""Guests on the real server."""

import json
import sqlite3
from contextlib import ExitStack, closing

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.admin.terminal import Admin
from tests.support.dynamo import served_dynamodb
from tests.support.server import Server
from tests.support.wire import SocketGuest, SocketPlayer, http
from zolik.service.core.guests import NEW_AN_HOUR

pytestmark = pytest.mark.slow


@pytest.fixture(params=["sqlite", "dynamodb"])
def verbose_server(request, tmp_path):
    with ExitStack() as stack:
        env, flags = {}, ["--verbose"]
        if request.param == "dynamodb":
            env, flags = stack.enter_context(served_dynamodb()), [*flags, "--dynamodb", "guests"]
        yield stack.enter_context(Server(tmp_path / "data", *flags, env=env))


def restart(server):
    server.kill()
    server.start()


def dump(server):
    rows = []
    for name in ("games.sqlite", "accounts.sqlite"):
        with closing(sqlite3.connect(server.data / name)) as database:
            rows += database.iterdump()
    return rows


def test_a_guest_signs_up_in_mid_match_and_the_server_is_killed_at_every_stage(verbose_server):
    server = verbose_server
    with SocketGuest(server.url) as guest:
        guest.ok("set_name", name="Jana")
        guest.ok("practice", seats=2, level="easy", rules={"deals": 1, "step_seconds": None})
        before = guest.play()
        with SocketPlayer(server.url, hello=False) as jana:
            restart(server)  # She has an account, which has yet to claim.
            assert guest.connect()["view"]["hand"] == before["hand"]
            jana.connect(hello=False)
            claim = json.dumps({"action": "claim_guest", "id": "claim", "token": guest.token})
            jana.socket.send(claim)
            assert guest.receive() == {"type": "dismissed", "reason": "claimed"}
            restart(server)  # The claim is stored, and she has not read its answer.

            jana.connect(hello=False)
            assert jana.exchange(claim)["player"]["id"] == guest.id
            hello = jana.connect()
            assert (hello["player"]["name"], "guest" in hello["player"]) == ("Jana", False)
            same = ("table", "seat", "hand", "version")
            assert [hello["view"][each] for each in same] == [before[each] for each in same]
            assert len(jana.play_to_the_end()["scores"]) == 1
            assert [each["table"] for each in jana.ok("get_history")["matches"]] == [guest.table]
        with pytest.raises(InvalidStatus, match="403"):
            guest.connect()
    secret = guest.token.removeprefix("zolikguest_")
    assert "claim_guest" in server.output
    assert secret not in server.output
    assert secret.encode() not in b"".join(f.read_bytes() for f in server.data.glob("*.sqlite*"))


def test_a_backup_keeps_guests_and_claims(own_server, tmp_path):
    url = own_server.url
    with SocketGuest(url) as stays, SocketGuest(url) as claimed, SocketPlayer(url) as jana:
        stays.ok("practice", seats=2)
        jana.ok("claim_guest", token=claimed.token)
        with pytest.raises(ConnectionClosed):
            jana.send("ping")
        Admin("--data", own_server.data).ok("backup", tmp_path / "backup.zip")
        admin = Admin("--data", tmp_path / "restored")
        admin.ok("restore", tmp_path / "backup.zip")
        assert claimed.id in admin.ok("find", jana.email)
        with Server(tmp_path / "restored") as restored:
            stays.url = jana.url = restored.url
            assert stays.connect()["view"]["hand"] == stays.view["hand"]
            assert jana.connect()["player"]["id"] == claimed.id


def test_with_guests_off_a_visitor_reads_and_nothing_is_stored(tmp_path, new_player):
    with Server(tmp_path, "--guests", "0") as server:
        assert json.loads(http(f"{server.url}/config.json")[2])["guests"] is False
        player = new_player(server)
        before = dump(server)
        with SocketGuest(server.url, hello=False) as reader:
            reader.ok("get_leaderboard")
            assert reader.ok("get_profile", player=player.id)["player"]["id"] == player.id
            reply = reader.send("hello")
            assert (reply["code"], reply["needs_account"]) == ("not_allowed", True)
        assert dump(server) == before


@pytest.mark.parametrize(
    ("flags", "last"), [((), "ok"), (("--public-url", "https://example.org"), "error")]
)
def test_loopback_is_limited_only_behind_a_proxy_and_so_is_each_address_it_names(
    tmp_path, flags, last
):
    def arrive(**headers):
        with SocketGuest(server.url, hello=False, additional_headers=headers) as guest:
            return guest.send("hello")["type"]

    with Server(tmp_path, *flags) as server:
        for headers in {}, {"X-Forwarded-For": "192.0.2.1"}:
            replies = [arrive(**headers) for _ in range(NEW_AN_HOUR + 1)]
            assert replies == ["ok"] * NEW_AN_HOUR + [last]
