"""A tournament's points and places.

Ties go by means and not by sums, so that neither a bye nor a smaller table settles one.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from statistics import median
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
    # For each of `opponents`: their points, and their rounds played, once that table was counted.
    parted_at: tuple[tuple[int, int], ...] = ()
    margins: tuple[int | None, ...] = ()  # `Result.margin`, for each round played.


Scorecards: TypeAlias = tuple[Scorecard, ...]


@dataclass(frozen=True, slots=True)
class Result:
    """Of one table. A bye is a table of one, and a table that nobody came to is empty."""

    players: tuple[str, ...]
    places: tuple[int, ...]
    totals: tuple[int, ...]
    deals: int
    absent: tuple[int, ...] = ()  # The seats whose players were never there.

    def points(self, at: int) -> int:
        if at in self.absent:
            return 0
        own = self.places[at]
        halves = [
            2 if place > own or seat in self.absent else place == own
            for seat, place in enumerate(self.places)
            if seat != at
        ]
        return POINT * sum(halves) // (2 * len(halves)) if halves else POINT

    def margin(self, at: int) -> int | None:
        """The others' mean penalty a deal less one's own, in twelfths. None for a win unplayed."""
        if not self.deals:
            return None if self.points(at) == POINT else 0
        others = len(self.totals) - 1
        lead = sum(self.totals) - len(self.totals) * self.totals[at]
        return round(Fraction(POINT * lead, others * self.deals))


def counted(cards: Scorecards, round_number: int, results: Sequence[Result]) -> Scorecards:
    """With these results of a round. One that is already counted changes nothing."""
    index = {card.player: at for at, card in enumerate(cards)}
    changed = list(cards)
    for result in results:
        for seat, player in enumerate(result.players):
            card = changed[index[player]]
            if card.round < round_number:
                met = [(at, index[each]) for at, each in enumerate(result.players) if at != seat]
                parted_at = (
                    (cards[other].points + result.points(at), len(cards[other].margins) + 1)
                    for at, other in met
                )
                changed[index[player]] = replace(
                    card,
                    points=card.points + result.points(seat),
                    opponents=(*card.opponents, *(other for _, other in met)),
                    parted_at=(*card.parted_at, *parted_at),
                    margins=(*card.margins, result.margin(seat)),
                    byes=card.byes + (len(result.players) == 1),
                    penalty=card.penalty + result.totals[seat],
                    deals=card.deals + result.deals,
                    round=round_number,
                )
    return cards if tuple(changed) == cards else placed(tuple(changed))


def placed(cards: Scorecards) -> Scorecards:
    """By points, then the opponents' strength, then the margin in penalties. Equals share."""
    theirs = [sum(cards[other].points for other in card.opponents) for card in cards]
    leads = [margin for card in cards for margin in card.margins if margin and margin > 0]
    usual_win = round(median(leads or [0]))
    merits = [
        (
            -card.points,
            not (card.points or card.deals),  # Who has not played is not ahead of one who lost.
            -_strength(cards, card),
            -_mean([usual_win if margin is None else margin for margin in card.margins]),
        )
        for card in cards
    ]
    places: dict[object, int] = {}
    for place, merit in enumerate(sorted(merits), 1):
        places.setdefault(merit, place)
    return tuple(
        replace(card, opponents_points=opponents, place=places[merit])
        for card, opponents, merit in zip(cards, theirs, merits, strict=True)
    )


def _strength(cards: Scorecards, card: Scorecard) -> Fraction:
    """The opponents' mean points in the rounds since they last met this player.

    Earlier rounds would not do. Players are paired by points, so whoever was low enough for a bye
    or for the smaller table has met only those who had started badly too.
    """
    points = rounds = 0
    for other, (had, played) in dict(zip(card.opponents, card.parted_at, strict=False)).items():
        points += cards[other].points - had
        rounds += len(cards[other].margins) - played
    return Fraction(points, rounds) if rounds else Fraction(POINT, 2)


def _mean(values: Sequence[int]) -> Fraction:
    return Fraction(sum(values), len(values) or 1)


def in_order(cards: Scorecards) -> list[Scorecard]:
    return sorted(cards, key=lambda card: card.place)
