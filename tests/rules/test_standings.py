import pytest

from zolik.rules.standings import POINT, Result, Scorecard, counted, in_order


def table(players, places, totals=None, deals=1):
    return Result(tuple(players), places, totals or (0,) * len(players), deals)


def places_after(players, *rounds):
    cards = tuple(map(Scorecard, players))
    for number, results in enumerate(rounds, 1):
        cards = counted(cards, number, results)
    return " ".join(f"{card.place}{card.player}" for card in in_order(cards))


@pytest.mark.parametrize(
    ("places", "points"),
    [
        ((1,), [1]),
        ((1, 1), [1 / 2, 1 / 2]),
        ((3, 1, 1), [0, 3 / 4, 3 / 4]),
        ((1, 2, 2, 4), [1, 1 / 2, 1 / 2, 0]),
        ((1, 2, 3, 4), [1, 2 / 3, 1 / 3, 0]),
        ((1, 1, 3, 3), [5 / 6, 5 / 6, 1 / 6, 1 / 6]),
    ],
)
def test_a_table_gives_the_share_of_opponents_beaten(places, points):
    result = table("abcd"[: len(places)], places)
    assert [result.points(at) / POINT for at in range(len(places))] == points


def test_ties_go_by_opponents_points_before_penalties():
    first = [table("ab", (1, 2), (90, 99)), table("cd", (1, 2), (0, 10))]
    second = [table("b", (1,), deals=0)]
    assert places_after("abcd", first, second) == "1a 2b 3c 4d"


def test_then_by_fewer_penalty_points_a_deal_and_equals_share():
    results = [
        table("ab", (1, 2), (30, 100), deals=1),
        table("cd", (1, 2), (40, 200), deals=2),
        table("ef", (1, 2), (0, 0), deals=0),
    ]
    assert places_after("abcdef", results) == "1c 2a 3e 4b 4d 6f"


def test_a_result_counts_once():
    cards = counted(tuple(map(Scorecard, "ab")), 1, [table("ab", (1, 2))])
    assert counted(cards, 1, [table("ab", (1, 2))]) == cards
