"""Who has which name, and who may take one.

Invariants:
- An account or a bot has a claim on its name, and is a holder of each of the name's looks. So is
  whoever was named by an earlier release, once the backfill has come to them.
- A look has several holders only if their names were there before it was.
- A player's entry lists the looks that they hold, so these can be freed whatever a later edition
  of Unicode's data makes of the name.
- Whatever changes a claimant's entry writes their claim too, and has read that first.
"""

import hashlib
from dataclasses import dataclass
from typing import Final, Literal, TypeAlias

from zolik.protocol.ids import PlayerId
from zolik.protocol.names import name_key
from zolik.protocol.replies import NameObjection, Refusal
from zolik.service.core import barred_words
from zolik.service.core.lookalikes import looks_of
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction

Objection: TypeAlias = Literal["taken", NameObjection]

DIRECTORY: Final = "names"
_MESSAGES: Final[dict[Objection, str]] = {
    "taken": "Another player has that name.",
    "lookalike": "That name looks like another player's.",
    "reserved": "That name is reserved: it could pass for the site's own.",
    "offensive": "That name holds a word that is not allowed here.",
}


@dataclass(frozen=True, repr=False)
class NameClaim(Record, format=2):
    name: str
    player: PlayerId

    @property
    def key(self) -> Key:
        return claim_key(self.name)


@dataclass(frozen=True, repr=False)
class Look(Record, format=3):
    digest: str
    holders: tuple[PlayerId, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"look#{self.digest}")


@dataclass(frozen=True, repr=False)
class NameEntry(Record, format=3):
    """A row of the directory that the operator searches. A guest gets one by choosing a name."""

    player: PlayerId
    name: str
    looks: tuple[str, ...] = ()  # Their digests.

    @property
    def key(self) -> Key:
        return Key(DIRECTORY, self.player)


def claim_key(name: str) -> Key:
    return Key(f"name#{name_key(name)}")


def enrol(tx: Transaction, player_id: PlayerId) -> Player:
    """An account's first request makes its record."""
    player = Player(player_id, generated_name(tx))
    give_name(tx, player, player.name)
    tx.count("NewPlayers")
    return player


def generated_name(tx: Transaction) -> str:
    """One that is free, and says nothing about its bearer."""
    digits = 5
    while True:
        name = f"Hráč {tx.platform.random.randrange(10 ** (digits - 1), 10**digits)}"
        if not _clash(tx, name, None):
            return name
        digits += 1


def objection(
    tx: Transaction, name: str, player: Player | None = None, *, by_operator: bool = False
) -> Objection | None:
    """Why the player, or else a new account, cannot take this name."""
    if player and _has(tx, player, name):
        return None
    if found := word_objection(tx, name, by_operator=by_operator):
        return found
    return None if player and player.guest else _clash(tx, name, player.id if player else None)


def word_objection(tx: Transaction, name: str, *, by_operator: bool = False) -> Objection | None:
    """Why nobody can take this name, as a nickname either."""
    if barred_words.is_stand_in(name):
        return "reserved"
    return None if by_operator else barred_words.barring(barred_words.in_force(tx), name)


def refusal(found: Objection) -> Refusal:
    details = {} if found == "taken" else {"objection": found}
    return Refusal("name_taken", _MESSAGES[found], **details)


def rename(tx: Transaction, player: Player, name: str, *, by_operator: bool = False) -> None:
    """Store the player under this name, which may be their first. No word binds the operator."""
    if found := objection(tx, name, player, by_operator=by_operator):
        raise refusal(found)
    give_name(tx, player, name)


def give_name(tx: Transaction, player: Player, name: str) -> None:
    """For a name that has been checked. A guest's claims nothing."""
    release_name(tx, player)
    if player.guest:
        tx.put(NameEntry(player.id, name))
    else:
        hold(tx, NameClaim(name, player.id))
    tx.put(player.named(name))


def hold(tx: Transaction, claim: NameClaim) -> bool:
    """Store the claim with its looks and its entry. Says if somebody else holds one of those."""
    _strike_out(tx, claim.player)
    entry = entry_for(claim)
    looks = [_look(tx, digest) for digest in entry.looks]
    for look in looks:
        tx.put(Look(look.digest, (*look.holders, claim.player)))
    tx.put(entry)
    tx.put(claim)
    return any(look.holders for look in looks)


def release_name(tx: Transaction, player: Player) -> None:
    if claim := own_claim(tx, player):
        tx.delete(claim)
    _strike_out(tx, player.id)


def own_claim(tx: Transaction, player: Player) -> NameClaim | None:
    claim = tx.get(NameClaim, claim_key(player.name))
    return claim if claim and claim.player == player.id else None  # A guest may bear another's.


def entry_for(claim: NameClaim) -> NameEntry:
    return NameEntry(claim.player, claim.name, _digests(claim.name))


def stored_entry(tx: Transaction, player: PlayerId) -> NameEntry | None:
    return tx.get(NameEntry, Key(DIRECTORY, player))


def _has(tx: Transaction, player: Player, name: str) -> bool:
    """Whoever has a name keeps it, and may change its case unless that gives it a new look."""
    is_same = name_key(name) == name_key(player.name) and looks_of(name) <= looks_of(player.name)
    return is_same and bool(player.guest or own_claim(tx, player))


def _clash(tx: Transaction, name: str, but_for: PlayerId | None) -> Objection | None:
    claim = tx.get(NameClaim, claim_key(name))
    if claim and claim.player != but_for:
        return "taken"
    holders = {holder for digest in _digests(name) for holder in _look(tx, digest).holders}
    return "lookalike" if holders - {but_for} else None


def _strike_out(tx: Transaction, player: PlayerId) -> None:
    if entry := stored_entry(tx, player):
        tx.delete(entry)
        for look in (_look(tx, digest) for digest in entry.looks):
            if others := tuple(holder for holder in look.holders if holder != player):
                tx.put(Look(look.digest, others))
            else:
                tx.delete(look)


def _look(tx: Transaction, digest: str) -> Look:
    return tx.get(Look, Look(digest).key) or Look(digest)


def _digests(name: str) -> tuple[str, ...]:
    """A look can be dozens of times as long as its name, and a key's length has a limit."""
    digests = (hashlib.blake2s(look.encode(), digest_size=16) for look in looks_of(name))
    return tuple(sorted(digest.hexdigest() for digest in digests))
