"""What the rules ask of a seat's `take` or `lay`, and the move that a choice of pieces makes.

One move is always enough: whatever several moves of a turn can lay, their plays can as one.
"""

from collections.abc import Sequence

from zolik.opponents.solver.lay_offs import lay_offs, most_jokers_freed
from zolik.opponents.solver.masks import BITS, Hand, hand_of
from zolik.opponents.solver.pieces import NEW, Piece, joined, new_melds
from zolik.opponents.solver.search import Search
from zolik.rules.cards import JOKER, SUITS, Cards
from zolik.rules.house_rules import Rules
from zolik.rules.moves import Lay, NewMeld, Play, Swap, Take
from zolik.rules.view import SeatView


def pieces_of(hand: Hand, table: Sequence[Cards], rules: Rules) -> list[Piece]:
    jokers = hand[2] + most_jokers_freed(hand, table)
    return new_melds(hand[0], jokers, rules) + lay_offs(hand, jokers, table, rules)


class Layings:
    """The ways in which the seat may lay cards now. In the draw step they use a taken card."""

    def __init__(self, view: SeatView, *, from_bottom: bool = False) -> None:
        self.rules = view.rules
        self.from_bottom = from_bottom
        top = view.discards[-1] if view.step == "draw" and view.discards else None
        self.taken = view.bottom if from_bottom else top
        self.hand = hand_of((*view.hand, self.taken) if self.taken else view.hand)
        self.size = len(view.hand) + (self.taken is not None)
        self.own_jokers = self.hand[2] - (self.taken == JOKER)
        self.opening = not view.opened[view.seat]
        self.table = [meld.cards for meld in view.melds]
        self.uses_table = not self.opening and not view.just_opened
        early = self.opening and view.turns // len(view.opened) + 1 < self.rules.opening_round
        due = view.turn == view.seat and (view.step == "play" or self.taken is not None)
        usable = self.table if self.uses_table else []
        self.pieces = pieces_of(self.hand, usable, self.rules) if due and not early else []

    def fullest(self) -> list[Piece] | None:
        """The legal laying that sheds the most cards, and then the most points."""
        if not self.pieces:
            return None
        search = Search(self.hand, self.pieces)
        search.keeps_card = self.rules.must_discard_last
        search.most_jokers_left = self.own_jokers
        if self.opening:
            search.needs_clean_run = True
            search.needs_value = self.rules.opening_points
        if self.taken:
            search.one_of = [piece for piece in self.pieces if self.lays_taken_card(piece)]
        return search.best() or None

    def left_after(self, pieces: Sequence[Piece]) -> int:
        return self.size - sum([piece.size + piece.jokers for piece in pieces])

    def lays_taken_card(self, piece: Piece) -> bool:
        if self.taken is None or (self.rules.take_for_new_meld_only and piece.index != NEW):
            return False
        if self.taken != JOKER:
            return bool(piece.cards & BITS[self.taken])
        if piece.jokers + piece.swaps:
            return True
        return self.rules.take_for_new_meld_only and self._can_host_joker(piece)

    def move(self, pieces: Sequence[Piece]) -> Take | Lay:
        """Swaps come first, since a freed joker must be laid again later in the same move."""
        plays: list[Play] = []
        if self.taken == JOKER and self.rules.take_for_new_meld_only:
            plays, pieces = self._taken_joker_through_meld(pieces)
        later: list[Play] = [NewMeld(meld) for meld in joined(pieces, self.opening)]
        for piece in pieces:
            if piece.index != NEW:
                swaps = [at for at, play in enumerate(piece.plays, 1) if isinstance(play, Swap)]
                cut = max(swaps, default=0)
                plays += piece.plays[:cut]
                later += piece.plays[cut:]
        if not self.taken:
            return Lay((*plays, *later))
        return Take((*plays, *later), from_="bottom" if self.from_bottom else None)

    def table_after(self, pieces: Sequence[Piece]) -> list[Cards]:
        table = self.table + joined(pieces, self.opening)
        for piece in pieces:
            if piece.index != NEW:
                table[piece.index] = piece.meld
        return table

    def _can_host_joker(self, piece: Piece) -> bool:
        """Whether a joker could lie in this new meld, and be swapped out again at once."""
        full = piece.clean or piece.size == len(SUITS) or not self.rules.swap_needs_full_set
        return self.uses_table and piece.index == NEW and full

    def _taken_joker_through_meld(
        self, pieces: Sequence[Piece]
    ) -> tuple[list[Play], Sequence[Piece]]:
        """A taken joker that ends as a lay-off passes through a new meld on its way."""
        if any(piece.index == NEW and piece.jokers for piece in pieces):
            return [], pieces
        rest = list(pieces)
        meld = rest.pop([self._can_host_joker(piece) for piece in rest].index(True)).meld
        return [NewMeld((*meld[:-1], JOKER)), Swap(len(self.table), meld[-1])], rest


def bottom_take(view: SeatView) -> Take | Lay | None:
    """The `take` of the bottom card, if the seat can go out with it."""
    if view.bottom is None or view.step != "draw" or view.opened[view.seat]:
        return None
    layings = Layings(view, from_bottom=True)
    pieces = layings.fullest()
    return layings.move(pieces) if pieces and layings.left_after(pieces) <= 1 else None


def best_laying(view: SeatView) -> Take | Lay | None:
    """The fullest `take` in the draw step or `lay` in the play step, if there is one."""
    if way_out := bottom_take(view):
        return way_out
    layings = Layings(view)
    pieces = layings.fullest()
    return None if pieces is None else layings.move(pieces)
