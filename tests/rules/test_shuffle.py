"""The shuffle, against a second reading of its description that shares no code with it."""

import hashlib
import hmac

import pytest

from tests.support.positions import SECRET, match_with
from zolik.rules.moves import Draw
from zolik.rules.shuffle import Shuffle, commitment, dealer_of


def described(cards, label):
    def key(pair):
        return hmac.new(SECRET, f"{label}:{pair[0]}".encode(), hashlib.sha256).hexdigest()

    return [card for _, card in sorted(enumerate(cards), key=key)]


@pytest.mark.parametrize(("seats", "size"), [(2, 15), (3, 14), (4, 13)])
@pytest.mark.parametrize("deal", [1, 2, 3, 4, 5])
def test_the_starter_takes_a_whole_hand_then_each_next_seat(seats, size, deal):
    deck = [rank + suit for suit in "SHDC" for rank in "A23456789TJQK"] * 2 + ["JK"] * 4
    position = Shuffle(SECRET, deal).dealt(seats)
    starter = (deal - 1) % seats
    hands = position.hands[starter:] + position.hands[:starter]
    assert [len(hand) for hand in hands] == [size + 1] + [size] * (seats - 1)
    assert [*sum(hands, ()), *position.stock] == described(deck, f"deal:{deal}")
    assert (position.turn, position.step, position.discards) == (starter, "discard", ())
    assert (dealer_of(deal, seats) + 1) % seats == starter


def test_the_stock_is_remade_from_the_discards_oldest_first_without_the_top():
    pile = ["2C", "3C", "4C", "5C", "6C", "7C", "8C"]
    match = match_with("KH", discards=" ".join([*pile, "QD"]), stock=(), step="draw", remakes=1)
    after = match.after(0, Draw()).position
    assert [after.hand[-1], *after.stock] == described(pile, "deal:1:stock:2")
    assert after.discards == ("QD",)


def test_the_commitment_is_the_sha256_of_the_secrets_bytes():
    assert commitment(bytes(32)).startswith("66687aadf862bd776c8fc18b8e9f8e20")
