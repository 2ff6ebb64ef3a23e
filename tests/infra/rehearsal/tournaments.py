"""Tournaments, which only the state machine moves on."""

from tests.infra.rehearsal.gateway import now
from tests.infra.rehearsal.people import new_bot, sign_up
from tests.support.world import HOUR, SECOND, play_until


def announce(organiser, *entrants):
    """The field that names a new tournament, which starts in an hour."""
    settings = {"name": "Jarní pohár", "seats": 2, "rounds": 2, "break_seconds": 3600}
    settings |= {"starts_at": now() + HOUR, "with_bots": True, "rules": {"deals": 1}}
    which = {"tournament": organiser.ok("create_tournament", **settings)["tournament"]["id"]}
    for entrant in entrants:
        entrant.ok("join_tournament", **which)
    return which


def wait_to_be_seated(entrants):
    for entrant in entrants:
        entrant.wait_until(lambda view: view["status"] == "playing")


def one_that_runs_itself(account):
    organiser, player = sign_up(account), sign_up(account)
    entrants = [player, new_bot(account, organiser, "Pohárový robot")]
    which = announce(organiser, organiser, *entrants)

    def shown():
        return organiser.ok("get_tournament", **which)["tournament"]

    organiser.ok("leave_tournament", **which)
    assert [each["entrants"] for each in player.ok("list_tournaments")["tournaments"]] == [2]
    organiser.ok("postpone_tournament", **which, starts_at=now() + 3 * SECOND)
    wait_to_be_seated(entrants)
    play_until(entrants)
    account.wait_for("the break", lambda: shown()["next_round_at"])
    (table,) = player.ok("get_round", **which, round=1)["tables"]
    assert (table["table"], table["status"]) == (player.table, "finished")

    organiser.ok("end_break", **which)
    wait_to_be_seated(entrants)
    entrants[1].ok("resign", table=entrants[1].table)
    account.wait_for("the tournament's end", lambda: shown()["status"] == "finished")
    assert sum(row["points"] for row in shown()["standings"]) == 2
    assert [each["name"] for each in player.ok("get_profile")["places"]] == ["Jarní pohár"]
    assert player.ok("list_tournaments")["tournaments"] == []


def two_that_are_cancelled(account):
    organiser, _ = entrants = [sign_up(account), sign_up(account)]
    early, late = announce(organiser), announce(organiser, *entrants)
    organiser.ok("cancel_tournament", **early)
    organiser.ok("start_tournament", **late)
    wait_to_be_seated(entrants)
    assert organiser.refused("cancel_tournament", **late) == "not_allowed"
    account.operator.order("cancel-tournament", late["tournament"])
    account.operator.order("end-table", organiser.table)
    for which in (early, late):
        assert organiser.ok("get_tournament", **which)["tournament"]["status"] == "cancelled"
