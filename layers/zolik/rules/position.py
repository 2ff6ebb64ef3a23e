"""Where every card of a deal lies, and who is to do what."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from zolik.rules.cards import Cards
from zolik.rules.copying import changed
from zolik.rules.melds import Meld

Step: TypeAlias = Literal["discard", "draw", "play"]


@dataclass(frozen=True)
class Position:
    hands: tuple[Cards, ...] = field(repr=False)
    stock: Cards = field(repr=False)  # top first
    discards: Cards  # oldest first
    melds: tuple[Meld, ...]
    opened: tuple[bool, ...]
    turns: int  # finished turns of this deal
    turn: int
    step: Step
    just_opened: bool
    remakes: int

    @property
    def seats(self) -> int:
        return len(self.hands)

    @property
    def hand(self) -> Cards:
        """The hand of the seat to move."""
        return self.hands[self.turn]

    @property
    def may_use_table(self) -> bool:
        """Whether the seat to move may lay off and swap."""
        return self.opened[self.turn] and not self.just_opened

    def with_hand(self, hand: Cards) -> "Position":
        return changed(self, hands=(*self.hands[: self.turn], hand, *self.hands[self.turn + 1 :]))
