"""The computer's move for a view that came over the socket."""

import json
from dataclasses import asdict
from random import Random

from pydantic import TypeAdapter

from zolik.opponents import greedy
from zolik.rules.view import SeatView

_SEAT_VIEW = TypeAdapter(SeatView)


def choose(view):
    by_seat = {
        field: [player[name] for player in view["players"]]
        for field, name in (("hand_sizes", "cards"), ("opened", "opened"), ("totals", "total"))
    }
    move = greedy.choose(_SEAT_VIEW.validate_python(view | by_seat), Random(view["version"]))
    return json.loads(json.dumps(asdict(move)))
