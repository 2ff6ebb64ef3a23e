"""One request of one player."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Final, TypeVar

from zolik.protocol.replies import Dismissal, Refusal
from zolik.protocol.requests import Request
from zolik.service.core.platform import Platform
from zolik.service.core.player import Connection, NameClaim, Player, Receipt, claim_key, player_key
from zolik.service.core.recipients import Audience
from zolik.service.core.records import fingerprint
from zolik.service.core.transaction import DecideAgain, Work, transact

ResultT = TypeVar("ResultT")

REMEMBERED_REQUESTS: Final = 6
REMEMBERED_CREATIONS: Final = 12  # Beside those: all the bots and tournaments that one may have.
# Not for ever: a script that counts its ids from 1 asks for something new when it is run again.
RESEND_MS: Final = 10 * 60 * 1000


_DISMISSALS: Final[dict[Dismissal, str]] = {
    "banned": "This account is banned.",
    "deleted": "This account has been deleted.",
    "token_revoked": "This token has been replaced or revoked.",
}


class Ejection(Refusal):
    """A refusal after which the connection is closed."""

    dismissal: Dismissal | None = None

    @classmethod
    def of(cls, dismissal: Dismissal) -> "Ejection":
        ejection = cls("not_allowed", _DISMISSALS[dismissal])
        ejection.dismissal = dismissal
        return ejection


@dataclass(frozen=True, slots=True)
class Call:
    platform: Platform
    player: str
    connection: Connection
    at: int  # When the request reached the gateway.
    token: str | None = None  # The digest of the token with which a bot connected.

    def transact(self, decide: Callable[[Work, Player], ResultT]) -> tuple[ResultT, Audience]:
        """Decide with the caller's record in hand. The audience names players in the reply."""

        def with_caller(work: Work) -> tuple[ResultT, Work]:
            caller = work.get(Player, player_key(self.player))
            if caller is None:
                _enrol(work, self.player)
                raise DecideAgain
            if dismissal := caller.dismissal(self.token):
                raise Ejection.of(dismissal)
            work.audience.know(caller)
            return decide(work, caller), work

        result, work = transact(self.platform, self.at, with_caller)
        return result, work.audience

    def decide(self, decide: Callable[[Work, Player], ResultT]) -> ResultT:
        """`transact`, for a decision that makes its own reply."""
        return self.transact(decide)[0]

    def receipted(self, caller: Player, request: Request, made: str | None = None) -> Player:
        creates = request.action.startswith("create_")
        new = Receipt(_fingerprint(request), self.connection.id, made, self.at, creates)
        alike = [receipt for receipt in caller.receipts if receipt.creates == creates]
        others = [receipt for receipt in caller.receipts if receipt.creates != creates]
        most = REMEMBERED_CREATIONS if creates else REMEMBERED_REQUESTS
        return replace(caller, receipts=(*others, *(*alike, new)[-most:]))

    def receipt(self, caller: Player, request: Request, *current: str | None) -> Receipt | None:
        """The receipt that shows this request to be a resend.

        It counts on the same connection, and while what it made is among `current`. Otherwise it
        counts for a while, except in the queue: a dropped connection loses its place there, and
        asking again must get it back.
        """
        wanted = _fingerprint(request)
        for receipt in reversed(caller.receipts):
            still_stands = receipt.made is not None and receipt.made in current
            is_recent = self.at < receipt.at + RESEND_MS and request.action != "join_queue"
            same_connection = receipt.connection == self.connection.id
            if receipt.request == wanted and (same_connection or still_stands or is_recent):
                return receipt
        return None


def _fingerprint(request: Request) -> str:
    return fingerprint(request.model_dump_json())


def _enrol(work: Work, player_id: str) -> None:
    """A player's first request makes their record, under a name that says nothing about them."""
    digits = 5
    while True:
        name = f"Hráč {work.platform.random.randrange(10 ** (digits - 1), 10**digits)}"
        if work.get(NameClaim, claim_key(name)) is None:
            break
        digits += 1
    work.put(Player(player_id, name))
    work.put(NameClaim(name, player_id))
    work.count("NewPlayers")
