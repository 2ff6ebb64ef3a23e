from collections import Counter
from itertools import permutations
from random import Random
from statistics import mean

import pytest

from zolik.rules.pairing import pair
from zolik.rules.scoring import places_of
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


def test_whoever_was_never_there_gets_nothing_and_is_beaten_by_all():
    result = Result(tuple("abc"), (1, 2, 3), (0, 10, 20), deals=1, absent=(0, 2))
    assert [result.points(at) for at in range(3)] == [0, POINT, 0]


def test_ties_go_by_what_opponents_have_scored_since_before_penalties():
    first = [table("ab", (1, 2), (90, 99)), table("cd", (1, 2), (0, 10))]
    second = [table("bd", (1, 2), (0, 200))]
    assert places_after("abcd", first, second) == "1a 2b 3c 4d"


def test_then_by_the_lead_a_deal_with_an_unplayed_win_as_a_usual_one_and_equals_share():
    results = [
        table("ab", (1, 2), (30, 100), deals=1),
        table("cd", (1, 2), (40, 200), deals=2),
        table("e", (1,), deals=0),
        table("fg", (1, 2), (0, 70), deals=1),
        table("hi", (1, 2), (0, 90), deals=1),
    ]
    assert places_after("abcdefghij", results) == "1h 2c 3e 4a 4f 6b 6g 8d 9i 10j"


def simulated(field, seats, rounds, random):
    """The cards of equal players, and how often each had a bye or a smaller table."""
    cards, smaller = tuple(Scorecard(str(number)) for number in range(field)), Counter()
    for number in range(1, rounds + 1):
        met = {card.player: {cards[at].player for at in card.opponents} for card in cards}
        byes = {card.player: card.byes for card in cards}
        results = []
        for players in pair([card.player for card in in_order(cards)], seats, met, byes):
            totals = tuple(sum(random.randint(0, 100) for _ in range(3)) for _ in players)
            results.append(Result(players, places_of(totals, ()), totals, 3 * (len(players) > 1)))
            smaller.update(players if len(players) < seats else ())
        cards = counted(cards, number, results)
    return cards, smaller


@pytest.mark.parametrize(
    ("field", "seats", "rounds"), [(5, 2, 1), (7, 2, 3), (15, 2, 4), (10, 3, 3), (10, 4, 3)]
)
def test_neither_a_bye_nor_a_smaller_table_settles_a_tie(field, seats, rounds):
    """A bye goes to whoever is last, by these same rules, so its holder wins somewhat fewer."""
    random, won = Random(1), []
    for _ in range(150):
        cards, smaller = simulated(field, seats, rounds, random)
        won += [
            one.place < other.place
            for one, other in permutations(cards, 2)
            if one.points == other.points and one.place != other.place
            if smaller[one.player] > smaller[other.player]
        ]
    assert len(won) > 200
    assert 1 / 3 < mean(won) < 2 / 3


def test_a_result_counts_once():
    cards = counted(tuple(map(Scorecard, "ab")), 1, [table("ab", (1, 2))])
    assert counted(cards, 1, [table("ab", (1, 2))]) == cards
