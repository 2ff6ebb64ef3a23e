import json
import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from tests.client.people import zolik
from tests.support.server import ZOLIK
from zolik.client.arena import Contest, play
from zolik.opponents.contest import seatings
from zolik.rules.house_rules import Rules

pytestmark = pytest.mark.slow

# It leans on all that could differ between processes: `random`, a set's order, and its globals.
FICKLE = """
from __future__ import annotations
import random
from dataclasses import dataclass
from beside import DRAW
print("loaded")

@dataclass
class Memory:
    calls: int = 0

memory = Memory()

def choose(view):
    memory.calls += 1
    print("thinking")
    if memory.calls == 5:
        raise KeyError("oops")
    if view["step"] == "draw":
        return DRAW
    cards = list(set(view["hand"]) - {"JK"})
    return {"type": "discard", "card": cards[(memory.calls + random.randrange(3)) % len(cards)]}
"""


def arena(*arguments):
    return subprocess.run([ZOLIK, "arena", *map(str, arguments)], capture_output=True, text=True)


def test_a_seed_gives_the_same_json_on_any_number_of_cores():
    Path("fickle.py").write_text(FICKLE, encoding="utf-16")
    Path("beside.py").write_text("DRAW = {'type': 'draw'}")
    flags = "fickle.py", "normal", "--matches", 6, "--target", 1, "--seed", 7, "--json"
    one, two = (arena(*flags, "--jobs", jobs) for jobs in (1, 2))
    assert one.stdout == two.stdout
    result = json.loads(one.stdout)
    penalties = [player.pop("mean_penalty") for player in result["players"]]
    for player, difference in zip(result["players"], (1, -1), strict=True):
        assert player.pop("difference") == pytest.approx(difference * (penalties[0] - penalties[1]))
        assert player.pop("difference_interval") is None  # Three sets of cards are too few.
    players = [{"name": "fickle.py", "wins": 0}, {"name": "normal", "wins": 6}]
    assert result == {"matches": 6, "players": players}
    assert penalties[0] > 100 > penalties[1]
    assert "6 of 6 matches" in one.stderr
    assert one.stderr.count("To run it again") == 1
    assert re.search(r"Turns of fickle.py that failed: [1-6]\.", one.stderr)


def test_each_player_gets_the_same_cards_from_each_seat():
    Path("spy.py").write_text(
        "def choose(view):\n"
        "    if view['turns'] < 3 and view['step'] != 'play':\n"
        "        with open('seen', 'a') as seen:\n"
        "            print(view['commitment'], view['seat'], file=seen)\n"
    )
    contest = Contest((str(Path("spy.py").resolve()), "normal", "normal"), Rules(deals=1), "seed")
    for number, seating in enumerate(seatings(3, 6)):
        spy, *others = play(contest, number, seating)
        assert spy.failed_turns > 0 == others[0].failed_turns == others[1].failed_turns
    seen = [tuple(line.split()) for line in Path("seen").read_text().splitlines()]
    assert len(set(seen)) == 6
    assert len({cards for cards, seat in seen}) == 2


def test_the_table_shows_win_rates_with_intervals():
    run = arena("normal", "easy", "--matches", 20, "--target", 1)
    rates = r"^normal +\d+ +[\d.]+% +[\d.]+% to [\d.]+% +[\d.]+ +(\S+) +(\S+) to (\S+)$"
    difference, low, high = map(float, re.search(rates, run.stdout, re.M).groups())
    assert low < difference < high
    assert "--seed" in run.stderr


def test_saved_matches_verify_and_another_contest_overwrites_none():
    for seed in (1, 2):
        arena("normal", "easy", "--matches", 2, "--target", 1, "--seed", seed, "--save", "a/b")
    files = sorted(Path("a/b").iterdir())
    assert [zolik("verify", file).exit_code for file in files] == [0] * 4
    seated = [[each["name"] for each in json.loads(f.read_text())["players"]] for f in files]
    assert seated == [["normal", "easy"]] * 2 + [["easy", "normal"]] * 2
    assert zolik("arena", "easy", "easy", "--save", files[0]).exit_code == 2


@pytest.mark.parametrize(
    "arguments",
    [["easy"], ["easy"] * 5, ["easy", "easy", "--matches", 0], ["easy", "easy", "--rules", "{"]],
)
def test_wrong_arguments(arguments):
    assert zolik("arena", *arguments).exit_code == 2


def test_a_strategy_that_ends_its_process_is_reported():
    Path("fatal.py").write_text("import os\ndef choose(view): os._exit(1)")
    run = arena("fatal.py", "easy", "--matches", 2)
    assert run.returncode == 1
    assert run.stderr.splitlines()[-1].startswith("A strategy ended its process")


def test_ctrl_c_ends_a_strategy_that_never_returns():
    Path("endless.py").write_text("import time\ndef choose(view): print('in'); time.sleep(3600)")
    command = [ZOLIK, "arena", "endless.py", "easy", "--seed", "1"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, process_group=0) as process:
        while not process.stderr.readline().startswith("in"):
            assert process.poll() is None
        os.killpg(process.pid, signal.SIGINT)
        assert "Traceback" not in process.stderr.read()  # It ends once the workers have too.
    assert process.returncode == 130
