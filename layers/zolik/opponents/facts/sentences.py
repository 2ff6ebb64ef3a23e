"""A fact about a move, and its sentence. The browser has the same ones, in Czech too."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Final

from zolik.rules.cards import JOKER, Card, Cards, rank_of, suit_of

SENTENCES: Final = {
    "last_card": "Discarding {cards} goes out.",
    "goes_out": "Laying {cards} leaves at most the last discard, and so goes out.",
    "takes_out": "Taking {cards} goes out at once.",
    "opens": "You can open with {cards}, and a player who has not opened pays double.",
    "opens_with_less": "{cards} is enough to open, and leaves {others} in your hand.",
    "takes_to_open": "Taking {cards} lets you open, and a player who has not opened pays double.",
    "takes": "{cards} can be taken, and goes straight into {others}.",
    "frees_joker": "{cards} can take the place of the joker in {others}.",
    "lays": "On the table, {cards} can no longer cost you points.",
    "exposes_joker": (
        "If {others} were left on the table, an opponent could swap {cards} for its joker."
    ),
    "keeps_joker": "A joker that stays in your hand can still complete another meld.",
    "invites": "On the table, {cards} would give the others a place for {others}.",
    "holds_back": "In your hand, {cards} can still go with the cards that you draw.",
    "cannot_take": "You cannot lay {cards} now, so you have to draw.",
    "draws": "{cards} could be taken, but here a card from the stock is worth more.",
    "feeds_joker": (
        "Discarding {cards} would give the next player, who has opened, the joker in {others}."
    ),
    "feeds_table": (
        "Discarding {cards} is risky:"
        " it fits {others} on the table, and the next player has opened."
    ),
    "in_meld": "Discarding {cards} would break up {others}.",
    "fits_table": "If you keep {cards}, you can lay it off on {others}.",
    "waits": "If you keep {cards}, drawing {others} gives you a meld.",
    "has_partner": "{cards} goes with {others} in your hand.",
    "helps_opening": "{cards} counts more toward an opening than {others}.",
    "twin": "You hold {cards} twice.",
    "alone": "{cards} has no partner in your hand.",
    "waits_in_vain": "{cards} waits for {others}, and no such card is left to draw.",
    "costly": "{cards} would cost you more than {others} if somebody went out.",
    "safer": "The next player is less likely to need {cards} than {others}.",
    "spare": "All in all, your hand can best do without {cards}.",
}
_ANY_OF_OTHERS: Final = ("invites", "waits", "waits_in_vain")
_SIGNS: Final = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}


@dataclass(frozen=True, slots=True)
class Fact:
    code: str
    cards: Cards = ()
    others: Cards = ()


def in_english(facts: Iterable[Fact]) -> str:
    return " ".join(map(_sentence, facts))


def _named(cards: Cards, between: str = " ") -> str:
    return between.join(map(_name, cards))


def _sentence(fact: Fact) -> str:
    others = _named(fact.others, " or " if fact.code in _ANY_OF_OTHERS else " ")
    return SENTENCES[fact.code].format(cards=_named(fact.cards), others=others)


def _name(card: Card) -> str:
    return "joker" if card == JOKER else rank_of(card).replace("T", "10") + _SIGNS[suit_of(card)]
