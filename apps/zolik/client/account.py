"""Signing up, and the token that opens a connection: a fixed one, or a person's, kept fresh."""

import secrets
from collections.abc import Callable
from contextlib import suppress
from typing import Protocol

from zolik.client.errors import Refused
from zolik.client.shapes import Json
from zolik.client.site import Site


class Credentials(Protocol):
    def token(self) -> str: ...

    def renew(self) -> bool:
        """Get another token after a refusal. False if there is none to be had."""
        ...


class FixedToken:
    def __init__(self, token: str) -> None:
        self._token = token

    def token(self) -> str:
        return self._token

    def renew(self) -> bool:
        return False


class SignIn:
    def __init__(self, site: Site, email: str, password: str) -> None:
        self._site = site
        self._secrets = {"USERNAME": email.strip(), "PASSWORD": password}
        self._tokens = self._authenticate("USER_PASSWORD_AUTH", self._secrets)

    def token(self) -> str:
        return str(self._tokens["AccessToken"])

    def renew(self) -> bool:
        # A refresh token ends after 30 days, and a bot may run for longer.
        refresh = {"REFRESH_TOKEN": self._tokens["RefreshToken"]}
        for flow, given in ("REFRESH_TOKEN_AUTH", refresh), ("USER_PASSWORD_AUTH", self._secrets):
            with suppress(Refused):
                self._tokens |= self._authenticate(flow, given)
                return True
        return False

    def _authenticate(self, flow: str, parameters: Json) -> Json:
        answer = self._site.cognito("InitiateAuth", AuthFlow=flow, AuthParameters=parameters)
        if "AuthenticationResult" not in answer:
            raise Refused("challenge", "This account needs more than a password; use a browser.")
        return dict(answer["AuthenticationResult"])


def new_guest_token() -> str:
    """Keep it: it alone leads back to the guest, whom the server stores when they first play."""
    return f"zolikguest_{secrets.token_hex(32)}"


def _ask_code() -> str:
    return input("The code from the e-mail: ")


def sign_up(
    server: str, email: str, password: str, ask_code: Callable[[], str] = _ask_code
) -> None:
    """Make an account, unless it exists with this password.

    `ask_code` is called only if the server wants the address confirmed.
    """
    site, email = Site.at(server), email.strip()
    try:
        confirmed = site.cognito("SignUp", Username=email, Password=password)["UserConfirmed"]
    except Refused as refusal:
        if refusal.code != "UsernameExistsException":
            raise
        if confirmed := _is_confirmed(site, email, password):
            return
        site.cognito("ResendConfirmationCode", Username=email)
    if not confirmed:
        site.cognito("ConfirmSignUp", Username=email, ConfirmationCode=ask_code().strip())


def _is_confirmed(site: Site, email: str, password: str) -> bool:
    try:
        SignIn(site, email, password)
    except Refused as refusal:
        if refusal.code == "NotAuthorizedException":
            message = "That address has an account already, with another password."
            raise Refused("UsernameExistsException", message) from None
        if refusal.code != "UserNotConfirmedException":
            raise
        return False
    return True
