"""The shuffle, against a second reading of its description that shares no code with it."""

import hashlib
import hmac

import pytest

from tests.support.positions import SECRET, match_with
from zolik.rules.house_rules import Rules
from zolik.rules.moves import Draw
from zolik.rules.shuffle import Shuffle, commitment, dealer_of

DECK = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 2 + ["JK"] * 4


def described(cards, label):
    def key(pair):
        return hmac.new(SECRET, f"{label}:{pair[0]}".encode(), hashlib.sha256).hexdigest()

    return [card for _, card in sorted(enumerate(cards), key=key)]


@pytest.mark.parametrize(("seats", "size"), [(2, 15), (3, 14), (4, 13)])
@pytest.mark.parametrize("deal", [1, 2, 3, 4, 5])
def test_the_starter_takes_a_whole_hand_then_each_next_seat(seats, size, deal):
    position = Shuffle(SECRET, deal).dealt(seats)
    starter = (deal - 1) % seats
    hands = position.hands[starter:] + position.hands[:starter]
    assert [len(hand) for hand in hands] == [size + 1] + [size] * (seats - 1)
    assert [*sum(hands, ()), *position.stock] == described(DECK, f"deal:{deal}")
    assert (position.turn, position.step, position.discards) == (starter, "discard", ())
    assert (dealer_of(deal, seats) + 1) % seats == starter


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("size", [10, 14, 15])
def test_a_chosen_size_of_hand_holds_at_any_table(seats, size):
    position = Shuffle(SECRET, 1).dealt(seats, Rules(hand_size=size))
    assert [len(hand) for hand in position.hands] == [size + 1] + [size] * (seats - 1)
    assert [*sum(position.hands, ()), *position.stock] == described(DECK, "deal:1")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_the_last_joker_of_the_last_three_cards_is_the_cutters_first_card(seats):
    rules, jokers_seen = Rules(hand_size=12, cut_for_joker=True), set()
    for deal in (*range(1, 200), 406, 858):  # The last two have two jokers there.
        deck, shuffle = described(DECK, f"deal:{deal}"), Shuffle(SECRET, deal)
        jokers = [at for at in (-3, -2, -1) if deck[at] == "JK"]
        jokers_seen.add(tuple(jokers) if len(jokers) < 2 else "several")
        starter = (deal - 1) % seats
        cutter = (starter - 2) % seats if jokers else None
        hands = [[deck.pop(jokers[-1])] if seat == cutter else [] for seat in range(seats)]
        for seat in [*range(starter, seats), *range(starter)]:
            while len(hands[seat]) < 12 + (seat == starter):
                hands[seat].append(deck.pop(0))
        position = shuffle.dealt(seats, rules)
        assert ([*map(list, position.hands)], list(position.stock)) == (hands, deck)
        assert shuffle.cut_joker(seats, rules) == cutter
        assert shuffle.cut_joker(seats, Rules()) is None
    assert jokers_seen == {(), (-3,), (-2,), (-1,), "several"}


def test_the_stock_is_remade_from_the_discards_oldest_first_without_the_top():
    pile = ["2C", "3C", "4C", "5C", "6C", "7C", "8C"]
    match = match_with("KH", discards=" ".join([*pile, "QD"]), stock=(), step="draw", remakes=1)
    after = match.after(0, Draw()).position
    assert [after.hand[-1], *after.stock] == described(pile, "deal:1:stock:2")
    assert after.discards == ("QD",)


def test_the_commitment_is_the_sha256_of_the_secrets_bytes():
    assert commitment(bytes(32)).startswith("66687aadf862bd776c8fc18b8e9f8e20")
