"""What each kind of table allows. Nothing else asks of what kind a table is."""

from typing import Final, NamedTuple

from zolik.protocol.views import Allowed, TableKind


class Policy(NamedTuple):
    allows: tuple[Allowed, ...] = ()  # The view carries these, and says what each means.
    is_rated: bool = False  # A tournament decides for its own tables.
    is_practice: bool = False  # Tallied apart in a profile.
    is_pushed: bool = True  # A released program would play any table that it is told of.


POLICIES: Final[dict[TableKind, Policy]] = {
    "practice": Policy(("other_play", "pausing", "hints"), is_practice=True),
    "private": Policy(("pausing", "lending", "rematch", "phrases", "text", "adjourning")),
    "rated": Policy(("rematch", "phrases"), is_rated=True),
    "tournament": Policy(("phrases",)),
    "daily": Policy(("other_play",), is_practice=True, is_pushed=False),
}
