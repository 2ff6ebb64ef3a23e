"""Making, ending and listing blocks. `core/blocks.py` says for whom one holds."""

from typing import Final

from zolik.protocol import conduct as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import Refusal, Reply
from zolik.service.conduct.others import find_other
from zolik.service.core import limits
from zolik.service.core.blocks import Block, blocks_of, ids_of, save_blocks
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.lobby import queue

PAGE: Final = 50


def block(request: Request[wire.BlockRequest]) -> wire.BlockReply:
    def decide(tx: Transaction, caller: Player) -> Player:
        return tx.player(request.once(tx, lambda: _block(tx, caller, request.body.player)))

    return wire.BlockReply(id=request.id, player=request.decide(decide).public())


def unblock(request: Request[wire.UnblockRequest]) -> Reply:
    def lift(tx: Transaction, caller: Player) -> None:
        if lifted := _holding_for(tx, caller, request.body.player):
            save_blocks(tx, caller.id, (b for b in blocks_of(tx, caller.id) if b not in lifted))

    def decide(tx: Transaction, caller: Player) -> Player:
        request.once(tx, lambda: lift(tx, caller))
        return caller

    caller = request.decide(decide)
    for player in (caller.id, *caller.bots):  # The block may be all that kept two waiting.
        queue.look_for_table(request.platform, player)
    return Reply(id=request.id)


def list_blocks(request: Request[wire.ListBlocksRequest]) -> wire.BlocksReply:
    about, after = request.body.player, request.body.after

    def decide(tx: Transaction, caller: Player) -> wire.BlocksReply:
        blocks = _holding_for(tx, caller, about) if about else blocks_of(tx, caller.id)
        rest = [each for each in blocks if after is None or _cursor(each) < after]
        page = sorted(rest, key=_cursor, reverse=True)[:PAGE]
        shown = [
            wire.Block(player=person.public(), since=each.since)
            for each in page
            if (person := _person(tx, each))
        ]
        more = _cursor(page[-1]) if len(rest) > PAGE else None
        return wire.BlocksReply(id=request.id, blocks=shown, next=more)

    return request.decide(decide)


def _block(tx: Transaction, caller: Player, player_id: PlayerId) -> PlayerId:
    person = find_other(tx, caller, player_id).account
    if not _holding_for(tx, caller, person):
        limits.spend(tx, caller, "blocks")  # First, so that an account's players take turns.
        _make_room(tx, tx.player(caller.account))
        save_blocks(tx, caller.id, (*blocks_of(tx, caller.id), Block(person, tx.at)))
    return person


def _make_room(tx: Transaction, account: Player) -> None:
    """Blocks of deleted people are not shown, so nobody can lift them: they go here."""
    makers = (account.id, *account.bots)

    def is_full() -> bool:
        return sum(len(blocks_of(tx, maker)) for maker in makers) >= wire.MOST_BLOCKS

    if is_full():
        for maker in makers:
            save_blocks(tx, maker, (each for each in blocks_of(tx, maker) if _person(tx, each)))
    if is_full():
        message = f"You and your bots block {wire.MOST_BLOCKS} people already; unblock one first."
        raise Refusal("not_allowed", message, limit="blocks")


def _holding_for(tx: Transaction, caller: Player, player_id: PlayerId) -> tuple[Block, ...]:
    player = tx.present_player(player_id)
    ids = {player_id, *ids_of(tx, player)} if player else set()
    return tuple(each for each in blocks_of(tx, caller.id) if each.person in ids)


def _person(tx: Transaction, block: Block) -> Player | None:
    person = tx.present_player(block.person)
    return None if person is None or person.is_deleted else person


def _cursor(block: Block) -> str:
    return f"{block.since:014}#{block.person}"


ACTIONS: Final = (
    Action(wire.BlockRequest, wire.BlockReply, block, Resend.RECEIPT, guests=Guests.STORED),
    Action(wire.UnblockRequest, Reply, unblock, Resend.RECEIPT, guests=Guests.STORED),
    Action(
        wire.ListBlocksRequest,
        wire.BlocksReply,
        list_blocks,
        Resend.HARMLESS,
        guests=Guests.ANSWERED,
    ),
)
