"""A player as stored, and the claim that keeps their name unique."""

from dataclasses import dataclass
from typing import Literal

from zolik.protocol import views
from zolik.protocol.names import name_key
from zolik.protocol.replies import Dismissal
from zolik.service.careers.elo import ESTABLISHED_FROM, FIRST_RATING
from zolik.service.core.records import Record
from zolik.service.core.store import Key


@dataclass(frozen=True, slots=True)
class Connection:
    id: str
    opened_at: int


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that was carried out, so that it is not carried out again."""

    request: str
    connection: str
    made: str | None  # The id of what it made, or the partition of the wait that it led to.
    at: int = 0
    creates: bool = False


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
    bots: tuple[str, ...] = ()
    owner: str | None = None  # A bot's.
    token: str | None = None  # The SHA-256 of a bot's token.
    # A deleted player stays as a tombstone, because their access token is good for another hour.
    barred: Literal["banned", "deleted"] | None = None
    blocked_until: int = 0  # For flooding.

    @property
    def key(self) -> Key:
        return player_key(self.id)

    @property
    def account(self) -> str:
        """The id of the person who answers for this player."""
        return self.owner or self.id

    @property
    def provisional(self) -> bool:
        return self.rated_matches < ESTABLISHED_FROM

    @property
    def is_deleted(self) -> bool:
        return self.barred == "deleted"

    def dismissal(self, token: str | None) -> Dismissal | None:
        """Why a connection that was opened with this digest of a token may not go on."""
        revoked = self.kind == "bot" and (self.token is None or self.token != token)
        return self.barred or ("token_revoked" if revoked else None)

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
