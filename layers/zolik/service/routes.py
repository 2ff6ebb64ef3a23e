"""Which function answers which action."""

from collections.abc import Callable
from typing import Any, Final

from zolik.protocol.replies import Refusal, Reply
from zolik.protocol.requests import Request
from zolik.rules.refusals import IllegalMove
from zolik.service import play, practice, presence, private_tables, profiles, queue
from zolik.service.call import Call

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
    "set_name": profiles.set_name,
    "get_player": profiles.get_player,
}


def answer(call: Call, request: Request) -> Reply:
    """The reply, once what the request changed is stored; or `Refusal`."""
    try:
        return ROUTES[request.action](call, request)
    except IllegalMove as illegal:
        raise Refusal(illegal.code, illegal.message, **illegal.details) from None
