"""The gateway's routes, and the function behind each. They decide where an action runs, never how.

The list does not grow with the actions: a route is two resources, made through a control API that
takes ten calls a second. Whatever is not listed comes in by `$default`.
"""

from collections.abc import Mapping
from typing import Final, Literal

SHARED: Final = "$default"
ROUTES: Final[Mapping[str, Literal["tables", "lobby"]]] = {
    # A player waits for these while computers think, so they get the faster function.
    "move": "tables",
    "lift_discard": "tables",
    "sync": "tables",
    "resign": "tables",
    "lend_seat": "tables",
    "reclaim_seat": "tables",
    "get_hint": "tables",
    "get_moves": "tables",
    "practice": "tables",
    "play_daily": "tables",
    # Each route has its own throttle, and every open tab sends these.
    "hello": "lobby",
    "ping": "lobby",
    "get_lobby": "lobby",
    SHARED: "lobby",
}


def route_of(action: object) -> str:
    return action if isinstance(action, str) and action in ROUTES else SHARED
