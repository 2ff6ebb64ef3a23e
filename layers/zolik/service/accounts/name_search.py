"""Finding players by their names, for the operator. Each search reads the whole directory."""

from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from zolik.protocol.names import LONGEST_NAME, name_key, spaced
from zolik.protocol.replies import Refusal
from zolik.service.core import barred_words
from zolik.service.core.lookalikes import looks_of, without_accents
from zolik.service.core.names import DIRECTORY, NameEntry
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction

_PAGE: Final = 1000


class Found(NamedTuple):
    players: list[Player]  # The shortest names first, so a whole name comes before its longer ones.
    more: int  # How many the limit left out.


def search(platform: Platform, part: str, limit: int = 50) -> Found:
    """In any case, with or without accents. Names that only look as if they held it count too."""
    bare = _bare(part[: 4 * LONGEST_NAME])
    if not bare:
        raise Refusal("bad_request", "Give a part of a name.")
    looks = _bare_looks(part[: 4 * LONGEST_NAME])

    def fits(name: str) -> bool:
        if bare in (bare_name := _bare(name)):
            return True
        if bare_name.isascii() and bare.isascii():  # Or `r` would find every m, and `i` every l.
            return not looks.isdisjoint(_bare_looks(name))
        return any(look in other for look in looks for other in _bare_looks(name))

    return _find(platform, fits, limit)


def barred(platform: Platform, limit: int = 50) -> Found:
    """Those who keep a name that nobody could take now."""
    words = barred_words.in_force(Transaction(platform, platform.now()))

    def fits(name: str) -> bool:
        return barred_words.is_stand_in(name) or bool(barred_words.barring(words, name))

    return _find(platform, fits, limit)


def _find(platform: Platform, fits: Callable[[str], bool], limit: int) -> Found:
    entries = [entry for entry in _directory(platform) if fits(entry.name)]
    entries.sort(key=lambda entry: (len(entry.name), _bare(entry.name), entry.player))
    reader = Transaction(platform, platform.now())
    players = [reader.player(entry.player) for entry in entries[:limit]]
    return Found([each for each in players if not each.is_deleted], len(entries[limit:]))


def _directory(platform: Platform) -> Iterator[NameEntry]:
    after: str | None = None
    while True:
        reader = Transaction(platform, platform.now())
        entries, after = reader.query(NameEntry, DIRECTORY, limit=_PAGE, after=after)
        yield from entries
        if after is None:
            return


def _bare(text: str) -> str:
    return without_accents(name_key(spaced(text))).strip()


def _bare_looks(text: str) -> set[str]:
    return set(map(without_accents, looks_of(text)))
