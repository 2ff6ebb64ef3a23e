"""Bots, ratings, profiles, the end of an account, and the limits."""

from tests.infra.rehearsal.people import check_dismissed, connect, handshake, new_bot, sign_up
from tests.support.export import exported
from tests.support.world import queue_up
from zolik.protocol.views import FIRST_RATING, LEAST_OPPONENTS
from zolik.service.core import limits, request_meter
from zolik.service.core.player import ESTABLISHED_FROM

DAILY_MATCHES = ESTABLISHED_FROM + 1  # The last of them moves rows on the leaderboard.


def beat(winner, loser):
    queue_up([winner, loser], with_bots=True)
    loser.ok("resign", table=loser.table)


def board(player, kind):
    return [row["player"]["id"] for row in player.ok("get_leaderboard", kind=kind)["players"]]


def bots_and_their_tokens(account):
    owner = sign_up(account)
    bot = new_bot(account, owner, "Robot")
    assert [each["online"] for each in owner.ok("list_bots")["bots"]] == [True]
    token = owner.ok("replace_bot_token", bot=bot.id)["token"]
    check_dismissed(account, bot, "token_revoked")
    bot = connect(account, token)
    owner.ok("revoke_bot_token", bot=bot.id)
    check_dismissed(account, bot, "token_revoked")
    owner.ok("delete_bot", bot=bot.id)
    assert owner.ok("list_bots")["bots"] == []


def a_career_from_the_first_match_to_deletion(account):
    player, owner = sign_up(account), sign_up(account)
    bot = new_bot(account, owner, "Otloukánek")
    others = [sign_up(account) for _ in range(LEAST_OPPONENTS - 1)]
    for winner in others + [player] * (DAILY_MATCHES - len(others)):
        beat(winner, bot)
    assert owner.send("practice", seats=2)["limit"] == "matches"
    profile = owner.ok("get_profile", player=bot.id)
    assert profile["played"]["matches"] == len(profile["ratings"]) == DAILY_MATCHES
    assert profile["player"]["rating"] < FIRST_RATING
    assert (board(owner, "human"), board(owner, "bot")) == ([], [bot.id])
    account.operator.order("ban", bot.id)
    assert board(owner, "bot") == []
    account.operator.order("unban", bot.id)
    bot = connect(account, bot.token)
    assert len(player.ok("get_history")["matches"]) == DAILY_MATCHES - len(others)
    assert len(exported(owner)["matches"]) == DAILY_MATCHES

    owner.ok("delete_account")
    check_dismissed(account, bot, "deleted")
    assert handshake(account, owner.token) == 403
    users = account.client("cognito-idp").list_users(UserPoolId=account.outputs["UserPoolId"])
    assert {player.id, owner.id} & {user["Username"] for user in users["Users"]} == {player.id}
    match = player.ok("get_match", table=player.table)["match"]
    assert [each["name"] for each in match["players"] if each["deleted"]] == ["Anonym"]
    assert board(player, "bot") == []
    for each in (owner, bot):
        (loop,) = account.executions(each.id)
        account.wait_for("the end of an erasure", lambda loop=loop: account.has_ended(loop))
    assert account.rows(f"history#{bot.id}") == 0
    assert account.rows(f"history#{player.id}") == DAILY_MATCHES - len(others)


def guessing_and_flooding(account):
    player = sign_up(account)
    for _ in range(limits.MOST_WRONG_CODES):
        assert player.refused("join_table", code="AAAAAA") == "not_found"
    assert player.send("join_table", code="AAAAAA")["limit"] == "codes"
    for _ in range(10 * request_meter.BURST):
        reply = player.send("sync", table="none")
        if not player.is_open:
            break
    assert (reply["limit"], player.is_open) == ("requests", False)
    assert handshake(account, player.token) == 403
