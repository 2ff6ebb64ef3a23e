"""Private tables: made with house rules or as a rematch, found by code, started when full."""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.protocol.ids import ConnectionId, PlayerId, RoomId
from zolik.protocol.lobby import (
    CreateTableReply,
    CreateTableRequest,
    JoinTableRequest,
    RematchRequest,
    StartTableRequest,
    WaitingPush,
    WaitingReply,
)
from zolik.protocol.replies import Invitation, Refusal
from zolik.rules.house_rules import Rules
from zolik.service.core import limits
from zolik.service.core.blocks import is_blocking
from zolik.service.core.feature import Action, run_save_hooks
from zolik.service.core.recipients import Recipients
from zolik.service.core.request import Guests, Request, Resend, Sender
from zolik.service.core.rooms import find_room, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.lobby import queue
from zolik.service.lobby.seating import Whereabouts, allowed_rules, enter_wait, has_gone_from, seat
from zolik.service.lobby.waiting_lists import (
    GATHERING_LIFE_MS,
    Gathering,
    Queue,
    code_of,
    find_gathering,
    gathering_key,
    plain_code,
)
from zolik.service.tables import storage
from zolik.service.tables.parts import Block, Rematch
from zolik.service.tables.table import Table, table_key

# No two of these look alike, and without vowels a code spells no word.
CODE_ALPHABET: Final = "CDFGHJKMNPRTVWX234679"
CODE_LENGTH: Final = 6


def create_table(request: Request[CreateTableRequest]) -> CreateTableReply:
    rules = allowed_rules(request.platform, request.body.rules)

    def enter(tx: Transaction, where: Whereabouts) -> Gathering:
        room = own_room(tx, request.body.room, request.player) if request.body.room else None
        where.check_may_wait()
        own_rules = room.rules if room and request.body.rules is None else rules
        return _join(request, tx, _empty(tx, request.body.seats, own_rules, request.body.room))

    pointer, waiting = enter_wait(request, enter)
    return CreateTableReply(id=request.id, code=code_of(pointer), waiting=waiting)


