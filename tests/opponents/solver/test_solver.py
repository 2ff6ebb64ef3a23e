"""The solver against a brute force that knows only the rules' own checks."""

from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations, permutations, product
from random import Random

import pytest

from tests.support.positions import HOUSE_RULES, match_with
from zolik.opponents.solver import best_melds, going_out, opening
from zolik.opponents.solver.layings import best_laying
from zolik.rules.cards import DECK, JOKER, SUITS, card_at, parse_cards, without
from zolik.rules.house_rules import Rules
from zolik.rules.melds import extended, is_clean_run, is_meld, meld_value, swapped
from zolik.rules.turn import put_down
from zolik.rules.view import view_of

EFFORTS = [1, pytest.param(12, marks=pytest.mark.slow)]


def rows_of(hand, suit, heights):
    """Every way to fill the first of these heights, each with its card or a joker."""
    rows = [()]
    for height in heights:
        longer = [(*row, card) for row in rows for card in (card_at(height, suit), JOKER)]
        rows = [row for row in longer if without(hand, row) is not None]
        yield from rows


@cache
def every_meld(hand):
    runs = (row for s in SUITS for low in range(1, 13) for row in rows_of(hand, s, range(low, 15)))
    sets = (
        cards
        for rank in {card[0] for card in hand}
        for size in (3, 4)
        for cards in combinations([card for card in hand if card[0] == rank or card == JOKER], size)
    )
    return sorted(set(filter(is_meld, [*runs, *sets])))


def every_packing(hand, rules, taken=None):
    """(what is left, value, has a clean run, holds `taken`) of every choice of melds."""
    melds = [(meld, meld_value(meld, rules)) for meld in every_meld(hand)]
    found = fresh = {(hand, 0, False, False)}
    while fresh:
        fresh = {
            (rest, total + value, clean or is_clean_run(meld), paid or taken in meld)
            for left, total, clean, paid in fresh
            for meld, value in melds
            if (rest := without(left, meld)) is not None
        } - found
        found = found | fresh
    return found


def every_play(hand, table, rules):
    """(cards from the hand, the table afterwards, kind) of every single play."""
    for meld in every_meld(hand):
        yield meld, (*table, meld), "meld"
    for index, meld in enumerate(table):
        others = table[:index] + table[index + 1 :]
        # A longer lay-off is a series of these: none needs three cards to be valid.
        for cards, end in product(
            {*permutations(hand, 1), *permutations(hand, 2)}, ("low", "high")
        ):
            if is_meld(longer := extended(meld, cards, end)):
                yield cards, (*others, longer), "lay_off"
        for card in set(hand):
            if freed := swapped(meld, card, rules):
                yield (card,), (*others, freed), "swap"


def fewest_left_with_table(hand, table, taken, rules):
    """Over every order of plays, the fewest cards that a move can leave; None if there is none."""
    start = (tuple(sorted(hand)), tuple(sorted(table)), taken, 0)
    seen, waiting, sizes = {start}, [start], []
    while waiting:
        held, melds, owed, jokers_owed = waiting.pop()
        for cards, after, kind in every_play(held, melds, rules):
            laid, debt = list(cards), owed
            if debt in laid and (kind == "meld" or not rules.take_for_new_meld_only):
                laid.remove(debt)
                debt = None
            jokers = max(0, jokers_owed - laid.count(JOKER)) + (kind == "swap")
            rest = without(held, cards) + (JOKER,) * (kind == "swap")
            state = (tuple(sorted(rest)), tuple(sorted(after)), debt, jokers)
            if state not in seen:
                seen.add(state)
                waiting.append(state)
                if not debt and not jokers and (rest or not rules.must_discard_last):
                    sizes.append(len(rest))
    return min(sizes, default=None)


