"""The ways to finish a turn that are worth a look, each described in numbers."""

from typing import Final

from zolik.opponents.expert.outlook import Outlook
from zolik.opponents.expert.packings import Packing, grown, unlaid
from zolik.opponents.odds import Unseen, run_makers, run_neighbours, set_makers, set_neighbours
from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.layings import pieces_of
from zolik.opponents.solver.masks import (
    CARDS,
    POINTS,
    Hand,
    bits_of,
    hand_of,
    points_of,
)
from zolik.opponents.solver.pieces import Piece
from zolik.rules.cards import JOKER, Card, Cards
from zolik.rules.view import SeatView

# These caps bound the work of a move.
_MOST_PACKINGS: Final = 90
_LOOKED_AT: Final = 20
_LOOKED_AT_OF_A_KIND: Final = 8


class Candidate:
    """Pieces to lay and a card to shed; with neither, a draw from the stock."""

    def __init__(
        self, pieces: list[Piece], discard: Card | None, opened: bool, features: list[float]
    ) -> None:
        self.pieces = pieces
        self.discard = discard
        self.opened = opened  # afterwards
        self.features = features


class Situation:
    """What the candidates of one move share."""

    def __init__(self, view: SeatView) -> None:
        self.rules = view.rules
        self.unseen = Unseen(view)
        seats = len(view.opened)
        following = (view.seat + 1) % seats
        self.next_is_open = view.opened[following]
        self.discarded = hand_of(view.discards)[0]
        others = [seat for seat in range(seats) if seat != view.seat]
        sizes = [view.hand_sizes[seat] for seat in others if view.opened[seat]]
        smallest = min(sizes) if sizes else 20
        turn = view.turns // seats + 1
        self.features = [
            (seats - 2) / 2,
            len(sizes) / len(others),
            float(not sizes),
            float(self.next_is_open),
            2 / max(1, view.hand_sizes[following]),
            2 / max(1, smallest),
            float(smallest == 2),
            float(smallest <= 3),
            sum(sizes) / len(others) / 5,
            min(turn, 20) / 8,
            self.unseen.jokers / 3,
            max(0, view.rules.opening_round - turn - 1) / 2,
            float(not view.rules.must_discard_last),
            float(view.rules.take_for_new_meld_only),
            (view.rules.opening_points - 42) / 40,
        ]

    def candidates(
        self,
        pieces: list[Piece],
        hand: Hand,
        table: list[Cards],
        opened: bool,
        discards: int,
        only: int = 0,
    ) -> list[Candidate]:
        """A candidate for each of up to `discards` discards; with 0, the one candidate of a draw.

        `hand` and `table` are as they stand once `pieces` are laid. With `only`, that card is the
        one discard, however unlikely.
        """
        once, twice, jokers = hand
        packings = self._packings(hand, table if opened else [], opened)
        fits = swaps = lacking = 0
        for meld in table:
            edges = edges_of(meld)
            fits |= edges.fits
            swaps |= edges.swaps
            lacking |= edges.lacking
        chance = self.unseen.chance
        shared = [len(table) / 5, 4 * chance(fits), 15 * chance(swaps), 6 * chance(lacking)]
        size, points = once.bit_count() + twice.bit_count(), points_of(once) + points_of(twice)
        candidates = []
        cards = [only] if only else self._likely_discards(packings, jokers, fits, discards)
        for card in cards or [0]:
            sheds_joker = discards > 0 and not card
            outlook = Outlook(packings, card, jokers, self.rules)
            kept = once ^ card | twice & card
            features = [
                *self.features,
                *shared,
                *self._use_to_next_player(card, fits, swaps),
                float(not discards),
                (size - (1 if card else 0)) / 5,
                (points - POINTS.get(card, 0)) / 40,
                float(jokers - sheds_joker),
                float((kept & swaps).bit_count()),
                (outlook.loose & fits if not opened else kept & fits).bit_count() / 2,
                *outlook.to_going_out(self.unseen),
            ]
            if not opened:
                features += outlook.to_opening(kept, self.unseen)
            candidates.append(
                Candidate(pieces, JOKER if sheds_joker else CARDS.get(card), opened, features)
            )
        return candidates

    def _use_to_next_player(self, card: int, fits: int, swaps: int) -> list[float]:
        if not card:
            return [0.0] * 9
        in_run = 200 * self.unseen.run_partners(card)
        in_set = 200 * self.unseen.set_partners(card)
        return [
            float(self.next_is_open and card & fits != 0),
            float(self.next_is_open and card & swaps != 0),
            in_run,
            in_set,
            0.0 if self.next_is_open else in_run,
            0.0 if self.next_is_open else (in_run + in_set) * POINTS[card] / 20,
            # The others shed or passed over the pile's cards, so they seldom want similar ones.
            float(card & self.discarded != 0),
            (set_neighbours(card) & self.discarded).bit_count() / 2,
            (run_neighbours(card) & self.discarded).bit_count() / 2,
        ]

    def _packings(self, hand: Hand, table: list[Cards], opened: bool) -> list[Packing]:
        """The fullest packings, and the fullest with no joker and with a clean run."""
        pieces = [piece for piece in pieces_of(hand, table, self.rules) if piece.size]
        start = unlaid(hand, table)
        natural = grown([start], [piece for piece in pieces if piece.jokers <= 0], _MOST_PACKINGS)
        every = grown(natural, [piece for piece in pieces if piece.jokers > 0], _MOST_PACKINGS)
        chosen = _fullest(every, _LOOKED_AT)
        if len(every) > _LOOKED_AT:
            more = _fullest(natural, _LOOKED_AT_OF_A_KIND)
            if not opened:
                more += _fullest([each for each in every if each.clean], _LOOKED_AT_OF_A_KIND)
            chosen += [packing for packing in more if packing not in chosen]
            chosen.sort(key=_fullest_first)
        return chosen if start in chosen else [*chosen, start]

    def _likely_discards(
        self, packings: list[Packing], jokers: int, fits: int, most: int
    ) -> list[int]:
        """The cards outside the best packings that have the fewest partners."""
        if not most:
            return []
        natural = next(packing for packing in packings if packing.jokers >= jokers)
        loose = natural.once
        for packing in packings:
            if packing.left == packings[0].left:
                loose |= packing.once
        cards = bits_of(loose or packings[-1].once)
        if len(cards) <= most:
            return cards
        ranked = sorted(
            [(self._meld_chance_lost(card, natural, fits), -POINTS[card], card) for card in cards]
        )
        return [card for _, _, card in ranked[:most]]

    def _meld_chance_lost(self, card: int, packing: Packing, fits: int) -> float:
        """Roughly, the chance of a meld that is lost with the card."""
        if card & packing.twice:
            return 0.0
        cards, rest = packing.once, packing.once & ~card
        runs = run_makers(cards) & ~run_makers(rest)
        sets = set_makers(cards) & ~set_makers(rest)
        near = (run_neighbours(card) | set_neighbours(card)) & ~cards
        chance = self.unseen.chance
        placed = card & (fits | ~cards) != 0
        return 1.3 * chance(runs) + chance(sets) + 0.1 * chance(near) + (0.05 if placed else 0.0)


def _fullest(packings: list[Packing], most: int) -> list[Packing]:
    return sorted(packings, key=_fullest_first)[:most]


def _fullest_first(packing: Packing) -> int:
    """Of equally full packings, the one with more jokers to spare and more value comes first."""
    return (packing.left * 8 - packing.jokers) * 256 - packing.value
