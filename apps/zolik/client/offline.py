"""A match with no server, move by move, and the file of one."""

import secrets
from collections.abc import Mapping
from typing import Any, NamedTuple

from zolik.client.advice import legal_move
from zolik.client.shapes import Json, View
from zolik.client.views import ending_of, offline_view, parse_rules
from zolik.opponents.contest import secret_of
from zolik.protocol.matches import MatchFile, format_of
from zolik.rules.match import Match
from zolik.rules.scoring import places_of
from zolik.rules.shuffle import SECRET_BYTES, Shuffle, commitment


class Step(NamedTuple):
    views: list[View]  # By seat.
    penalties: list[int]  # By seat. All are 0 unless the move ended a deal.
    is_over: bool


class Game:
    """An offline match in which the caller plays every seat, as for training a strategy."""

    def __init__(self, seats: int = 2, rules: Mapping[str, Any] | None = None) -> None:
        if seats not in (2, 3, 4):
            raise ValueError(f"A table seats 2 to 4 players, not {seats!r}.")
        self._names = [f"Seat {seat}" for seat in range(seats)]
        self._rules = parse_rules(rules)
        self.reset()

    @property
    def turn(self) -> int | None:
        """The seat to move, or None once the match is over."""
        return None if self._match.is_over else self._match.position.turn

    def reset(self, seed: int | str | None = None) -> list[View]:
        """Deal a new match, and give each seat's view. One seed always deals the same cards."""
        secret = secrets.token_bytes(SECRET_BYTES) if seed is None else secret_of(seed, 0)
        self._match = Match.start(len(self._names), self._rules, secret)
        return self._views()

    def step(self, move: object) -> Step:
        """Play for the seat to move. An illegal move raises `Refused`, and changes nothing."""
        before, seat = self._match, self._match.position.turn
        view = offline_view(before, "offline", self._names)
        self._match = after = before.after(seat, legal_move(view, move))
        penalties = [now - was for now, was in zip(after.totals, before.totals, strict=True)]
        return Step(self._views(), penalties, after.is_over)

    def match_file(self) -> Json:
        """The finished match, as `Client.download_match` would give it."""
        if not self._match.is_over:
            raise ValueError("The match is not over.")
        return file_of(self._match, "offline", self._names)

    def _views(self) -> list[View]:
        seats = range(len(self._names))
        return [offline_view(self._match, "offline", self._names, seat) for seat in seats]


def file_of(match: Match, table: str, names: list[str]) -> Json:
    """Of a finished match whose log is whole. Its times are 0."""
    players = [
        {"id": f"seat-{seat}", "name": name, "kind": "bot", "total": total, "place": place}
        | {"level": None, "deleted": False, "left": False, "rating": None, "rating_change": None}
        for seat, (name, total, place) in enumerate(
            zip(names, match.totals, places_of(match.totals), strict=True)
        )
    ]
    deals = [
        {
            "deal": deal,
            "hands": Shuffle(match.secret, deal).dealt(len(names), match.rules).hands,
            "moves": [entry for entry in match.log if entry.deal == deal],
            "penalties": penalties,
        }
        for deal, penalties in enumerate(match.scores, 1)
    ]
    fields = {
        "table": table,
        "kind": "private",
        "rated": False,
        "tournament": None,
        "started_at": 0,
        "finished_at": 0,
        "ending": ending_of(match),
        "players": players,
        "format": format_of(match.rules, ending_of(match), "private"),
        "rules": match.rules,
        "commitment": commitment(match.secret),
        "secret": match.secret.hex(),
        "departures": [],
        "deals": deals,
    }
    return MatchFile.model_validate(fields, from_attributes=True).model_dump(mode="json")
