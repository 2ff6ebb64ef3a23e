"""Reading and playing with no account, signing up in mid-match, and staying away."""

from dataclasses import replace
from operator import itemgetter

from tests.infra.rehearsal.people import check_dismissed, connect, handshake, sign_up
from tests.support.wire import guest_token
from tests.support.world import to_move
from zolik.aws.store import DynamoStore
from zolik.service.accounts.guest_sweep import ABSENCE_MS
from zolik.service.core.guests import ROLL, SWEEP, RollEntry
from zolik.service.core.player import Guest, Player, player_key
from zolik.service.core.records import decode, encode
from zolik.service.core.store import Delete, Put

MOST = 2


def reading(account):
    """Before any table has a clock, so that nothing else writes."""
    player = sign_up(account)
    before = account.items(), account.executions()
    reader = handshake(account, guest_token())
    assert reader.ok("get_profile", player=player.id)["player"]["id"] == player.id
    for action in ("get_lobby", "get_leaderboard", "list_tournaments"):
        reader.ok(action)
    assert reader.send("join_queue", seats=2)["needs_account"]
    account.gateway.disconnect(reader.events)
    assert (account.items(), account.executions()) == before


def signing_up_in_mid_match(account):
    assert account.site_config()["guests"] is True
    guest, rival = connect(account, guest_token()), connect(account, guest_token())
    assert handshake(account, guest_token()).send("practice", seats=2)["limit"] == "guests"
    rival.ok("join_table", code=guest.ok("create_table", seats=2)["code"])
    to_move([guest, rival]).play()

    member = sign_up(account)
    assert member.ok("claim_guest", token=guest.token)["player"]["id"] == guest.id
    check_dismissed(account, guest, "claimed")
    assert (member.refused("ping"), member.is_open) == ("server_error", False)
    claimed = connect(account, member.token)
    assert (claimed.id, claimed.view["hand"]) == (guest.id, guest.view["hand"])
    to_move([claimed, rival]).play()
    assert guest.id in account.operator.order("find", member.email)

    claimed.ok("delete_account")
    users = account.client("cognito-idp").list_users(UserPoolId=account.outputs["UserPoolId"])
    assert member.id not in {user["Username"] for user in users["Users"]}
    rival.ok("delete_account")


def staying_away(account):
    guest = handshake(account, guest_token())
    view = guest.ok("practice", seats=2)["view"]
    guest.ok("resign", table=guest.table)
    guest_id = view["players"][view["seat"]]["id"]
    assert account.rows(f"history#{guest_id}") == 1
    _date_back(account, guest_id, ABSENCE_MS)

    # The loop sleeps for months, so one like it is started in its place.
    states = account.client("stepfunctions")
    loop = max(account.executions(SWEEP), key=itemgetter("name"))
    lap = states.describe_execution(executionArn=loop["executionArn"])["input"]
    states.stop_execution(executionArn=loop["executionArn"])
    woken = states.start_execution(stateMachineArn=account.machine, name="woken", input=lap)
    account.wait_for("the end of the sweep", lambda: account.has_ended(woken))
    account.wait_for("a guest's erasure", lambda: account.rows(f"history#{guest_id}") == 0)
    assert (account.rows(ROLL), handshake(account, guest.token)) == (0, 403)


def _date_back(account, guest_id, ms):
    store, key = DynamoStore(account.outputs["TableName"]), player_key(guest_id)
    with account.front.lock:
        item = store.get(key)
        player = decode(Player, item)
        entry = RollEntry(player.guest.filed_at, guest_id)
        earlier = replace(entry, filed_at=entry.filed_at - ms)
        player = replace(player, guest=Guest(earlier.filed_at, earlier.filed_at))
        store.commit(
            {
                key: Put(item.version, encode(player, "earlier")),
                entry.key: Delete(store.get(entry.key).version),
                earlier.key: Put(None, encode(earlier, "earlier")),
            }
        )
