"""The moves of a turn, and the plays that put cards on the table."""

from dataclasses import dataclass, field
from typing import Literal, TypeAlias, TypeGuard

from zolik.rules.cards import Card, Cards
from zolik.rules.melds import End
from zolik.rules.rare_fields import UNLESS_NONE


@dataclass(frozen=True, slots=True)
class NewMeld:
    cards: Cards
    type: Literal["meld"] = "meld"


@dataclass(frozen=True, slots=True)
class LayOff:
    meld: int
    cards: Cards
    end: End | None = None
    type: Literal["lay_off"] = "lay_off"


@dataclass(frozen=True, slots=True)
class Swap:
    meld: int
    card: Card
    type: Literal["swap"] = "swap"


Play: TypeAlias = NewMeld | LayOff | Swap


@dataclass(frozen=True, slots=True)
class Draw:
    type: Literal["draw"] = "draw"


@dataclass(frozen=True, slots=True)
class Take:
    plays: tuple[Play, ...]
    type: Literal["take"] = "take"
    from_: Literal["bottom"] | None = field(default=None, metadata=UNLESS_NONE)  # None: discards


@dataclass(frozen=True, slots=True)
class Lay:
    plays: tuple[Play, ...]
    type: Literal["lay"] = "lay"


@dataclass(frozen=True, slots=True)
class Discard:
    card: Card
    type: Literal["discard"] = "discard"


Move: TypeAlias = Draw | Take | Lay | Discard


def cards_of(play: Play) -> Cards:
    """The cards that a play takes from the hand."""
    return (play.card,) if isinstance(play, Swap) else play.cards


def takes_bottom(move: Move) -> TypeGuard[Take]:
    return isinstance(move, Take) and move.from_ == "bottom"
