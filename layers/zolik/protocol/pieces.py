"""What the download of all one's data comes in."""

from typing import Any

from zolik.protocol.wire import Wire


class Piece(Wire):
    """Start with an empty object, and put each piece into it in turn."""

    at: list[str | int]
    """The keys and indexes that lead to its place; -1 is a list's last element."""
    value: Any
    """Set at that place. If a list stands there already, this is a list of its next items."""
