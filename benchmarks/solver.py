"""The solver beside rummikub-solver: `uv run --group peers python -m benchmarks.solver`.

Both get the same hands of 15 cards, in turns. The peer knows no high ace and has other rules for
jokers, so it is an oracle only for hands without jokers in which no Q-K-A lies.
"""

import argparse
import sys
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Final

from rummikub_solver import MILPSolver, RuleSet, SolverMode

from zolik.opponents.solver import best_melds
from zolik.rules.cards import DECK, JOKER, NATURALS, SUITS, Cards, card_at

SIZE: Final = 15
TIMES_FASTER: Final = 50
WORST_MS: Final = 50


class Peer:
    def __init__(self, jokers: int) -> None:
        self.rules = RuleSet(
            numbers=13, colours=4, repeats=2, jokers=jokers, solver_backend=MILPSolver.HIGHS
        )
        self.tiles = dict(zip((*NATURALS, JOKER), self.rules.tiles, strict=False))

    def question(self, hand: Cards) -> Callable[[], int]:
        """Set up outside the timing."""
        game = self.rules.new_game()
        game.add_rack(*(self.tiles[card] for card in hand))
        game.initial = False

        def most_cards() -> int:
            solution = self.rules.solve(game, SolverMode.TILE_COUNT)
            return len(solution.tiles) if solution else 0

        return most_cards


def most_cards(hand: Cards) -> int:
    return sum(map(len, best_melds(hand)))


def timed(question: Callable[[], int]) -> tuple[int, float]:
    start = process_time()
    answer = question()
    return answer, (process_time() - start) * 1000


def dealt(random: Random, jokers: int) -> Cards:
    return (*random.sample(NATURALS * 2, SIZE - jokers), *[JOKER] * jokers)


def dense(random: Random, jokers: int) -> Cards:
    """From a few neighbouring ranks, in as many suits as fill the hand."""
    suits = random.sample(SUITS, random.randint(1, 4))
    low, span = random.randint(1, 13), -(-random.randint(8, 16) // len(suits))
    kinds = {card_at(height, suit) for suit in suits for height in range(low, low + span)}
    return (*random.sample([c for c in DECK if c in kinds], SIZE - jokers), *[JOKER] * jokers)


def race(title: str, peer: Peer, hands: list[Cards]) -> None:
    ours, theirs = [], []
    for start in range(0, len(hands), 50):  # In turns, so that a busy moment slows both alike.
        ours += [timed(partial(most_cards, hand))[1] for hand in hands[start : start + 50]]
        theirs += [timed(peer.question(hand))[1] for hand in hands[start : start + 50]]
    print(
        f"{title}: median {median(ours):.3f} ms, the peer's {median(theirs):.1f} ms:"
        f" {median(theirs) / median(ours):.0f} times as fast (target {TIMES_FASTER})"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=300, help="of each kind")
    count = parser.parse_args().hands
    if count < 1:
        parser.error("--hands must be at least 1")
    random = Random("solver")

    # First, so that the worst case includes filling the solver's caches.
    hands = [dense(random, 4 - n % 5 // 2) for n in range(10 * count)]
    worst, hand = max((timed(partial(most_cards, hand))[1], hand) for hand in hands)
    print(f"the slowest of {len(hands)} dense hands: {worst:.1f} ms (target {WORST_MS})")
    print("  ", *sorted(hand))

    plain, wild = Peer(0), Peer(4)
    race("no jokers", plain, [dealt(random, 0) for _ in range(count)])
    race("as dealt", wild, [tuple(random.sample(DECK, SIZE)) for _ in range(count)])
    for jokers in (1, 2, 4):
        race(f"{jokers} of 4 jokers", wild, [dealt(random, jokers) for _ in range(count)])

    hands = [make(random, 0) for make in (dealt, dense) for _ in range(count)]
    hands = [
        hand for hand in hands if not any({"Q" + s, "K" + s, "A" + s} <= {*hand} for s in SUITS)
    ]
    for hand in hands:
        if most_cards(hand) != plain.question(hand)():
            sys.exit(f"the peer lays another number of cards from {' '.join(hand)}")
    print(f"the same number of cards as the peer in all {len(hands)} hands")


if __name__ == "__main__":
    main()
