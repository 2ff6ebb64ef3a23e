"""A person's sign-ins as the service knows them: by when each began, and when they all ended.

A revoked access token still verifies, and a socket outlives its token. So the service keeps the
time of the last sign-out itself, and judges every connection by it.
"""

from dataclasses import dataclass
from typing import NamedTuple

from zolik.protocol.ids import PlayerId
from zolik.protocol.replies import SignOutReason


@dataclass(frozen=True, slots=True)
class SignIn:
    """One entry of the password. All the tokens that are refreshed from it share it."""

    id: str
    at: int


class Bearer(NamedTuple):
    """Whose an access token is."""

    player: PlayerId  # Its `sub`. If they have claimed a guest, that record leads to their id.
    sign_in: SignIn


@dataclass(frozen=True, slots=True)
class SignOut:
    at: int
    reason: SignOutReason
    spared: str | None = None  # The id of the sign-in that changed the password.

    def ends(self, sign_in: SignIn | None) -> bool:
        """A connection names no sign-in if a release that had no sign-outs admitted it."""
        return sign_in is None or (sign_in.at < self.at and sign_in.id != self.spared)
