"""Swiss pairing, over whole tournaments and against brute force."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from itertools import combinations
from math import ceil
from random import Random

import pytest

from zolik.rules.pairing import pair

Tables = list[tuple[str, ...]]


def names(count):
    return [f"p{i:02}" for i in range(count)]


def having_met(*groups):
    met = defaultdict(set)
    for group in groups:
        for player in group:
            met[player] |= set(group) - {player}
    return met


def repeats(tables, met):
    return sum(b in met[a] for table in tables for a, b in combinations(table, 2))


def rounds(field, seats, seed, comings=2):
    """Nine rounds of (ranked, met, byes, tables), with players joining and leaving in between."""
    random = Random(f"{field} {seats} {seed}")
    present, away = names(field), names(field + 9)[field:]
    points, byes, played = Counter(), Counter(), []
    for _ in range(9):
        ranked = sorted(present, key=lambda player: -points[player])
        met = having_met(*played)
        tables = pair(ranked, seats, met, byes)
        yield ranked, met, byes, tables
        played += tables
        for table in tables:
            byes[table[0]] += len(table) == 1
            for beaten, player in enumerate(random.sample(table, len(table))):
                points[player] += beaten / (len(table) - 1) if len(table) > 1 else 1
        for source, target in (present, away), (away, present):
            for _ in range(min(len(source), random.randint(0, comings))):
                target.append(source.pop(random.randrange(len(source))))


def seatings(players, sizes) -> Iterator[Tables]:
    """Every way to seat the players, the best by standing first."""
    if not players:
        yield []
    for size in sorted(set(sizes), reverse=True):
        left = list(sizes)
        left.remove(size)
        for company in combinations(players[1:], size - 1):
            for rest in seatings([p for p in players[1:] if p not in company], left):
                yield [(players[0], *company), *rest]


def by_brute_force(ranked, seats, met, byes):
    if seats == 2 and len(ranked) % 2:
        fewest = min(byes[player] for player in ranked)
        every = (
            [*tables, (bye,)]
            for bye in reversed(ranked)
            if byes[bye] == fewest
            for tables in seatings([p for p in ranked if p != bye], [2] * (len(ranked) // 2))
        )
    else:
        count = ceil(len(ranked) / seats)
        every = seatings(ranked, [len(ranked[i::count]) for i in range(count)])
    return min(every, key=lambda tables: repeats(tables, met))


@pytest.mark.parametrize(
    ("field", "seats", "expected"),
    [
        ("", 2, ""),
        ("a", 2, "a"),
        ("a", 4, "a"),
        ("ab", 4, "ab"),
        ("abcd", 3, "ab cd"),
        ("abcde", 2, "ab cd e"),
        ("abcde", 4, "abc de"),
        ("abcdefg", 3, "abc de fg"),
        ("abcdefghi", 4, "abc def ghi"),
    ],
)
def test_strangers_sit_by_standing(field, seats, expected):
    assert pair(field, seats, {}, {}) == [tuple(table) for table in expected.split()]


def test_the_leader_plays_further_down_to_spare_the_last_table_a_repeat():
    assert pair("abcd", 2, having_met("cd"), {}) == [("a", "c"), ("b", "d")]


def test_the_bye_moves_up_to_avoid_a_repeat():
    assert pair("abc", 2, having_met("ab"), {}) == [("a", "c"), ("b",)]


def test_a_repeat_comes_before_a_second_bye():
    assert pair("abc", 2, having_met("bc"), {"b": 1, "c": 1}) == [("b", "c"), ("a",)]


def test_a_meeting_counts_whoever_remembers_it_and_absent_opponents_do_not():
    assert pair("abcd", 2, {"b": ["a", "gone"]}, {"gone": 1}) == [("a", "c"), ("b", "d")]


def test_nonsense_is_refused():
    with pytest.raises(ValueError, match="ranked twice"):
        pair("aba", 2, {}, {})
    with pytest.raises(ValueError, match="at least 2 seats"):
        pair("ab", 1, {}, {})


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(
    "fields",
    [range(21), pytest.param(range(21, 60), marks=pytest.mark.slow), range(60, 61)],
    ids=str,
)
def test_every_round_of_every_field_keeps_the_rules(fields, seats):
    for field in fields:
        for ranked, met, byes, tables in rounds(field, seats, seed=0):
            assert sorted(player for table in tables for player in table) == sorted(ranked)
            assert len(tables) == ceil(len(ranked) / seats)
            if len(ranked) == 1 or (seats == 2 and len(ranked) % 2):
                (bye,) = tables[-1]
                assert byes[bye] == min(byes[player] for player in ranked)
                tables = tables[:-1]
            sizes = {len(table) for table in tables} or {2}
            assert 2 <= min(sizes) <= max(sizes) <= min(seats, min(sizes) + 1)
            standings = [[ranked.index(player) for player in table] for table in tables]
            assert standings == sorted(sorted(table) for table in standings)
            if len(tables) > max((len(met[player]) for player in ranked), default=0):
                assert repeats(tables, met) == 0


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("field", [*range(2, 10), pytest.param(12, marks=pytest.mark.slow)])
def test_a_small_field_sits_exactly_as_brute_force_would_seat_it(field, seats):
    for seed, comings in (0, 0), (1, 0), (2, 1):
        for ranked, met, byes, tables in rounds(field, seats, seed, comings):
            if 2 <= len(ranked) <= 12:
                assert tables == by_brute_force(ranked, seats, met, byes)


def test_tables_of_two_find_the_only_way_out_of_the_hardest_ninth_round():
    # Two groups of nine who have each played a round robin can only be paired across.
    ranked = names(18)
    tables = pair(ranked, 2, having_met(ranked[:9], ranked[9:]), {})
    assert tables == list(zip(ranked[:9], ranked[9:], strict=True))


def test_tables_of_two_repeat_once_when_two_odd_groups_have_met_only_each_other():
    ranked = names(14)
    met = having_met(*((a, b) for a in ranked[::2] for b in ranked[1::2]))
    assert repeats(pair(ranked, 2, met, {}), met) == 1


@pytest.mark.parametrize(("field", "seats"), [(36, 3), (60, 4)])
def test_a_club_evening_at_larger_tables_has_no_repeat(field, seats):
    for _, met, _, tables in rounds(field, seats, seed=0, comings=0):
        assert repeats(tables, met) == 0


def can_be_seated(players, met, allowed, dead_ends):
    """At tables of three, with at most so many repeats."""
    if not players or (players, allowed) in dead_ends:
        return not players
    dead_ends.add((players, allowed))
    return any(
        can_be_seated(tuple(p for p in players if p not in table), met, allowed - cost, dead_ends)
        for table in ((players[0], *company) for company in combinations(players[1:], 2))
        if (cost := repeats([table], met)) <= allowed
    )


@pytest.mark.slow
def test_eighteen_at_tables_of_three_never_repeat_a_pair_needlessly():
    for seed in range(20):
        for ranked, met, _, tables in rounds(18, 3, seed, comings=0):
            assert not can_be_seated(tuple(ranked), met, repeats(tables, met) - 1, set())


def test_the_order_in_which_opponents_are_listed_changes_nothing():
    *_, (ranked, met, byes, _) = rounds(24, 4, seed=0)
    forwards = {player: sorted(met[player]) for player in ranked}
    backwards = {player: sorted(met[player], reverse=True) for player in reversed(ranked)}
    assert pair(ranked, 4, forwards, byes) == pair(ranked, 4, backwards, byes)
