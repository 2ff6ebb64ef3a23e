"""The most that one account, or one address's guests, could cost on AWS in a day.

python -m benchmarks.worst_day

It counts what the costliest requests use, on data that is as large as they can meet, and multiplies
by the limits. Unlike in `cost`, each request is also charged the processor time that it took here.
"""

import json
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import process_time
from typing import Any, Final

from benchmarks import folder
from benchmarks.caller import Caller
from benchmarks.cost import Evening, dollars
from benchmarks.usage import ERROR_LOG_BYTES, Usage
from infra.settings import Settings
from infra.sizes import SIZES
from zolik.client import computer_move
from zolik.handlers.routes import ROUTES, route_of
from zolik.protocol.bots import MOST_BOTS
from zolik.protocol.rooms import MOST_MEMBERS
from zolik.protocol.talk import LONGEST_LINE
from zolik.service.core.limits import NETWORKS_SHARES
from zolik.service.core.request_limits import ACCOUNTS_DAY, NETWORKS_DAY
from zolik.service.rooms.room_tables import MOST_TABLES
from zolik.service.tables.play import FREE_MOVES
from zolik.service.tournaments.director import LOOK_EVERY_MS
from zolik.service.tournaments.entries import MOST_ENTRANTS
from zolik.service.tournaments.player_tournaments import MOST_ENTERED, MOST_ORGANISED

MOST_ROUNDS: Final = 9
DAY_SECONDS: Final = 24 * 3600


class Till:
    """Notes what each action has cost, each time."""

    def __init__(self, evening: Evening) -> None:
        self.evening, self.usage = evening, evening.usage
        self.costs: dict[str, list[float]] = {}

    def count(self, name: str, megabytes: int, work: Callable[[], Any]) -> Any:
        before, began = self.usage.used.copy(), process_time()
        result = work()
        used = self.usage.used - before
        used["megabyte_ms"] += round(megabytes * 1000 * (process_time() - began))
        self.costs.setdefault(name, []).append(dollars(used))
        return result

    def ask(self, caller: Caller, action: str, **fields: object) -> dict[str, Any]:
        self.usage.time += 400  # Within the limit on requests.
        work = partial(self.evening.ask, caller, action, **fields)
        reply: dict[str, Any] = json.loads(
            self.count(action, SIZES[ROUTES[route_of(action)]].megabytes, work)
        )
        return reply

    def mean(self, name: str) -> float:
        return sum(self.costs[name]) / len(self.costs[name])


def use_everything(till: Till) -> None:
    usage = till.usage
    player, *crowd = (Caller(f"{number:036}", usage.time) for number in range(MOST_ENTRANTS))
    till.ask(player, "hello")
    view = till.ask(player, "practice", seats=4, level="expert", rules={"deals": 3})["view"]
    while view["status"] != "finished":
        here = {"table": view["table"], "version": view["version"]}
        till.ask(player, "get_hint", table=view["table"])
        view = till.ask(player, "move", **here, move=computer_move(view))["view"]
    for action in ("get_match", "get_moves", "sync"):
        till.ask(player, action, table=view["table"], **{"get_moves": {"deal": 1}}.get(action, {}))
    for deal in (1, 2, 3):
        here = {"table": view["table"], "deal": deal}
        for mistake in till.ask(player, "get_review", **here)["review"]["mistakes"]:
            till.ask(player, "get_moment", **here, n=mistake["n"], move=mistake["better"])
    till.ask(player, "resign", table=till.ask(player, "play_daily")["view"]["table"])
    till.ask(player, "get_daily")
    for _ in range(50):
        till.ask(player, "resign", table=till.ask(player, "practice", seats=4)["view"]["table"])
    for action in ("get_history", "get_profile", "export_data", "get_lobby", "ping", "hello"):
        till.ask(player, action)
    for number in range(5):
        till.ask(player, "set_name", name=f"Name {'x' * number}")
        till.ask(player, "create_table", seats=4)
        till.ask(player, "leave_queue")

    settings = {"name": "Cup", "seats": 4, "rounds": MOST_ROUNDS, "starts_at": usage.time + 10**7}
    cup = {"tournament": till.ask(player, "create_tournament", **settings)["tournament"]["id"]}
    for caller in crowd:
        till.evening.ask(caller, "join_tournament", **cup, limit=0)
    till.ask(player, "start_tournament", **cup)
    till.evening.wait(10)
    for action in ("join_tournament", "leave_tournament", "join_tournament", "get_tournament"):
        till.ask(player, action, **cup)
    till.ask(player, "get_round", **cup, round=1)
    till.ask(player, "list_tournaments", advertised=True)


