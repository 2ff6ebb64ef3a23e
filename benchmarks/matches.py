"""Matches that are played beforehand, so that a load generator has only to send them."""

import json
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from itertools import count
from random import Random

from zolik.opponents import greedy
from zolik.rules.house_rules import CLASSIC
from zolik.rules.match import Match, Played
from zolik.rules.shuffle import SECRET_BYTES
from zolik.rules.view import view_of


@dataclass(frozen=True, slots=True)
class Stretch:
    """A part of a classic match of two greedy players."""

    start: Match
    moves: tuple[Played, ...]


def after_greedy_move(match: Match, random: Random) -> Match:
    seat = match.position.turn
    return match.after(seat, greedy.choose(view_of(match, seat), random))


def stretches(length: int) -> Iterator[Stretch]:
    """Match after match, cut from its end: so tables stand at all stages, and some finish."""
    for seed in count():
        random = Random(seed)
        states = [Match.start(2, CLASSIC, random.randbytes(SECRET_BYTES))]
        while not states[-1].is_over:
            states.append(after_greedy_move(states[-1], random))
        log = states[-1].log
        for start in range(len(log) % length, len(log), length):
            yield Stretch(states[start], log[start : start + length])


def move_request(table: str, version: int, played: Played) -> str:
    fields = {"id": str(played.n), "table": table, "version": version, "move": asdict(played.move)}
    return json.dumps({"action": "move", **fields})
