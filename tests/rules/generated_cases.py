"""Prints seeded questions with the Python rules' answers, as JSON, for the browser's copy.

`web/src/rules/generated-cases.test.ts` runs this. It needs no package beyond `layers`.
"""

import json
from dataclasses import asdict, fields, is_dataclass, replace
from itertools import permutations
from random import Random
from typing import get_args

from tests.support.random_play import crowded, mangled, nearly_out, random_move
from zolik.opponents import greedy
from zolik.opponents.solver.layings import best_laying
from zolik.rules.bottom_card import bottom_of
from zolik.rules.cards import DECK, JOKER, NATURALS, RANKS, SUITS, card_at, value_of
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.match import Match
from zolik.rules.melds import Flaw, Run, Set, is_clean_run, is_meld, meld_value, shape_of, swapped
from zolik.rules.moves import Discard, Draw, Lay, LayOff, NewMeld, Swap, Take, takes_bottom
from zolik.rules.refusals import IllegalMove, RuleCode
from zolik.rules.shuffle import Shuffle
from zolik.rules.turn import play
from zolik.rules.view import view_of

DEALS = 60
NEARLY_OUT = 80
ROWS = 1500
HEAPS = 500
SHUFFLE = Shuffle(bytes(32), deal=1)
# What these rules allow is what stricter ones only just refuse.
LENIENT = Rules(opening_points=0, must_discard_last=False)


def changed_rules(random):
    """Only the changed ones, so that the browser's defaults are tried too."""
    switches = {name: not value for name, value in asdict(CLASSIC).items() if type(value) is bool}
    rules = switches | {
        "opening_points": random.choice([0, 30, 51, 70]),
        "low_ace_points": 1,
        "opening_round": random.randint(2, 5),
        "hand_size": random.randint(10, 15),
    }
    return {name: value for name, value in rules.items() if random.random() < 0.4}


def sight(position, seat, bottom):
    """The fields of a seat's view that the browser's rules read or foresee."""
    sizes = map(len, position.hands)
    players = zip(sizes, position.opened, strict=True)
    names = ("discards", "melds", "turns", "turn", "step", "just_opened")
    return {name: getattr(position, name) for name in names} | {
        "seat": seat,
        "hand": position.hands[seat],
        "players": [{"cards": cards, "opened": opened} for cards, opened in players],
        "stock": len(position.stock),
        "bottom": bottom,
    }


def verdict(position, seat, move, rules):
    """The refusal, or what the mover and the next seat can foresee of the position afterwards."""
    try:
        after = play(position, seat, move, Rules(**rules), SHUFFLE).position
    except IllegalMove as refusal:
        return {"refusal": {"code": refusal.code, **refusal.details}}
    bottom = None if takes_bottom(move) else bottom_of(after, Rules(**rules))
    mine, theirs = sight(after, seat, bottom), sight(after, (seat + 1) % position.seats, bottom)
    if isinstance(move, Draw):
        mine["hand"] = position.hand  # Only the server knows the card.
    if isinstance(move, Discard) and not after.hands[seat]:
        mine["turn"] = theirs["turn"] = None
    return {"after": [mine, theirs]}


def table_plays(position, random):
    """Swaps and lay-offs that fit a meld, whatever else the rules hold against them."""
    held = dict.fromkeys((*position.hand, *position.discards[-1:] * (position.step == "draw")))
    for at, meld in enumerate(position.melds):
        for card in held:
            if swapped(meld.cards, card, LENIENT):
                yield (Swap(at, card),)
                for other in random.choices(range(len(position.melds)), k=2):
                    yield (Swap(at, card), LayOff(other, (JOKER,)))
            if is_meld((*meld.cards, card)) or is_meld((card, *meld.cards)):
                yield (LayOff(at, (card,), random.choice([None, "low", "high"])),)


def bottom_takes(match, random):
    """All that could be laid with the stock's last card, and less, whether or not that goes out."""
    position = replace(match.position, step="play", opened=(False,) * match.position.seats)
    position = position.with_hand((*position.hand, position.stock[-1]))
    most = best_laying(view_of(replace(match, rules=LENIENT, position=position), position.turn))
    take = most and Take(most.plays, from_="bottom")
    return [take, mangled(take, random)] if take else []


def tries(match, move, rules, random):
    """The move that is played and moves near it, each with its seat and its rules."""
    position, seat = match.position, match.position.turn
    kind = Take if position.step == "draw" else Lay
    opened = replace(position, opened=(True,) * position.seats, just_opened=False)
    boldest = best_laying(view_of(replace(match, rules=LENIENT, position=opened), seat))
    fitting = list(table_plays(position, random))
    moves = [move, mangled(move, random), random_move(position, random)]
    moves += [kind(plays) for plays in random.sample(fitting, min(len(fitting), 3))]
    moves += [Discard(JOKER)] * (JOKER in position.hand)
    if boldest:
        moves += [boldest, mangled(boldest, random)]
    if match.rules.bottom_card and position.stock:
        moves += bottom_takes(match, random)
    for each in dict.fromkeys(moves):
        yield seat, each, rules
    if random.random() < 0.1:
        yield (seat + 1) % position.seats, move, rules
    melds = tuple(each for each in getattr(boldest, "plays", ()) if isinstance(each, NewMeld))
    if melds and not position.opened[seat]:
        value = sum(meld_value(meld.cards, match.rules) for meld in melds)
        for needed in (value, value + 1):
            yield seat, kind(melds), rules | {"opening_points": needed}


