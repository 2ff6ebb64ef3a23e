"""Prints seeded matches under home rules, as JSON, for the browser's replay of them.

`web/src/features/replays/home-rules.test.ts` runs this.
"""

import json
from random import Random

from tests.rules.generated_cases import plain
from zolik.opponents import greedy, solver
from zolik.opponents.discards import least_connected
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.moves import Discard, Draw
from zolik.rules.view import view_of

MATCHES = 12
DEALS = 3


def hoarding(view, random):
    """Lays nothing until it can go out, which is how the bottom card comes to be taken."""
    if way := solver.going_out(view):
        return way[0]
    return Draw() if view.step == "draw" else Discard(least_connected(view, random))


def recorded(n):
    random, seats = Random(n), 2 + n % 3
    size = 10 if n % 2 else (None, 11, 14, 15)[n // 2 % 4]
    rules = Rules(
        deals=DEALS,
        target=2000,
        must_discard_last=n % 4 < 3,
        hand_size=size,
        cut_for_joker=n % 5 > 0,
        bottom_card=n > 0,
        from_hand_doubles=True,
    )
    choose = hoarding if n % 2 else greedy.choose
    match, deals, seen = Match.start(seats, rules, random.randbytes(32)), [], []
    while not match.is_over:
        if len(deals) < match.deal:
            deals.append({"hands": match.position.hands, "moves": []})
        seat = match.position.turn
        seen.append({"bottom": match.bottom, "cutter": match.cut_joker})
        match = match.after(seat, choose(view_of(match, seat), random))
        deals[-1]["moves"].append(match.log[-1])
    file = {"secret": match.secret.hex(), "rules": rules, "players": [{}] * seats, "deals": deals}
    return {"match": file, "seen": seen, "scores": match.scores}


if __name__ == "__main__":
    print(json.dumps([recorded(n) for n in range(MATCHES)], default=plain))
