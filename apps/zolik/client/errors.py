"""What can go wrong, by whose doing. Each text is fit to show as it is, and holds no token."""

from collections.abc import Mapping
from typing import Any, Final

_STOPS: Final = {
    "replaced": "This player has connected from somewhere else, which takes over.",
    "banned": "The operator has banned this account.",
    "deleted": "This account has been deleted.",
    "token_revoked": "This token has been replaced or revoked.",
    "signed_out": "This account has been signed out everywhere.",
    "password_changed": "The password has been changed.",
    "claimed": "This guest has become an account's player; sign in.",
    "token_refused": "The server refuses the token: it is wrong or revoked, or its account is gone"
    " or banned.",
    "closed": "This client has been closed.",
}


class ClientError(Exception):
    """Trouble that the client cannot get over by itself."""


class Refused(ClientError):
    """A request, a sign-in or a move that was turned down, and changed nothing."""

    def __init__(self, code: str, message: str, details: Mapping[str, Any] | None = None) -> None:
        super().__init__(code, message)
        self.code = code
        self.message = message
        self.details = dict(details or {})

    def __str__(self) -> str:
        return f"{self.message} ({self.code})"


class Stopped(ClientError):
    """The client is not wanted any longer, and will not reconnect."""

    def __init__(self, reason: str) -> None:
        super().__init__(reason)
        self.reason = reason

    def __str__(self) -> str:
        return _STOPS.get(self.reason, f"The server has sent this client away ({self.reason}).")
