"""`zolik admin --stage`."""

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
    order("ban", "tichý hráč")
    for each in (player, bot):
        check_dismissed(account, each, "banned")
    assert rival.view["ending"] == "left"
    order("unban", player.id)
    for each in (player, bot):
        connect(account, each.token)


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
