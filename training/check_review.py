"""Check that the review is right: `uv run python -m training.check_review`.

It plays flagged moments out both ways in the twin, ranks the levels by the points that they lose,
and times a deal's review. It needs a C++20 compiler.
"""

import argparse
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count, groupby, pairwise
from pathlib import Path
from random import Random
from statistics import fmean
from tempfile import TemporaryDirectory
from time import process_time
from typing import Final

from training.tune_expert import saved_networks
from training.twin import Twin
from training.twin.play_outs import gaps_after
from zolik.opponents.contest import play_match, secret_of
from zolik.opponents.expert import network
from zolik.opponents.levels import STRATEGIES, Level
from zolik.opponents.options import sensible_moves
from zolik.opponents.review.deals import review_deal
from zolik.opponents.review.verdict import judge
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.moves import Move
from zolik.rules.view import SeatView, view_of

PAIRS: Final = 48  # Of play-outs, for each moment.
SLIPS: Final = 0.2
TABLES: Final[tuple[tuple[Level, ...], ...]] = (
    ("easy", "normal"),
    ("normal", "expert"),
    ("easy", "normal", "expert"),
    ("easy", "normal", "expert", "normal"),
)


@dataclass(frozen=True, slots=True)
class Moment:
    played: str  # The move's type.
    cost: float
    gain: float  # Of the better move, in the play-outs.


def careless(view: SeatView, random: Random) -> Move:
    """Now and then it makes any move at all, as no level does and people do."""
    slips = random.random() < SLIPS
    return random.choice(sensible_moves(view)) if slips else STRATEGIES["normal"](view, random)


def moments(twin: Twin, seats: int, seed: str) -> Iterator[Moment]:
    """The flagged moves of endless deals between `easy`, `normal` and careless players."""
    random = Random(seed)
    for n in count():
        players = random.choices([STRATEGIES["easy"], STRATEGIES["normal"], careless], k=seats)
        match = play_match(players, Rules(deals=1), secret_of(seed, n), n)
        for before, entry in zip(match.before_each(match.log), match.log, strict=True):
            view = view_of(before, entry.seat)
            if (verdict := judge(view, entry.move)).is_mistake:
                cards = random.getrandbits(48)
                better, played = (
                    gaps_after(twin, view, move, cards, PAIRS)
                    for move in (verdict.better, entry.move)
                )
                yield Moment(entry.move.type, verdict.cost, float((better - played).mean()))


def ratio_of(found: list[Moment]) -> tuple[float, float]:
    """The real gain over the stated cost, and how far its 95% interval reaches either way."""
    stated = sum(each.cost for each in found)
    ratio = sum(each.gain for each in found) / stated
    return ratio, 1.96 * sum((each.gain - ratio * each.cost) ** 2 for each in found) ** 0.5 / stated


def played_out(twin: Twin, seats: int, seed: str, within: float) -> list[Moment]:
    found: list[Moment] = []
    endless = moments(twin, seats, seed)
    while len(found) < 100 or ratio_of(found)[1] > within:
        found += [next(endless) for _ in range(20)]
    return found


def ranked(levels: tuple[Level, ...], seed: str, n: int) -> tuple[bool, list[float]]:
    """Whether a classic match's review ranks its players rightly, and each deal's CPU seconds."""
    seated = [*levels[n % len(levels) :], *levels[: n % len(levels)]]
    match = play_match([STRATEGIES[level] for level in seated], CLASSIC, secret_of(seed, n), n)
    lost, seconds = [0.0] * len(seated), []
    for _, moves in groupby(match.log, key=lambda entry: entry.deal):
        start = process_time()
        for player in review_deal(match, list(moves), ()).players:
            lost[player.seat] += player.lost
        seconds.append(process_time() - start)
    by_level = [
        [points for points, each in zip(lost, seated, strict=True) if each == level]
        for level in dict.fromkeys(levels)
    ]
    return all(min(weaker) > max(stronger) for weaker, stronger in pairwise(by_level)), seconds


def _report_costs(seed: str, within: float) -> None:
    with TemporaryDirectory() as folder:
        twin = Twin(Path(folder))
        for four in (False, True):
            twin.use(saved_networks(Path(network.__file__).with_name(network.WEIGHTS), four), four)
        for seats in (2, 3, 4):
            kinds = defaultdict(list, all=played_out(twin, seats, seed, within))
            for each in kinds["all"]:
                kinds[each.played].append(each)
            for kind, found in kinds.items():
                ratio, reach = ratio_of(found)
                line = f"{ratio:.2f} ± {reach:.2f} of {fmean(each.cost for each in found):.1f}"
                print(f"{seats} seats, {len(found)} moments ({kind}): {line} points", flush=True)


def _report_ranks(seed: str, matches: int) -> None:
    for levels in TABLES:
        results = [ranked(levels, seed, n) for n in range(matches)]
        right = sum(is_right for is_right, _ in results)
        seconds = [each for _, deals in results for each in deals]
        time = f"a deal takes {fmean(seconds):.2f} s, at worst {max(seconds):.2f}"
        print(f"{', '.join(levels)}: ranked rightly in {right} of {matches}; {time}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", default="check", help='"fit" set the constants of the review')
    parser.add_argument("--within", type=float, default=0.05, help="the ratio's 95%% interval")
    parser.add_argument("--matches", type=int, default=50, help="at each table, for the ranks")
    arguments = parser.parse_args()
    _report_costs(arguments.seed, arguments.within)
    _report_ranks(arguments.seed, arguments.matches)


if __name__ == "__main__":
    main()
