"""Prints seeded positions with the expert's hints, as JSON, for the browser's words for them.

`web/src/board/hints.test.ts` runs this.
"""

import json
from dataclasses import asdict
from random import Random

from tests.rules.generated_cases import plain, sight
from tests.support.random_play import nearly_out
from zolik.opponents.contest import secret_of
from zolik.opponents.hints import hint
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.view import view_of

TABLES = (
    (2, Rules(deals=3)),
    (4, Rules(deals=2)),
    (3, Rules(deals=2, opening_round=3, take_for_new_meld_only=True)),
    (2, Rules(deals=3, opening_points=0, must_discard_last=False)),
)


def starts():
    for n, (seats, rules) in enumerate(TABLES):
        yield Match.start(seats, rules, secret_of("hints", n))
    for n in range(6):
        yield nearly_out(2, Rules(bottom_card=True, must_discard_last=n % 2 > 0), Random(n))


def cases():
    for n, start in enumerate(starts()):
        match = start
        while not match.is_over:
            seat = match.position.turn
            given = hint(view_of(match, seat), Random(n))
            view = sight(match.position, seat, match.bottom) | {"rules": asdict(match.rules)}
            yield {"view": view, "move": given.move, "facts": list(map(asdict, given.facts))}
            match = match.after(seat, given.move)


if __name__ == "__main__":
    print(json.dumps(list(cases()), default=plain))
