"""What the client hides, shown through a proxy in front of the real server."""

from itertools import count
from random import Random

import pytest

from tests.client.people import ONE_DEAL, eventually, meanwhile, new_name, own_moves
from tests.client.proxy import GATEWAY_ERROR, Wire
from tests.support.server import Server
from tests.support.wire import PASSWORD
from zolik.client import (
    Client,
    ClientError,
    Refused,
    Stopped,
    computer_move,
    connection,
    link,
    sign_up,
)
from zolik.service.core.limits import DAILY

pytestmark = [pytest.mark.slow, pytest.mark.usefixtures("impatient")]


def once(action, mishap, otherwise=Wire.to_server):
    """Has `mishap` befall the first such request."""
    seen = count()

    def on_request(wire, request):
        (mishap if request["action"] == action and next(seen) == 0 else otherwise)(wire, request)

    return on_request


def error(code, **details):
    return lambda wire, request: wire.to_client(
        {"type": "error", "id": request["id"], "code": code, "message": "No.", **details}
    )


def noting(chosen):
    def choose(view):
        chosen.append(computer_move(view))
        return chosen[-1]

    return choose


def test_a_match_goes_on_through_every_mishap_and_each_move_is_played_once(owner, proxy):
    up, down, held = Random(1), Random(2), []

    def on_request(wire, request):
        mishaps = [
            lambda: None,
            wire.cut,
            lambda: wire.to_client(GATEWAY_ERROR),
            lambda: error("server_error")(wire, request),
            lambda: [wire.to_server(request), wire.to_server(request)],
            lambda: [wire.to_server(request), wire.cut()],
        ]
        up.choice(mishaps)() if up.random() < 0.2 else wire.to_server(request)

    def on_message(wire, message):
        if message["type"] != "replaced" and down.random() < 0.1:
            held.append(message)
            return
        for each in (message, {"type": "from_a_later_release"}, *held[-2:]):
            wire.to_client(each)

    bot, chosen = owner.new_bot(proxy.url), []
    proxy.on_request, proxy.on_message = on_request, on_message
    last = bot.practice(noting(chosen), rules={"deals": 2})
    assert last["ending"] in ("deals", "target")
    assert [entry["move"] for entry in own_moves(owner.client, last)] == chosen
    assert len(proxy.sent("move")) > len(chosen)
    assert len(list(bot.history())) == 1


def test_two_bots_finish_a_match_although_no_push_ever_arrives(owner, proxy):
    proxy.on_message = lambda wire, message: message["type"] == "table" or wire.to_client(message)
    host, guest = owner.new_bot(proxy.url), owner.new_bot(proxy.url)
    code = host.request("create_table", seats=2, rules=ONE_DEAL | {"opening_points": 0})["code"]
    hosted = meanwhile(host.join_table, computer_move, code)
    assert guest.join_table(computer_move, f" {code.lower()} ")["ending"] in ("deals", "target")
    assert hosted.result()["status"] == "finished"


def test_a_bot_that_is_cut_off_in_the_queue_takes_a_place_again(new_owner, proxy):
    first = meanwhile(new_owner().new_bot(proxy.url).queue, computer_move, game="quick")
    eventually(lambda: len(proxy.sent("hello")) > 3)
    proxy.wires[0].cut()
    eventually(lambda: len({request["id"] for request in proxy.sent("join_queue")}) > 1)
    second = new_owner().new_bot().queue(computer_move, game="quick")
    assert first.result()["table"] == second["table"]
    assert second["rated"]
    assert "rating_change" in second["players"][0]


@pytest.mark.parametrize(
    "mishap",
    [
        error("rate_limited", limit="requests", retry_after=1),
        error("server_error"),
        lambda wire, request: wire.to_client(GATEWAY_ERROR),
        lambda wire, request: wire.cut(),
    ],
)
def test_a_request_is_resent_under_its_id_with_no_wait_for_silence(
    owner, proxy, monkeypatch, mishap
):
    monkeypatch.setattr(link, "REPLY_SECONDS", 3600)
    proxy.on_request = once("get_player", mishap)
    assert owner.new_bot(proxy.url).request("get_player")["player"]["kind"] == "bot"
    first, second = proxy.sent("get_player")
    assert first == second


def test_wrong_codes_and_the_limits_that_play_does_not_need_are_not_waited_out(owner, proxy):
    bot = owner.new_bot(proxy.url)
    for limit in ("codes", *DAILY):
        proxy.on_request = once("join_table", error("rate_limited", limit=limit, retry_after=3000))
        with pytest.raises(Refused, match="rate_limited"):
            bot.join_table(computer_move, "CCCCCC")


