"""The moves of a turn, and the plays that put cards on the table."""

from dataclasses import dataclass
from typing import Literal, TypeAlias

from zolik.rules.cards import Card, Cards
from zolik.rules.melds import End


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
