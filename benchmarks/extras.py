"""The price on AWS of what goes on beside rated matches, counted as in `cost`.

python -m benchmarks.extras

Computers and reviews think, so a guest is also charged the processor time that they took here.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory
from typing import Final

from benchmarks import folder
from benchmarks.caller import Caller
from benchmarks.cost import MOVE_SECONDS, MOVES, Evening, dollars
from benchmarks.usage import Usage
from infra import ROOT

GUESTS: Final = 20
DEALS: Final = 4  # Of the quick game, which the front page deals.
MEMBERS: Final = 8
LINES: Final = 100
METRIC_DOLLARS: Final = 0.30  # A month.


@contextmanager
def priced(evening: Evening, prices: list[float]) -> Iterator[None]:
    before = evening.usage.used.copy()
    yield
    prices.append(dollars(evening.usage.used - before))


def guests(evening: Evening) -> dict[str, float]:
    usage = evening.usage
    matches: list[float] = []
    reviews: list[float] = []
    for number in range(GUESTS):
        with priced(evening, matches):
            began, guest = usage.time, evening.connect(f"{number:032x}", is_guest=True)
            rules = {"deals": DEALS, "step_seconds": None}
            reply = evening.ask(guest, "practice", seats=2, rules=rules)
            usage.pushed[guest.events.id] = reply
            evening.play_out([guest])
            usage.used["minutes"] += (usage.time - began) // 60_000
        view = json.loads(usage.pushed[guest.events.id])["view"]
        with priced(evening, reviews):
            for deal in range(1, view["deal"] + 1):
                evening.ask(guest, "get_review", table=view["table"], deal=deal)
    return {"a new guest's quick match": mean(matches), "its review": mean(reviews)}


def room(evening: Evening) -> dict[str, float]:
    members = [evening.connect(f"{number:035}r") for number in range(MEMBERS)]
    made = json.loads(evening.ask(members[0], "create_room", name="Room"))["room"]
    for member in members[1:]:
        evening.ask(member, "join_room", code=made["code"])
    talk: list[float] = []
    with priced(evening, talk):
        for number in range(LINES):
            evening.wait(60)
            evening.ask(members[number % MEMBERS], "say", room=made["id"], text="x" * 40)
        for member in members:
            evening.ask(member, "get_talk", room=made["id"])
    alone, watched = (_a_move(evening, made["id"], members, watchers) for watchers in (0, 1))
    return {
        f"{LINES} lines of talk, with {MEMBERS} members online": talk[0],
        f"a watcher of {MOVES} moves": MOVES * (watched - alone)
        + dollars(Counter(minutes=MOVES * MOVE_SECONDS // 60)),
    }


def _a_move(evening: Evening, room: str, members: list[Caller], watchers: int) -> float:
    """Its mean price in a classic match of that room."""
    host, other, *rest = members
    code = json.loads(evening.ask(host, "create_table", seats=2, room=room))["code"]
    evening.ask(other, "join_table", code=code)
    table = json.loads(evening.ask(host, "hello"))["view"]["table"]
    for watcher in rest[:watchers]:
        evening.ask(watcher, "watch", table=table)
    for player in (host, other):
        evening.usage.pushed[player.events.id] = evening.ask(player, "sync", table=table)
    evening.moves.clear()
    evening.play_out([host, other])
    return mean(map(dollars, evening.moves[:-1]))


def custom_metrics() -> set[str]:
    sources = (*ROOT.glob("layers/**/*.py"), *ROOT.glob("functions/**/*.py"))
    code = "".join(file.read_text("utf-8") for file in sources)
    return set(re.findall(r'\.count\("([A-Z]\w+)"\)', code))


def main() -> None:
    with TemporaryDirectory() as data, folder.opened(Path(data)) as (platform, _):
        prices = guests(Evening(Usage(platform.store, charges_thinking=True)))
        prices |= room(Evening(Usage(platform.store, seed=1)))
    print("Dollars for 1,000")
    for name, price in prices.items():
        print(f"  {1000 * price:6.2f}  {name}")
    count = len(custom_metrics())
    print(f"{count} custom metrics: at most ${count * METRIC_DOLLARS:.2f} a month")


if __name__ == "__main__":
    main()
