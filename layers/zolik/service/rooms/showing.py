"""A room as its members see it."""

from collections.abc import Callable
from typing import Final

from zolik.protocol import rooms as wire
from zolik.protocol.house_rules import HouseRules
from zolik.protocol.ids import RoomId
from zolik.service.core import limits
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import BodyT, Guests, Request, Resend
from zolik.service.core.rooms import Member, Room, own_room
from zolik.service.core.transaction import DecideAgain, Transaction
from zolik.service.lobby.seating import is_connected
from zolik.service.lobby.waiting_lists import Gathering
from zolik.service.rooms import storage
from zolik.service.rooms.room_tables import filling_tables, open_tables
from zolik.service.tables import storage as tables
from zolik.service.tables.views import open_match


def get_room(request: Request[wire.GetRoomRequest]) -> wire.RoomReply:
    return room_reply(request, request.body.room)


def get_room_link(request: Request[wire.GetRoomLinkRequest]) -> wire.RoomLinkReply:
    room = request.decide(lambda tx, caller: storage.room_behind(tx, request.body.code, caller.id))
    yours = room.id if room.member(request.player) else None
    return wire.RoomLinkReply(id=request.id, name=room.name, members=len(room.members), yours=yours)


def list_rooms(request: Request[wire.ListRoomsRequest]) -> wire.RoomsReply:
    def decide(tx: Transaction, caller: Player) -> list[wire.RoomSummary]:
        return [
            wire.RoomSummary(
                id=room.id,
                name=room.name,
                members=len(room.members),
                filling=len(filling_tables(tx, room)),
            )
            for room in storage.rooms_of(tx, caller.id)
        ]

    return wire.RoomsReply(id=request.id, rooms=request.decide(decide))


def change_once(request: Request[BodyT], change: Callable[[Transaction, Player], RoomId]) -> RoomId:
    """Each change is pushed to the whole room, so it counts toward the day's limit."""

    def charged(tx: Transaction, caller: Player) -> RoomId:
        room = change(tx, caller)
        limits.spend(tx, caller, "room_changes")
        return room

    return request.decide(lambda tx, caller: request.once(tx, lambda: charged(tx, caller)))


def room_reply(request: Request[BodyT], room_id: RoomId) -> wire.RoomReply:
    """Read afresh, once any change is stored."""

    def decide(tx: Transaction, caller: Player) -> wire.Room:
        room = own_room(tx, room_id, caller.id)
        if storage.is_due_for_renewal(tx, room):
            storage.save(tx, room)
            raise DecideAgain
        return _shown(tx, room)

    return wire.RoomReply(id=request.id, room=request.decide(decide))


def _shown(tx: Transaction, room: Room) -> wire.Room:
    present = [each for each in room.members if not tx.player(each.player).is_deleted]
    return wire.Room(
        id=room.id,
        version=room.version,
        code=room.code,
        name=room.name,
        host=room.host,
        rules=HouseRules.model_validate(room.rules, from_attributes=True),
        members=[_member(tx, each) for each in present],
        score_since=room.score_since,
        filling=[_filling(tx, room, each) for each in filling_tables(tx, room)],
        tables=[open_match(table, tx.recipients) for table in open_tables(tx, room)],
    )


def _filling(tx: Transaction, room: Room, gathering: Gathering) -> wire.FillingTable:
    earlier = tables.load(tx, gathering.rematch_of) if gathering.rematch_of else None
    played = [seat.player for seat in earlier.seats if seat.player] if earlier else []
    return wire.FillingTable(
        code=gathering.code,
        seats=gathering.seats,
        players=list(gathering.players),
        awaited=[each for each in played if room.member(each) and each not in gathering.players],
    )


def _member(tx: Transaction, member: Member) -> wire.Member:
    player = tx.player(member.player)
    return wire.Member(
        player=player.id,
        nickname=member.nickname,
        matches=member.matches,
        wins=member.wins,
        kind=player.kind,
        guest=player.guest is not None,
        online=is_connected(tx, player),
        moved_at=member.moved_at,
    )


ACTIONS: Final = (
    Action(wire.GetRoomRequest, wire.RoomReply, get_room, Resend.HARMLESS, guests=Guests.ANSWERED),
    Action(
        wire.GetRoomLinkRequest,
        wire.RoomLinkReply,
        get_room_link,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
    Action(
        wire.ListRoomsRequest, wire.RoomsReply, list_rooms, Resend.HARMLESS, guests=Guests.ANSWERED
    ),
)
