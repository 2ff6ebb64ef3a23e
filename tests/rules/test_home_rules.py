"""What the home rules show of a match. `home-rule-cases.jsonl` has their single moves."""

from dataclasses import replace
from random import Random

from tests.support.positions import SECRET, holds_the_whole_deck, match_with
from tests.support.random_play import nearly_out
from zolik.opponents import greedy
from zolik.rules.cards import parse_cards, value_of
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.moves import Discard, NewMeld, Take, takes_bottom
from zolik.rules.shuffle import Shuffle
from zolik.rules.view import seen_by_all, view_of


def test_the_bottom_card_shows_until_it_is_drawn_last_and_a_remade_stock_has_none():
    match = Match.start(4, Rules(bottom_card=True, deals=1), SECRET)
    bottom = match.position.stock[-1]
    assert seen_by_all(replace(match, rules=Rules()))["bottom"] is None
    while match.position.stock:
        assert seen_by_all(match)["bottom"] == view_of(match, 2).bottom == bottom
        match = match.after_timeout()
    assert match.cards_drawn(match.log).popitem()[1] == bottom
    while not match.is_over:
        assert seen_by_all(match)["bottom"] is None
        match = match.after_timeout()


def test_taking_the_bottom_card_names_it_and_turns_up_no_other_until_the_next_deal():
    rules = {"bottom_card": True}
    start = match_with("TH JH QH KH 2C", stock=("9C", "AH"), step="draw", opened=False, rules=rules)
    take = Take((NewMeld(parse_cards("TH JH QH KH AH")),), from_="bottom")
    taken = start.after(0, take)
    assert (taken.log[-1].card, view_of(taken, 1).bottom) == ("AH", None)
    last = replace(taken, last_deal=1).after(0, Discard("2C")).trimmed()
    assert (last.is_over, view_of(last, 1).bottom) == (True, None)
    following = taken.after(0, Discard("2C"))
    assert view_of(following, 1).bottom == following.position.stock[-1]


def test_each_deal_tells_its_own_cut():
    rules = Rules(cut_for_joker=True, hand_size=10, target=10**6)
    match, cutters, random = Match.start(3, rules, SECRET), [], Random(1)
    for deal in range(1, 21):
        cutters.append(seen_by_all(match)["cut_joker"])
        assert cutters[-1] == Shuffle(SECRET, deal).cut_joker(3, rules)
        assert cutters[-1] is None or match.position.hands[cutters[-1]][0] == "JK"
        assert holds_the_whole_deck(match.position)
        while match.deal == deal:
            seat = match.position.turn
            match = match.after(seat, greedy.choose(view_of(match, seat), random))
    assert len(set(cutters)) > 1


def test_penalties_double_just_when_the_winner_first_laid_in_the_last_turn():
    ways = set()
    for n in range(60):
        random = Random(n)
        rules = Rules(bottom_card=True, from_hand_doubles=n % 4 > 0, must_discard_last=n % 5 > 0)
        match, opened_in = nearly_out(2 + n % 3, rules, random), {}
        while not match.is_over:
            seat, turns = match.position.turn, match.position.turns
            match = match.after(seat, greedy.choose(view_of(match, seat), random))
            assert holds_the_whole_deck(match.position)
            if match.log[-1].move.type in ("take", "lay"):
                opened_in.setdefault(seat, turns)
        doubles = rules.from_hand_doubles and opened_in[seat] == turns
        assert match.scores[0] == tuple(
            sum(map(value_of, hand)) * 2 ** (doubles + (at not in opened_in))
            for at, hand in enumerate(match.last_hands)
        )
        ways.add((doubles, any(takes_bottom(entry.move) for entry in match.log)))
    assert len(ways) == 4
