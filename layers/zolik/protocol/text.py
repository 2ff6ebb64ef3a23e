"""A line in a player's own words."""

import unicodedata
from typing import Final

# They would turn round whatever follows the text on the reader's screen.
_DIRECTIONS: Final = dict.fromkeys((*range(0x202A, 0x202F), *range(0x2066, 0x206A)))


def parse_line(text: str, longest: int) -> str:
    """The text as one line, with single spaces."""
    line = " ".join(unicodedata.normalize("NFC", text.translate(_DIRECTIONS)).split())
    categories = set(map(unicodedata.category, line))
    if "Cc" in categories:
        raise ValueError("must not hold control characters")
    if len(line) > longest or categories <= {"Cf", "Zs"}:
        raise ValueError(f"must have 1 to {longest} characters")
    return line
