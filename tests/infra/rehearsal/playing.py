"""Arriving, playing, and the clock."""

import json

from tests.infra.rehearsal.people import connect, handshake, sign_up
from tests.support.world import by_seat, play_until, to_move


def arriving(account):
    player = sign_up(account)
    assert handshake(account, player.token + "x") == 403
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
    host.play(host.ok("get_hint", table=host.table)["move"])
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
    (first,) = account.executions(host.table)
    states = account.client("stepfunctions")
    lap = json.loads(states.describe_execution(executionArn=first["executionArn"])["input"])
    alarm = next(f for f in account.functions.values() if ".alarm." in f.properties["Handler"])
    assert alarm.invoke(lap | {"lap": 25_000})["done"]
    deadline = starter.play()["deadline"]
    view = starter.wait_until(lambda view: view["turns"] >= 2)
    assert [entry["timeout"] for entry in view["recent"][:3]] == [False, True, True]
    assert view["now"] >= deadline
    assert second.ok("get_moves", table=second.table, deal=1)["moves"][1]["drawn"]
    second.ok("resign", table=second.table)
    account.wait_for(
        "the end of both loops",
        lambda: list(map(account.has_ended, account.executions(host.table))) == [True, True],
    )
    (later,) = [each for each in account.executions(host.table) if each["name"] != first["name"]]
    history = states.get_execution_history(executionArn=later["executionArn"])["events"]
    steps = [each["type"] for each in history]
    tasks = [
        json.loads(each["lambdaFunctionScheduledEventDetails"]["input"])
        for each in history
        if each["type"] == "LambdaFunctionScheduled"
    ]
    assert steps.count("WaitStateEntered") == 1, "every later sleep is a nap"
    assert [each["retries"] for each in tasks] == list(range(max(2, len(tasks))))


def a_whole_match(account):
    players = [sign_up(account), sign_up(account)]
    for player in players:
        player.ok("join_queue", seats=2)
    # Nobody lays in the first deal, so that however the cards fall the match is over a page long.
    while (view := players[0].view)["deal"] == 1 and view["status"] == "playing":
        mover = to_move(players)
        card = min(mover.view["hand"], key=lambda card: card == "JK")
        discard = {"type": "discard", "card": card}
        mover.play({"type": "draw"} if view["step"] == "draw" else discard)
    view = play_until(players)
    assert (view["ending"], view["rated"]) == ("target", True)
    assert players[1].view["secret"] == view["secret"]
    pages = sign_up(account).pages("get_match", table=view["table"])
    deals = {deal["deal"]: deal["penalties"] for page in pages for deal in page["match"]["deals"]}
    assert len(pages) > 1
    assert list(deals.values()) == view["scores"]
    logs = "".join(function.log.read_text() for function in account.functions.values())
    assert '"Moves"' in logs
    private = (
        view["secret"],
        players[0].token,
        "zolikbot_",
        "zolikguest_",
        "192.0.2.1",
        "Žluté",
        "@example.org",
    )
    assert not [each for each in private if each in logs]
