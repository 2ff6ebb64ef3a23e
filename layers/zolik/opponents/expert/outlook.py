"""What the next card could do for a hand: open, go out, or get some cards nearer to it.

This is an estimate for choosing between moves. It looks at the better packings only, and takes it
that a spare joker always finds a place.
"""

from typing import Final

from zolik.opponents.expert.packings import Packing
from zolik.opponents.odds import (
    WILD,
    Unseen,
    run_makers,
    run_neighbours,
    set_makers,
    set_neighbours,
    starts_worth,
)
from zolik.opponents.solver.masks import (
    ALL_NATURALS,
    LOW_ACES,
    folded,
    paired_ranks,
    points_of,
    spread,
)
from zolik.rules.house_rules import Rules

_MOST_GAIN: Final = 5
_HIGH_CARDS: Final = (0b111111 << 8) * LOW_ACES  # nines to aces


class Outlook:
    """A hand's prospects once it sheds `discard` (0 for none). The fullest packing comes first."""

    def __init__(self, packings: list[Packing], discard: int, jokers: int, rules: Rules) -> None:
        self.discard = discard
        self.rules = rules
        self.packings = [packing for packing in packings if packing.once & discard == discard]
        fullest = self.packings[0]
        self.left = fullest.left - (1 if discard else 0)  # cards that fit nowhere
        self.dead = self.kept(fullest)
        natural = next(packing for packing in self.packings if packing.jokers >= jokers)
        self.loose = self.kept(natural)  # cards that fit nowhere without a joker
        self.natural_value = natural.value
        self.twins = natural.twice & ~discard
        self.gains = [0] * (_MOST_GAIN + 1)  # at n: the cards with which n more could be laid
        self.out = 0  # the cards with which the hand goes out
        must_discard = rules.must_discard_last
        for packing in self.packings:
            if packing.left - fullest.left < _MOST_GAIN - 1:
                self._add_helpful_cards(packing, packing.left - fullest.left, must_discard)
        for gain in range(_MOST_GAIN - 1, 0, -1):
            self.gains[gain] |= self.gains[gain + 1]

    def kept(self, packing: Packing) -> int:
        return packing.once ^ self.discard | packing.twice & self.discard

    def _add_helpful_cards(self, packing: Packing, excess: int, must_discard: bool) -> None:
        cards = self.kept(packing)
        places = spread(cards)
        below, above = places << 1, places >> 1
        two_below, two_above = below & places << 2, above & places >> 2
        one = folded(packing.below | packing.above) | packing.lacking
        two = folded(packing.below & below | packing.above & above)
        if packing.jokers:
            one |= folded(packing.below >> 1 | packing.above << 1)
            two |= run_neighbours(cards) | set_neighbours(cards)
        three = folded(two_below | below & above | two_above)
        three |= paired_ranks(cards) * LOW_ACES & ~cards
        four = folded(two_below & above | below & two_above)
        left = self.left + excess
        if left == 0:
            self.out = ALL_NATURALS | WILD
        # One more card may be laid if a joker can be the last discard, or none is needed.
        spare = 1 if packing.jokers or not must_discard else 0
        five = folded(two_below & two_above)
        for laid, wanted in enumerate([0, one | WILD, two, three, four, five]):
            if wanted:
                helpful = wanted | WILD | packing.swaps
                if laid > excess:
                    self.gains[laid - excess] |= helpful
                if left <= laid <= left + spare:
                    self.out |= helpful

    def to_going_out(self, unseen: Unseen) -> list[float]:
        loose, left = self.loose, self.left
        in_runs = loose & run_neighbours(loose)
        in_sets = loose & paired_ranks(loose) * LOW_ACES
        out = unseen.chance(self.out)
        return [
            left / 5,
            float(left <= 1),
            float(left <= 2),
            float(left <= 3),
            float(left <= 4),
            points_of(self.dead) / 40,
            (loose.bit_count() + self.twins.bit_count()) / 5,
            self.twins.bit_count() / 2,
            (loose & ~in_runs & ~in_sets).bit_count() / 3,
            in_runs.bit_count() / 3,
            4 * min(out, 0.5),
            out,
            3 * unseen.chance(self.gains[1]),
            4 * unseen.chance(self.gains[2]),
            5 * unseen.chance(self.gains[3]),
            10 * unseen.chance(self.gains[4]),
            5 * unseen.chance(run_makers(loose)),
            5 * unseen.chance(set_makers(loose)),
            2 * unseen.chance(run_neighbours(loose) & ~loose),
            3 * unseen.chance(set_neighbours(loose)),
        ]

    def to_opening(self, cards: int, unseen: Unseen) -> list[float]:
        """`cards` are all the natural cards that the hand keeps."""
        needed, low_ace = self.rules.opening_points, self.rules.low_ace_points
        opens = enough = value = 0
        clean_value = -1
        for packing in self.packings:
            value = max(value, packing.value)
            runs, others = self._cards_that_open(packing, max(0, needed - packing.value), low_ace)
            enough |= runs | others
            opens |= runs
            if packing.clean:
                clean_value = max(clean_value, packing.value)
                opens |= others
        clean, ready = clean_value >= 0, clean_value >= needed
        makers = run_makers(cards)
        return [
            float(clean),
            float(ready),
            max(0, needed - value) / 30,
            max(0, needed - clean_value) / 30 if clean else 0.0,
            0.0 if ready else 5 * unseen.chance(opens),
            0.0 if value >= needed else 5 * unseen.chance(enough),
            0.0 if clean else 5 * unseen.chance(makers),
            0.0 if clean else 2 * unseen.chance(run_neighbours(cards) & ~cards & ~makers),
            5 * unseen.chance(run_makers(self.loose) & _HIGH_CARDS),
            5 * unseen.chance(set_makers(self.loose) & _HIGH_CARDS),
            3 * unseen.chance(run_neighbours(self.loose) & ~self.loose & _HIGH_CARDS),
            4 * unseen.chance(set_neighbours(self.loose) & _HIGH_CARDS),
            self.natural_value / 40,
            10 * unseen.chance(self.gains[3] & ~opens & makers),
        ]

    def _cards_that_open(self, packing: Packing, lacking: int, low_ace: int) -> tuple[int, int]:
        """The cards that bring what the opening lacks: by a new clean run, and in other ways."""
        single, of_three, of_four, sets = starts_worth(lacking, low_ace)
        cards = self.kept(packing)
        places = spread(cards)
        first, second, third, fourth = places, places >> 1, places >> 2, places >> 3
        runs = folded(
            of_three & second & third
            | (of_three & first & third) << 1
            | (of_three & first & second) << 2
            | (of_four & first & third & fourth) << 1
            | (of_four & first & second & fourth) << 2
        )
        others = folded((packing.below | packing.above) & single) | packing.lacking & single
        others |= set_makers(cards) & sets
        if packing.jokers:
            others |= (run_neighbours(cards) | set_neighbours(cards)) & sets
        return runs, others | WILD if runs or others else 0
