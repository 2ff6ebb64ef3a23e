"""Seeded deals and moves that ordinary play seldom comes to."""

from dataclasses import replace

from zolik.rules.cards import DECK, JOKER
from zolik.rules.match import Match
from zolik.rules.moves import Discard, Draw, Lay, LayOff, NewMeld, Swap, Take


def crowded(seats, rules, random):
    """One deal from a deck whose top holds all the jokers and only a few ranks or suits."""
    match = Match.start(seats, replace(rules, deals=1), random.randbytes(32))
    kinds = random.choice(("H", "HS", "A234", "TJQKA", "56789"))
    cards = sorted(DECK, key=lambda card: random.random() - bool({*card} & {*kinds}))
    cards = [card for card in cards if card != JOKER]
    for _ in range(4):
        cards.insert(random.randrange(random.choice((12, 30))), JOKER)
    pile = iter(cards)
    hands = tuple(tuple(next(pile) for _ in hand) for hand in match.position.hands)
    return replace(match, position=replace(match.position, hands=hands, stock=tuple(pile)))


def random_move(position, random):
    def card():
        return random.choice(position.hand if random.random() < 0.9 else DECK)

    def play():
        meld = random.randrange(-1, len(position.melds) + 1)
        cards = tuple(card() for _ in range(random.choice([1, 1, 1, 2, 3, 4])))
        end = random.choice([None, "low", "high"])
        return random.choice([NewMeld(cards), LayOff(meld, cards, end), Swap(meld, card())])

    plays = tuple(play() for _ in range(random.choice([1, 1, 2])))
    return random.choice([Draw(), Discard(card()), Take(plays), Lay(plays), Lay(plays)])


def mangled(move, random):
    """A legal laying with its plays shuffled or one dropped: close to legal, often not."""
    if not isinstance(move, Take | Lay):
        return move
    plays = random.sample(move.plays, max(1, len(move.plays) - random.randrange(2)))
    return replace(move, plays=tuple(plays))
