"""Each sentence about a move is true, by a check that knows only the rules."""

import json
from collections import Counter
from itertools import combinations
from random import Random
from typing import get_args

import pytest

from scripts.generate import ROOT
from tests.support.positions import HOUSE_RULES, match_with
from zolik.opponents.contest import secret_of
from zolik.opponents.facts import explain
from zolik.opponents.facts.sentences import SENTENCES, in_english
from zolik.opponents.facts.shedding import in_favour
from zolik.opponents.levels import STRATEGIES
from zolik.opponents.options import sensible_moves
from zolik.opponents.review.verdict import judge
from zolik.protocol.facts import FactCode
from zolik.rules.cards import JOKER, NATURALS, rank_of, suit_of, value_of
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.melds import extended, is_meld, swapped
from zolik.rules.moves import Discard, Draw, Lay, Take
from zolik.rules.view import view_of

RANKS = "A23456789TJQKA"


def test_the_wire_and_the_browser_have_the_same_sentences():
    texts = json.loads((ROOT / "web/src/board/facts/lazy-messages.json").read_text("utf-8"))
    assert list(SENTENCES) == list(get_args(FactCode))
    assert {code: texts[f"fact.{code}:en"] for code in SENTENCES} == SENTENCES


def test_a_sentence_names_the_cards():
    view = view_of(match_with("8H KC 2S", melds=["9H TH JH"]), 0)
    said = in_english(explain(view, Discard("KC"), Discard("8H")))
    risk = "Discarding 8♥ is risky: it fits 9♥ 10♥ J♥ on the table, and the next player has opened."
    assert said.startswith(f"{risk} K♣ ")


@pytest.mark.parametrize(
    ("hand", "played", "better", "said"),
    [
        ("QS KS AS QH KH QC KD AC", "AS", "AC", "Discarding A♠ would break up Q♠ K♠ A♠."),
        ("2H 3H 8C 9C KD", "2H", "9C", "If you keep 2♥, drawing 4♥ or A♥ gives you a meld."),
    ],
)
def test_a_discard_has_its_reason_even_if_the_better_one_has_partners(hand, played, better, said):
    view = view_of(match_with(hand, opened=False), 0)
    assert in_english(explain(view, Discard(better), Discard(played))).startswith(said)


def test_a_card_does_not_wait_in_vain_while_any_card_for_it_may_come():
    def said(discards):
        view = view_of(match_with("6H 8H TH JH", discards=discards, opened=False), 0)
        return in_english([in_favour(view, "8H", None)])

    assert "no such card" not in said("7H 7H")
    assert said("7H 7H 9H 9H") == "8♥ waits for 7♥ or 9♥, and no such card is left to draw."


class Scene:
    """A view, the move that is recommended, and the one that it is set against."""

    def __init__(self, view, better, played):
        self.view, self.better, self.played = view, better, played
        self.table = [meld.cards for meld in view.melds]
        self.next_has_opened = view.opened[(view.seat + 1) % len(view.opened)]

    def after(self, move):
        return self.view.after_laying(move) if isinstance(move, Take | Lay) else self.view

    def melds_after(self, move):
        return [meld.cards for meld in self.after(move).melds]

    def laid(self, move):
        return _counted(self.melds_after(move)) - _counted(self.table)

    def lays(self, move, cards):
        return Counter(cards) <= self.laid(move)

    def holds(self, cards):
        return Counter(cards) <= Counter(self.view.hand)

    def is_unseen(self, card):
        return _counted([self.view.hand, self.view.discards, *self.table])[card] < 2

    def can_take(self):
        return any(isinstance(move, Take) for move in sensible_moves(self.view))

    def makes_a_meld(self, card, drawn):
        others = set(self.view.hand) - {card, JOKER}
        return any(_is_three(card, drawn, other) for other in others)

    def only_played_lays(self, cards):
        return Counter(cards) <= self.laid(self.played) - self.laid(self.better)


def _counted(piles):
    return Counter(card for pile in piles for card in pile)


def _is_three(*cards):
    return any(is_meld((a, b, c)) for a, b, c in combinations(cards * 3, 3) if len({a, b, c}) == 3)


def _are_partners(a, b):
    if suit_of(a) != suit_of(b):
        return rank_of(a) == rank_of(b)
    places = [[at for at, rank in enumerate(RANKS) if rank == rank_of(card)] for card in (a, b)]
    return any(0 < abs(x - y) <= 2 for x in places[0] for y in places[1])


def _fits(card, meld):
    return is_meld(extended(meld, (card,), None))