def test_more_requests_than_the_server_allows_are_all_answered(owner):
    bot = owner.new_bot()
    assert len({bot.request("ping")["id"] for _ in range(245)}) == 245


def test_a_token_from_a_request_that_was_resent_works(owner, proxy):
    def late_twin(wire, request):
        proxy.on_request = lambda wire, again: [
            setattr(proxy, "on_request", Wire.to_server),
            wire.to_server(request),
            wire.to_server(again),
        ]

    proxy.on_request = late_twin
    with Client(proxy.url, email=owner.email, password=PASSWORD) as person:
        token = person.request("create_bot", name=new_name())["token"]
        assert len(person.request("list_bots")["bots"]) == 1
    with Client(owner.url, token) as bot:
        assert bot.request("ping")["now"]


def test_a_persons_token_is_renewed_when_the_gateway_refuses_it(owner, proxy):
    with Client(proxy.url, email=owner.email, password=PASSWORD) as person:
        proxy.refusals = [503, 403]
        eventually(lambda: proxy.wires)[0].cut()
        assert person.request("ping")["now"]
    assert proxy.tokens[-1] != proxy.tokens[0]


def test_a_strategy_that_thinks_past_the_clock_is_pinged_for_and_plays_on(
    owner, proxy, monkeypatch, caplog
):
    monkeypatch.setattr(connection, "PING_SECONDS", 0.1)
    pushes, calls = [], count()
    proxy.on_message = lambda wire, message: [pushes.append(message), wire.to_client(message)]

    def slow(view):
        if next(calls) == 3:  # Not in a deal's first step, which is ten seconds longer.
            pings, pushes[:] = len(proxy.sent("ping")), []
            eventually(lambda: any(message["type"] == "table" for message in pushes))
            assert len(proxy.sent("ping")) > pings
        return computer_move(view)

    last = owner.new_bot(proxy.url).practice(slow, rules=ONE_DEAL | {"step_seconds": 2})
    assert any(entry["timeout"] for entry in own_moves(owner.client, last))
    assert "came too late" in caplog.text
    assert "AssertionError" not in caplog.text


def waiting(bot):
    code = bot.request("create_table", seats=2)["code"]
    return meanwhile(bot.join_table, computer_move, code)


def test_a_bot_that_is_replaced_stays_away(owner, proxy):
    token = owner.new_token()
    with Client(proxy.url, token) as first, Client(owner.url, token) as second:
        wait = waiting(first)
        eventually(lambda: len(proxy.sent("hello")) > 2)
        second.request("hello")
        assert wait.exception().reason == "replaced"
        connections = len(proxy.wires)
        with pytest.raises(Stopped):
            first.request("ping")
        assert len(proxy.wires) == connections


@pytest.mark.parametrize(
    ("action", "is_told", "reason"),
    [
        ("revoke_bot_token", True, "token_revoked"),
        ("delete_bot", True, "deleted"),
        ("revoke_bot_token", False, "token_refused"),
    ],
)
def test_a_bot_that_is_dismissed_stops(owner, proxy, monkeypatch, action, is_told, reason):
    monkeypatch.setattr(link, "REPLY_SECONDS", 60)
    if not is_told:
        proxy.on_message = lambda wire, message: (
            message["type"] in ("dismissed", "error") or wire.to_client(message)
        )
    wait = waiting(owner.new_bot(proxy.url))
    eventually(lambda: len(proxy.sent("hello")) > 2)
    [bot] = owner.client.request("list_bots")["bots"]
    owner.client.request(action, bot=bot["player"]["id"])
    assert wait.exception().reason == reason


def test_a_server_that_stays_away_is_given_up_without_showing_the_token(owner, proxy, monkeypatch):
    token = owner.new_token()
    with Client(proxy.url, token) as bot:
        monkeypatch.setattr(link, "PATIENCE_SECONDS", 0.5)
        proxy.refusals = [503] * 100
        eventually(lambda: proxy.wires)[0].cut()
        with pytest.raises(ClientError, match="Gave up") as raised:
            bot.request("ping")
    assert token not in str(raised.value)


def test_signing_up_asks_for_the_code_and_can_be_finished_later(tmp_path):
    with Server(tmp_path / "data", "--confirm-email") as server:
        email = "Eva@example.org"
        with pytest.raises(Refused, match="CodeMismatch"):
            sign_up(server.url, email, PASSWORD, lambda: "0")
        sign_up(server.url, email, PASSWORD, lambda: second_code(server, email))
        with Client(server.url, email=f" {email} ", password=PASSWORD) as person:
            assert person.request("list_bots")["bots"] == []


def second_code(server, email):
    eventually(lambda: server.output.count("Code for") == 2)
    return server.code_for(email)
