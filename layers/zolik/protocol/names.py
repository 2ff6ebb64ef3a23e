"""What a player may be called, and when two names are the same name."""

import unicodedata
from typing import Final

SHORTEST_NAME: Final = 2
LONGEST_NAME: Final = 24
LONGEST_TITLE: Final = 60
COMPUTER: Final = "Počítač"
ANONYMOUS: Final = "Anonym"

# Persian, the Indic scripts and emoji need the joiners, and Mongolian its vowel separator.
_JOINERS: Final = frozenset("\u200c\u200d\u180e")
# Letters and marks that draw nothing: fillers, the blank Braille cell, variation selectors.
# Stored keys are made without them, so the set never changes.
_INVISIBLE: Final = (
    _JOINERS
    | frozenset("\u034f\u115f\u1160\u17b4\u17b5\u180b\u180c\u180d\u180f\u2800\u3164\uffa0")
    | frozenset(map(chr, (*range(0xFE00, 0xFE10), *range(0xE0100, 0xE01F0))))
)
# Letters and symbols that draw a blank: Hangul's fillers, the empty Braille cell, the stand-in for
# an object, two hieroglyphic blanks, and a note with no head.
_BLANKS: Final = dict.fromkeys(
    (0x115F, 0x1160, 0x3164, 0xFFA0, 0x2800, 0xFFFC, 0x13441, 0x13442, 0x1D159), " "
)


def parse_name(text: str, longest: int = LONGEST_NAME) -> str:
    """The name as it is shown: composed, trimmed, with single spaces."""
    name = spaced(unicodedata.normalize("NFC", text))
    if not SHORTEST_NAME <= len(name) <= longest:
        raise ValueError(f"must have {SHORTEST_NAME} to {longest} characters")
    if any(unicodedata.category(char)[0] == "C" and char not in _JOINERS for char in name):
        raise ValueError("must not hold control or unassigned characters")
    visible = _visible(name).strip()
    if len(visible) < SHORTEST_NAME or all(unicodedata.category(c)[0] in "MZ" for c in visible):
        raise ValueError(f"must have at least {SHORTEST_NAME} visible characters")
    return name


def parse_title(text: str) -> str:
    """A tournament's or a room's name, which may be longer than a player's."""
    return parse_name(text, LONGEST_TITLE)


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, Unicode form or invisible characters."""
    folded = unicodedata.normalize("NFKD", _visible(name)).casefold()
    # Folding can undo a normal form and the other way round, so Unicode prescribes two rounds.
    folded = unicodedata.normalize("NFKD", folded).casefold()
    return " ".join(unicodedata.normalize("NFKC", folded).split())


def spaced(text: str) -> str:
    """With one space for each run of blanks, and none at the ends."""
    return " ".join(text.translate(_BLANKS).split())


def _visible(name: str) -> str:
    return "".join(char for char in name if char not in _INVISIBLE)
