"""Making a room, joining it and leaving it."""

from dataclasses import replace
from itertools import count
from typing import Final

from zolik.protocol import rooms as wire
from zolik.protocol.ids import PlayerId, RoomId
from zolik.protocol.names import LONGEST_NAME, name_key
from zolik.protocol.replies import Refusal, Reply
from zolik.service.core import limits, names
from zolik.service.core.feature import Action
from zolik.service.core.lookalikes import looks_of
from zolik.service.core.personal_data import ExportPage, Subject
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import Member, Room, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.lobby import private_tables
from zolik.service.lobby.seating import allowed_rules
from zolik.service.rooms import storage, watching
from zolik.service.rooms.room_tables import filling_tables, open_tables
from zolik.service.rooms.showing import change_once, room_reply


def create_room(request: Request[wire.CreateRoomRequest]) -> wire.RoomReply:
    body, rules = request.body, allowed_rules(request.platform, request.body.rules)

    def change(tx: Transaction, caller: Player) -> RoomId:
        limits.spend(tx, caller, "new_rooms")
        room_id, code = RoomId(tx.platform.token(10)), storage.new_code(tx)
        room = Room(room_id, code, body.name, caller.id, rules, (), tx.at, expires_at=0)
        return _admit(tx, room, caller, body.nickname)

    return room_reply(request, change_once(request, change))


def join_room(request: Request[wire.JoinRoomRequest]) -> wire.RoomReply:
    def change(tx: Transaction, caller: Player) -> RoomId:
        room = storage.room_behind(tx, request.body.code, caller.id)
        return (
            room.id if room.member(caller.id) else _admit(tx, room, caller, request.body.nickname)
        )

    return room_reply(request, change_once(request, change))


def leave_room(request: Request[wire.LeaveRoomRequest]) -> Reply:
    def change(tx: Transaction, caller: Player) -> RoomId:
        room = own_room(tx, request.body.room, caller.id)
        return storage.save(tx, without(tx, room, caller.id)).id

    change_once(request, change)
    return Reply(id=request.id)


def set_nickname(request: Request[wire.SetNicknameRequest]) -> wire.RoomReply:
    def change(tx: Transaction, caller: Player) -> RoomId:
        room = own_room(tx, request.body.room, caller.id)
        nickname = _checked(tx, room, caller, request.body.nickname)
        renamed = replace(member_of(room, caller.id), nickname=nickname)
        return storage.save(tx, room.with_member(renamed)).id

    return room_reply(request, change_once(request, change))


def member_of(room: Room, player: PlayerId) -> Member:
    if (member := room.member(player)) is None:
        raise Refusal("not_found", "That player is not in the room.")
    return member


def without(tx: Transaction, room: Room, player: PlayerId) -> Room:
    """The room, for the caller to save. The player keeps a seat, but no wait and no watching."""
    for table in open_tables(tx, room):
        watching.stop(tx, table, player)
    for gathering in filling_tables(tx, room):
        if player in gathering.players:
            private_tables.leave(tx, gathering, player)
    others = [each for each in storage.list_of(tx, player).rooms if each != room.id]
    storage.save_list(tx, player, others)
    room = own_room(tx, room.id, player)  # Leaving the wait has changed it.
    members = tuple(each for each in room.members if each.player != player)
    host = _heir(tx, members) if room.host == player and members else room.host
    return replace(room, members=members, host=host)


def erase(tx: Transaction, player: PlayerId) -> bool:
    rooms = storage.rooms_of(tx, player)
    if rooms:
        storage.save(tx, without(tx, rooms[0], player))
    else:
        storage.save_list(tx, player, [])
    return bool(rooms)


def export(tx: Transaction, subject: Subject, after: str | None) -> ExportPage:
    player = subject.player.id
    shown = [
        {"id": room.id, "name": room.name, "host": room.host == player, "you": room.member(player)}
        for room in storage.rooms_of(tx, player)
    ]
    return ExportPage([subject.piece("rooms", shown)])


def _admit(tx: Transaction, room: Room, player: Player, nickname: str | None) -> RoomId:
    own = storage.rooms_of(tx, player.id)
    if len(own) >= wire.MOST_ROOMS:
        raise Refusal("not_allowed", f"You are in {wire.MOST_ROOMS} rooms already.", limit="rooms")
    if len(room.members) >= wire.MOST_MEMBERS:
        message = f"The room has {wire.MOST_MEMBERS} members already."
        raise Refusal("not_allowed", message, limit="members")
    nickname = _checked(tx, room, player, nickname) if nickname else _free_name(room, player)
    storage.save_list(tx, player.id, [*(each.id for each in own), room.id])
    return storage.save(tx, room.with_member(Member(player.id, nickname, tx.at))).id


def _checked(tx: Transaction, room: Room, player: Player, nickname: str) -> str:
    barred = None if nickname == player.name else names.word_objection(tx, nickname)
    if found := barred or _clash(room, player, nickname):
        raise names.refusal(found)
    return nickname


def _free_name(room: Room, player: Player) -> str:
    stem = player.name[: LONGEST_NAME - 3].rstrip()
    numbered = (f"{stem} {number}" if number > 1 else player.name for number in count(1))
    return next(name for name in numbered if not _clash(room, player, name))


def _clash(room: Room, player: Player, nickname: str) -> names.Objection | None:
    others = [each.nickname for each in room.members if each.player != player.id]
    if name_key(nickname) in map(name_key, others):
        return "taken"
    return "lookalike" if any(looks_of(nickname) & looks_of(other) for other in others) else None


def _heir(tx: Transaction, members: tuple[Member, ...]) -> PlayerId:
    """The longest-standing member, of those least likely to lose their way in."""
    players = [tx.player(each.player) for each in members]
    return min(players, key=lambda p: (bool(p.barred), p.kind == "bot", bool(p.guest))).id


ACTIONS: Final = (
    Action(wire.CreateRoomRequest, wire.RoomReply, create_room, Resend.CREATION),
    Action(wire.JoinRoomRequest, wire.RoomReply, join_room, Resend.RECEIPT, guests=Guests.STORED),
    Action(wire.LeaveRoomRequest, Reply, leave_room, Resend.RECEIPT, guests=Guests.STORED),
    Action(
        wire.SetNicknameRequest, wire.RoomReply, set_nickname, Resend.RECEIPT, guests=Guests.STORED
    ),
)
