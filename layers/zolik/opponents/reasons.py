"""Why a hint suggests its move. Clients put each reason into their own words."""

from typing import Literal, TypeAlias

Reason: TypeAlias = Literal[
    "go_out",  # the move ends the deal, or leaves only the last discard
    "open",  # it makes the opening
    "take",  # the top discard is of use on the table now
    "lay",  # it sheds cards
    "draw",  # the top discard cannot be taken
    "draw_instead",  # it could be, but drawing is better
    "discard_unconnected",  # the card helps the hand least
    "discard_costly",  # it would cost most if the deal ended
    "discard_safe",  # it is least likely to help the next player
    "hold_back",  # a discard that keeps back something which could be laid
    "lay_part",  # it sheds cards, and keeps back some that could be laid too
    "discard_balanced",  # none of the above holds alone: the card is the best compromise
]
