"""How long pairing takes in the ninth round of a tournament, and in its slowest round.

python -m benchmarks.pairing
"""

from collections import defaultdict
from collections.abc import Iterator
from random import Random
from time import perf_counter
from typing import Final

from zolik.rules.pairing import pair

ROUNDS: Final = 9
TARGET_SECONDS: Final = 2
# The small fields are there because repeats are hardest to avoid in them.
FIELDS: Final = (17, 25, 41, 1001, 2000)


def seconds_by_round(field: int, seats: int) -> Iterator[float]:
    random = Random(field)
    points = {f"player-{i}": 0.0 for i in range(field)}
    met: dict[str, set[str]] = defaultdict(set)
    byes: dict[str, int] = defaultdict(int)
    for _ in range(ROUNDS):
        ranked = sorted(points, key=lambda player: -points[player])
        start = perf_counter()
        tables = pair(ranked, seats, met, byes)
        yield perf_counter() - start
        for table in tables:
            byes[table[0]] += len(table) == 1
            for beaten, player in enumerate(random.sample(table, len(table))):
                points[player] += beaten / (len(table) - 1) if len(table) > 1 else 1
                met[player] |= set(table) - {player}


def main() -> None:
    print(f"Pairing (target: under {TARGET_SECONDS} s for 1,000 entrants)")
    print("entrants  seats  ninth round  slowest round")
    for field in FIELDS:
        for seats in 2, 3, 4:
            times = [1000 * seconds for seconds in seconds_by_round(field, seats)]
            print(f"{field:8}  {seats:5}  {times[-1]:8.1f} ms  {max(times):10.1f} ms")


if __name__ == "__main__":
    main()
