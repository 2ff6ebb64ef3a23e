"""The exact search for the pieces that leave the least in a hand.

It settles the lowest card first: the card goes into one of its pieces, or stays. A branch ends when
it costs as much as the best answer so far, or reaches a state that was reached as cheaply before.
"""

from typing import Final

from zolik.opponents.solver.masks import POINTS, Hand
from zolik.opponents.solver.pieces import Piece
from zolik.rules.cards import JOKER_PENALTY

# A card left in hand costs this and its points, so that no points outweigh a card.
_CARD: Final = 1000
_NEVER: Final = 1_000_000
_MOST_VALUE: Final = 10
# In `marks`, this bit says that no clean run is needed any more; the others are the used slots.
_CLEAN: Final = 1


class Search:
    """One question about one hand. Set the attributes that apply, then call `best`."""

    def __init__(self, hand: Hand, pieces: list[Piece]) -> None:
        self.by_value = False  # among equally many cards: the most value, not the most penalty
        self.needs_clean_run = False
        self.needs_value = 0
        self.keeps_card = False
        self.most_jokers_left = hand[2]
        self.one_of: list[Piece] | None = None  # pieces of which the answer must hold one

        self._hand = hand
        self._pieces = pieces
        self._by_lowest: dict[int, list[Piece]] = {}
        self._freeing = 0  # the cards that can free a joker
        self._seen: dict[tuple[int, int, int, int, int, bool], int] = {}
        self._path: list[Piece] = []
        self._answer: list[Piece] | None = None
        self._bound = _NEVER

    def best(self) -> list[Piece] | None:
        """The most cards, then the most points; None if nothing meets the conditions."""
        if self.one_of == []:
            return None
        if self.needs_clean_run and not [piece for piece in self._pieces if piece.clean]:
            return None
        usable = 0
        for piece in self._pieces:
            usable |= piece.cards
            self._by_lowest.setdefault(piece.cards & -piece.cards, []).append(piece)
            if piece.jokers < 0:
                self._freeing |= piece.cards
        for rivals in self._by_lowest.values():
            if len(rivals) > 1:
                rivals.sort(key=_search_order)
        once, twice, jokers = self._hand
        cost = (once & ~usable).bit_count() * _CARD + (twice & ~usable).bit_count() * _CARD
        once, twice = once & usable, twice & usable
        marks = 0 if self.needs_clean_run else _CLEAN
        if self.one_of is None:
            self._visit(once, twice, jokers, marks, self.needs_value, cost)
        else:
            self._try(self.one_of, once, twice, jokers, marks, self.needs_value, cost)
        return self._answer

    def _visit(self, once: int, twice: int, jokers: int, marks: int, need: int, cost: int) -> None:
        if not once:
            self._finish(jokers, marks, need, cost)
            return
        # A way that has kept no card yet is cheaper, but may end with nothing to discard. So it
        # counts as another state, and never cuts off a dearer way that has kept one.
        state = (once, twice, jokers, marks, need, self.keeps_card and cost < _CARD)
        if self._seen.get(state, _NEVER) <= cost:
            return
        self._seen[state] = cost
        card = once & -once
        rivals = self._by_lowest.get(card)
        if rivals is not None:
            self._try(rivals, once, twice, jokers, marks, need, cost)
        cost += _CARD + POINTS[card]
        if cost < self._bound:
            self._visit(once ^ card | twice, twice & ~card, jokers, marks, need, cost)

    def _try(
        self,
        pieces: list[Piece],
        once: int,
        twice: int,
        jokers: int,
        marks: int,
        need: int,
        cost: int,
    ) -> None:
        for piece in pieces:
            cards = piece.cards
            if cards & once != cards or piece.slot & marks or piece.twins & ~twice:
                continue
            left = jokers - piece.jokers
            rest, twins = (once ^ cards | twice) ^ piece.twins, twice & ~cards
            # Swaps are played first, so a joker may be used before the search gets to its swap.
            if left < 0 and left + self._freeable(rest, twins) < 0:
                continue
            dearer = cost
            if self.by_value:
                dearer += piece.points + piece.jokers * _MOST_VALUE - piece.value
            if dearer < self._bound:
                self._path.append(piece)
                marked = marks | piece.slot | (_CLEAN if piece.clean else 0)
                lacking = need - piece.value if need > piece.value else 0
                self._visit(rest, twins, left, marked, lacking, dearer)
                self._path.pop()

    def _freeable(self, once: int, twice: int) -> int:
        if not self._freeing:
            return 0
        return (once & self._freeing).bit_count() + (twice & self._freeing).bit_count()

    def _finish(self, jokers: int, marks: int, need: int, cost: int) -> None:
        if need or not marks & _CLEAN:
            return
        kept = 1 if self.keeps_card and cost < _CARD else 0
        lone = []
        for piece in self._by_lowest.get(0, []):  # Jokers that are laid off alone.
            if piece.jokers <= jokers - kept and not piece.slot & marks:
                lone.append(piece)
                jokers -= piece.jokers
                marks |= piece.slot
        cost += jokers * (_CARD + (_MOST_VALUE if self.by_value else JOKER_PENALTY))
        if kept <= jokers <= self.most_jokers_left and cost < self._bound:
            self._answer = self._path + lone
            # It does not matter which card is left for the last discard.
            self._bound = 0 if self.keeps_card and cost < 2 * _CARD else cost


def _search_order(piece: Piece) -> int:
    """An order that finds a good answer early. Of lone jokers, two on one run come first."""
    return 3 * piece.jokers - 2 * piece.size if piece.size else -piece.jokers
