"""Positions drawn as text."""

from collections import Counter
from dataclasses import replace

from zolik.rules.cards import DECK, parse_cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.melds import Meld
from zolik.rules.position import Position

SECRET = bytes(range(32))

HOUSE_RULES = {
    "classic": {},
    "short": {"target": 300, "deals": 4},
    "opening-51": {"opening_points": 51},
    "opening-0": {"opening_points": 0},
    "opening-100": {"opening_points": 100},
    "low-ace-1": {"low_ace_points": 1},
    "opening-round-5": {"opening_round": 5},
    "out-by-laying": {"must_discard_last": False},
    "full-set-swap": {"swap_needs_full_set": True},
    "take-for-meld": {"take_for_new_meld_only": True},
    "home": {
        "hand_size": 14,
        "cut_for_joker": True,
        "bottom_card": True,
        "from_hand_doubles": True,
        "low_ace_points": 1,
        "opening_round": 4,
    },
    "all": {
        "opening_points": 51,
        "low_ace_points": 1,
        "opening_round": 3,
        "must_discard_last": False,
        "swap_needs_full_set": True,
        "take_for_new_meld_only": True,
        "hand_size": 10,
        "cut_for_joker": True,
        "bottom_card": True,
        "from_hand_doubles": True,
    },
}


def match_with(hand, *, melds=(), discards="4D", step="play", opened=True, rules=None, **more):
    """A match in which seat 0 holds `hand` and is to move."""
    position = Position(
        hands=(parse_cards(hand), parse_cards("5C JK AD")),
        stock=parse_cards("9C 2D"),
        discards=parse_cards(discards),
        melds=tuple(Meld(1, parse_cards(meld)) for meld in melds),
        opened=(opened, True),
        turns=6,
        turn=0,
        step=step,
        just_opened=False,
        remakes=0,
    )
    return Match(Rules(**rules or {}), SECRET, 1, replace(position, **more))


def holds_the_whole_deck(position):
    piles = [*position.hands, position.stock, position.discards]
    piles += [meld.cards for meld in position.melds]
    return Counter(card for pile in piles for card in pile) == Counter(DECK)
