"""The claims that keep players' names unique."""

from dataclasses import dataclass

from zolik.protocol.ids import PlayerId
from zolik.protocol.names import is_reserved, name_key
from zolik.protocol.replies import Refusal
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, repr=False)
class NameClaim(Record, format=2):
    name: str
    player: PlayerId

    @property
    def key(self) -> Key:
        return claim_key(self.name)


def claim_key(name: str) -> Key:
    return Key(f"name#{name_key(name)}")


def enrol(tx: Transaction, player_id: PlayerId) -> Player:
    """An account's first request makes its record."""
    player = Player(player_id, generated_name(tx))
    tx.put(player)
    tx.put(NameClaim(player.name, player_id))
    tx.count("NewPlayers")
    return player


def generated_name(tx: Transaction) -> str:
    """One that is free, and says nothing about its bearer."""
    digits = 5
    while True:
        name = f"Hráč {tx.platform.random.randrange(10 ** (digits - 1), 10**digits)}"
        if tx.get(NameClaim, claim_key(name)) is None:
            return name
        digits += 1


def is_taken(tx: Transaction, name: str, but_for: PlayerId | None = None) -> bool:
    claim = tx.get(NameClaim, claim_key(name))
    return (claim is not None and claim.player != but_for) or is_reserved(name)


def rename(tx: Transaction, player: Player, name: str) -> None:
    """Store the player under this name, which may be their first. A guest's claims nothing."""
    if is_reserved(name) if player.guest else is_taken(tx, name, but_for=player.id):
        raise Refusal("name_taken", "Another player has that name.")
    release_name(tx, player)
    if not player.guest:
        tx.put(NameClaim(name, player.id))
    tx.put(player.named(name))


def release_name(tx: Transaction, player: Player) -> None:
    claim = tx.get(NameClaim, claim_key(player.name))
    if claim and claim.player == player.id:  # A guest may bear somebody else's.
        tx.delete(claim)
