"""One request of one player, and knowing it again when it is resent."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from enum import Enum, auto
from typing import Final, Generic, TypeVar, cast

from zolik.protocol import requests as wire
from zolik.protocol.ids import PlayerId
from zolik.protocol.names import ANONYMOUS
from zolik.protocol.replies import Dismissal, Refusal
from zolik.service.core.guests import enrol_guest
from zolik.service.core.platform import Platform
from zolik.service.core.player import Connection, Guest, Player, Receipt, player_key
from zolik.service.core.recipients import Recipients
from zolik.service.core.records import fingerprint
from zolik.service.core.transaction import DecideAgain, Transaction, transact

BodyT = TypeVar("BodyT", bound=wire.Request)
ResultT = TypeVar("ResultT")
MadeT = TypeVar("MadeT", bound=str | None)

# Not for ever: a script that counts its ids from 1 asks for something new when it is run again.
RESEND_MS: Final = 10 * 60 * 1000

_DISMISSALS: Final[dict[Dismissal, str]] = {
    "banned": "This account is banned.",
    "deleted": "This account has been deleted.",
    "token_revoked": "This token has been replaced or revoked.",
    "signed_out": "This account has been signed out everywhere.",
    "password_changed": "The password has been changed; sign in with the new one.",
    "claimed": "This guest has become an account's player; sign in.",
}


class Resend(Enum):
    """What keeps a request that arrives twice from doing harm."""

    # It only reads, or may be done again, or what it changed shows the handler that it was done.
    HARMLESS = auto()
    # The handler calls `once`, which leaves a receipt in the caller's record.
    RECEIPT = auto()
    # The same, but other requests do not push its receipt out: a second bot would be there to stay.
    CREATION = auto()
    # The same, but a dropped connection loses its place, and asking again must get it back.
    PER_CONNECTION = auto()


class Guests(Enum):
    """What an action does for a guest's token."""

    REFUSED = auto()
    # It stores no guest. One who is not stored yet is a nameless caller who has nothing.
    ANSWERED = auto()
    # It first stores the guest, within the limits. An action that leaves a receipt needs this.
    STORED = auto()


class Ejection(Refusal):
    """A refusal after which the connection is closed."""

    dismissal: Dismissal | None = None

    @classmethod
    def of(cls, dismissal: Dismissal) -> "Ejection":
        ejection = cls("not_allowed", _DISMISSALS[dismissal])
        ejection.dismissal = dismissal
        return ejection


class Moved(Refusal):
    """The connection is closed with no word, so that its client connects again and resends."""


@dataclass(frozen=True, slots=True)
class Sender:
    """What the gateway knows of a message, whatever is in it."""

    platform: Platform
    player: PlayerId
    connection: Connection
    at: int  # When the message reached the gateway.
    token: str | None  # The digest of the token with which a bot connected.
    as_guest: bool  # Whether they connected with a guest's token.
    network: str | None  # What limits by address count a guest against, unless it is exempt.

    def check_welcome(self, caller: Player) -> None:
        sign_in = self.connection.sign_in
        if dismissal := caller.dismissal(self.token, sign_in, as_guest=self.as_guest):
            raise Ejection.of(dismissal)
        if caller.moved_to:
            raise Moved("server_error", "This account has claimed a guest; connect again.")


@dataclass(frozen=True, slots=True)
class Request(Sender, Generic[BodyT]):
    body: BodyT
    resend: Resend
    guests: Guests

    @property
    def id(self) -> str:
        return self.body.id

    def check_live(self, caller: Player) -> None:
        """For a request whose outcome comes as pushes."""
        if not caller.is_live_on(self.connection.id):
            raise Refusal("not_allowed", "Send hello first: what follows comes as pushes.")

    def transact(
        self, decide: Callable[[Transaction, Player], ResultT], *, may_lag: bool = False
    ) -> tuple[ResultT, Recipients]:
        """Decide with the caller's record in hand. The recipients name players in the reply.

        With `may_lag` that record may be a moment old, in views too. `decide` must use only its id.
        """

        def with_caller(tx: Transaction) -> tuple[ResultT, Transaction]:
            tx.network = self.network
            glanced = self._glance_at_caller() if may_lag else None
            caller = glanced or tx.get(Player, player_key(self.player)) or self._newcomer(tx)
            self.check_welcome(caller)
            tx.recipients.know(caller)
            return decide(tx, caller), tx

        result, tx = transact(self.platform, self.at, with_caller)
        return result, tx.recipients

    def _glance_at_caller(self) -> Player | None:
        """Trusted only for their live connection, which a dismissal closes without being asked."""
        key = player_key(self.player)
        item = self.platform.store.glance(key)
        caller = self.platform.record_cache.decode(Player, key, item) if item else None
        return caller if caller and caller.is_live_on(self.connection.id) else None

    def _newcomer(self, tx: Transaction) -> Player:
        from zolik.service.core.names import enrol  # Most cold starts never meet it.

        if not self.as_guest:
            enrol(tx, self.player)
        elif self.guests is Guests.STORED:
            enrol_guest(tx, self.player, self.network)
        else:
            return Player(self.player, ANONYMOUS, guest=Guest(self.at, self.at))
        raise DecideAgain

    def decide(self, decide: Callable[[Transaction, Player], ResultT]) -> ResultT:
        """`transact`, for a decision that makes its own reply."""
        return self.transact(decide)[0]

    def once(
        self,
        tx: Transaction,
        change: Callable[[], MadeT],
        *,
        standing: Collection[str] = (),
        on_resend: Callable[[], None] = lambda: None,
    ) -> MadeT:
        """Make the change unless this is a resend. Either way, give the id of what it made.

        A receipt counts on its own connection, while what it made is among `standing`, and
        otherwise for `RESEND_MS`.
        """
        assert self.resend is not Resend.HARMLESS, "the action must say that it leaves a receipt"
        if receipt := self.receipt_in(tx.player(self.player), standing):
            on_resend()
            return cast(MadeT, receipt.made)
        made, this = change(), fingerprint(self.body.model_dump_json())
        receipt = Receipt(this, self.connection.id, made, self.at, self.resend is Resend.CREATION)
        tx.put(tx.player(self.player).with_receipt(receipt))
        return made

    def receipt_in(self, caller: Player, standing: Collection[str] = ()) -> Receipt | None:
        """What shows that this request has been carried out already."""
        this = fingerprint(self.body.model_dump_json())
        alike = (receipt for receipt in reversed(caller.receipts) if receipt.request == this)
        return next((receipt for receipt in alike if self._counts(receipt, standing)), None)

    def _counts(self, receipt: Receipt, standing: Collection[str]) -> bool:
        is_recent = self.at < receipt.at + RESEND_MS and self.resend is not Resend.PER_CONNECTION
        return is_recent or receipt.connection == self.connection.id or receipt.made in standing