def varied(position, random):
    """Now and then, a position that greedy players seldom or never come to."""
    if len(position.discards) > 1 and random.random() < 0.1:
        return replace(position, stock=position.stock[-1:] * random.randrange(2))
    if position.step == "draw" and random.random() < 0.3:
        return replace(position, discards=(*position.discards, JOKER))
    if position.step == "play" and position.opened[position.turn] and random.random() < 0.2:
        return replace(position, just_opened=True)
    return position


def turn(match, move, rules, random):
    position = varied(match.position, random)
    bottom = bottom_of(position, match.rules)
    return {
        "before": [sight(position, each, bottom) for each in range(position.seats)],
        "cost": sum(map(value_of, position.hand)),
        "tries": [
            {"seat": by, "move": tried, "rules": under} | verdict(position, by, tried, under)
            for by, tried, under in tries(replace(match, position=position), move, rules, random)
        ],
    }


def turns(random):
    for n in range(DEALS):
        rules, seats = changed_rules(random), 2 + n % 3
        match = Match.start(seats, Rules(deals=1, **rules), random.randbytes(32))
        if n % 4:
            match = crowded(seats, match.rules, random)
        while not match.is_over:
            seat = match.position.turn
            move = greedy.choose(view_of(match, seat), random)
            yield turn(match, move, rules, random)
            match = match.after(seat, move)
    for n in range(NEARLY_OUT):
        rules = changed_rules(random) | {"bottom_card": True}
        match = nearly_out(2 + n % 3, Rules(**rules), random)
        yield turn(match, greedy.choose(view_of(match, 0), random), rules, random)


def near_meld(random, longest):
    """A run or a set, often with jokers, and sometimes spoilt."""
    if random.random() < 0.3:
        rank = random.choice(RANKS)
        cards = [rank + suit for suit in random.sample([*SUITS, "H"], random.randint(2, 5))]
    else:
        suit, lowest = random.choice(SUITS), random.randint(0, 13)
        length = min(random.randint(2, longest), random.randint(3, longest))
        cards = [card_at(lowest + step, suit) for step in range(length)]
    cards = [JOKER if random.random() < 0.2 else card for card in cards]
    if random.random() < 0.2:
        cards[random.randrange(len(cards))] = random.choice([*cards * 20, *DECK])
    return tuple(cards)


def row(cards):
    """What cards are in this order."""
    shape = shape_of(cards)
    if isinstance(shape, str):
        return {"cards": cards, "shape": {"kind": "flawed", "flaw": shape}}
    strict = Rules(swap_needs_full_set=True)
    swaps = {card: after for card in NATURALS if (after := swapped(cards, card, CLASSIC))}
    return {
        "cards": cards,
        "shape": {"kind": "run" if isinstance(shape, Run) else "set", **asdict(shape)},
        "meld": {
            "clean": is_clean_run(cards),
            "values": [meld_value(cards, Rules(low_ace_points=points)) for points in (1, 10)],
            "swaps": swaps,
            "full_set_swaps": [card for card in swaps if swapped(cards, card, strict)],
        },
    }


def heap(cards):
    """What loose cards can become, by trying every order."""
    shapes = {order: shape_of(order) for order in permutations(cards)}
    return {
        "cards": cards,
        "runs": [order for order, shape in shapes.items() if isinstance(shape, Run)],
        "is_set": any(isinstance(shape, Set) for shape in shapes.values()),
        "flaws": sorted({shape for shape in shapes.values() if isinstance(shape, str)}),
    }


def extensions(random):
    """Melds, loose cards, and every longer meld that they make together."""
    while True:
        whole = near_meld(random, 14)
        start, spare = random.randint(0, 2), random.randint(0, 2)
        meld = whole[start : len(whole) - spare]
        cards = (*whole[:start], *whole[start + len(meld) :])
        if cards and is_meld(meld):
            cuts = range(len(cards) + 1) if isinstance(shape_of(meld), Run) else [0]
            orders = permutations(cards) if len(cuts) > 1 else [cards]
            ways = {order[:cut] + meld + order[cut:] for order in orders for cut in cuts}
            yield {"meld": meld, "cards": cards, "longer": sorted(filter(is_meld, ways))}


def cases(random):
    heaps = [near_meld(random, 6) for _ in range(HEAPS)]
    longer = extensions(random)
    return {
        "classic": CLASSIC,
        "codes": get_args(RuleCode),
        "flaws": get_args(Flaw),
        "turns": list(turns(random)),
        "rows": [row(near_meld(random, 15)) for _ in range(ROWS)],
        "heaps": [heap(tuple(random.sample(cards, len(cards)))) for cards in heaps],
        "extensions": [next(longer) for _ in range(HEAPS)],
    }


def plain(value):
    assert is_dataclass(value)
    named = {field.name: getattr(value, field.name) for field in fields(value)}
    from_ = named.pop("from_", None)
    return named | ({"from": from_} if from_ else {})


if __name__ == "__main__":
    print(json.dumps(cases(Random("both copies")), default=plain))
