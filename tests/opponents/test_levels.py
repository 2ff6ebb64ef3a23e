import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from tests.opponents.houses import HOUSES
from tests.support.positions import HOUSE_RULES, match_with
from tests.support.random_play import crowded
from zolik.opponents import levels
from zolik.opponents.contest import play_match, seatings, secret_of
from zolik.opponents.solver import going_out
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match
from zolik.rules.view import view_of

LEVELS = list(levels.STRATEGIES)


def states(match, level, random):
    """Each state of a match that the level plays against itself. An illegal move raises."""
    while not match.is_over:
        yield match
        seat = match.position.turn
        match = match.after(seat, levels.choose(level, view_of(match, seat), random))


def only_overlooked(match, deal):
    """Whether the deal had ways out, and each needed a swap or the discard, as `easy` misses."""
    now, ways = Match.start(match.position.seats, match.rules, match.secret), []
    for entry in match.log:
        if entry.deal == deal and (way := going_out(view_of(now, entry.seat))):
            ways.append({way[0].type, *(play.type for play in way[0].plays)})
        now = now.after(entry.seat, entry.move)
    return bool(ways) and all(way & {"swap", "take"} for way in ways)


@pytest.mark.parametrize("deals", [1, pytest.param(12, marks=pytest.mark.slow)])
@pytest.mark.parametrize("house", HOUSES)
@pytest.mark.parametrize("level", ["easy", "expert"])
def test_every_move_is_legal_and_somebody_goes_out(level, house, deals):
    for seats in (2, 3, 4):
        random = Random(f"{level}:{house}:{seats}:{deals}")
        rules = Rules(**HOUSE_RULES[house] | {"deals": deals, "target": 2000})
        match = play_match([levels.STRATEGIES[level]] * seats, rules, random.randbytes(32), 1)
        assert match.scores
        for deal, penalties in enumerate(match.scores, 1):
            assert 0 in penalties or (level == "easy" and only_overlooked(match, deal))


@pytest.mark.parametrize("deals", [11, pytest.param(220, marks=pytest.mark.slow)])
@pytest.mark.parametrize("level", LEVELS)
def test_every_move_is_legal_with_dense_hands_and_many_jokers(level, deals):
    houses, opened = list(HOUSE_RULES.values()), 0
    for n in range(deals):
        random = Random(f"{level}:{n}")
        start = crowded(2 + n % 3, Rules(**houses[n % len(houses)]), random)
        *_, last = states(start, level, random)
        opened += any(last.position.opened)
    assert opened > deals / 2  # The others end by opening and going out at once.


@pytest.mark.parametrize("level", LEVELS)
@pytest.mark.parametrize("hand", ["JK", "JK JK", "JK JK JK", "JK 2C", "2C 2C"])
@pytest.mark.parametrize("step", ["draw", "play"])
@pytest.mark.parametrize("melds", [["5S 5H 5D 5C"], ["5S 6S 7S"]])
def test_it_finishes_a_turn_with_next_to_nothing_in_hand(level, hand, step, melds):
    match = match_with(hand, melds=melds, step=step, discards="JK")
    for _ in range(4):
        if match.position.turn == 0 and not match.scores:
            match = match.after(0, levels.choose(level, view_of(match, 0), Random(1)))
    assert match.log[-1].move.type == "discard"


@pytest.mark.parametrize("level", LEVELS)
def test_a_move_depends_on_the_seed_and_not_on_hidden_cards(level):
    random = Random(level)
    for match in states(Match.start(2, Rules(deals=2), secret_of("hidden", 0)), level, random):
        position, seat = match.position, match.position.turn
        hidden, size = [*position.hands[1 - seat], *position.stock], len(position.hands[1 - seat])
        random.shuffle(hidden)
        hands = [tuple(hidden[:size])] * 2
        hands[seat] = position.hands[seat]
        position = replace(position, hands=tuple(hands), stock=tuple(hidden[size:]))
        other = replace(match, position=position, secret=bytes(32))
        one, two = (levels.choose(level, view_of(each, seat), Random(7)) for each in (match, other))
        assert one == two


def in_a_new_process(code, **environment):
    run = subprocess.run([sys.executable, "-c", code], env=environment, capture_output=True)
    assert run.returncode == 0, run.stderr
    return run.stdout


def test_a_match_is_the_same_in_every_process_and_needs_no_clock():
    code = """
import time
from zolik.opponents.contest import play_match
from zolik.opponents.levels import STRATEGIES
from zolik.rules.house_rules import Rules
time.time = time.monotonic = time.perf_counter = time.process_time = None
print(play_match(list(STRATEGIES.values()), Rules(deals=2), bytes(32), 1).log)
"""
    logs = {in_a_new_process(code, PYTHONHASHSEED=seed) for seed in "12"}
    assert len(logs) == 1
    assert b"Discard" in logs.pop()


def test_the_expert_is_loaded_only_when_it_is_asked():
    code = "import sys, zolik.opponents.levels, zolik.service.app as app; list(app.FEATURES); "
    code += "print(*sys.modules)"
    modules = in_a_new_process(code).split()
    assert b"zolik.service.review.reviewing" in modules
    assert b"zolik.opponents.expert" not in modules


@pytest.mark.slow
def test_the_experts_work_is_bounded_however_dense_the_hand():
    def calls_for(view):
        calls = []
        sys.setprofile(lambda frame, event, argument: calls.append(event == "call"))
        try:
            levels.choose("expert", view, Random(1))
        finally:
            sys.setprofile(None)
        return sum(calls)

    starts = [crowded(2, Rules(), Random(n)) for n in range(12)]
    seen = [match for start in starts for match in states(start, "expert", Random(1))]
    assert max(calls_for(view_of(match, match.position.turn)) for match in seen) < 100_000


@pytest.mark.slow
@pytest.mark.parametrize(("stronger", "weaker"), [("normal", "easy"), ("expert", "normal")])
def test_each_level_beats_the_one_below(stronger, weaker):
    players, wins = [levels.STRATEGIES[stronger], levels.STRATEGIES[weaker]], 0
    for n, order in seatings(2, 40):
        match = play_match([players[at] for at in order], Rules(), secret_of("order", n), n)
        wins += match.totals[order.index(0)] < match.totals[order.index(1)]
    assert wins > 26  # An equal player gets as many once in fifty tries.
