"""A small neural network that forecasts how a deal ends from a candidate's numbers."""

import json
from functools import cache
from operator import mul
from pathlib import Path
from typing import Final, TypeAlias

# For each layer, for each of its units: the weights of the inputs, and the bias last.
Layers: TypeAlias = list[list[list[float]]]
# The seat's own penalty, the mean of the others', and the chance that the seat goes out.
Forecast: TypeAlias = tuple[float, float, float]

WEIGHTS: Final = "weights.json"
# The network counts penalties in this unit, so that all its numbers are near 1.
PENALTY_UNIT: Final = 50.0


def name_of(seats: int, opened: bool) -> str:
    return ("opened" if opened else "unopened") + (" of four" if seats == 4 else "")


def forecasts(seats: int, opened: bool, rows: list[list[float]]) -> list[Forecast]:
    *hidden, last = _networks()[name_of(seats, opened)]
    found = []
    for row in rows:
        values = [*row, 1.0]
        for layer in hidden:
            values = [max(0.0, sum(map(mul, unit, values))) for unit in layer] + [1.0]
        mine, theirs, out = (sum(map(mul, unit, values)) for unit in last)
        found.append((mine * PENALTY_UNIT, theirs * PENALTY_UNIT, out))
    return found


@cache
def _networks() -> dict[str, Layers]:
    # Read on first use: most cold starts never meet the expert.
    networks: dict[str, Layers] = json.loads(Path(__file__).with_name(WEIGHTS).read_bytes())
    return networks