def join_table(request: Request[JoinTableRequest]) -> WaitingReply:
    def enter(tx: Transaction, where: Whereabouts) -> Gathering:
        caller, table = tx.player(request.player), where.binding_table
        limits.check_guess(tx, caller)
        gathering = find_gathering(tx, plain_code(request.body.code))
        if gathering and not _admits(tx, gathering.room, caller.id):
            gathering = None
        invitation = _invitation(gathering, caller.id)
        given_up = table if table and table.id == request.body.resign else None
        kept = Whereabouts(None if given_up else table, None if request.body.switch else where.wait)
        busy = (where if invitation == "yours" else kept).obstacle(invitation=invitation)
        if gathering is None:
            refusal = Refusal("not_found", "No table has that code; it may have expired.")
            limits.refuse_guess(tx, caller, busy or refusal)
        if busy:
            raise busy
        if isinstance(where.wait, Queue):
            queue.leave(tx, where.wait, caller.id)
        elif where.wait:
            leave(tx, where.wait, caller.id)
        if given_up:
            storage.save(tx, given_up.after_leaving(given_up.own_seat(caller.id)))
        return _join(request, tx, gathering)

    _, waiting = enter_wait(request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def start_table(request: Request[StartTableRequest]) -> WaitingReply:
    def enter(tx: Transaction, where: Whereabouts) -> Gathering:
        gathering = where.wait
        if not isinstance(gathering, Gathering):
            raise Refusal("not_found", "You are not waiting at a private table.")
        if gathering.players[0] != request.player and gathering.room is None:
            raise Refusal("not_allowed", "Only the host can start the table.")
        if request.body.computers is False:
            if (seats := len(gathering.players) + len(gathering.computers)) < 2:
                raise Refusal("not_allowed", "Nobody else waits at the table.")
            return _save(tx, replace(gathering, seats=seats))
        empty_seats = gathering.seats - len(gathering.players)
        return _save(tx, replace(gathering, computers=(request.body.level,) * empty_seats))

    _, waiting = enter_wait(request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def rematch(request: Request[RematchRequest]) -> WaitingReply:
    def enter(tx: Transaction, where: Whereabouts) -> Gathering:
        table, _ = storage.load_with_seat(tx, request.body.table, request.player)
        if not table.is_finished or not table.allows("rematch"):
            raise Refusal("not_allowed", "Only a finished rated or private match has a rematch.")
        if not _admits(tx, table.room, request.player):
            raise Refusal("not_allowed", "Only a member of its room can ask for that rematch.")
        where.check_may_wait()
        gathering = find_gathering(tx, table.rematch.code) if table.rematch else None
        if gathering is None or gathering.rematch_of != table.id:
            levels = tuple(each.level for each in table.seats if each.level and not each.player)
            room = find_room(tx, table.room)
            rules = (
                room.rules if room and room.rules_since > table.started_at else table.match.rules
            )
            gathering = _empty(tx, len(table.seats), rules, room.id if room else None)
            gathering = replace(gathering, computers=levels, rematch_of=table.id)
        return _join(request, tx, gathering)

    _, waiting = enter_wait(request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def leave(tx: Transaction, gathering: Gathering, player: PlayerId) -> None:
    _save(tx, replace(gathering, players=tuple(p for p in gathering.players if p != player)))


def _invitation(gathering: Gathering | None, player: PlayerId) -> Invitation:
    if gathering is None:
        return "gone"
    if player in gathering.players:
        return "yours"
    return "full" if gathering.is_full else "open"


def _admits(tx: Transaction, room_id: RoomId | None, player: PlayerId) -> bool:
    room = find_room(tx, room_id)
    return room is None or room.member(player) is not None


def _empty(tx: Transaction, seats: int, rules: Rules, room: RoomId | None) -> Gathering:
    while True:
        code = "".join(tx.platform.random.choices(CODE_ALPHABET, k=CODE_LENGTH))
        if tx.get(Gathering, gathering_key(code)) is None:
            return Gathering(code, seats, rules, (), tx.at + GATHERING_LIFE_MS, room=room)


def _join(sender: Sender, tx: Transaction, gathering: Gathering) -> Gathering:
    if gathering.is_full:
        raise Refusal("table_full", "Every seat at that table is taken.")
    joined = replace(gathering, players=(*gathering.players, sender.player))
    return _save(tx, joined, replied_to=sender.connection.id)


def _save(
    tx: Transaction, gathering: Gathering, replied_to: ConnectionId | None = None
) -> Gathering:
    gathering = replace(gathering, version=gathering.version + 1)
    before = tx.get(Gathering, gathering.key)
    to_seat = before.players if before and gathering.is_full else ()
    if any(has_gone_from(tx, gathering, tx.player(each)) for each in to_seat):
        raise Refusal("not_found", "That table has expired.")
    gathering = run_save_hooks(tx, before, gathering)
    earlier = tx.get(Table, table_key(gathering.rematch_of)) if gathering.rematch_of else None
    if earlier:
        _show_rematch(tx, gathering, earlier)
    if gathering.players:
        tx.put(gathering)
    else:
        tx.delete(gathering)
    if gathering.players and gathering.is_full:
        seat(
            tx,
            "private",
            gathering.rules,
            gathering.players,
            computers=gathering.computers,
            room=gathering.room,
            among_strangers=earlier is not None and not earlier.allows("text"),
        )
    else:  # Even with nobody left: this replaces the news of who left before, in this commit.
        tx.tell(gathering.key, partial(_push, gathering, replied_to))
    return gathering


def _show_rematch(tx: Transaction, gathering: Gathering, table: Table) -> None:
    """The finished table's view is the invitation, so it also reaches a player who was away."""
    people = {at: tx.player(each.player) for at, each in enumerate(table.seats) if each.player}
    waiting = () if gathering.is_full else gathering.players
    seats = tuple(at for at, each in people.items() if each.id in waiting)
    blocks = tuple(
        Block(by, at) for by in people for at in seats if is_blocking(tx, people[by], people[at])
    )
    offer = Rematch(gathering.code, seats, gathering.expires_at, blocks)
    storage.save(tx, table.with_rematch(offer))


def _push(gathering: Gathering, replied_to: ConnectionId | None, recipients: Recipients) -> None:
    for player in gathering.players:
        connection = recipients.connection_of(player)
        if connection is not None and connection != replied_to:
            recipients.push(connection, WaitingPush(waiting=gathering.shown_to(player, recipients)))


ACTIONS: Final = (
    Action(
        CreateTableRequest, CreateTableReply, create_table, Resend.CREATION, guests=Guests.STORED
    ),
    Action(JoinTableRequest, WaitingReply, join_table, Resend.RECEIPT, guests=Guests.STORED),
    Action(StartTableRequest, WaitingReply, start_table, Resend.RECEIPT, guests=Guests.STORED),
    Action(RematchRequest, WaitingReply, rematch, Resend.RECEIPT, guests=Guests.STORED),
)
