"""Who blocks whom. `conduct` has the actions; this is here so that any feature can ask.

A block names a person, and so holds for every bot that they have or will make. A person's blocks
hold for their own bots too, but a bot's only for itself: its token gives no say over its owner's.
"""

from collections.abc import Iterable
from dataclasses import dataclass

from zolik.protocol.ids import PlayerId
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Block:
    person: PlayerId
    since: int


@dataclass(frozen=True, repr=False)
class BlockList(Record, format=3):
    player: PlayerId
    blocks: tuple[Block, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"blocks#{self.player}")


def blocks_of(tx: Transaction, player: PlayerId) -> tuple[Block, ...]:
    """Those that this very player has made."""
    empty = BlockList(player)
    return (tx.get(BlockList, empty.key) or empty).blocks


def ids_of(tx: Transaction, player: Player) -> set[PlayerId]:
    """What a block of this player may name. Claiming a guest gives an account a new id."""
    person = tx.player(player.account)
    return {person.id, person.claimer or person.id}


def is_blocking(tx: Transaction, blocker: Player, other: Player) -> bool:
    makers = dict.fromkeys((blocker.id, blocker.account))
    blocked = {block.person for maker in makers for block in blocks_of(tx, maker)}
    return bool(blocked) and not blocked.isdisjoint(ids_of(tx, other))


def are_kept_apart(tx: Transaction, one: Player, other: Player) -> bool:
    """A "no" holds up to a commit that writes both, as seating does: see `save_blocks`."""
    for account in (one.account, other.account):
        # An owner's list is read once for all their players, so each must be read before it.
        for bot in tx.player(account).bots:
            tx.player(bot)
    return is_blocking(tx, one, other) or is_blocking(tx, other, one)


def save_blocks(tx: Transaction, player_id: PlayerId, blocks: Iterable[Block]) -> None:
    """Also writes everyone for whom they hold, to conflict with a seating that read the old ones.

    A commit is conditional only on what it writes, and seating writes players but no list.
    """
    blocks_of(tx, player_id)  # For its version.
    record = BlockList(player_id, tuple(blocks))
    if record.blocks:
        tx.put(record)
    else:
        tx.delete(record)
    for each in (player_id, *tx.player(player_id).bots):
        tx.put(tx.player(each))
