"""A player as stored, and every change that can happen to one."""

import re
from dataclasses import dataclass, replace
from typing import Final, Literal

from zolik.protocol import views
from zolik.protocol.ids import ConnectionId, PlayerId, TableId
from zolik.protocol.names import ANONYMOUS
from zolik.protocol.replies import Dismissal
from zolik.service.core.records import Record
from zolik.service.core.sign_ins import SignIn, SignOut
from zolik.service.core.store import Key

ESTABLISHED_FROM: Final = 10  # Rated matches. Until then a rating is provisional.
REMEMBERED_REQUESTS: Final = 6
REMEMBERED_CREATIONS: Final = 12  # Beside those: all the bots and tournaments that one may have.
GUEST_ID_DIGITS: Final = 32
# Neither a bot's id, which is shorter, nor a `sub`, which has hyphens.
_GUEST_ID: Final = re.compile(f"[0-9a-f]{{{GUEST_ID_DIGITS}}}")
BLOCK_MS: Final = 60_000  # For flooding.


@dataclass(frozen=True, slots=True)
class Connection:
    id: ConnectionId
    opened_at: int
    sign_in: SignIn | None = None  # A bot has none.


@dataclass(frozen=True, slots=True)
class Receipt:
    """A request that was carried out, so that it is not carried out again."""

    request: str
    connection: ConnectionId
    made: str | None  # The id of what it made, or the partition of the wait that it led to.
    at: int = 0
    creates: bool = False


@dataclass(frozen=True, slots=True)
class Guest:
    seen_at: int  # The last visit. It is noted only in writes that are made anyway.
    filed_at: int  # The time of their entry on the roll.


@dataclass(frozen=True, repr=False)
class Player(Record, format=3):
    """`table` and `wait` are pointers that nobody clears: they count only while what they point
    to still holds the player. So a match can end, or a wait expire, without writing here.

    Every move reads this record, so a feature keeps what it knows of a player in one of its own.
    """

    id: PlayerId
    name: str
    kind: views.PlayerKind = "human"
    rating: int = views.FIRST_RATING
    rated_matches: int = 0
    connection: Connection | None = None
    table: TableId | None = None
    earlier_table: TableId | None = None
    wait: str | None = None
    receipts: tuple[Receipt, ...] = ()
    bots: tuple[PlayerId, ...] = ()
    owner: PlayerId | None = None  # A bot's.
    token: str | None = None  # The SHA-256 of a bot's token.
    # A deleted player stays as a tombstone, because their access token is good for another hour.
    barred: Literal["banned", "deleted"] | None = None
    blocked_until: int = 0  # For flooding.
    sign_out: SignOut | None = None  # The latest.
    guest: Guest | None = None
    claimer: PlayerId | None = None  # The `sub` of the account that claimed this former guest.
    moved_to: PlayerId | None = None  # The guest whom this account claimed. Nothing else is left.

    @property
    def key(self) -> Key:
        return player_key(self.id)

    @property
    def account(self) -> PlayerId:
        """The id of the person who answers for this player."""
        return self.owner or self.id

    @property
    def sub(self) -> PlayerId | None:
        """What their sign-in calls them. A bot and a guest have none."""
        has_own = self.kind == "human" and not _GUEST_ID.fullmatch(self.id)
        return self.id if has_own else self.claimer

    @property
    def provisional(self) -> bool:
        return self.rated_matches < ESTABLISHED_FROM

    @property
    def is_deleted(self) -> bool:
        return self.barred == "deleted"

    def is_live_on(self, connection: ConnectionId) -> bool:
        return self.connection is not None and self.connection.id == connection

    def dismissal(
        self, token: str | None, sign_in: SignIn | None, *, as_guest: bool
    ) -> Dismissal | None:
        """Why a connection may not go on, given a bot's token's digest or a person's sign-in."""
        if as_guest and not self.guest and not self.is_deleted:
            return "claimed"
        if self.barred:
            return self.barred
        if self.kind == "bot":
            return "token_revoked" if self.token is None or self.token != token else None
        return self.sign_out.reason if self.sign_out and self.sign_out.ends(sign_in) else None

    def public(self) -> views.Player:
        return views.Player(
            id=self.id,
            name=self.name,
            kind=self.kind,
            rating=self.rating,
            rated_matches=self.rated_matches,
            provisional=self.provisional,
            guest=True if self.guest else None,
        )

    def named(self, name: str) -> "Player":
        return replace(self, name=name)

    def connected_by(self, connection: Connection | None) -> "Player":
        guest = self._seen(connection.opened_at) if connection else self.guest
        return replace(self, connection=connection, guest=guest)

    def seated_at(self, table: TableId) -> "Player":
        return self if table == self.table else replace(self, table=table, earlier_table=self.table)

    def waiting_in(self, partition: str | None) -> "Player":
        return replace(self, wait=partition)

    def after_rated_match(self, change: int) -> "Player":
        return replace(self, rating=self.rating + change, rated_matches=self.rated_matches + 1)

    def with_first_rating(self) -> "Player":
        return replace(self, rating=views.FIRST_RATING, rated_matches=0)

    def with_receipt(self, new: Receipt) -> "Player":
        alike = [receipt for receipt in self.receipts if receipt.creates == new.creates]
        others = [receipt for receipt in self.receipts if receipt.creates != new.creates]
        most = REMEMBERED_CREATIONS if new.creates else REMEMBERED_REQUESTS
        return replace(self, receipts=(*others, *(*alike, new)[-most:]), guest=self._seen(new.at))

    def _seen(self, at: int) -> Guest | None:
        return self.guest and replace(self.guest, seen_at=max(at, self.guest.seen_at))

    def refiled(self, at: int) -> "Player":
        return replace(self, guest=self.guest and replace(self.guest, filed_at=at))

    def claimed_by(self, account: "Player") -> "Player":
        """Whoever was signed out of the account stays out."""
        return replace(self, guest=None, claimer=account.sub, sign_out=account.sign_out)

    def moved(self, to: PlayerId) -> "Player":
        return Player(self.id, ANONYMOUS, claimer=self.claimer, moved_to=to)

    def new_bot(self, bot: PlayerId, name: str) -> "tuple[Player, Player]":
        """This player as its owner, and the bot."""
        return replace(self, bots=(*self.bots, bot)), Player(bot, name, "bot", owner=self.id)

    def without_bot(self, bot: PlayerId) -> "Player":
        return replace(self, bots=tuple(each for each in self.bots if each != bot))

    def with_token(self, digest: str | None) -> "Player":
        return replace(self, token=digest)

    def signed_out(self, sign_out: SignOut) -> "Player":
        return replace(self, sign_out=sign_out)

    def is_blocked(self, now: int) -> bool:
        """A longer block than any is from before the clock was set back."""
        return 0 < self.blocked_until - now <= 2 * BLOCK_MS

    def blocked(self, until: int) -> "Player":
        return replace(self, blocked_until=until)

    def banned(self) -> "Player":
        return replace(self, barred="banned")

    def unbanned(self) -> "Player":
        return replace(self, barred=None)

    def tombstone(self) -> "Player":
        """The rating stays for the opponents at a table that the player left and that goes on."""
        nameless = Player(self.id, ANONYMOUS, self.kind, self.rating, barred="deleted")
        return replace(nameless, claimer=self.claimer)  # Their sign-in has yet to go.


def player_key(player: PlayerId) -> Key:
    return Key(f"player#{player}")
