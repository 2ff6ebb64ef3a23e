"""The service keeps every promise, whatever a seed does to it."""

from typing import get_args

import pytest

from tests.simulator.campaign import Campaign
from tests.simulator.faults import CHANCES
from zolik.protocol.views import Ending, RatingNote, TableKind
from zolik.service.app import ACTIONS

QUICK_SEEDS = range(60)
SLOW_SEEDS = [*range(60, 559), 1005]  # The last one loses an erasure's alarm, which few do.


def _passed(seeds):
    campaign = Campaign()
    for outcome in campaign.run(seeds):
        if outcome.failure:
            pytest.fail(outcome.failure, pytrace=False)
    return campaign.tally


def test_a_few_seeds_break_no_promise():
    tally = _passed(QUICK_SEEDS)
    assert tally["ok: move"] > len(QUICK_SEEDS)


@pytest.mark.slow
def test_hundreds_of_seeds_break_no_promise_and_meet_every_fault_action_and_ending():
    tally = _passed(SLOW_SEEDS)
    expected = [
        *CHANCES,
        *(f"ok: {action}" for action in ACTIONS),
        *(f"table: {kind}" for kind in get_args(TableKind)),
        *(f"ending: {ending}" for ending in get_args(Ending)),
        *("requests overtaken", "views overtaken", "races lost", "second tabs", "absences"),
        *("move: by the clock", "table paused", "lost alarms replaced at a look"),
        *("tournament: finished", "later rounds", "byes", "late entrants"),
        *("ratings changed: rated", "ratings changed: tournament", "deleted: human"),
        *("guests claimed in mid-match", "deleted: guest"),
        *("lost erasures restarted", "lost sweeps restarted", "naps"),
        *(f"rating note: {note}" for note in get_args(RatingNote)),
        *("blocked players left waiting", "operator: ban_for_a_while", "push: bulletin"),
        *("room's wins counted", "lines heard", "push: watched", "push: called"),
        *("resumed by all", "resumed without some", "daily results"),
    ]
    assert [event for event in expected if not tally[event]] == []
