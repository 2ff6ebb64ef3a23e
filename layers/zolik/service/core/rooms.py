"""A room as stored. `rooms` has the actions; this is here so that any feature can ask who is in it.

A commit is conditional only on what it writes. So whatever a removal must not overtake, such as
joining the room's table or watching it, also writes the room.
"""

from dataclasses import dataclass, replace

from zolik.protocol.ids import PlayerId, RoomId, TableId
from zolik.protocol.replies import Refusal
from zolik.rules.house_rules import Rules
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Member:
    player: PlayerId
    nickname: str
    joined_at: int
    matches: int = 0
    wins: int = 0
    moved_at: int | None = None  # When they were given a guest's nickname and score.


@dataclass(frozen=True, repr=False)
class Room(Record, format=3):
    id: RoomId
    code: str
    name: str
    host: PlayerId
    rules: Rules
    members: tuple[Member, ...]
    score_since: int
    expires_at: int  # Put off whenever the room is used.
    version: int = 0
    removed: tuple[PlayerId, ...] = ()  # Whom the present link does not let in.
    filling: tuple[str, ...] = ()  # The codes of private tables, some of which may be gone.
    tables: tuple[TableId, ...] = ()  # Unfinished.
    rules_since: int = 0  # When they were last changed.

    @property
    def key(self) -> Key:
        return room_key(self.id)

    @property
    def keep_until(self) -> int:
        return self.expires_at

    def member(self, player: PlayerId | None) -> Member | None:
        return next((each for each in self.members if each.player == player), None)

    def with_member(self, member: Member) -> "Room":
        """In their place, or else as the newest."""
        members = {each.player: each for each in (*self.members, member)}
        return replace(self, members=tuple(members.values()))


def room_key(room: RoomId) -> Key:
    return Key(f"room#{room}")


def find_room(tx: Transaction, room_id: RoomId | None) -> Room | None:
    room = tx.get(Room, room_key(room_id)) if room_id else None
    return room if room and tx.at < room.expires_at else None


def own_room(tx: Transaction, room_id: RoomId | None, player: PlayerId) -> Room:
    room = find_room(tx, room_id)
    if room is None or room.member(player) is None:
        raise Refusal("not_found", "You are in no room with that id.")
    return room


def store_room(tx: Transaction, room: Room) -> None:
    """A room with nobody left in it goes."""
    if room.members:
        tx.put(room)
    else:
        tx.delete(room)


def nickname_of(recipients: Recipients, room_id: RoomId | None, player: PlayerId) -> str | None:
    """Read from the room each time, so that no table keeps a name. A deleted player has none."""
    room = recipients.get(Room, room_key(room_id)) if room_id else None
    member = room.member(player) if room else None
    return member.nickname if member and not recipients.player(player).is_deleted else None


def called(recipients: Recipients, room_id: RoomId | None, player: PlayerId) -> str:
    return nickname_of(recipients, room_id, player) or recipients.player(player).name
