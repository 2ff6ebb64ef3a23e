"""What simulated matches would use on AWS, its price, and the quotas that it would meet.

python -m benchmarks.cost
"""

import json
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks import folder
from benchmarks.caller import Caller
from benchmarks.usage import Usage
from infra.settings import Settings
from infra.sizes import SIZES
from zolik.client import View, computer_move
from zolik.handlers.routes import ROUTES, route_of

MATCHES: Final = 20
MOVES: Final = 750
MOVE_SECONDS: Final = 5
PING_EVERY_MOVES: Final = 240 // MOVE_SECONDS  # As the browser does at a table that keeps moving.
TARGET: Final = 8.5

# List prices in US dollars for a million: Frankfurt's, but the socket's are from us-east-1.
PRICES: Final = {
    "transitions": 25,
    "messages": 1,
    "minutes": 0.25,
    "write_units": 0.7625,
    "read_units": 0.1525,
    "invocations": 0.2,
    "megabyte_ms": 0.0000133334 / 1.024,
    "log_bytes": 0.63 / 1000,
    "bytes_out": 0.09 / 1000,
}
# By default, in a second. Lambda allows ten requests for each unit of concurrency.
QUOTAS: Final = {
    "Lambda's concurrency in a new account": ("invocations", 10 * 10),
    "the stack's own throttle on a route": ("moves", Settings().requests_per_second),
    "Step Functions' transitions": ("transitions", 800),
    "API Gateway's requests": ("gateway_requests", 10_000),
    "Lambda's usual concurrency": ("invocations", 10 * 1000),
    "DynamoDB's reads from a table": ("read_units", 40_000),
    "DynamoDB's writes to a table": ("write_units", 40_000),
    "Step Functions' starts": ("starts", 150),
}


@dataclass
class Evening:
    usage: Usage
    moves: list[Counter[str]] = field(default_factory=list)  # What each used.
    view_bytes: list[int] = field(default_factory=list)
    once: Counter[str] = field(default_factory=Counter)  # Used however long a match is.

    def ask(self, caller: Caller, action: str, **fields: object) -> str:
        megabytes = SIZES[ROUTES[route_of(action)]].megabytes
        return self.usage.request(caller, megabytes, action, **fields)

    def wait(self, seconds: int) -> None:
        self.usage.wait(1000 * seconds, SIZES["alarm"].megabytes)

    def connect(self, player: str, *, is_guest: bool = False) -> Caller:
        for function in ("authorizer", "lobby", "lobby"):  # Then `$connect` and `$disconnect`.
            with self.usage.invocation(SIZES[function].megabytes):
                self.usage.used.update(read_units=1, write_units=function == "lobby")
        caller = Caller(player, self.usage.time, is_guest=is_guest)
        self.ask(caller, "hello")
        return caller

    def arrive(self, player: str) -> Caller:
        caller = self.connect(player)
        for action in ("get_lobby", "list_tournaments"):
            self.ask(caller, action)
        self.ask(caller, "join_queue", seats=2)
        return caller

    def play(self, number: int) -> None:
        """Two browsers, from opening the site to the end of a classic match."""
        usage, began, before = self.usage, self.usage.time, self.usage.used.copy()
        callers = [self.arrive(f"{number:035}{seat}") for seat in range(2)]
        self.once += usage.used - before
        last_move = self.play_out(callers)
        before = usage.used.copy()
        self.wait(120)  # The alarm's loop ends.
        self.once += usage.used - before + last_move  # That stores the results.
        usage.used["minutes"] += len(callers) * (usage.time - began) // 60_000

    def play_out(self, callers: list[Caller]) -> Counter[str]:
        """Gives what the last move used."""
        usage = self.usage
        while (view := self._to_move(callers)) is not None:
            self.wait(MOVE_SECONDS)
            caller = next(c for c in callers if c.events.id == view["players"][view["seat"]]["id"])
            move, table, version = computer_move(view), view["table"], view["version"]
            if move["type"] == "take":
                self.ask(caller, "lift_discard", table=table, version=version)
                version += 1
            before = usage.used.copy()
            reply = self.ask(caller, "move", table=table, version=version, move=move)
            usage.pushed[caller.events.id] = reply
            self.moves.append(usage.used - before)
            self.view_bytes.append(len(reply.encode()))
            for each in callers if len(self.moves) % PING_EVERY_MOVES == 0 else ():
                self.ask(each, "ping")
        return self.moves[-1]

    def _to_move(self, callers: list[Caller]) -> View | None:
        views = (json.loads(self.usage.pushed[caller.events.id])["view"] for caller in callers)
        return next((view for view in views if view["turn"] == view["seat"]), None)


def dollars(used: Counter[str]) -> float:
    return sum(used[name] * price for name, price in PRICES.items()) / 1e6


def main() -> None:
    with TemporaryDirectory() as data, folder.opened(Path(data)) as (platform, _):
        evening = Evening(Usage(platform.store))
        for number in range(MATCHES):
            evening.play(number)
    moves, used = evening.moves, evening.usage.used
    used["moves"] = len(moves)
    print(f"A move, at the median of {len(moves):,} in {MATCHES} matches")
    for name in ("reads", "read_units", "writes", "write_units"):
        print(f"  {name:12}{median(move[name] for move in moves):6g}")
    print(
        f"  moves of one write unit: {sum(m['write_units'] == 1 for m in moves) / len(moves):.0%}"
    )
    print(f"  view's bytes{median(evening.view_bytes):6.0f}")
    print(f"  moves that called Step Functions: {sum(move['starts'] for move in moves)}")

    once = evening.once
    match = {n: once[n] / MATCHES + (used[n] - once[n]) * MOVES / len(moves) for n in used}
    parts = {name: match[name] * price / 1000 for name, price in PRICES.items()}
    print(f"A match of {MOVES} moves at {MOVE_SECONDS} s each, and the dollars for 1,000")
    for name, cost in parts.items():
        print(f"  {name:12}{match[name]:12,.0f}{cost:6.2f}")
    print(f"  in all: ${sum(parts.values()):.2f} (the target is under ${TARGET:.2f})")

    print("Live tables at which a quota binds")
    for quota, (name, limit) in QUOTAS.items():
        print(f"  {limit * MOVES * MOVE_SECONDS / match[name]:9,.0f}  {quota}")


if __name__ == "__main__":
    main()
