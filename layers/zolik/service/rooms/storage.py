"""Saving a room with all that belongs to it, and finding one by its link or its member.

Invariants:
- A room, its link and its past scores expire together.
- A player's list has every room that has them. It may also have ones that have expired.
"""

from dataclasses import dataclass, replace
from typing import Final

from zolik.protocol.ids import PlayerId, RoomId
from zolik.protocol.replies import Refusal
from zolik.protocol.rooms import RoomChangedPush
from zolik.service.core.guests import DAY_MS
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import Record
from zolik.service.core.rooms import Room, find_room, store_room
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.private_tables import CODE_ALPHABET
from zolik.service.lobby.waiting_lists import plain_code

IDLE_LIFE_MS: Final = 3 * 366 * DAY_MS

_RENEWAL_MS: Final = 30 * DAY_MS  # A room gets this much more, so that a visit seldom writes.
_CODE_LENGTH: Final = 20  # 87 bits, so wrong guesses need no limit.


@dataclass(frozen=True, repr=False)
class RoomLink(Record, format=3):
    code: str
    room: RoomId
    expires_at: int

    @property
    def key(self) -> Key:
        return _link_key(self.code)

    @property
    def keep_until(self) -> int:
        return self.expires_at


@dataclass(frozen=True, repr=False)
class RoomList(Record, format=3):
    player: PlayerId
    rooms: tuple[RoomId, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"rooms#{self.player}")


@dataclass(frozen=True, slots=True)
class Totals:
    player: PlayerId
    matches: int
    wins: int


@dataclass(frozen=True, slots=True)
class PastScore:
    since: int
    until: int
    totals: tuple[Totals, ...]


@dataclass(frozen=True, repr=False)
class PastScores(Record, format=3):
    room: RoomId
    expires_at: int
    scores: tuple[PastScore, ...] = ()  # Newest first.

    @property
    def key(self) -> Key:
        return Key(f"room_scores#{self.room}")

    @property
    def keep_until(self) -> int:
        return self.expires_at


def new_code(tx: Transaction) -> str:
    return "".join(tx.platform.random.choices(CODE_ALPHABET, k=_CODE_LENGTH))


def room_behind(tx: Transaction, typed: str, player: PlayerId) -> Room:
    link = tx.get(RoomLink, _link_key(plain_code(typed)))
    room = find_room(tx, link.room) if link else None
    if room is None or player in room.removed:
        raise Refusal("not_found", "No room has that code; its link may have been replaced.")
    return room


def rooms_of(tx: Transaction, player: PlayerId) -> list[Room]:
    found = (find_room(tx, each) for each in list_of(tx, player).rooms)
    return [room for room in found if room and room.member(player)]


def list_of(tx: Transaction, player: PlayerId) -> RoomList:
    empty = RoomList(player)
    return tx.get(RoomList, empty.key) or empty


def save_list(tx: Transaction, player: PlayerId, rooms: list[RoomId]) -> None:
    list_of(tx, player)  # For its version.
    (tx.put if rooms else tx.delete)(RoomList(player, tuple(rooms)))


def past_scores(tx: Transaction, room: Room) -> PastScores:
    empty = PastScores(room.id, room.expires_at)
    return tx.get(PastScores, empty.key) or empty


def is_due_for_renewal(tx: Transaction, room: Room) -> bool:
    return room.expires_at < tx.at + IDLE_LIFE_MS


def save(tx: Transaction, room: Room) -> Room:
    """Stage the room, and tell all who were or are in it."""
    before = tx.get(Room, room.key)
    room = replace(room, version=room.version + 1)
    if is_due_for_renewal(tx, room):
        room = replace(room, expires_at=tx.at + IDLE_LIFE_MS + _RENEWAL_MS)
    store_room(tx, room)
    is_same = before and (before.code, before.expires_at) == (room.code, room.expires_at)
    if not (is_same and room.members):
        _save_belongings(tx, before, room)
    members = (*(before.members if before else ()), *room.members)

    def news(recipients: Recipients) -> None:
        for player in dict.fromkeys(each.player for each in members):
            if connection := recipients.connection_of(player):
                recipients.push(connection, RoomChangedPush(room=room.id))

    tx.tell(room.key, news)
    return room


def _save_belongings(tx: Transaction, before: Room | None, room: Room) -> None:
    if before and (old := tx.get(RoomLink, _link_key(before.code))):
        tx.delete(old)
    scores = past_scores(tx, room)
    if not room.members:
        tx.delete(scores)
        return
    tx.put(RoomLink(room.code, room.id, room.expires_at))
    if scores.scores:
        tx.put(replace(scores, expires_at=room.expires_at))


def _link_key(code: str) -> Key:
    return Key(f"room_code#{code}")
