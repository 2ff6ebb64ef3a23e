"""The simulator catches faults that are planted in the service."""

import pytest

from tests.simulator import promises
from tests.simulator.campaign import first_to_catch, simulate
from tests.simulator.planted import PLANTS

QUICK = {
    "table-condition-dropped",
    "told-before-storing",
    "drawn-card-shown",
    "rating-applied-twice",
    "no-alarm-after-a-pause",
}
# Where to start looking for those that few seeds catch. A change to the service moves them, which
# only makes the search longer; `--plant` finds them anew.
RARE = {
    "lost-erasure-forgotten": 770,
    "recipients-read-before-storing": 303,
    "room-condition-dropped": 878,
    "tournament-outlives-a-ban": 656,
    "tournament-condition-dropped": 126,
    "cancelled-tournament-starts": 161,
    "tournament-ignores-a-lost-clock": 151,
    "rematch-settles-again": 60,
    "talk-read-by-anybody": 62,
}


@pytest.mark.parametrize(
    "plant",
    [pytest.param(plant, marks=() if plant in QUICK else pytest.mark.slow) for plant in PLANTS],
)
def test_a_planted_fault_is_caught_by_a_seed_that_passes_without_it(plant):
    first = RARE.get(plant, 0)
    caught = first_to_catch(plant, range(first, first + 2000))
    assert caught, f"no seed broke the promise: {PLANTS[plant].breaks}"
    assert simulate(caught.seed).failure is None


def test_every_promise_has_a_fault_that_breaks_it():
    promised = {text for name, text in vars(promises).items() if name.isupper()}
    assert {plant.breaks for plant in PLANTS.values()} == promised
