import json
import subprocess
from pathlib import Path

import pytest

from tests.support.server import ZOLIK
from zolik.protocol.judge import MAX_LINE_BYTES, judge

FILES = [Path(__file__).with_name(name) for name in ("rule-cases.jsonl", "home-rule-cases.jsonl")]
CASES = [json.loads(line) for file in FILES for line in file.read_bytes().splitlines()]


def verdict(case):
    return json.loads(json.dumps(judge(json.dumps(case).encode())))


def comparable(answer):
    """The order within a hand is free, and whose turn it is means nothing once a deal is over."""
    if not answer["ok"]:
        return answer["error"]
    position = answer["position"] | {"hands": [sorted(h) for h in answer["position"]["hands"]]}
    moot = ("turns", "turn", "step", "just_opened") if answer["penalties"] else ()
    return {key: value for key, value in position.items() if key not in moot}, answer["penalties"]


def case_named(name):
    return next(case for case in CASES if case["name"] == name)


@pytest.mark.parametrize("case", CASES, ids=[case["name"] for case in CASES])
def test_rule_case(case):
    assert comparable(verdict(case)) == comparable(case["expect"])


def test_a_low_opening_says_what_it_is_worth_and_what_it_needs():
    answer = verdict(case_named("opening: the same joker at the low end makes 39"))
    assert (answer["value"], answer["needed"]) == (39, 42)
    assert answer["message"] == "The opening is worth 39; it needs 42."


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("two cards", "too_short"),
        ("as many jokers as naturals", "too_many_jokers"),
        ("jokers side by side", "adjacent_jokers"),
        ("set of five", "set_too_long"),
        ("a suit twice in a set", "repeated_suit"),
        ("two suits in a run", "mixed_suits"),
        ("a gap", "not_in_sequence"),
        ("round the corner", "beyond_ace"),
        ("joker below the low ace", "beyond_ace"),
    ],
)
def test_an_invalid_meld_names_the_rule(name, reason):
    assert verdict(case_named(f"meld: {name}"))["reason"] == reason


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"opened": [True]}, "position.opened"),
        ({"turn": 2}, "position.turn"),
        ({"hands": [["2C"]]}, "position.hands"),
        ({"stock": ["1X"]}, "position.stock.0"),
        ({"melds": [{"owner": 5, "cards": []}]}, "position.melds.0.owner"),
    ],
)
def test_a_malformed_position_is_refused_by_field(change, field):
    answer = verdict(CASES[0] | {"position": CASES[0]["position"] | change})
    assert (answer["error"], answer["field"]) == ("bad_request", field)


@pytest.mark.parametrize(
    ("change", "field"),
    [
        ({"rules": {"hand_size": 9}}, "rules.hand_size"),
        ({"rules": {"hand_size": 16}}, "rules.hand_size"),
        ({"rules": {"bottom_card": 1}}, "rules.bottom_card"),
        ({"move": case_named("bottom: a joker")["move"] | {"from": "top"}}, "move.from"),
    ],
)
def test_a_malformed_home_rule_or_take_is_refused_by_field(change, field):
    answer = verdict(case_named("bottom: a joker") | change)
    assert (answer["error"], answer["field"]) == ("bad_request", field)


SWAP = {"type": "lay", "plays": [{"type": "swap", "meld": 0, "card": "2C"}]}


@pytest.mark.parametrize(
    ("change", "move", "error"),
    [
        ({"stock": [], "step": "draw"}, {"type": "draw"}, "wrong_step"),
        ({"stock": [], "step": "draw"}, {"type": "timeout"}, "wrong_step"),
        ({"discards": [], "step": "draw"}, SWAP | {"type": "take"}, "wrong_step"),
        ({"hands": [[], []]}, {"type": "timeout"}, "card_not_in_hand"),
        ({"melds": [{"owner": 1, "cards": ["JK"]}]}, SWAP, "swap_mismatch"),
        ({"turn": 1}, {"type": "timeout"}, "not_your_turn"),
    ],
)
def test_a_position_that_play_cannot_reach_still_gets_a_verdict(change, move, error):
    position = case_named("discard: card not held")["position"] | change
    assert verdict({"position": position, "seat": 0, "move": move})["error"] == error


def test_the_command_answers_each_line_before_it_gets_the_next():
    good = json.dumps(CASES[0]).encode()
    lines = [
        (b"\xef\xbb\xbf" + good + b"\r\n", None),
        (b"\n", "bad_request"),
        (b"\xff\xfe\n", "bad_request"),
        (b"[" * 100_000 + b"\n", "bad_request"),
        (b" " * (3 * MAX_LINE_BYTES) + good + b"\n", "bad_request"),
        (good.lower() + b"\n", None),
    ]
    pipe = subprocess.PIPE
    with subprocess.Popen([ZOLIK, "judge"], stdin=pipe, stdout=pipe) as process:
        for line, error in lines:
            process.stdin.write(line)
            process.stdin.flush()
            assert json.loads(process.stdout.readline()).get("error") == error
        process.stdin.close()
        assert process.stdout.read() == b""
    assert process.returncode == 0
