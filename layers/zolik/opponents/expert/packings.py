"""Many ways to lay a hand, up to a cap: the solver finds one, and the expert wants a choice."""

from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.masks import Hand
from zolik.opponents.solver.pieces import Piece


class Packing:
    """Pieces that a hand can lay together, what it has left, and what the melds accept next."""

    def __init__(self, once: int, twice: int, jokers: int, left: int) -> None:
        self.once = once
        self.twice = twice
        self.jokers = jokers
        self.left = left  # natural cards
        self.pieces: list[Piece] = []
        self.slots = 0
        self.value = 0
        self.clean = False
        self.below = 0
        self.above = 0
        self.lacking = 0
        self.swaps = 0

    def accept(self, meld: tuple[str, ...]) -> None:
        edges = edges_of(meld)
        self.below |= edges.below
        self.above |= edges.above
        self.lacking |= edges.lacking
        self.swaps |= edges.swaps

    def with_piece(self, piece: Piece) -> "Packing":
        cards = piece.cards
        once = (self.once ^ cards | self.twice) ^ piece.twins
        after = Packing(
            once, self.twice & ~cards, self.jokers - piece.jokers, self.left - piece.size
        )
        after.pieces = [*self.pieces, piece]
        after.slots = self.slots | piece.slot
        after.value = self.value + piece.value
        after.clean = self.clean or piece.clean
        covered = cards if piece.slot else 0
        after.below = self.below & ~covered
        after.above = self.above & ~covered
        after.lacking = self.lacking & ~covered
        after.swaps = self.swaps & ~covered
        after.accept(piece.meld)
        return after


def unlaid(hand: Hand, table: list[tuple[str, ...]]) -> Packing:
    once, twice, jokers = hand
    packing = Packing(once, twice, jokers, once.bit_count() + twice.bit_count())
    for meld in table:
        packing.accept(meld)
    return packing


def grown(starts: list[Packing], pieces: list[Piece], most: int) -> list[Packing]:
    """`starts`, and what they become with any of the pieces. Past `most`, the worst are dropped."""
    packings = list(starts)
    # Pieces that free jokers come before those that need them.
    for piece in sorted(pieces, key=_jokers_needed):
        cards = piece.cards
        fresh = [
            packing.with_piece(piece)
            for packing in packings
            if packing.once & cards == cards
            and packing.jokers >= piece.jokers
            and not packing.slots & piece.slot
            and not piece.twins & ~packing.twice
        ]
        packings += fresh
        if len(packings) > most:
            packings = packings[:1] + sorted(packings[1:], key=_waste)[: most * 2 // 3]
    return packings


def _jokers_needed(piece: Piece) -> int:
    return piece.jokers


def _waste(packing: Packing) -> int:
    return 2 * packing.left - 3 * packing.jokers - (3 if packing.clean else 0)