def use_a_room(till: Till) -> None:
    """The fullest, with everybody online, and all who have no seat watching one table."""
    members = [Caller(f"{number:035}r", till.usage.time) for number in range(MOST_MEMBERS)]
    room = till.ask(members[0], "create_room", name="Room", rules={"deals": 1})["room"]
    here = {"room": room["id"]}
    for member in members:
        till.evening.ask(member, "hello")
        till.ask(member, "join_room", code=room["code"])
    for number in range(MOST_TABLES):
        first, second = members[2 * number : 2 * number + 2]
        code = json.loads(till.evening.ask(first, "create_table", seats=2, **here))["code"]
        till.evening.ask(second, "join_table", code=code)
    table = till.ask(first, "get_room", **here)["room"]["tables"][-1]["table"]
    for member in members:
        if member not in (first, second):
            till.ask(member, "watch", table=table)
        till.ask(member, "say", **here, text="ž" * LONGEST_LINE)
    till.ask(first, "get_talk", **here)
    till.ask(first, "adjourn", table=table)


def main() -> None:
    with TemporaryDirectory() as data, folder.opened(Path(data)) as (platform, _):
        till = Till(Evening(Usage(platform.store)))
        till.usage.platform = replace(till.usage.platform, daily_matches=10**6)
        use_everything(till)
        use_a_room(till)
        till.usage.used.clear()
        # A move that waits out most of a step also wakes the clock.
        with till.usage.invocation(SIZES["alarm"].megabytes):
            till.usage.used.update(transitions=1, read_units=1, log_bytes=ERROR_LOG_BYTES)
        wake = dollars(till.usage.used)

    print("Dollars for a million, at the mean of each action's requests")
    costs = {name: till.mean(name) for name in till.costs}
    for name in sorted(costs, key=costs.__getitem__, reverse=True):
        print(f"  {name:20}{1e6 * costs[name]:7.0f}")
    # Whatever makes something has a daily limit of its own, so the rest of the day is reading.
    limited = ("create", "practice", "start", "play_daily", "get_review")
    repeatable = {name: cost for name, cost in costs.items() if not name.startswith(limited)}
    request, move = max(repeatable.values()), costs["move"] + wake
    matches, rounds = Settings().daily_matches, (1 + MOST_BOTS) * MOST_ENTERED * MOST_ROUNDS
    looks = MOST_ORGANISED * DAY_SECONDS * 1000 // LOOK_EVERY_MS
    for who, started, requests, loops in (
        ("An account with its bots", matches + rounds, ACCOUNTS_DAY, looks),
        ("One address's guests", NETWORKS_SHARES * matches, NETWORKS_DAY, 0),
    ):
        parts = {
            f"{started:,} matches": started * (costs["practice"] + FREE_MOVES * move),
            f"{requests:,} requests": requests * max(request, move),
            "tournaments' loops": loops * wake,
        }
        shown = ", ".join(f"{name} ${cost:.0f}" for name, cost in parts.items() if cost)
        print(f"{who}: ${sum(parts.values()):.0f} ({shown})")
    routes, rate = len(ROUTES) + 1, Settings().requests_per_second
    refused = routes * rate * DAY_SECONDS * costs["ping"]
    print(f"Refused requests at the throttle of all {routes} routes: ${refused:,.0f}")


if __name__ == "__main__":
    main()
