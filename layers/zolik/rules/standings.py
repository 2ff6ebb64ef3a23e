"""A tournament's points and places.

Ties go by means and not by sums, so that neither a bye nor a smaller table settles one.
"""

from collections.abc import Iterable, Sequence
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
    met_in: tuple[int, ...] = ()  # The round, for each of `opponents`.
    gains: tuple[int | None, ...] = ()  # The points of each round; None for one that they missed.
    margin: int = 0  # The sum of `Result.margin`.
    unplayed_wins: int = 0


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
        """The others' mean penalty a deal less one's own, rounded. None for a win unplayed."""
        if not self.deals:
            return None if self.points(at) == POINT else 0
        others = len(self.totals) - 1
        lead = sum(self.totals) - len(self.totals) * self.totals[at]
        return round(Fraction(lead, others * self.deals))


def counted(cards: Scorecards, round_number: int, results: Sequence[Result]) -> Scorecards:
    """With these results of a round. One that is already counted changes nothing."""
    index = {card.player: at for at, card in enumerate(cards)}
    changed = list(cards)
    for result in results:
        for seat, player in enumerate(result.players):
            card = changed[index[player]]
            if card.round < round_number:
                met = [index[other] for other in result.players if other != player]
                missed, margin = round_number - 1 - len(card.gains), result.margin(seat)
                changed[index[player]] = replace(
                    card,
                    points=card.points + result.points(seat),
                    opponents=(*card.opponents, *met),
                    byes=card.byes + (len(result.players) == 1),
                    penalty=card.penalty + result.totals[seat],
                    deals=card.deals + result.deals,
                    round=round_number,
                    met_in=card.met_in + (round_number,) * len(met),
                    gains=(*card.gains, *[None] * missed, result.points(seat)),
                    margin=card.margin + (margin or 0),
                    unplayed_wins=card.unplayed_wins + (margin is None),
                )
    return cards if tuple(changed) == cards else placed(tuple(changed))


def placed(cards: Scorecards) -> Scorecards:
    """By points, then the opponents' strength, then the margin in penalties. Equals share."""
    theirs = [sum(cards[other].points for other in card.opponents) for card in cards]
    usual_win = _usual_win(cards)
    merits = [
        (
            -card.points,
            not (card.points or card.deals),  # Who has not played is not ahead of one who lost.
            -_strength(cards, card),
            -Fraction(card.margin + card.unplayed_wins * usual_win, len(_played(card.gains)) or 1),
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
    last_met = dict(zip(card.opponents, card.met_in, strict=False))  # Format 2 has no rounds.
    since = _played(gain for other, met in last_met.items() for gain in cards[other].gains[met:])
    return Fraction(sum(since), len(since)) if since else Fraction(POINT, 2)


def _usual_win(cards: Scorecards) -> int:
    """The margin that goes with a whole point in this field, by least squares."""
    half = POINT // 2
    above = [card.points - half * (len(_played(card.gains)) + card.unplayed_wins) for card in cards]
    fitted = sum(card.margin * each for card, each in zip(cards, above, strict=True))
    return half * fitted // (sum(each * each for each in above) or 1)


def _played(gains: Iterable[int | None]) -> list[int]:
    return [gain for gain in gains if gain is not None]


def in_order(cards: Scorecards) -> list[Scorecard]:
    return sorted(cards, key=lambda card: card.place)
