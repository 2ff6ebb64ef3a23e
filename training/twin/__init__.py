"""A C++ copy of the expert's candidates, which plays deals far faster than the Python.

Only tuning and the check of the review play with it. The Python is the original: `comparison.py`
holds this copy to it.
"""

import ctypes
import os
import subprocess
from pathlib import Path
from typing import Any

import numpy as np

from training.fitting import ERRORS, HIDDEN, Array, Network


class Twin:
    def __init__(self, folder: Path) -> None:
        library = folder / "twin.so"
        source = Path(__file__).with_name("deals.cpp")
        flags = (
            f"-std=c++20 -O3 -march=native -shared -fPIC -DFIRST={HIDDEN[0]} -DSECOND={HIDDEN[1]}"
        )
        command = [os.environ.get("CXX", "c++"), *flags.split(), str(source), "-o", str(library)]
        subprocess.run(command, check=True)
        self.library = ctypes.CDLL(str(library))

    def use(self, networks: list[Network], four: bool) -> None:
        """The pair for tables of four seats, or else for the smaller ones."""
        for opened, network in enumerate(networks):
            flat = np.concatenate([layer.ravel() for layer in network.weights])
            self.library.set_network(four, opened, pointer(flat), len(flat))

    def practise(
        self, networks: list[Network], four: bool, seed: int, most: int
    ) -> tuple[int, list[Array]]:
        """The deals played, and for each network up to `most` rows of features and targets."""
        self.use(networks, four)
        rows = [np.empty((most, each.width + len(ERRORS)), "float32") for each in networks]
        counts = np.zeros(2, "int32")
        pointers = map(pointer, (*rows, counts))
        deals = self.library.practise(four, ctypes.c_uint64(seed), most, *pointers)
        return deals, [found[:count] for found, count in zip(rows, counts, strict=True)]

    def measure(self, seats: int, mixed: bool, deals: int) -> Array:
        """By set of cards, the mean outcome over the seats."""
        outcomes = np.empty((deals // seats, seats, len(ERRORS)), "float32")
        self.library.measure(seats, mixed, deals // seats * seats, pointer(outcomes))
        return outcomes.mean(1)


def pointer(array: Array) -> Any:
    return array.ctypes.data_as(ctypes.c_void_p)
