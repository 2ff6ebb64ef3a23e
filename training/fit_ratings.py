"""Fit the rating's constants on a league of computer players: `python -m training.fit_ratings`.

Matches are played once, and kept in a file. A season deals them out, in a random order, to accounts
that each play as one of the league's players, start at 1500 and retire after a career of random
length. Constants are judged by the log loss of each pair's result, predicted before the match.
"""

import argparse
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations
from math import log
from pathlib import Path
from random import Random
from statistics import fmean, stdev
from tempfile import gettempdir
from typing import Final

from zolik.opponents.contest import Strategy, play_match, secret_of
from zolik.opponents.levels import Level, choose
from zolik.protocol.views import FIRST_RATING
from zolik.rules.house_rules import rules_of
from zolik.rules.moves import Move
from zolik.rules.scoring import places_of
from zolik.rules.view import SeatView
from zolik.service.careers.elo import FITTED, Constants, Rated, changes, expected

# A level, a weaker one, and the share of its moves that it plays as the weaker.
LEAGUE: Final[tuple[tuple[Level, Level, float], ...]] = (
    ("easy", "easy", 0),
    ("normal", "easy", 0.5),
    ("normal", "normal", 0),
    ("expert", "easy", 0.4),
    ("expert", "normal", 0.5),
    ("expert", "expert", 0),
)
ACCOUNTS_EACH: Final = 2
MEAN_CAREER: Final = 60  # matches
SEASONS: Final = 8
CHOICES: Final[dict[str, Sequence[float]]] = {
    "first_step": range(30, 241, 10),
    "last_step": range(4, 29, 4),  # always under the first
    "halfway": (2, 3, 5, 7, 10, 15, 20, 30),
    "quick_weight": (0.3, 0.4, 0.5, 0.6, 0.7, 0.8),  # always under a classic match
}


@dataclass(frozen=True, slots=True)
class Result:
    quick: bool
    players: list[int]  # by seat, indexes into the league
    places: list[int]


def blend(level: Level, weaker: Level, share: float) -> Strategy:
    def play(view: SeatView, random: Random) -> Move:
        return choose(weaker if random.random() < share else level, view, random)

    return play


def played(n: int) -> Result:
    random = Random(f"league:{n}")
    seats, quick = random.choice((2, 2, 3, 4)), random.random() < 0.5
    players = random.sample([*range(len(LEAGUE))] * ACCOUNTS_EACH, seats)
    rules = rules_of("quick" if quick else "classic", seats)
    match = play_match([blend(*LEAGUE[at]) for at in players], rules, secret_of("league", n), n)
    return Result(quick, players, list(places_of(match.totals)))


def league(matches: int, cache: Path) -> list[Result]:
    lines = cache.read_text().splitlines() if cache.exists() else []
    results = [Result(*json.loads(line)) for line in lines[:matches]]
    with cache.open("a") as file:
        while len(results) < matches:
            results.append(result := played(len(results)))
            print(json.dumps([result.quick, result.players, result.places]), file=file, flush=True)
    return results


def season(results: list[Result], constants: Constants, seed: int) -> Iterator[tuple[int, float]]:
    """For each match, its index and the mean log loss of its pairs."""
    random = Random(seed)
    accounts: dict[tuple[int, int], Rated] = {}
    for index in random.sample(range(len(results)), len(results)):
        result, turn = results[index], random.randrange(ACCOUNTS_EACH)
        keys = [
            (player, (turn + result.players[:seat].count(player)) % ACCOUNTS_EACH)
            for seat, player in enumerate(result.players)
        ]
        table = [
            replace(accounts.get(key, Rated(FIRST_RATING, 0, 0)), place=place)
            for key, place in zip(keys, result.places, strict=True)
        ]
        yield index, fmean(_loss(*pair) for pair in combinations(table, 2))
        moved = changes(table, quick=result.quick, constants=constants)
        for key, before, change in zip(keys, table, moved, strict=True):
            accounts[key] = Rated(before.rating + change, before.matches + 1, 0)
            if random.random() < 1 / MEAN_CAREER:
                del accounts[key]


def _loss(one: Rated, other: Rated) -> float:
    chance = expected(one.rating, other.rating)
    score = 0.5 if one.place == other.place else float(one.place < other.place)
    return -score * log(chance) - (1 - score) * log(1 - chance)


def losses(results: list[Result], constants: Constants) -> list[float]:
    """Of each match, over the seasons."""
    found = [0.0] * len(results)
    for seed in range(SEASONS):
        for index, loss in season(results, constants, seed):
            found[index] += loss / SEASONS
    return found


def fitted(loss_of: Callable[[Constants], float]) -> Constants:
    """One constant at a time, until none improves."""
    known: dict[Constants, float] = {}
    best, before = Constants(first_step=60, last_step=12, halfway=10, quick_weight=0.5), None
    while best != before:
        before = best
        for name, values in CHOICES.items():
            tried = [replace(best, **{name: value}) for value in values]
            known |= {each: loss_of(each) for each in tried if each not in known}
            best = min(tried, key=known.__getitem__)
    return best


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--matches", type=int, default=1200, help="a third of them is held out")
    cache = Path(gettempdir()) / "zolik-league.jsonl"
    parser.add_argument("--cache", type=Path, default=cache, help="delete it when a level changes")
    arguments = parser.parse_args()
    if arguments.matches < 6:
        parser.error("--matches must be at least 6")
    results = league(arguments.matches, arguments.cache)
    held_out, seen = results[: len(results) // 3], results[len(results) // 3 :]
    best = fitted(lambda constants: fmean(losses(seen, constants)))
    for title, constants in (("fitted", best), ("in use", FITTED)):
        found = losses(held_out, constants)
        error = 1.96 * stdev(found) / len(found) ** 0.5
        print(f"{title}: {constants}")
        print(f"  log loss on {len(found)} held-out matches: {fmean(found):.3f} ± {error:.3f}")
    print(f"a coin: {log(2):.3f}")


if __name__ == "__main__":
    main()
