"""A player as stored, and the claim that keeps their name unique."""

from dataclasses import dataclass
from typing import Final

from zolik.protocol import views
from zolik.protocol.names import name_key
from zolik.service.records import Record
from zolik.service.store import Key

FIRST_RATING: Final = 1500


@dataclass(frozen=True, slots=True)
class Connection:
    id: str
    opened_at: int


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that was carried out, so that it is not carried out again."""

    request: str
    connection: str
    made: str | None  # The id of the table, or the partition of the wait, that it led to.
    at: int = 0


@dataclass(frozen=True, repr=False)
class Player(Record):
    """`table` and `wait` are pointers that nobody clears: they count only while what they point
    to still holds the player. So a match can end, or a wait expire, without writing here."""

    id: str
    name: str
    kind: views.PlayerKind = "human"
    rating: int = FIRST_RATING
    rated_matches: int = 0
    connection: Connection | None = None
    table: str | None = None
    earlier_table: str | None = None
    wait: str | None = None
    receipts: tuple[Receipt, ...] = ()

    @property
    def key(self) -> Key:
        return player_key(self.id)

    def public(self) -> views.Player:
        return views.Player.model_validate(self, from_attributes=True)


@dataclass(frozen=True, repr=False)
class NameClaim(Record):
    name: str
    player: str

    @property
    def key(self) -> Key:
        return claim_key(self.name)


def player_key(player: str) -> Key:
    return Key(f"player#{player}")


def claim_key(name: str) -> Key:
    return Key(f"name#{name_key(name)}")
