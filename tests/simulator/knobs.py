"""The few places where a run replaces a part of the service, to be cheap and still reach far."""

from contextlib import ExitStack, contextmanager
from random import Random
from unittest import mock

from zolik.opponents import greedy, hints, levels
from zolik.opponents.hints import Hint
from zolik.opponents.review import deals, verdict
from zolik.rules import shuffle
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.service.careers import career
from zolik.service.core import personal_data, player, request_meter
from zolik.service.daily import playing
from zolik.service.lobby import private_tables, waiting_lists
from zolik.service.tables import parts, table
from zolik.service.tournaments import director, rounds


def _stacked(secret, cards, label):
    """Hardly shuffled, so that hands are mostly runs and a deal takes a turn or two."""
    random = Random(secret + label.encode())
    cut = random.randrange(len(cards) or 1)
    order = [*cards[cut:], *cards[:cut]]
    for _ in range(min(3, len(order))):
        order.insert(random.randrange(len(order)), order.pop())
    return tuple(order)


# With these, a handful of players meet what otherwise takes hundreds, or hours.
_SMALL = (
    (0.6, [(rounds, "_CALLED_AT_ONCE", 2)]),
    (0.5, [(director, "_SEATED_AT_ONCE", 1), (director, "_WATCHED_AT_ONCE", 1)]),
    (0.5, [(director, "_AWARDED_AT_ONCE", 2)]),
    (0.5, [(personal_data, "_ERASED_AT_ONCE", 1)]),
    (0.9, [(player, "ESTABLISHED_FROM", 1), (career, "LEAST_OPPONENTS", 1)]),
    (
        0.04,
        [
            (request_meter, "BURST", 2),
            (request_meter, "REFUSALS_BORNE", 1),
            (request_meter, "PER_SECOND", 0.2),
        ],
    ),
    (0.5, [(table, "OVERTIME_STEPS", 1)]),
    (0.4, [(rounds, "_MINUTE_MS", 1000)]),
    (0.5, [(parts, "WAIT_FOR_ALL_MS", 1000)]),
    (0.7, [(shuffle, "shuffled", _stacked)]),
    (0.25, [(private_tables, "GATHERING_LIFE_MS", 3000), (waiting_lists, "QUEUE_LIFE_MS", 3000)]),
    # And with these, fewer wake-ups find nothing to do.
    (0.8, [(director, "LOOK_EVERY_MS", 20_000), (rounds, "WAIT_FOR_ABSENT_MS", 20_000)]),
)

_SHORT_GO = Rules(step_seconds=None, deals=1, opening_points=0, must_discard_last=False)


def _cheap_hint(view, random):
    return Hint(greedy.choose(view, random), "draw", ())


def _cheap_verdict(view, move):
    return verdict.Verdict(0.0, move)


def _unplayed(strategies, rules, secret, seed):
    return Match.start(len(strategies), rules, secret)


@contextmanager
def turned(random):
    # The computers' strength is not under test, and the better ones take their time.
    knobs = [(hints, "hint", _cheap_hint), (deals, "judge", _cheap_verdict)]
    knobs += [(playing, "RULES", _SHORT_GO), (playing, "play_match", _unplayed)]
    knobs += [knob for chance, group in _SMALL if random.random() < chance for knob in group]
    with ExitStack() as stack:
        cheap = dict.fromkeys(levels.STRATEGIES, greedy.choose)
        stack.enter_context(mock.patch.dict(levels.STRATEGIES, cheap))
        for knob in knobs:
            stack.enter_context(mock.patch.object(*knob))
        yield
