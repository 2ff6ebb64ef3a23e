"""`zolik admin --stage`."""

import json
import re

from tests.infra.rehearsal.gateway import now
from tests.infra.rehearsal.people import check_dismissed, connect, new_bot, sign_up
from tests.support.world import queue_up
from zolik.service.core.alarm_loops import ALARM_LOST_MS


def a_ban(account):
    order, player, rival = account.operator.order, sign_up(account), sign_up(account)
    bot = new_bot(account, player, "Hrubián")
    queue_up([player, rival])
    order("rename", player.email.upper(), "Tichý hráč")
    assert f"{player.id} Tichý hráč" in order("find", "TICHÝ HRÁČ")
    order("ban", "tichý hráč", "--reason", "Zdržuje.", "--for", "1h")
    for each in (player, bot):
        check_dismissed(account, each, "banned")
    assert rival.view["ending"] == "left"
    order("unban", player.id)
    for each in (player, bot):
        connect(account, each.token)


def looking_after_the_site(account):
    order, player, other = account.operator.order, sign_up(account), sign_up(account)
    assert "Every name is indexed" in order("index-names")
    order("words", "--offensive", "ťulpas")
    assert player.refused("set_name", name="Velký Ťulpas") == "name_taken"
    player.ok("report", player=other.id, reason="Zdržuje.")
    *_, last = re.findall(r"report +(\w+)", order("reports"))
    order("reports", "--close", last)
    queue_up([player, other])
    order("announce", "Za chvíli restart.")
    assert player.pushes("bulletin")[0]["notice"]["text"] == "Za chvíli restart."
    order("drain")
    player.ok("resign", table=player.table)
    assert player.send("practice", seats=2)["maintenance"]
    order("drain", "--undo")
    assert other.id in order("rivals", player.id)
    order("reset-rating", player.id)
    assert json.loads(order("stats", "--json"))["today"]["active"] > 2


def a_career_of_the_last_release(account):
    """It lists no opponents, so the function that ends the match looks for them in the history."""
    player, other = sign_up(account), sign_up(account)
    for _ in range(2):
        key = {"pk": {"S": f"career#{player.id}"}, "sk": {"S": "-"}}
        with account.front.lock:
            account.client("dynamodb").delete_item(TableName=account.outputs["TableName"], Key=key)
        queue_up([player, other])
        player.ok("resign", table=player.table)
    assert player.ok("get_profile")["opponents_needed"] == 4


def a_table_that_loses_its_clock(account):
    """Its host. The table is overdue by the time that the other scenes have been played."""
    host, guest = sign_up(account), sign_up(account)
    guest.ok("join_table", code=host.ok("create_table", seats=2, rules={"step_seconds": 2})["code"])
    (loop,) = account.executions(host.table)
    account.client("stepfunctions").stop_execution(executionArn=loop["executionArn"])
    return host


def mending_and_ending_a_table(account, host):
    account.wait_for("the deadline", lambda: now() > host.view["deadline"] + ALARM_LOST_MS)
    assert host.id in account.operator.order("show-table", host.table)
    assert host.view["recent"][0]["timeout"]
    assert len(account.executions(host.table)) == 2
    account.operator.order("end-table", host.table)
    assert host.view["ending"] == "cancelled"
