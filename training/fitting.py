"""The expert's network in a form that can be trained."""

from itertools import pairwise
from typing import Any, Final, TypeAlias

import numpy as np

from zolik.opponents.expert.network import Layers

Array: TypeAlias = Any

HIDDEN: Final = (48, 16)
BATCH: Final = 1024
DECAY: Final = 0.02
# The errors of the own penalty, the others' and going out are mixed by this matrix: the gap
# between the penalties decides a move, so it counts most.
ERRORS: Final = np.array([[1.2, -0.8, 0], [-0.8, 1.2, 0], [0, 0, 1]], "float32")


class Network:
    """Rectified layers, fitted by AdamW."""

    def __init__(self, width: int) -> None:
        self.width = width
        self.random = np.random.default_rng(width)
        self.weights: list[Array] = [  # each with the biases as its last row
            self.random.normal(0, inputs**-0.5, (inputs + 1, units)).astype("float32")
            for inputs, units in pairwise((width, *HIDDEN, len(ERRORS)))
        ]
        self.means = [np.zeros_like(layer) for layer in self.weights]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def fit(self, rows: Array, rate: float) -> None:
        """One pass over rows of features and targets, at a rate that falls to nothing."""
        order = self.random.permutation(len(rows))
        for start in range(0, len(rows), BATCH):
            batch = rows[order[start : start + BATCH]]
            *values, found = self._values(batch[:, : self.width])
            error = (found - batch[:, self.width :]) @ ERRORS / len(batch)
            for at in reversed(range(len(self.weights))):
                slope = np.vstack([values[at].T @ error, error.sum(0)])
                if at:
                    error = error @ self.weights[at][:-1].T * (values[at] > 0)
                self._step(at, slope, 2 * rate * (1 - start / len(rows)))

    def layers(self) -> Layers:
        return [layer.T.astype(float).round(4).tolist() for layer in self.weights]

    def _step(self, at: int, slope: Array, rate: float) -> None:
        self.means[at] += 0.1 * (slope - self.means[at])
        self.squares[at] += 0.01 * (slope * slope - self.squares[at])
        change = self.means[at] / (np.sqrt(self.squares[at]) + 1e-6)
        self.weights[at] -= rate * (change + DECAY * self.weights[at])

    def _values(self, rows: Array) -> list[Array]:
        values = [rows]
        for layer in self.weights:
            sums = values[-1] @ layer[:-1] + layer[-1]
            values.append(sums if layer is self.weights[-1] else np.maximum(sums, 0))
        return values
