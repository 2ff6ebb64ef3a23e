"""Blocking and reporting."""

from tests.infra.rehearsal.people import sign_up


def a_block_and_a_report(account):
    jana, petr = sign_up(account), sign_up(account)
    jana.ok("block", player=petr.id)
    assert [block["player"]["id"] for block in jana.ok("list_blocks")["blocks"]] == [petr.id]
    for player in (jana, petr):
        assert player.ok("join_queue", seats=2, game="quick")["waiting"]
    jana.ok("unblock", player=petr.id)
    assert jana.table == petr.table is not None
    jana.ok("report", player=petr.id, reason="Žluté eso zdržuje.", table=jana.table)
    petr.ok("resign", table=petr.table)
