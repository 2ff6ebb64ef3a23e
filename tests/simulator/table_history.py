"""One table's stored versions, held against a replay of its moves."""

import json
from dataclasses import replace

from pydantic import TypeAdapter

from tests.simulator.promises import (
    ALL_CARDS,
    FAIR,
    IN_A_ROW,
    ONCE,
    OVERTIME,
    RESULT_STANDS,
    Violation,
    require,
)
from tests.simulator.scheduler import SECOND
from zolik.protocol.moves import Move
from zolik.rules.cards import DECK
from zolik.rules.match import Match
from zolik.rules.refusals import IllegalMove
from zolik.service.tables.table import REMEMBERED_MOVES

_DECK = sorted(DECK)
_MOVE = TypeAdapter(Move)


class TableHistory:
    def __init__(self, table):
        self.id = table.id
        self.versions = {}
        self.latest = None
        self.replay = Match.start(len(table.seats), table.match.rules, table.match.secret)
        self.played = {}  # By request id: the seat that moved, and the version that it made.
        self.asked_for = set()  # The numbers of the moves that people made themselves.
        self.drawn = {}  # By a draw's number: the card.
        self.early_leavers = set()  # The seats that were left before any deal was scored.
        self._timed_out, self._moved = set(), set()  # Seats.

    @property
    def never_there(self):
        return self._timed_out - self._moved

    def enter(self, table, archived, invocation, now):
        """Check and keep what a commit stored; `archived` are the closed deals' moves in it.

        Gives the kind of each new move, to be counted.
        """
        before, self.latest = self.latest, table
        _check_cards(table)
        if before and before.version == table.version:
            same = replace(table, alarm=before.alarm, watchers=before.watchers) == before
            require(same, ONCE, f"{self.id} changed within version {table.version}")
            return []
        if before:
            rises = before.version < table.version
            require(rises, ONCE, f"{self.id} went back to version {table.version}")
            stays = not before.is_finished or _result(before) == _result(table)
            require(stays, RESULT_STANDS, self.id)
        self.versions[table.version] = table
        moves = self._replay_new_moves(table, archived)
        if before:
            self._check_who_moved(before, table, moves, invocation)
            _check_time(before, table, moves, invocation, now)
            self._note_absence(before, table, moves)
            _check_overtime(before, table, moves, invocation)
        is_timed = table.status == "playing" and table.match.rules.step_seconds is not None
        require(is_timed == (table.deadline is not None), FAIR, f"{self.id}'s deadline")
        return ["move: by the clock" if m.timeout else f"move: {m.move.type}" for m in moves]

    def check_answer(self, request, reply, player):
        """`ok` means stored; and the resend of a seat's recent move is not taken for a new one."""
        played = self.played.get(request["id"])
        if reply["type"] == "ok":
            has_left = self.latest.seat_of(player) in self.latest.leavers
            is_stored = played if request["action"] == "move" else has_left
            require(is_stored, ONCE, f"{request} was answered ok, and is not stored")
        elif played and reply.get("view"):
            (seat, made), seen = played, reply["view"]["version"]
            since = sum(by == seat and made < at <= seen for by, at in self.played.values())
            is_fair = seen < made or since >= REMEMBERED_MOVES
            require(is_fair, ONCE, f"{request} is stored, and was refused")

    def _replay_new_moves(self, table, archived):
        known = self.replay.log
        listed = {entry.n: entry for entry in (*archived, *table.match.log)}
        kept = all(entry == known[n - 1] for n, entry in listed.items() if n <= len(known))
        require(kept, ONCE, f"a stored move of {self.id} was overwritten")
        new = [listed[n] for n in sorted(listed) if n > len(known)]
        match = replace(self.replay, last_deal=table.match.last_deal)
        try:
            for entry in new:
                match = match.after(entry.seat, entry.move, timeout=entry.timeout)
                if entry.move.type == "draw":
                    self.drawn[entry.n] = match.position.hand[-1]
        except IllegalMove as illegal:
            raise Violation(ONCE, f"{self.id} holds an illegal move") from illegal
        if table.ending == "overtime" and not match.is_over:
            match = match.cut_short()
        same = match.log[len(known) :] == tuple(new)
        same &= replace(match, log=table.match.log) == table.match
        require(same, ONCE, f"{self.id} is not what its moves lead to")
        self.replay = match
        return new

    def _check_who_moved(self, before, table, moves, invocation):
        """A person's move is stored only by their request, for the version that it answered."""
        request = invocation.request or {}
        for entry in moves:
            if entry.timeout or before.seats[entry.seat].level or table.seats[entry.seat].level:
                continue
            as_asked = (
                request.get("action") == "move"
                and request["id"] not in self.played
                and invocation.player == table.seats[entry.seat].player
                and (request["table"], request["version"]) == (self.id, before.version)
                and _MOVE.validate_json(json.dumps(request["move"])).to_rules() == entry.move
            )
            require(as_asked, ONCE, f"move {entry.n} of {self.id} was not asked for just so")
            self.played[request["id"]] = entry.seat, table.version
            self.asked_for.add(entry.n)
            self._moved.add(entry.seat)

    def _note_absence(self, before, table, moves):
        for at, (old, new) in enumerate(zip(before.seats, table.seats, strict=True)):
            if new.timeouts > old.timeouts:
                self._timed_out.add(at)
            own = [entry for entry in moves if entry.seat == at and entry.n in self.asked_for]
            only_drew = own and own[-1].move.type == "draw"
            require(not (only_drew and new.timeouts < old.timeouts), IN_A_ROW, self.id)
        if not before.match.scores:
            self.early_leavers |= set(table.leavers) - set(before.leavers)


def _result(table):
    return table.status, table.ending, table.leavings, table.match


def _check_cards(table):
    position = table.match.position
    piles = (*position.hands, position.stock, position.discards, *(m.cards for m in position.melds))
    cards = sorted(card for pile in piles for card in pile)
    require(cards == _DECK, ALL_CARDS, f"{table.id} holds other cards, {len(cards)}")


def _check_overtime(before, table, moves, invocation):
    if table.slot and any(entry.move.type == "discard" for entry in moves):
        # A request is judged by when it reached the gateway, which may be long before it runs.
        is_late = invocation.name.startswith("alarm") and invocation.started_at >= table.overtime_at
        require(table.is_finished or not is_late, OVERTIME, table.id)
    if table.ending == "overtime" and not before.is_finished:
        require(before.overtime_at <= table.finished_at, OVERTIME, f"{table.id} ended early")


def _check_time(before, table, moves, invocation, now):
    added = [
        new.timeouts - old.timeouts for old, new in zip(before.seats, table.seats, strict=True)
    ]
    if max(added) > 0 or any(entry.timeout for entry in moves):
        is_due = before.deadline is not None and before.deadline <= now
        require(is_due and max(added) <= 1, FAIR, f"{table.id} timed out early, or twice")
    if moves and table.deadline is not None:
        full_time = invocation.started_at + table.match.rules.step_seconds * SECOND
        require(table.deadline >= full_time, FAIR, f"a step at {table.id} is cut short")
