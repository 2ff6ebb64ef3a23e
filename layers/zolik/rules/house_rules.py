"""The settings that a table may change. The defaults are the classic game."""

from dataclasses import dataclass, field
from typing import Final, Literal, TypeAlias

from zolik.rules.rare_fields import UNLESS_FALSE, UNLESS_NONE

Game: TypeAlias = Literal["classic", "quick"]


@dataclass(frozen=True, slots=True)
class Rules:
    step_seconds: int | None = 60
    target: int = 500
    deals: int | None = None
    opening_points: int = 42
    low_ace_points: int = 10
    opening_round: int = 1
    must_discard_last: bool = True
    swap_needs_full_set: bool = False
    take_for_new_meld_only: bool = False
    hand_size: int | None = field(default=None, metadata=UNLESS_NONE)
    cut_for_joker: bool = field(default=False, metadata=UNLESS_FALSE)
    bottom_card: bool = field(default=False, metadata=UNLESS_FALSE)
    from_hand_doubles: bool = field(default=False, metadata=UNLESS_FALSE)


CLASSIC: Final = Rules()


def rules_of(game: Game, seats: int) -> Rules:
    """The rules of a queue game. In a quick one every seat starts equally often."""
    return CLASSIC if game == "classic" else Rules(deals=3 if seats == 3 else 4)
