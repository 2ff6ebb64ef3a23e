"""What the players do in the rehearsal. A new action needs a line here, or the rehearsal fails."""

import json
import secrets
import time

from tests.infra.rehearsal.function import RehearsalFailed
from tests.support.world import by_seat, play_until

PASSWORD = "osm malych pismen"


def sign_up(account):
    config, cognito = account.site_config(), account.client("cognito-idp")
    assert config["auth_url"].rstrip("/") == cognito.meta.endpoint_url
    app, email = {"ClientId": config["client_id"]}, f"{secrets.token_hex(6)}@example.org"
    cognito.sign_up(**app, Username=email, Password=PASSWORD)
    cognito.confirm_sign_up(**app, Username=email, ConfirmationCode="123456")
    credentials = {"USERNAME": email, "PASSWORD": PASSWORD}
    answer = cognito.initiate_auth(**app, AuthFlow="USER_PASSWORD_AUTH", AuthParameters=credentials)
    return connect(account, answer["AuthenticationResult"]["AccessToken"])


def connect(account, token):
    client = account.gateway.connect(account.site_config()["websocket_url"], token)
    if isinstance(client, int):
        raise RehearsalFailed(f"a good token's handshake failed with {client}")
    client.hello()
    return client


def arriving(account):
    player = sign_up(account)
    assert (
        account.gateway.connect(account.site_config()["websocket_url"], player.token + "x") == 403
    )
    assert player.exchange("{")["code"] == "bad_request"
    assert player.ok("ping")["now"]
    player.ok("set_name", name="Žluté eso")
    assert player.ok("get_player")["player"]["name"] == "Žluté eso"
    later = connect(account, player.token)
    assert player.pushes("replaced")
    later.ok("join_queue", seats=4)
    assert sum(queue["waiting"] for queue in later.ok("get_lobby")["queues"]) == 1
    account.gateway.disconnect(later.events)
    assert connect(account, player.token).hello()["waiting"] is None


def every_other_action(account):
    host, guest = sign_up(account), sign_up(account)
    host.ok("practice", seats=2)
    host.play()
    guest.ok("join_table", code=host.ok("create_table", seats=3)["code"])
    guest.ok("leave_queue")
    host.ok("start_table")
    assert host.ok("resign", table=host.table)["view"]["kind"] == "private"
    host.ok("rematch", table=host.table)
    assert host.sync()["status"] == "playing"
    assert host.refused("lend_seat", **host.here()) == "not_allowed"
    host.ok("reclaim_seat", table=host.table)
    play_until([host], lambda view: view["step"] == "draw")
    assert host.ok("lift_discard", **host.here())["view"]["lifted"]


def a_real_time_out(account):
    """The template's own state machine wakes the alarm, also after a hand-over, and then ends."""
    host, guest = sign_up(account), sign_up(account)
    guest.ok("join_table", code=host.ok("create_table", seats=2, rules={"step_seconds": 4})["code"])
    starter, second = by_seat([host, guest])

    def loops():
        return [each for each in account.executions() if each["name"].startswith(host.table)]

    (first,) = loops()
    states = account.client("stepfunctions")
    lap = json.loads(states.describe_execution(executionArn=first["executionArn"])["input"])
    alarm = next(f for f in account.functions.values() if ".alarm." in f.properties["Handler"])
    assert alarm.invoke(lap | {"lap": 25_000})["done"]
    deadline = starter.play()["deadline"]
    view = starter.wait_until(lambda view: view["turns"] >= 2)
    assert [entry["timeout"] for entry in view["recent"][:3]] == [False, True, True]
    assert view["now"] >= deadline
    second.ok("resign", table=second.table)
    give_up = time.monotonic() + 30
    while (ended := [each["status"] for each in loops()]) != ["SUCCEEDED"] * 2:
        assert time.monotonic() < give_up, ended
        time.sleep(0.2)


def a_whole_match(account):
    players = [sign_up(account), sign_up(account)]
    for player in players:
        player.ok("join_queue", seats=2)
    view = play_until(players)
    assert (view["ending"], view["rated"]) == ("target", True)
    assert players[1].view["secret"] == view["secret"]
    logs = "".join(function.log.read_text() for function in account.functions.values())
    assert '"Moves"' in logs
    assert not [each for each in (view["secret"], players[0].token, "Žluté") if each in logs]


def rehearse(account):
    arriving(account)
    every_other_action(account)
    a_real_time_out(account)
    if missed := set(account.gateway.routes) - account.gateway.routed:
        raise RehearsalFailed(f"the script never takes these routes: {sorted(missed)}")
    a_whole_match(account)
    account.check()
    for function in account.functions.values():
        if unused := account.front.unused_grants(function.role):
            raise RehearsalFailed(f"{function.role} has grants that it never uses: {unused}")
