"""What the operator tells players: the terms of a ban, and a notice for everybody."""

from typing import Final

from zolik.protocol.wire import Wire, omitted

LONGEST_REASON: Final = 200
LONGEST_NOTICE: Final = 300


class BanTerms(Wire):
    reason: str | None
    """The operator's own words, as plain text."""
    until: int | None
    """When the ban ends by itself. Null if it does not."""


class Notice(Wire):
    text: str
    """The operator's own words, as plain text."""
    english: str | None = omitted()
    """The same for those who read English."""
    at: int
    """When it was announced, which tells one notice from the next."""
    until: int | None
    """When to stop showing it. Null if it stays until it is withdrawn."""


class Bulletin(Wire):
    notice: Notice | None = omitted()
    """What the operator announces just now."""
    maintenance: bool | None = omitted()
    """The server lets live matches finish, and starts no new ones."""
