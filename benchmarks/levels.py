"""The levels against each other and against strangers, in classic matches on mirrored deals."""

import argparse
from dataclasses import dataclass, field
from random import Random
from statistics import fmean
from time import process_time
from typing import Final

from benchmarks.strangers import STRANGERS
from zolik.opponents.contest import Strategy, interval, play_match, seatings, secret_of
from zolik.opponents.levels import STRATEGIES
from zolik.rules.house_rules import CLASSIC
from zolik.rules.moves import Move
from zolik.rules.scoring import places_of
from zolik.rules.view import SeatView

PLAYERS: Final[dict[str, Strategy]] = {str(level): play for level, play in STRATEGIES.items()}
PLAYERS.update(STRANGERS)
# The player, its opponent, the seats, and the share of the matches that it should win.
CONTESTS: Final = (
    ("normal", "easy", 2, 0.75),
    ("expert", "normal", 2, 0.75),
    ("expert", "normal", 4, 0.35),
    *(("expert", stranger, 2, 0.75) for stranger in STRANGERS),
)
EASY_GOES_OUT: Final = 0.2
MEAN_MS: Final = 10
WORST_MS: Final = 150


@dataclass
class Timed:
    strategy: Strategy
    milliseconds: list[float] = field(default_factory=list)

    def __call__(self, view: SeatView, random: Random) -> Move:
        start = process_time()
        move = self.strategy(view, random)
        self.milliseconds.append((process_time() - start) * 1000)
        return move


def share(count: int, of: int, target: float) -> str:
    low, high = interval(count, of)
    verdict = "met" if count / of >= target else "MISSED"
    return f"{count / of:.1%} of {of} ({low:.1%} to {high:.1%}; target {target:.0%}: {verdict})"


def contest(
    player: Strategy, opponent: str, seats: int, target: float, matches: int, seed: str
) -> str:
    wins = 0
    deals: list[tuple[int, float]] = []  # the player's penalty, and the others' mean
    for n, order in seatings(seats, matches):
        seated = [PLAYERS[opponent] if index else player for index in order]
        match, seat = play_match(seated, CLASSIC, secret_of(seed, n), n), order.index(0)
        places = places_of(match.totals)
        wins += places[seat] == 1 and places.count(1) == 1
        deals += [(row[seat], (sum(row) - row[seat]) / (seats - 1)) for row in match.scores]
    own, others = (fmean(column) for column in zip(*deals, strict=True))
    line = f"wins {share(wins, matches, target)}; penalty a deal {own:.1f} to {others:.1f}"
    if opponent == "easy":
        outs = sum(not theirs for _, theirs in deals)
        line += f"\neasy goes out in {share(outs, len(deals), EASY_GOES_OUT)}"
    return line


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=60, help="in each contest")
    parser.add_argument("--seed", default="benchmark")
    parser.add_argument("--seats", type=int, choices=(2, 4), help="only the contests of so many")
    arguments = parser.parse_args()
    if arguments.matches < 1:
        parser.error("--matches must be at least 1")
    expert = Timed(PLAYERS["expert"])
    for name, opponent, seats, target in CONTESTS:
        if arguments.seats not in (None, seats):
            continue
        player = expert if name == "expert" else PLAYERS[name]
        line = contest(player, opponent, seats, target, arguments.matches, arguments.seed)
        print(f"{name} against {seats - 1} {opponent}: {line}", flush=True)
    times = expert.milliseconds
    print(
        f"an expert move: {fmean(times):.1f} ms on average (target {MEAN_MS}),"
        f" {max(times):.0f} ms at worst (target {WORST_MS}), of {len(times)}"
    )


if __name__ == "__main__":
    main()
