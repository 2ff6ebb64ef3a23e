"""Swiss pairing: who sits with whom in a tournament's next round.

A repeat is a pair at one table who have met before. Of the seatings with the fewest repeats, the
one wanted gives the bye to the lowest player who may have it, and gives the leader the best
company, then the best of those left, and so on.

If nobody has met more than d of the field, any d + 1 tables' worth of players can be seated without
a repeat (the Hajnal-Szemerédi theorem). So all but the last d + 1 tables are simply filled from the
top, and the search does not grow with the field.

Inside, a player is their index in the standings, and a group of players is a bit mask.
"""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import inf
from typing import Final

# A search of up to this many tables of two is never cut short: it meets a few thousand groups of
# players at most, and nine rounds never need more tables searched.
_EXACT_PAIRS: Final = 9
# Players tried in any other search: enough to finish with a dozen.
_SEARCH_STEPS: Final = 15_000
# When a search is cut short: how many swaps may follow, and for how many a moved player stays put.
_SWAPS: Final = 150
_REST: Final = 3
# Players tried in each search after the swaps: enough for 18 at tables of three.
_BOUNDED_STEPS: Final = 350_000


def pair(
    ranked: Sequence[str],
    seats: int,
    met: Mapping[str, Collection[str]],
    byes: Mapping[str, int],
) -> list[tuple[str, ...]]:
    """The tables for `ranked`, which is best first: the top table first, and a bye, alone, last."""
    index = {player: i for i, player in enumerate(ranked)}
    if len(index) != len(ranked):
        raise ValueError("a player is ranked twice")
    if seats < 2:
        raise ValueError(f"a table needs at least 2 seats, not {seats}")
    if len(ranked) < 2:
        return [(player,) for player in ranked]

    known = [0] * len(ranked)
    for player, i in index.items():
        for opponent in met.get(player, ()):
            if (j := index.get(opponent, i)) != i:
                known[i] |= 1 << j
                known[j] |= 1 << i

    everyone = (1 << len(ranked)) - 1
    if seats == 2 and len(ranked) % 2:
        tables = _seat_with_bye(everyone, known, [byes.get(player, 0) for player in ranked])
    else:
        tables = _seat(everyone, -(-len(ranked) // seats), known)
    return [tuple(ranked[i] for i in _members(table)) for table in tables]


def _seat_with_bye(everyone: int, known: list[int], byes: list[int]) -> list[int]:
    fewest = min(byes)
    options = []
    for bye in (1 << i for i in reversed(range(len(byes))) if byes[i] == fewest):
        options.append([*_seat(everyone ^ bye, len(byes) // 2, known), bye])
        if not _repeats(options[-1], known):
            break
    return min(options, key=lambda tables: _repeats(tables, known))


def _seat(players: int, count: int, known: list[int]) -> list[int]:
    """`count` tables, as equal as they can be, in the order of their best players."""
    open_to_search = max(opponents.bit_count() for opponents in known) + 1
    top = []
    while count > open_to_search:
        table, strangers = 0, players
        for _ in range(-(-players.bit_count() // count)):
            best = next(_members(strangers))
            table |= 1 << best
            strangers &= ~(known[best] | table)
        top.append(table)
        players ^= table
        count -= 1

    exact = count <= _EXACT_PAIRS and players.bit_count() == 2 * count
    search = _Search(known, steps=inf if exact else _SEARCH_STEPS)
    search.seat(players, count, (), 0)
    rest = list(search.best)
    if search.fewest and search.steps <= 0:
        rest = sorted(_mended_by_swaps(rest, known), key=lambda table: table & -table)
        rest = _with_fewer_repeats(players, rest, known)
    return top + rest


def _with_fewer_repeats(players: int, tables: list[int], known: list[int]) -> list[int]:
    """Looks for no repeat at all, then for any gain: a tight bound leaves little to search."""
    if not (repeats := _repeats(tables, known)):
        return tables
    search = _Search(known, _BOUNDED_STEPS, fewest=1, best=tuple(tables))
    search.seat(players, len(tables), (), 0)
    if search.fewest and repeats > 1:
        search = _Search(known, _BOUNDED_STEPS, fewest=repeats, best=tuple(tables))
        search.seat_table_by_table(players, len(tables))
    return list(search.best)


@dataclass
class _Search:
    """Branch and bound, in order of preference, so the first of equally good seatings is kept."""

    known: list[int]
    steps: float
    fewest: float = inf
    best: tuple[int, ...] = ()
    reached: dict[tuple[int, int], int] = field(default_factory=dict)

    def seat(self, players: int, count: int, tables: tuple[int, ...], repeats: int) -> None:
        if not count:
            self.best, self.fewest = tables, repeats
            return
        if self.reached.get((players, count), self.fewest) <= repeats:
            return
        self.reached[players, count] = repeats
        for table, total in self._leaders_tables(players, count, repeats):
            self.seat(players ^ table, count - 1, (*tables, table), total)

    def seat_table_by_table(self, players: int, count: int) -> None:
        """Meets each group of players once, but finds nothing until it has met them all."""
        ways: dict[int, tuple[int, tuple[int, ...]]] = {players: (0, ())}  # By who is left.
        for left in range(count, 0, -1):
            before, ways = ways, {}
            for group, (repeats, tables) in before.items():
                for table, total in self._leaders_tables(group, left, repeats):
                    if group ^ table not in ways or total < ways[group ^ table][0]:
                        ways[group ^ table] = total, (*tables, table)
        self.fewest, self.best = ways.get(0, (self.fewest, self.best))

    def _leaders_tables(self, players: int, count: int, repeats: int) -> Iterator[tuple[int, int]]:
        leader = players & -players
        smaller, larger_tables = divmod(players.bit_count(), count)
        for size in (smaller + 1, smaller) if larger_tables else (smaller,):
            yield from self._filled(leader, players ^ leader, size - 1, repeats)

    def _filled(self, table: int, free: int, empty: int, repeats: int) -> Iterator[tuple[int, int]]:
        """The ways to fill `empty` more seats that could still beat the best seating so far."""
        if not empty:
            yield table, repeats
            return
        for player in _members(free):
            self.steps -= 1
            if repeats >= self.fewest or (self.best and self.steps <= 0):
                return
            free ^= 1 << player
            total = repeats + (self.known[player] & table).bit_count()
            if total < self.fewest:
                yield from self._filled(table | 1 << player, free, empty - 1, total)


def _mended_by_swaps(tables: list[int], known: list[int]) -> list[int]:
    """Tabu search: makes the best swap even if it is no gain, and keeps the best seating seen."""
    best, tables = tables, list(tables)
    repeats = fewest = _repeats(tables, known)
    resting: dict[int, int] = {}
    for turn in range(_SWAPS):
        awake = [
            (player, at, table ^ 1 << player, (known[player] & table).bit_count())
            for at, table in enumerate(tables)
            for player in _members(table)
            if resting.get(player, 0) <= turn
        ]
        # Of equally good swaps, the one between the closest standings.
        swaps = [
            (
                (known[a] & beside_b).bit_count() + (known[b] & beside_a).bit_count() - had - has,
                abs(a - b),
                (a, at_a, b, at_b),
            )
            for a, at_a, beside_a, had in awake
            if had
            for b, at_b, beside_b, has in awake
            if at_a != at_b
        ]
        if not swaps:
            continue
        change, _, (a, at_a, b, at_b) = min(swaps)
        for at in at_a, at_b:
            tables[at] ^= 1 << a | 1 << b
        resting[a] = resting[b] = turn + _REST + turn % _REST
        repeats += change
        if repeats < fewest:
            best, fewest = list(tables), repeats
        if not fewest:
            break
    return best


def _repeats(tables: list[int], known: list[int]) -> int:
    return sum((known[i] & table).bit_count() for table in tables for i in _members(table)) // 2


def _members(group: int) -> Iterator[int]:
    while group:
        lowest = group & -group
        yield lowest.bit_length() - 1
        group ^= lowest