# Each gets the scene, the sentence's cards and its other cards.
TRUTHS = {
    "last_card": lambda s, c, o: s.view.hand == c,
    "goes_out": lambda s, c, o: len(s.after(s.better).hand) <= 1 and s.lays(s.better, c),
    "takes_out": lambda s, c, o: (
        len(s.after(s.better).hand) <= 1 and c[0] in (*s.view.discards[-1:], s.view.bottom)
    ),
    "opens": lambda s, c, o: not s.view.opened[s.view.seat] and Counter(c) == s.laid(s.better),
    "opens_with_less": lambda s, c, o: (
        Counter(c) == s.laid(s.better) and Counter(o) <= Counter(s.after(s.better).hand)
    ),
    "takes_to_open": lambda s, c, o: not s.view.opened[s.view.seat] and c == s.view.discards[-1:],
    "takes": lambda s, c, o: c == s.view.discards[-1:] and c[0] in o in s.melds_after(s.better),
    "frees_joker": lambda s, c, o: o in s.table and swapped(o, c[0], s.view.rules),
    "lays": lambda s, c, o: c and s.lays(s.better, c),
    "exposes_joker": lambda s, c, o: (
        o in s.melds_after(s.played) and swapped(o, c[0], s.view.rules) and s.is_unseen(c[0])
    ),
    "keeps_joker": lambda s, c, o: JOKER in s.after(s.better).hand,
    "invites": lambda s, c, o: (
        s.only_played_lays(c)
        and all(any(_fits(card, meld) for meld in s.melds_after(s.played)) for card in o)
    ),
    "holds_back": lambda s, c, o: s.only_played_lays(c) and s.holds(c),
    "cannot_take": lambda s, c, o: c == s.view.discards[-1:] and not s.can_take(),
    "draws": lambda s, c, o: c == s.view.discards[-1:] and s.can_take(),
    "feeds_joker": lambda s, c, o: (
        s.next_has_opened and o in s.table and swapped(o, c[0], s.view.rules)
    ),
    "feeds_table": lambda s, c, o: s.next_has_opened and o in s.table and _fits(c[0], o),
    "in_meld": lambda s, c, o: c[0] in o and is_meld(o) and s.holds(o),
    "fits_table": lambda s, c, o: s.holds(c) and o in s.table and _fits(c[0], o),
    "waits": lambda s, c, o: all(s.makes_a_meld(c[0], card) and s.is_unseen(card) for card in o),
    "has_partner": lambda s, c, o: s.holds(o) and all(_are_partners(c[0], card) for card in o),
    "helps_opening": lambda s, c, o: (
        not s.view.opened[s.view.seat] and value_of(c[0]) > value_of(o[0])
    ),
    "twin": lambda s, c, o: s.holds(c * 2),
    "alone": lambda s, c, o: (
        not any(_are_partners(c[0], card) for card in s.view.hand if card != JOKER)
    ),
    "waits_in_vain": lambda s, c, o: (
        set(o) == {card for card in NATURALS if s.makes_a_meld(c[0], card)}
        and not any(map(s.is_unseen, o))
    ),
    "costly": lambda s, c, o: value_of(c[0]) > value_of(o[0]),
    "safer": lambda s, c, o: (Discard(*c), Discard(*o)) == (s.better, s.played),
    "spare": lambda s, c, o: Discard(*c) == s.better,
}


def scenes(deals):
    """At each move of some deals, the best move against itself and against a few others."""
    random, houses = Random(1), [{}, {}, HOUSE_RULES["home"], HOUSE_RULES["all"]]
    for n in range(deals):
        match = Match.start(2 + n % 3, Rules(**houses[n % 4]), secret_of("facts", n))
        while not match.scores:
            view = view_of(match, match.position.turn)
            moves = sensible_moves(view)
            for played in random.sample(moves, min(3, len(moves))):
                better = judge(view, played).better
                yield from (Scene(view, better, instead) for instead in (played, better))
            match = match.after(view.seat, STRATEGIES["easy"](view, random))


def checked_codes(deals):
    seen = set()
    for scene in scenes(deals):
        for fact in explain(scene.view, scene.better, scene.played):
            assert TRUTHS[fact.code](scene, fact.cards, fact.others), (fact, vars(scene))
            for name in ("cards", "others"):
                assert bool(getattr(fact, name)) == (name + "}" in SENTENCES[fact.code]), fact
            seen.add(fact.code)
    return seen


def test_the_sentences_of_a_few_deals_are_true():
    assert len(checked_codes(4)) > 15


@pytest.mark.slow
def test_every_sentence_comes_up_and_is_true():
    assert checked_codes(60) == set(SENTENCES)


def test_a_draw_is_explained_by_whether_the_discard_could_be_taken():
    for hand, code in (("2D 3D 9S KC", "draws"), ("2C 9S", "cannot_take")):
        [fact] = explain(view_of(match_with(hand, step="draw"), 0), Draw(), Draw())
        assert (fact.code, fact.cards) == (code, ("4D",))
