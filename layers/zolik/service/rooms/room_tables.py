"""A room's tables: calling its members to one, and counting the result.

A result is staged beside the table's last write, whose condition lets it count once.
"""

from dataclasses import dataclass, replace
from functools import partial
from typing import Final

from zolik.protocol.ids import RoomId
from zolik.protocol.replies import Refusal
from zolik.protocol.rooms import CalledPush
from zolik.service.careers.career import Summary
from zolik.service.core.blocks import is_blocking
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import Record
from zolik.service.core.rooms import Room, called, find_room
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.waiting_lists import Gathering, find_gathering
from zolik.service.rooms import storage
from zolik.service.tables import storage as tables
from zolik.service.tables.table import Table

MOST_TABLES: Final = 12  # Filling, being played or adjourned. With so many a room fits a frame.


@dataclass(frozen=True, repr=False)
class RoomMatch(Record, format=3):
    room: RoomId
    match: Summary

    @property
    def key(self) -> Key:
        return Key(matches_of(self.room), f"{self.match.finished_at:014}#{self.match.table}")

    @property
    def keep_until(self) -> int:
        return self.match.finished_at + storage.IDLE_LIFE_MS


def matches_of(room: RoomId) -> str:
    return f"room_matches#{room}"


def filling_tables(tx: Transaction, room: Room) -> list[Gathering]:
    found = (find_gathering(tx, code) for code in room.filling)
    return [each for each in found if each and each.room == room.id and not each.is_full]


def open_tables(tx: Transaction, room: Room) -> list[Table]:
    found = (tables.load(tx, table) for table in room.tables)
    return [table for table in found if table and not table.is_finished]


def on_gathering_saved(
    tx: Transaction, before: Gathering | None, gathering: Gathering
) -> Gathering:
    if (room := find_room(tx, gathering.room)) is None:
        return gathering
    codes = [each.code for each in filling_tables(tx, room)]
    if before is None:
        if len(codes) + len(open_tables(tx, room)) >= MOST_TABLES:
            message = f"A room may have {MOST_TABLES} tables at a time, adjourned ones included."
            raise Refusal("not_allowed", message, limit="room_tables")
        codes.append(gathering.code)
        if not gathering.is_full and gathering.rematch_of is None:
            tx.tell((room.key, "called"), partial(_call, room, gathering))
    storage.save(tx, replace(room, filling=tuple(codes)))
    return gathering


def on_table_saved(tx: Transaction, before: Table | None, table: Table) -> Table:
    is_a_move = before and not table.is_finished and before.adjournment == table.adjournment
    if is_a_move or (room := find_room(tx, table.room)) is None:
        return table
    if table.is_finished:
        tx.put(RoomMatch(room.id, Summary.of(table)))
        others = tuple(each for each in room.tables if each != table.id)
        room = replace(counted(room, table), tables=others)
    elif before is None:
        room = replace(room, tables=(*room.tables, table.id))
    storage.save(tx, room)
    return table


def counted(room: Room, table: Table) -> Room:
    for at, place in enumerate(table.places or ()):
        if member := room.member(table.seats[at].player):
            wins = member.wins + (place == 1)
            room = room.with_member(replace(member, matches=member.matches + 1, wins=wins))
    return room


def _call(room: Room, gathering: Gathering, recipients: Recipients) -> None:
    reader = Transaction(recipients.platform, recipients.platform.now())
    opener = reader.player(gathering.players[0])
    push = CalledPush(
        room=room.id,
        name=room.name,
        player=opener.id,
        nickname=called(recipients, room.id, opener.id),
        code=gathering.code,
    )
    for other in (reader.player(each.player) for each in room.members if each.player != opener.id):
        if other.connection and not is_blocking(reader, other, opener):
            recipients.push(other.connection.id, push)
