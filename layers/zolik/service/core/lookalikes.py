"""When two names look the same, by Unicode's confusables (UTS #39).

What `looks_of` gives is stored. Whoever changes it, or the table, raises `EDITION`.
"""

import unicodedata
from functools import cache
from importlib.resources import files
from typing import Final

from zolik.protocol.names import name_key, spaced

EDITION: Final = 1
# Folding the case can give a letter that has a skeleton of its own: M, m, rn.
_ROUNDS: Final = 3


def skeleton(text: str) -> str:
    return unicodedata.normalize("NFD", unicodedata.normalize("NFD", text).translate(_table()))


def looks_of(name: str) -> frozenset[str]:
    """Two names are one if they share a look: that of the name as written, or in small letters.

    One look cannot do for both. Greek's capital eta passes for H and its small one for n, so H
    and N would become one letter, and Hana would be Nana.
    """
    name = spaced(name)
    return frozenset((look(name), look(name_key(name))))


def look(text: str) -> str:
    for _ in range(_ROUNDS):
        text = name_key(skeleton(text))
    # I is both the capital of i and the double of l, so all three are one letter.
    return unicodedata.normalize("NFD", text).replace("i", "l")


def without_accents(text: str) -> str:
    return "".join(c for c in unicodedata.normalize("NFD", text) if not unicodedata.combining(c))


@cache
def _table() -> dict[int, str]:
    """Read at the first name, so that no move waits for it."""
    lines = files(__package__).joinpath("confusables.txt").read_text("utf-8").splitlines()
    rows = ([int(point, 16) for point in line.split()] for line in lines if line[0] != "#")
    return {char: "".join(map(chr, prototype)) for char, *prototype in rows}
