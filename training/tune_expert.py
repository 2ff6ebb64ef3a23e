"""Tune the expert's networks by play: `uv run python -m training.tune_expert`.

Each round plays deals against greedy players of many habits and against itself, now and then trying
a candidate that it does not think best, and fits the forecasts to what followed (TD(lambda)). At
the end it prints the penalty gap a deal on mirrored deals, which is far less noisy than wins. It
needs a C++20 compiler.
"""

import argparse
import json
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Final

import numpy as np

from training.fitting import Array, Network
from training.twin import Twin
from training.twin.comparison import agreement, python_candidates, sample_views
from zolik.opponents.expert import network
from zolik.rules.view import SeatView

ROWS: Final = 120_000  # of a round, for the network that gets more of them
KEPT_ROUNDS: Final = 6
# Of two equally good layings the copies may pick different ones, so a few candidates differ.
LEAST_AGREEMENT: Final = 0.98


def new_networks(views: list[SeatView]) -> list[Network]:
    candidates = [each for view in views for each in python_candidates(view).values()]
    widths = {each.opened: len(each.features) for each in candidates}
    return [Network(widths[False]), Network(widths[True])]


def names(four: bool) -> list[str]:
    return [network.name_of(4 if four else 2, opened) for opened in (False, True)]


def saved_networks(file: Path, four: bool) -> list[Network]:
    saved, networks = json.loads(file.read_text()), []
    for name in names(four):
        weights = [np.array(layer, "float32").T.copy() for layer in saved[name]]
        networks.append(Network(len(weights[0]) - 1))  # The last row holds the biases.
        networks[-1].weights = weights
    return networks


def tune(twin: Twin, networks: list[Network], four: bool, rounds: range, rate: float) -> None:
    kept: list[list[Array]] = []
    played = 0
    for done in rounds:
        # The first rounds are short and soon forgotten: an untrained player has little to teach.
        deals, rows = twin.practise(networks, four, done, ROWS * min(done + 4, 20) // 20)
        kept = [*kept, rows][-min(done // 6 + 1, KEPT_ROUNDS) :]
        remaining = (rounds.stop - done) / len(rounds)
        for at, each in enumerate(networks):
            each.fit(np.concatenate([rows[at] for rows in kept]), rate * (0.1 + 0.9 * remaining))
        played += deals
        print(f"round {done + 1} of {rounds.stop}: {played} deals", flush=True)


def report(twin: Twin, four: bool, deals: int) -> None:
    for title, mixed in (("normal", False), ("mixed", True)):
        mine, theirs, _ = twin.measure(4 if four else 2, mixed, deals).T * network.PENALTY_UNIT
        gaps = theirs - mine
        error = 1.96 * gaps.std() / len(gaps) ** 0.5
        print(f"{title}: gap {gaps.mean():.1f} ± {error:.1f}, own {mine.mean():.1f}", flush=True)


def main() -> None:
    in_use = Path(network.__file__).with_name(network.WEIGHTS)
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=100, help="the last round")
    parser.add_argument(
        "--after", type=int, default=0, help="go on from the file, after this round"
    )
    parser.add_argument("--rate", type=float, default=0.003, help="of learning, at the start")
    parser.add_argument("--measure", type=int, default=12_000, help="deals for each figure")
    parser.add_argument("--file", type=Path, default=in_use, help="the weights")
    parser.add_argument("--four", action="store_true", help="the networks for four seats")
    arguments = parser.parse_args()
    file, four = arguments.file, arguments.four

    views = list(sample_views(40))
    networks = saved_networks(file, four) if arguments.after else new_networks(views)
    with TemporaryDirectory() as folder:
        twin = Twin(Path(folder))
        for pair in (False, True):  # Comparing the features needs some network for every table.
            twin.use(networks, pair)
        share = agreement(twin, views)
        print(f"the twin describes {share:.1%} of the candidates as the Python does")
        if share < LEAST_AGREEMENT:
            sys.exit("Bring training/twin in line with zolik.opponents first.")
        tune(twin, networks, four, range(arguments.after, arguments.rounds), arguments.rate)
        layers = json.loads(file.read_text()) if file.exists() else {}
        layers |= {name: each.layers() for name, each in zip(names(four), networks, strict=True)}
        file.write_text(json.dumps(layers, separators=(",", ":")) + "\n")
        twin.use(networks, four)
        report(twin, four, arguments.measure)


if __name__ == "__main__":
    main()
