"""Finding a listed word in a name, and not in the middle of an innocent one.

A name falls into words at spaces and punctuation, and a word into pieces where capitals or digits
begin or end. A listed word must be a run of whole pieces: `admin` is in `SuperAdmin7` and
`a.d.m.i.n`, but not in `Badminton`. With `*` at an end, it may go on there; it is then
looked for in one word at a time, unless it is a phrase itself. Case, accents and look-alike
letters make no difference.
"""

import re
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import Final, NamedTuple

from zolik.protocol.names import name_key, spaced
from zolik.service.core.lookalikes import look, without_accents

# Over the kinds of a word's characters: capital, letter, digit, and sign that passes for one.
_PIECE: Final = re.compile("C?l+|C+(?!l)|d+|s+")


class Meaning(NamedTuple):
    """What counts of a listed word."""

    stem: str  # Its letters and digits.
    open_start: bool
    open_end: bool
    is_phrase: bool


class Spellings:
    """All that a name could be read to say."""

    def __init__(self, name: str) -> None:
        self._runs: set[str] = set()
        self._within_words: set[str] = set()
        words = list(_words(name))
        for read in (_as_written, _as_small):
            pieces = [["".join(map(read, piece)) for piece in word] for word in words]
            self._runs.update(_runs([piece for word in pieces for piece in word]))
            self._within_words.update(run for word in pieces for run in _runs(word))

    def hold(self, listed: str) -> bool:
        word = meaning_of(listed)
        if word.stem in self._runs:
            return True
        runs = self._runs if word.is_phrase else self._within_words
        if word.open_start and word.open_end:
            return any(word.stem in run for run in runs)
        if word.open_start:
            return any(run.endswith(word.stem) for run in runs)
        return word.open_end and any(run.startswith(word.stem) for run in runs)


@lru_cache(maxsize=2048)
def meaning_of(listed: str) -> Meaning:
    words = ["".join(pieces) for pieces in _words(listed)]
    stem = "".join(map(_as_small, "".join(words)))
    return Meaning(stem, listed.startswith("*"), listed.endswith("*"), len(words) > 1)


def _words(text: str) -> Iterator[list[str]]:
    chars = "".join(char for char in without_accents(spaced(text)) if char == " " or name_key(char))
    kinds = "".join(map(_kind, chars))
    for word in re.finditer(r"\S+", kinds):
        yield [chars[each.start() : each.end()] for each in _PIECE.finditer(kinds, *word.span())]


def _kind(char: str) -> str:
    if not (_as_written(char).isalnum() or char.isalnum()):
        return " "
    return "C" if char.isupper() else "l" if char.isalpha() else "d" if char.isdigit() else "s"


def _runs(pieces: list[str]) -> Iterable[str]:
    return ("".join(pieces[start:end]) for end in range(len(pieces) + 1) for start in range(end))


@lru_cache(maxsize=2048)
def _as_written(char: str) -> str:
    return without_accents(look(char))


def _as_small(char: str) -> str:
    return _as_written(name_key(char))
