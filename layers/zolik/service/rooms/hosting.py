"""What only a room's host may do."""

from collections.abc import Callable
from dataclasses import replace
from typing import Final, TypeVar

from zolik.protocol import rooms as wire
from zolik.protocol.ids import RoomId
from zolik.protocol.replies import Refusal
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import Room, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.lobby.seating import allowed_rules
from zolik.service.rooms import scores, storage
from zolik.service.rooms.members import member_of, without
from zolik.service.rooms.showing import change_once, room_reply

_BodyT = TypeVar("_BodyT", bound=wire.RoomRequest)

_MOST_REMOVED: Final = 100  # The latest. Anybody can come back as a new guest anyway.


def change_room(request: Request[wire.ChangeRoomRequest]) -> wire.RoomReply:
    body = request.body
    rules = allowed_rules(request.platform, body.rules) if body.rules else None

    def change(tx: Transaction, room: Room) -> Room:
        host = member_of(room, body.host or room.host).player
        if tx.player(host).barred:
            raise Refusal("not_allowed", "That member's account is banned or deleted.")
        if rules and rules != room.rules:
            room = replace(room, rules=rules, rules_since=tx.at)
        return replace(room, name=body.name or room.name, host=host)

    return _as_host(request, change)


def remove_member(request: Request[wire.RemoveMemberRequest]) -> wire.RoomReply:
    def change(tx: Transaction, room: Room) -> Room:
        player = member_of(room, request.body.player).player
        if player == room.host:
            raise Refusal("not_allowed", "A host leaves with leave_room.")
        return replace(without(tx, room, player), removed=(*room.removed, player)[-_MOST_REMOVED:])

    return _as_host(request, change)


def replace_room_link(request: Request[wire.ReplaceRoomLinkRequest]) -> wire.RoomReply:
    return _as_host(request, lambda tx, room: replace(room, code=storage.new_code(tx), removed=()))


def restart_score(request: Request[wire.RestartScoreRequest]) -> wire.RoomReply:
    return _as_host(request, scores.restarted)


def move_member(request: Request[wire.MoveMemberRequest]) -> wire.RoomReply:
    def change(tx: Transaction, room: Room) -> Room:
        old, new = member_of(room, request.body.player), member_of(room, request.body.to)
        if tx.player(old.player).guest is None:
            raise Refusal("not_allowed", "Only a guest's nickname moves: an account can sign in.")
        if old == new or room.host in (old.player, new.player):
            raise Refusal("not_allowed", "That needs two members, and neither may be the host.")
        scores.move_past(tx, room, old.player, new.player)
        matches, wins = old.matches + new.matches, old.wins + new.wins
        moved = replace(new, nickname=old.nickname, matches=matches, wins=wins, moved_at=tx.at)
        return without(tx, room, old.player).with_member(moved)

    return _as_host(request, change)


def _as_host(
    request: Request[_BodyT], change: Callable[[Transaction, Room], Room]
) -> wire.RoomReply:
    def checked(tx: Transaction, caller: Player) -> RoomId:
        room = own_room(tx, request.body.room, caller.id)
        if room.host != caller.id:
            raise Refusal("not_allowed", "Only the room's host can do that.")
        return storage.save(tx, change(tx, room)).id

    return room_reply(request, change_once(request, checked))


# A guest can inherit a room, or be handed one.
ACTIONS: Final = (
    Action(
        wire.ChangeRoomRequest, wire.RoomReply, change_room, Resend.RECEIPT, guests=Guests.STORED
    ),
    Action(
        wire.RemoveMemberRequest,
        wire.RoomReply,
        remove_member,
        Resend.RECEIPT,
        guests=Guests.STORED,
    ),
    Action(
        wire.ReplaceRoomLinkRequest,
        wire.RoomReply,
        replace_room_link,
        Resend.RECEIPT,
        guests=Guests.STORED,
    ),
    Action(
        wire.RestartScoreRequest,
        wire.RoomReply,
        restart_score,
        Resend.RECEIPT,
        guests=Guests.STORED,
    ),
    Action(
        wire.MoveMemberRequest, wire.RoomReply, move_member, Resend.RECEIPT, guests=Guests.STORED
    ),
)
