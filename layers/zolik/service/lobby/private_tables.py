"""Private tables: made with house rules or as a rematch, found by code, started when full."""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.protocol.replies import CreateTableReply, Refusal, WaitingPush, WaitingReply
from zolik.protocol.requests import (
    CreateTableRequest,
    JoinTableRequest,
    RematchRequest,
    StartTableRequest,
)
from zolik.rules.house_rules import Rules
from zolik.service.core import limits
from zolik.service.core.recipients import Audience
from zolik.service.core.request import Call
from zolik.service.core.transaction import Work
from zolik.service.lobby.seating import Whereabouts, allowed_rules, enter_wait, seat
from zolik.service.lobby.waiting_lists import (
    GATHERING_LIFE_MS,
    Gathering,
    code_of,
    find_gathering,
    gathering_key,
)
from zolik.service.tables import storage
from zolik.service.tables.table import Rematch, Table, table_key

# No two of these look alike, and without vowels a code spells no word.
CODE_ALPHABET: Final = "CDFGHJKMNPRTVWX234679"
CODE_LENGTH: Final = 6


def create_table(call: Call, request: CreateTableRequest) -> CreateTableReply:
    rules = allowed_rules(call.platform, request.rules)

    def enter(work: Work, where: Whereabouts) -> Gathering:
        where.check_may_wait()
        return _join(call, work, _empty(work, request.seats, rules))

    pointer, waiting = enter_wait(call, request, enter)
    return CreateTableReply(id=request.id, code=code_of(pointer), waiting=waiting)


def join_table(call: Call, request: JoinTableRequest) -> WaitingReply:
    def enter(work: Work, where: Whereabouts) -> Gathering:
        where.check_may_wait()
        caller = work.player(call.player)
        limits.check_guess(work, caller)
        gathering = find_gathering(work, "".join(request.code.replace("-", " ").upper().split()))
        if gathering is None:
            refusal = Refusal("not_found", "No table has that code; it may have expired.")
            limits.refuse_guess(work, caller, refusal)
        return _join(call, work, gathering)

    _, waiting = enter_wait(call, request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def start_table(call: Call, request: StartTableRequest) -> WaitingReply:
    def enter(work: Work, where: Whereabouts) -> Gathering:
        gathering = where.wait
        if not isinstance(gathering, Gathering):
            raise Refusal("not_found", "You are not waiting at a private table.")
        if gathering.players[0] != call.player:
            raise Refusal("not_allowed", "Only the host can start the table.")
        empty_seats = gathering.seats - len(gathering.players)
        return _save(work, replace(gathering, computers=(request.level,) * empty_seats))

    _, waiting = enter_wait(call, request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def rematch(call: Call, request: RematchRequest) -> WaitingReply:
    def enter(work: Work, where: Whereabouts) -> Gathering:
        table, _ = storage.load_with_seat(work, request.table, call.player)
        if not table.is_finished or table.kind not in ("rated", "private"):
            raise Refusal("not_allowed", "Only a finished rated or private match has a rematch.")
        where.check_may_wait()
        gathering = find_gathering(work, table.rematch.code) if table.rematch else None
        if gathering is None or gathering.rematch_of != table.id:
            levels = tuple(each.level for each in table.seats if each.level and not each.player)
            gathering = _empty(work, len(table.seats), table.match.rules)
            gathering = replace(gathering, computers=levels, rematch_of=table.id)
        return _join(call, work, gathering)

    _, waiting = enter_wait(call, request, enter)
    return WaitingReply(id=request.id, waiting=waiting)


def leave(work: Work, gathering: Gathering, player: str) -> None:
    _save(work, replace(gathering, players=tuple(p for p in gathering.players if p != player)))


def _empty(work: Work, seats: int, rules: Rules) -> Gathering:
    while True:
        code = "".join(work.platform.random.choices(CODE_ALPHABET, k=CODE_LENGTH))
        if work.get(Gathering, gathering_key(code)) is None:
            return Gathering(code, seats, rules, (), expires_at=work.at + GATHERING_LIFE_MS)


def _join(call: Call, work: Work, gathering: Gathering) -> Gathering:
    if gathering.is_full:
        raise Refusal("table_full", "Every seat at that table is taken.")
    joined = replace(gathering, players=(*gathering.players, call.player))
    return _save(work, joined, replied_to=call.connection.id)


def _save(work: Work, gathering: Gathering, replied_to: str | None = None) -> Gathering:
    gathering = replace(gathering, version=gathering.version + 1)
    _show_rematch(work, gathering)
    if gathering.players:
        work.put(gathering)
    else:
        work.delete(gathering)
    if gathering.players and gathering.is_full:
        seat(work, "private", gathering.rules, gathering.players, computers=gathering.computers)
    else:  # Even with nobody left: this replaces the news of who left before, in this commit.
        work.tell(gathering.key, partial(_push, gathering, replied_to))
    return gathering


def _show_rematch(work: Work, gathering: Gathering) -> None:
    """The finished table's view is the invitation, so it also reaches a player who was away."""
    table = work.get(Table, table_key(gathering.rematch_of)) if gathering.rematch_of else None
    if table:
        waiting = () if gathering.is_full else gathering.players
        seats = tuple(at for at, each in enumerate(table.seats) if each.player in waiting)
        offer = Rematch(gathering.code, seats, gathering.expires_at)
        storage.save(work, replace(table, rematch=offer))


def _push(gathering: Gathering, replied_to: str | None, audience: Audience) -> None:
    for player in gathering.players:
        connection = audience.connection_of(player)
        if connection is not None and connection != replied_to:
            audience.push(connection, WaitingPush(waiting=gathering.shown_to(player, audience)))
