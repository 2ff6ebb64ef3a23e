"""A tournament's points and places."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Final, TypeAlias

# Points are counted in twelfths, which halves over one, two or three opponents all divide.
POINT: Final = 12


@dataclass(frozen=True, slots=True)
class Scorecard:
    player: str
    points: int = 0
    opponents: tuple[int, ...] = ()  # By their place in the list of cards, which only grows.
    byes: int = 0
    penalty: int = 0
    deals: int = 0
    round: int = 0  # The last that is counted here.
    opponents_points: int = 0
    place: int = 1


Scorecards: TypeAlias = tuple[Scorecard, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """Of one table. A bye is a table of one, and a table that nobody came to is empty."""

    players: tuple[str, ...]
    places: tuple[int, ...]
    totals: tuple[int, ...]
    deals: int

    def points(self, at: int) -> int:
        others = [place for seat, place in enumerate(self.places) if seat != at]
        halves = sum(2 * (place > self.places[at]) + (place == self.places[at]) for place in others)
        return POINT * halves // (2 * len(others)) if others else POINT


def counted(cards: Scorecards, round_number: int, results: Sequence[Result]) -> Scorecards:
    """With these results of a round. One that is already counted changes nothing."""
    index = {card.player: at for at, card in enumerate(cards)}
    changed = list(cards)
    for result in results:
        for seat, player in enumerate(result.players):
            card = changed[index[player]]
            if card.round < round_number:
                met = (index[other] for other in result.players if other != player)
                changed[index[player]] = replace(
                    card,
                    points=card.points + result.points(seat),
                    opponents=(*card.opponents, *met),
                    byes=card.byes + (len(result.players) == 1),
                    penalty=card.penalty + result.totals[seat],
                    deals=card.deals + result.deals,
                    round=round_number,
                )
    return cards if tuple(changed) == cards else placed(tuple(changed))


def placed(cards: Scorecards) -> Scorecards:
    """By points, then opponents' points, then fewer penalty points a deal. Equals share."""
    theirs = [sum(cards[other].points for other in card.opponents) for card in cards]
    merits = [
        # Who has no deal scored has shown no low penalty, and comes after those who have.
        (-card.points, -opponents, not card.deals, Fraction(card.penalty, card.deals or 1))
        for card, opponents in zip(cards, theirs, strict=True)
    ]
    places: dict[object, int] = {}
    for place, merit in enumerate(sorted(merits), 1):
        places.setdefault(merit, place)
    return tuple(
        replace(card, opponents_points=opponents, place=places[merit])
        for card, opponents, merit in zip(cards, theirs, merits, strict=True)
    )


def in_order(cards: Scorecards) -> list[Scorecard]:
    return sorted(cards, key=lambda card: card.place)
