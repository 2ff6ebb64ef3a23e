"""Why a well-formed move is not legal."""

from typing import Literal, TypeAlias

RuleCode: TypeAlias = Literal[
    "not_your_turn",
    "wrong_step",
    "card_not_in_hand",
    "no_such_meld",
    "invalid_meld",
    "not_open_yet",
    "opening_too_early",
    "opening_too_low",
    "opening_needs_clean_run",
    "swap_mismatch",
    "taken_card_not_laid",
    "joker_not_relaid",
    "must_keep_a_card",
    "joker_discard",
    "bottom_card_not_allowed",
]


class IllegalMove(Exception):
    """A refused move. Its text names no card, so it is safe wherever it ends up."""

    def __init__(self, code: RuleCode, message: str, **details: int | str) -> None:
        super().__init__(message)
        self.code: RuleCode = code
        self.message = message
        self.details = details
