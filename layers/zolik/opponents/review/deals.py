"""The review of one deal."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Final

from zolik.opponents.facts import explain
from zolik.opponents.facts.sentences import Fact, in_english
from zolik.opponents.review.verdict import judge
from zolik.rules.cards import JOKER
from zolik.rules.match import Match, Played
from zolik.rules.moves import Move
from zolik.rules.view import view_of

MOST_MISTAKES: Final = 30  # Of a deal, so that its review fits a frame.


@dataclass(slots=True)
class Tally:
    seat: int
    jokers: int
    decisions: int = 0
    lost: float = 0.0


@dataclass(frozen=True, slots=True)
class Mistake:
    n: int
    deal: int
    seat: int
    cost: float
    better: Move
    facts: tuple[Fact, ...]

    @property
    def reason(self) -> str:
        return in_english(self.facts)


@dataclass(frozen=True, slots=True)
class Review:
    players: list[Tally]
    mistakes: list[Mistake]


def review_deal(match: Match, moves: Sequence[Played], nobodys: Collection[int]) -> Review:
    """`nobodys` numbers the moves that a computer made in a person's seat."""
    players = [Tally(seat, 0) for seat in range(match.position.seats)]
    mistakes: list[Mistake] = []
    if not moves:
        return Review(players, mistakes)
    drawn = match.cards_drawn(moves)
    for before, entry in zip(match.before_each(moves), moves, strict=True):
        if entry is moves[0]:
            for each, hand in zip(players, before.position.hands, strict=True):
                each.jokers = hand.count(JOKER)
        player = players[entry.seat]
        player.jokers += drawn.get(entry.n, entry.card) == JOKER
        if entry.timeout or entry.n in nobodys:
            continue
        view = view_of(before, entry.seat)
        verdict = judge(view, entry.move)
        cost = round(verdict.cost, 1)
        player.decisions += 1
        player.lost = round(player.lost + cost, 1)
        if verdict.is_mistake:
            facts = explain(view, verdict.better, entry.move)
            mistakes.append(Mistake(entry.n, entry.deal, entry.seat, cost, verdict.better, facts))
    costliest = sorted(mistakes, key=lambda each: -each.cost)[:MOST_MISTAKES]
    return Review(players, sorted(costliest, key=lambda each: each.n))
