"""Random positions that two packs allow, for tests of how the table looks."""

from collections import Counter

from tests.browser.support.script import ScriptedTable, now, position

RANKS, SUITS = "A23456789TJQKA", "SHDC"
NAMES = ("Jana", "Bohuslava Nepomucká", "Petr", "Maxmiliánovapraneteř", "Věra", "Děda Pepa")


def _meld(random):
    if random.random() < 0.45:
        rank = random.choice(RANKS)
        cards = [rank + suit for suit in random.sample(SUITS, random.choice((3, 3, 4)))]
    else:
        length = random.choice((3, 3, 3, 4, 4, 5, 6, 9, 14))
        start, suit = random.randint(0, len(RANKS) - length), random.choice(SUITS)
        cards = [rank + suit for rank in RANKS[start : start + length]]
    if random.random() < 0.25:
        cards[1] = "JK"
    return cards


def random_table(random, seats, melds, cards, opened=True, **changes):
    """Seat 0 has drawn. There are fewer `melds` only if the packs run out."""
    packs = Counter({rank + suit: 2 for rank in RANKS for suit in SUITS} | {"JK": 4})
    # A run of three is set aside, so that the hand can always stage a meld.
    hand = ["5H", "6H", "7H"]
    packs -= Counter(hand)
    hand += random.sample(sorted(packs.elements()), cards - len(hand))
    packs -= Counter(hand[3:])
    laid = []
    for meld in (_meld(random) for _ in range(2000)):
        if len(laid) < melds and Counter(meld) <= packs:
            packs -= Counter(meld)
            laid.append({"owner": random.randrange(0 if opened else 1, seats), "cards": meld})
    owners = {meld["owner"] for meld in laid}
    at = position(" ".join(hand), seats=seats, **changes)
    at |= {"melds": laid, "opened": [opened] + [seat in owners for seat in range(1, seats)]}
    each = [{"name": name, "total": random.randrange(480)} for name in random.sample(NAMES, seats)]
    for other in each[1:]:
        other |= {"cards": random.randint(1, 14)} | random.choice(
            ({}, {"guest": True}, {"kind": "bot"}, {"lent": True}, {"rating": 1512})
        )
    shown = {"each": each, "dealer": random.randrange(seats), "deadline": now() + 3_000_000}
    return ScriptedTable(at, {"deals": 4}, kind="practice", **shown)
