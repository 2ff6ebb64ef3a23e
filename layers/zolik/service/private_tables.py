"""Private tables: made with house rules, found by code, started when full."""

from dataclasses import replace
from functools import partial
from typing import Final

from zolik.protocol.replies import CreateTableReply, Refusal, WaitingPush, WaitingReply
from zolik.protocol.requests import CreateTableRequest, JoinTableRequest
from zolik.service.audience import Audience
from zolik.service.call import Call
from zolik.service.player import Player
from zolik.service.seating import Whereabouts, allowed_rules, seat
from zolik.service.waits import (
    GATHERING_LIFE_MS,
    Gathering,
    Wait,
    code_of,
    find_gathering,
    gathering_key,
)
from zolik.service.work import Work

# No two of these look alike, and without vowels a code spells no word.
CODE_ALPHABET: Final = "CDFGHJKMNPRTVWX234679"
CODE_LENGTH: Final = 6


def create_table(call: Call, request: CreateTableRequest) -> CreateTableReply:
    rules = allowed_rules(call.platform, request.rules)

    def decide(work: Work, caller: Player) -> tuple[str, Wait | None]:
        where = Whereabouts.of(work, caller)
        receipt = call.receipt(caller, request, *where.current(caller))
        if receipt and receipt.made:
            return code_of(receipt.made), where.wait
        where.check_may_wait()
        expires_at = work.at + GATHERING_LIFE_MS
        gathering = Gathering(_free_code(work), request.seats, rules, (caller.id,), expires_at)
        _wait_at(call, work, caller, request, gathering)
        return gathering.code, gathering

    (code, wait), audience = call.transact(decide)
    waiting = wait and wait.shown_to(call.player, audience)
    return CreateTableReply(id=request.id, code=code, waiting=waiting)


def join_table(call: Call, request: JoinTableRequest) -> WaitingReply:
    code = "".join(request.code.replace("-", " ").upper().split())

    def decide(work: Work, caller: Player) -> Wait | None:
        where = Whereabouts.of(work, caller)
        if call.receipt(caller, request, *where.current(caller)):
            where.tell_again(work)
            return where.wait
        where.check_may_wait()
        gathering = find_gathering(work, code)
        if gathering is None:
            raise Refusal("not_found", "No table has that code; it may have expired.")
        if gathering.is_full:
            raise Refusal("table_full", "Every seat at that table is taken.")
        gathering = _with_players(gathering, (*gathering.players, caller.id))
        _wait_at(call, work, caller, request, gathering)
        if gathering.is_full:
            seat(work, "private", gathering.rules, gathering.players)
            return None
        work.tell(gathering.key, partial(_push, gathering, call.connection.id))
        return gathering

    wait, audience = call.transact(decide)
    return WaitingReply(id=request.id, waiting=wait and wait.shown_to(call.player, audience))


def leave(work: Work, gathering: Gathering, player: str) -> None:
    rest = _with_players(gathering, tuple(each for each in gathering.players if each != player))
    if rest.players:
        work.put(rest)
        work.tell(rest.key, partial(_push, rest, None))
    else:
        work.delete(gathering)


def _free_code(work: Work) -> str:
    while True:
        code = "".join(work.platform.random.choices(CODE_ALPHABET, k=CODE_LENGTH))
        if work.get(Gathering, gathering_key(code)) is None:
            return code


def _with_players(gathering: Gathering, players: tuple[str, ...]) -> Gathering:
    return replace(gathering, players=players, version=gathering.version + 1)


def _wait_at(
    call: Call,
    work: Work,
    caller: Player,
    request: CreateTableRequest | JoinTableRequest,
    gathering: Gathering,
) -> None:
    pointer = gathering.key.partition
    work.put(call.receipted(replace(caller, wait=pointer), request, pointer))
    work.put(gathering)


def _push(gathering: Gathering, replied_to: str | None, audience: Audience) -> None:
    for player in gathering.players:
        connection = audience.connection_of(player)
        if connection is not None and connection != replied_to:
            audience.push(connection, WaitingPush(waiting=gathering.shown_to(player, audience)))
