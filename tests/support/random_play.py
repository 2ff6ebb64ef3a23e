"""Seeded deals and moves that ordinary play seldom comes to."""

from dataclasses import replace

from zolik.rules.cards import DECK, JOKER, RANKS, SUITS, card_at, without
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


def nearly_out(seats, rules, random):
    """A deal in which the seat to draw has melds but for the bottom card, or is a card off that."""
    match = Match.start(seats, replace(rules, deals=1), random.randbytes(32))
    ranks = random.sample(RANKS, 2)
    suit, lowest = random.choice(SUITS), random.randint(1, 10)
    hand = [card_at(lowest + step, suit) for step in range(random.randint(3, 5))]
    hand += [rank + each for rank in ranks for each in random.sample(SUITS, random.randint(3, 4))]
    if random.random() < 0.5:
        hand[random.randrange(len(hand))] = JOKER
    random.shuffle(hand)
    rest = list(without(DECK, hand))
    random.shuffle(rest)
    bottom = hand.pop()
    hand += [rest.pop() for _ in range(random.choice((0, 1, 1, 1, 2)))]
    others = [tuple(rest.pop() for _ in range(10)) for _ in range(seats - 1)]
    position = replace(
        match.position,
        hands=(tuple(hand), *others),
        stock=(*rest[1:], bottom),
        discards=(rest[0],),
        turns=seats * random.randint(2, 5),
        step="draw",
    )
    return replace(match, position=position, cut_joker=None)


def random_move(position, random):
    def card():
        return random.choice(position.hand if random.random() < 0.9 else DECK)

    def play():
        meld = random.randrange(-1, len(position.melds) + 1)
        cards = tuple(card() for _ in range(random.choice([1, 1, 1, 2, 3, 4])))
        end = random.choice([None, "low", "high"])
        return random.choice([NewMeld(cards), LayOff(meld, cards, end), Swap(meld, card())])

    plays = tuple(play() for _ in range(random.choice([1, 1, 2])))
    take = Take(plays, from_=random.choice([None, None, "bottom"]))
    return random.choice([Draw(), Discard(card()), take, Lay(plays), Lay(plays)])


def mangled(move, random):
    """A legal laying with its plays shuffled or one dropped: close to legal, often not."""
    if not isinstance(move, Take | Lay):
        return move
    plays = random.sample(move.plays, max(1, len(move.plays) - random.randrange(2)))
    return replace(move, plays=tuple(plays))
