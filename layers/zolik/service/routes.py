"""Which function answers which action."""

from collections.abc import Callable
from typing import Any, Final

from zolik.protocol.replies import Refusal, Reply
from zolik.protocol.requests import Request
from zolik.rules.refusals import IllegalMove
from zolik.service.accounts import bots, erasure
from zolik.service.careers import history, leaderboard, profiles
from zolik.service.core import limits
from zolik.service.core.request import Call
from zolik.service.lobby import practice, presence, private_tables, queue
from zolik.service.tables import play
from zolik.service.tournaments import entries, organising, showing

ROUTES: Final[dict[str, Callable[[Call, Any], Reply]]] = {
    "hello": presence.hello,
    "ping": presence.ping,
    "practice": practice.practice,
    "join_queue": queue.join_queue,
    "leave_queue": presence.leave_queue,
    "create_table": private_tables.create_table,
    "join_table": private_tables.join_table,
    "start_table": private_tables.start_table,
    "rematch": private_tables.rematch,
    "get_lobby": queue.get_lobby,
    "move": play.move,
    "lift_discard": play.lift_discard,
    "sync": play.sync,
    "resign": play.resign,
    "lend_seat": play.lend_seat,
    "reclaim_seat": play.reclaim_seat,
    "get_hint": practice.get_hint,
    "set_name": profiles.set_name,
    "get_player": profiles.get_player,
    "get_profile": profiles.get_profile,
    "get_leaderboard": leaderboard.get_leaderboard,
    "delete_account": erasure.delete_account,
    "get_history": history.get_history,
    "get_match": history.get_match,
    "create_bot": bots.create_bot,
    "list_bots": bots.list_bots,
    "replace_bot_token": bots.replace_bot_token,
    "revoke_bot_token": bots.revoke_bot_token,
    "delete_bot": bots.delete_bot,
    "create_tournament": organising.create_tournament,
    "start_tournament": organising.start_tournament,
    "postpone_tournament": organising.postpone_tournament,
    "end_break": organising.end_break,
    "cancel_tournament": organising.cancel_tournament,
    "join_tournament": entries.join_tournament,
    "leave_tournament": entries.leave_tournament,
    "get_tournament": showing.get_tournament,
    "list_tournaments": showing.list_tournaments,
    "get_round": showing.get_round,
}


def answer(call: Call, request: Request) -> Reply:
    """The reply, once what the request changed is stored; or `Refusal`."""
    if request.action != "move":  # A move counts itself, unless it is played.
        limits.count_request(call)
    try:
        return ROUTES[request.action](call, request)
    except IllegalMove as illegal:
        raise Refusal(illegal.code, illegal.message, **illegal.details) from None
