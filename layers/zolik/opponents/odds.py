"""Which cards would help, and how likely they are to come."""

from functools import cache
from typing import Final

from zolik.opponents.solver.masks import (
    ALL_NATURALS,
    LANE,
    LOW_ACES,
    PLACES,
    folded,
    hand_of,
    paired_ranks,
    ranks_of,
    spread,
)
from zolik.rules.cards import DECK, HIGH_ACE, JOKER, LOW_ACE
from zolik.rules.view import SeatView

# In a mask of wanted cards, the first lane's spare bit stands for a joker.
WILD: Final = 1 << LANE - 1
_JOKERS: Final = DECK.count(JOKER)


class Unseen:
    """The cards that lie face down in the stock, or are in other hands."""

    def __init__(self, view: SeatView) -> None:
        seen = [*view.hand, *view.discards]
        if view.bottom:
            seen.append(view.bottom)
        for meld in view.melds:
            seen += meld.cards
        once, twice, jokers = hand_of(seen)
        self.once = ALL_NATURALS & ~twice
        self.twice = ALL_NATURALS & ~once
        self.jokers = max(0, _JOKERS - jokers)
        self.total = max(1, len(DECK) - len(seen))

    def chance(self, wanted: int) -> float:
        """That one unseen card is among the wanted."""
        if not wanted:
            return 0.0
        copies = (wanted & self.once).bit_count() + (wanted & self.twice).bit_count()
        return (copies + (self.jokers if wanted & WILD else 0)) / self.total

    def run_partners(self, card: int) -> float:
        """The chance that two unseen cards make a run with this one."""
        place = spread(card)
        below = self.chance(folded((place & ~LOW_ACES) >> 1))
        above = self.chance(folded(place << 1 & PLACES))
        lower = self.chance(folded(((place & ~LOW_ACES) >> 1 & PLACES) >> 1))
        higher = self.chance(folded((place << 1 & PLACES) << 1))
        middle = 0.0 if place & LOW_ACES else below * above
        return 2 * (lower * below + middle + above * higher)

    def set_partners(self, card: int) -> float:
        """Nearly the chance that two unseen cards make a set with this one."""
        return self.chance(ranks_of(card) * LOW_ACES & ~card) ** 2 * 2 / 3


def run_makers(cards: int) -> int:
    """The cards that make a run with two of these."""
    places = spread(cards)
    below, above = places << 1, places >> 1
    return folded(below & places << 2 | below & above | above & places >> 2)


def set_makers(cards: int) -> int:
    return paired_ranks(cards) * LOW_ACES & ~cards


def run_neighbours(cards: int) -> int:
    """The cards that make two thirds of a run with one of these."""
    places = spread(cards)
    return folded(places << 1 | places >> 1 | places << 2 | places >> 2)


def set_neighbours(cards: int) -> int:
    return ranks_of(cards) * LOW_ACES & ~cards


@cache
def starts_worth(value: int, low_ace_points: int) -> tuple[int, int, int, int]:
    """Where one card, a run of three, a run of four and a set must start to bring `value`."""
    points = [low_ace_points] + [min(height, 10) for height in range(LOW_ACE + 1, HIGH_ACE + 1)]

    def starts(length: int, copies: int) -> int:
        places = range(HIGH_ACE - length + 1)
        rich = [at for at in places if sum(points[at : at + length]) * copies >= value]
        return sum([LOW_ACES << at for at in rich])

    return starts(1, 1), starts(3, 1), starts(4, 1), starts(1, 3) & ALL_NATURALS