def close_cards(random, jokers):
    """A shuffled part of the deck that is narrow enough to be full of melds and twins."""
    suits = random.sample(SUITS, random.randint(1, 4))
    low, span = random.randint(1, 13), max(4, random.randint(12, 22) // len(suits))
    kinds = {card_at(height, suit) for suit in suits for height in range(low, low + span)}
    cards = [card for card in DECK if card in kinds] + [JOKER] * jokers
    random.shuffle(cards)
    return tuple(cards)


def random_rules(random):
    return {
        "opening_points": random.choice([0, 30, 42, 51, 70, 100]),
        "low_ace_points": random.choice([1, 10]),
        "must_discard_last": random.random() < 0.6,
        "swap_needs_full_set": random.random() < 0.4,
        "take_for_new_meld_only": random.random() < 0.4,
    }


def position(hand, taken, **more):
    step = "draw" if taken else "play"
    return match_with(" ".join(hand), discards=taken or "4D", step=step, **more)


def left_by(match, move):
    return move and len(put_down(match.position, move, match.rules).hand)


def ends_the_deal(match, moves):
    for move in moves:
        match = match.after(0, move)
    return bool(match.scores) and match.scores[0][0] == 0


@pytest.mark.parametrize("effort", EFFORTS)
def test_the_best_melds_are_those_of_brute_force(effort):
    random = Random(f"melds:{effort}")
    for n in range(100 * effort):
        rules, jokers = Rules(**random_rules(random)), n % 5
        naturals = close_cards(random, 0)[:10] if n % 2 else random.sample(DECK[:104], 15)
        hand = (*naturals[jokers:], *[JOKER] * jokers)
        melds = best_melds(hand, rules)
        left = without(hand, [card for meld in melds for card in meld])
        best = max((-len(rest), value) for rest, value, _, _ in every_packing(hand, rules))
        assert (-len(left), sum(meld_value(meld, rules) for meld in melds)) == best, hand


@pytest.mark.parametrize("effort", EFFORTS)
def test_the_opening_is_that_of_brute_force(effort):
    random, outcomes = Random(f"opening:{effort}"), Counter()
    for n in range(200 * effort):
        cards = close_cards(random, n % 5)[: random.randint(4, 11)]
        hand, taken = (cards[1:], cards[0]) if n % 2 else (cards, None)
        match = position(hand, taken, opened=False, rules=random_rules(random))
        sizes = [
            len(rest)
            for rest, value, clean, paid in every_packing(cards, match.rules, taken)
            if clean and value >= match.rules.opening_points and (paid or not taken)
            if rest or not match.rules.must_discard_last
        ]
        fewest = min(sizes, default=None)
        assert left_by(match, opening(view_of(match, 0))) == fewest, (hand, taken, match.rules)
        outcomes[fewest is None, taken is None] += 1
    assert len(outcomes) == 4


@pytest.mark.parametrize("effort", EFFORTS)
def test_laying_and_going_out_with_the_table_are_those_of_brute_force(effort):
    random, seen = Random(f"table:{effort}"), Counter()
    for n in range(300 * effort):
        cards, table = close_cards(random, n % 5), []
        for _ in range(random.randint(1, 3)):
            if melds := every_meld(cards[:9]):
                table.append(random.choice(melds))
                cards = without(cards, table[-1])
        cards = tuple(random.sample(cards, min(len(cards), random.randint(2, 6))))
        if len(cards) < 2:
            continue
        hand, taken = (cards[1:], cards[0]) if n % 2 else (cards, None)
        match = position(hand, taken, melds=map(" ".join, table), rules=random_rules(random))
        fewest = fewest_left_with_table(cards, table, taken, match.rules)
        move, way = best_laying(view_of(match, 0)), going_out(view_of(match, 0))
        assert left_by(match, move) == fewest, (hand, taken, table, match.rules)
        assert ends_the_deal(match, way or ()) is (fewest in (0, 1))
        seen.update(
            ["out" if way else "stays", *(play.type for play in getattr(move, "plays", ()))]
        )
    assert set(seen) == {"out", "stays", "meld", "lay_off", "swap"}


def test_every_run_with_up_to_four_jokers_is_laid_whole():
    for length, count in product(range(3, 15), range(5)):
        for gaps in combinations(range(length), count):
            run = tuple(JOKER if at in gaps else card_at(at + 1, "H") for at in range(length))
            if is_meld(run):
                assert sum(map(len, best_melds(run))) == length, run


@pytest.mark.parametrize(
    ("hand", "melds", "rules"),
    [
        ("AS AS 9D", ["2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS"], {}),
        ("6S 8S KH KD QH QD 2C", ["5S JK 7S JK 9S"], {}),
        ("KS KC 5H 6H 2C", ["KH KD JK"], {"swap_needs_full_set": True}),
        ("JK 3S 2C", ["4S JK 6S"], {}),
        ("JK 7S 2C", ["5S 6S JK"], {}),
    ],
)
def test_it_goes_out_through_the_table(hand, melds, rules):
    match = match_with(hand, melds=melds, rules=rules)
    assert ends_the_deal(match, going_out(view_of(match, 0)))


def test_a_way_that_keeps_no_card_to_discard_hides_no_other():
    match = match_with("JD QD QC JD JS JC", melds=["JK QS QD QH"])
    assert left_by(match, best_laying(view_of(match, 0))) == 2


def test_a_taken_joker_passes_through_a_new_meld_where_only_that_pays_for_it():
    rules = {"take_for_new_meld_only": True}
    match = match_with(
        "KH KD KS 9S 2C", melds=["5S 6S 7S"], discards="JK", step="draw", rules=rules
    )
    assert ends_the_deal(match, going_out(view_of(match, 0)))


def test_after_its_opening_it_goes_out_in_that_turn_with_new_melds_alone():
    def way(hand):
        return going_out(view_of(match_with(hand, melds=["5S 6S 7S"], just_opened=True), 0))

    assert way("KH KD KS 2C")
    assert way("8S 2C") is None


@pytest.mark.parametrize(("turns", "opens"), [(3, False), (4, True)])
def test_it_waits_for_the_opening_round(turns, opens):
    match = match_with("TH JH QH KH AH 2C", opened=False, turns=turns, rules=HOUSE_RULES["all"])
    view = replace(view_of(match, 0), rules=replace(match.rules, opening_points=42))
    assert (opening(view) is not None) is opens


def test_the_opening_keeps_its_clean_run_apart_from_a_run_that_touches_it():
    match = match_with("8H 9H TH JK QH KH 2C", opened=False)
    assert parse_cards("8H 9H TH") in [play.cards for play in opening(view_of(match, 0)).plays]


def test_there_is_nothing_to_find_in_another_seats_turn():
    match = match_with("TH JH QH KH AH 2C", opened=False, turn=1)
    assert opening(view_of(match, 0)) is None
    assert going_out(view_of(match, 0)) is None
