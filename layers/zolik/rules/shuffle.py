"""The checkable shuffle: every order of cards in a match follows from its secret."""

import hashlib
import hmac
from dataclasses import dataclass, field
from typing import Final

from zolik.rules.cards import DECK, JOKER, Cards
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.position import Position

SECRET_BYTES: Final = 32
HAND_SIZES: Final = {2: 15, 3: 14, 4: 13}
_CUT_CARDS: Final = 3


def commitment(secret: bytes) -> str:
    return hashlib.sha256(secret).hexdigest()


def shuffled(secret: bytes, cards: Cards, label: str) -> Cards:
    def rank(index: int) -> bytes:
        return hmac.digest(secret, f"{label}:{index}".encode(), "sha256")

    return tuple(cards[index] for index in sorted(range(len(cards)), key=rank))


def starter_of(deal: int, seats: int) -> int:
    return (deal - 1) % seats


def dealer_of(deal: int, seats: int) -> int:
    return (starter_of(deal, seats) - 1) % seats


@dataclass(frozen=True, slots=True)
class Shuffle:
    """The orders of one deal."""

    secret: bytes = field(repr=False)
    deal: int

    def dealt(self, seats: int, rules: Rules = CLASSIC) -> Position:
        cards, cutter = self._deck(), self.cut_joker(seats, rules)
        if cutter is not None:
            last = max(at for at, card in enumerate(cards) if card == JOKER)
            cards = cards[:last] + cards[last + 1 :]
        starter = starter_of(self.deal, seats)
        hands: dict[int, Cards] = {}
        for offset in range(seats):
            seat = (starter + offset) % seats
            cut = (JOKER,) if seat == cutter else ()
            size = (rules.hand_size or HAND_SIZES[seats]) + (offset == 0) - len(cut)
            hands[seat], cards = cut + cards[:size], cards[size:]
        return Position(
            hands=tuple(hands[seat] for seat in range(seats)),
            stock=cards,
            discards=(),
            melds=(),
            opened=(False,) * seats,
            turns=0,
            turn=starter,
            step="discard",
            just_opened=False,
            remakes=0,
        )

    def cut_joker(self, seats: int, rules: Rules) -> int | None:
        """The seat before the dealer, if it cuts the deck and finds a joker."""
        if rules.cut_for_joker and JOKER in self._deck()[-_CUT_CARDS:]:
            return (dealer_of(self.deal, seats) - 1) % seats
        return None

    def remade_stock(self, discards: Cards, remake: int) -> Cards:
        return shuffled(self.secret, discards, f"deal:{self.deal}:stock:{remake}")

    def _deck(self) -> Cards:
        return shuffled(self.secret, DECK, f"deal:{self.deal}")
