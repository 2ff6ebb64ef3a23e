"""What each commit and each message must keep to in rooms, in talk and in adjourning."""

import math
import re
from collections import Counter, defaultdict

from tests.simulator.promises import AGREED, ERASED, IN_ITS_ROOM, PRIVATE, require
from zolik.service.core.player import Player
from zolik.service.core.rooms import Room, room_key
from zolik.service.rooms.room_tables import RoomMatch
from zolik.service.tables.table import Table
from zolik.service.talk.lines import Line

SAID = re.compile(r"slovo-\d+")


class Rooms:
    def __init__(self, run):
        self._run = run
        self.members = defaultdict(dict)  # By room and player: until when they were in it.
        self._lines = {}  # By text: the line, and when the request that stored it began to run.

    def check_commit(self, changes, invocation):
        now = self._run.scheduler.time
        for old, new in changes[Room]:
            until = self.members[(old or new).id]
            until |= {each.player: now for each in (old.members if old else ())}
            until |= {each.player: math.inf for each in (new.members if new else ())}
        for _, line in changes[Line]:
            if line:
                require(line.text not in self._lines, "a line is stored once", line.id)
                self._lines[line.text] = line, invocation.started_at
        self._check_score(changes, (invocation.request or {}).get("action"))
        for old, table in changes[Table]:
            if old and old.adjournment and not table.is_finished:
                self._check_resumption(old, table, invocation)

    def check_message(self, text, player, sent_by):
        """One who has just been removed may get what was on its way."""
        for said in SAID.findall(text):
            line, since = self._lines[said]
            if sent_by and sent_by.player == line.player:  # A twin of it may have begun sooner.
                since = min(since, sent_by.started_at)
            if line.place.room:
                may_hear = self.was_in(line.place.room, player, since)
            else:
                may_hear = (
                    self._run.ledger.tables[line.place.table].latest.seat_of(player) is not None
                )
            require(may_hear, PRIVATE, f"{player} was sent {text}")
            self._run.tally["lines heard"] += player != line.player

    def was_in(self, room, player, since):
        return self.members.get(room, {}).get(player, -math.inf) >= since

    def check_at_the_end(self):
        run = self._run
        gone = {p.id for p in run.ledger.all(Player) if p.is_deleted}
        kept = {each.player for room in run.ledger.all(Room) for each in room.members}
        kept |= {line.player for line in run.ledger.all(Line)}
        require(kept.isdisjoint(gone), ERASED, kept & gone)

    def _check_score(self, changes, action):
        """A score moves in the commit that ends a match, by its places, or else by the host."""
        rooms, due, ended = self._run.ledger.records[Room], defaultdict(Counter), []
        for old, table in changes[Table]:
            if (
                table.room
                and table.is_finished
                and not (old and old.is_finished)
                and room_key(table.room) in rooms
            ):
                ended.append(table.id)
                for seat, place in zip(table.seats, table.places or (), strict=False):
                    due[table.room].update(
                        {(seat.player, "matches"): 1, (seat.player, "wins"): int(place == 1)}
                    )
        rows = [new.match.table for old, new in changes[RoomMatch] if old is None]
        require(sorted(rows) == sorted(ended), IN_ITS_ROOM, f"{rows} are listed, not {ended}")
        changed = {new.id: (old, new) for old, new in changes[Room] if old and new}
        require(due.keys() <= changed.keys(), IN_ITS_ROOM, f"{ended} changed no room")
        for old, new in changed.values() if action not in ("restart_score", "move_member") else ():
            for member in new.members:
                before = old.member(member.player)
                for what in ("matches", "wins"):
                    step = getattr(member, what) - (getattr(before, what) if before else 0)
                    require(
                        step == due[new.id][member.player, what],
                        IN_ITS_ROOM,
                        f"{member.player}'s {what}",
                    )
                    self._run.tally[f"room's {what} counted"] += step

    def _check_resumption(self, old, table, invocation):
        if table.adjournment:
            require(table.match == old.match, AGREED, f"{table.id} moved while it was adjourned")
            return
        ready = {invocation.player, *(each.player for each in old.adjournment.ready)}
        back = {player for player in table.people.values() if table.holds(player)}
        may_lend = (
            invocation.request.get("lend") and self._run.scheduler.time >= old.adjournment.lend_from
        )
        require(back <= ready and (may_lend or not table.away), AGREED, table.id)
        self._run.tally["resumed without some" if table.away else "resumed by all"] += 1
