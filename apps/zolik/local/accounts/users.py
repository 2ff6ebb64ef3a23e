"""Signing up and in, passwords and addresses. Only claiming an address tells that it is taken."""

import re
import sqlite3
import unicodedata
import uuid
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, Final

from argon2 import PasswordHasher
from argon2.exceptions import VerifyMismatchError

from zolik.local.accounts import attempts
from zolik.local.accounts.attempts import CODES_SENT, PASSWORDS, Attempts
from zolik.local.accounts.codes import Codes, Mail
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.tokens import Tokens
from zolik.service.core.sign_ins import SignIn

SHORTEST_PASSWORD: Final = 8
LONGEST_PASSWORD: Final = 256
# A change of address takes a sign-in this young, which shows that the password is known.
FRESH_MS: Final = 5 * 60 * 1000

# Programs sign up with addresses such as `bot@localhost`, to which nothing is ever sent.
_EMAIL: Final = re.compile(r"[^@\s]+@[^@\s]+")
_DELIVERABLE: Final = re.compile(r"[^@\s]+@[^@\s.]+(\.[^@\s.]+)+")
_WRONG: Final = "Incorrect username or password."
_TAKEN: Final = "An account with the given email already exists."


@dataclass(frozen=True, slots=True)
class User:
    email: str = field(repr=False)
    id: str
    password: str = field(repr=False)
    confirmed: bool


class Users:
    """A `network` is where a request comes from; None if that is exempt from limits by address."""

    def __init__(
        self, database: AccountsDatabase, mail: Mail, now: Callable[[], int], *, confirm_email: bool
    ) -> None:
        self._database = database
        self._now = now
        self._confirm_email = confirm_email
        self._attempts = Attempts(database, now)
        self._codes = Codes(database, self._attempts, mail, now)
        # OWASP's first choice of argon2id settings: 19 MiB, two passes, one lane.
        self._hasher = PasswordHasher(time_cost=2, memory_cost=19 * 1024, parallelism=1)
        self._nobodys_password = self._hasher.hash(str(uuid.uuid4()))
        self.tokens = Tokens(database, now)

    def sign_up(self, username: str, password: str, network: str | None) -> User:
        email = email_of(username)
        if not _EMAIL.fullmatch(email) or not email.isprintable():
            raise AuthError("InvalidParameterException", "Username should be an email.")
        _check_policy(password)
        if network is not None:
            self._attempts.charge_sign_up(network)
        user = User(email, str(uuid.uuid4()), self._hash(password), not self._confirm_email)
        with self._database.transaction() as db:
            row = (user.email, user.id, user.password, user.confirmed)
            if not db.execute("INSERT OR IGNORE INTO users VALUES (?, ?, ?, ?)", row).rowcount:
                raise AuthError("UsernameExistsException", _TAKEN)
        self._attempts.welcome(email, network)
        if not user.confirmed:
            self._codes.send(email, "sign-up", network)
        return user

    def confirm(self, username: str, code: str, network: str | None = None) -> None:
        email = email_of(username)
        if (user := self._find("email", email)) and user.confirmed:
            message = "User cannot be confirmed. Current status is CONFIRMED"
            raise AuthError("NotAuthorizedException", message)
        self._codes.redeem(email, "sign-up", code, network)
        with self._database.transaction() as db:
            db.execute("UPDATE users SET confirmed = 1 WHERE email = ?", (email,))

    def resend_code(self, username: str, network: str | None = None) -> None:
        email = email_of(username)
        self._attempts.charge(CODES_SENT, email, network)
        if (user := self._find("email", email)) and not user.confirmed:
            self._codes.send(email, "sign-up", network)

    def sign_in(self, username: str, password: str, network: str | None = None) -> dict[str, Any]:
        email = email_of(username)
        user = self._with_password(email, self._find("email", email), password, network)
        if not user.confirmed:
            raise AuthError("UserNotConfirmedException", "User is not confirmed.")
        if tokens := self.tokens.sign_in(user.id, user.password):
            return tokens
        raise AuthError("NotAuthorizedException", _WRONG)

    def refresh(self, token: str, network: str | None) -> dict[str, Any]:
        tokens = self.tokens.refresh(token)
        if network is not None:  # A phone that stays signed in moves from one to another.
            self._attempts.welcome(self.signed_in(tokens["AccessToken"])[0].email, network)
        return tokens

    def forgot_password(self, username: str, network: str | None = None) -> None:
        email = email_of(username)
        self._attempts.charge(CODES_SENT, email, network)
        if (user := self._find("email", email)) and user.confirmed:
            self._codes.send(email, "password reset", network)

    def reset_password(
        self, username: str, code: str, password: str, network: str | None = None
    ) -> str:
        """Ends every sign-in. Gives the user's id."""
        email = email_of(username)
        _check_policy(password)
        user = self._find("email", email)
        self._codes.redeem(email, "password reset", code, network)
        if user is None:
            raise AuthError("NotAuthorizedException", _WRONG)
        self.tokens.replace_password(user.id, self._hash(password))
        self._attempts.forgive(PASSWORDS, email, network)
        return user.id

    def change_password(
        self, access_token: str, previous: str, proposed: str, network: str | None = None
    ) -> str:
        """Ends every other sign-in. Gives the user's id."""
        user, sign_in = self.signed_in(access_token)
        _check_policy(proposed)
        self._with_password(user.email, user, previous, network)
        hashed = self._hash(proposed)
        self.signed_in(access_token)  # Hashing is slow, and a reset meanwhile must stand.
        self.tokens.replace_password(user.id, hashed, spared=sign_in.id)
        return user.id

    def propose_email(self, access_token: str, username: str, network: str | None = None) -> None:
        """The present address stays until the new one's code is entered."""
        (user, sign_in), new = self.signed_in(access_token), email_of(username)
        if self._now() > sign_in.at + FRESH_MS:
            raise AuthError("NotAuthorizedException", "Sign in again to change the address.")
        if not _DELIVERABLE.fullmatch(new) or not new.isprintable():
            raise AuthError("InvalidParameterException", "Invalid email address format.")
        self._attempts.charge(CODES_SENT, user.email, network)
        if self._find("email", new):
            raise AuthError("AliasExistsException", _TAKEN)
        with self._database.transaction() as db:
            db.execute("INSERT OR REPLACE INTO new_emails VALUES (?, ?)", (user.id, new))
        self._codes.send(user.email, "new address", network, new)

    def confirm_email(self, access_token: str, code: str, network: str | None = None) -> None:
        user, _ = self.signed_in(access_token)
        with self._database.transaction() as db:
            row = db.execute("SELECT email FROM new_emails WHERE user = ?", (user.id,)).fetchone()
        if row is None:
            message = "Invalid code provided, please request a code again."
            raise AuthError("ExpiredCodeException", message)
        self._codes.redeem(user.email, "new address", code, network, row[0])
        with self._database.transaction() as db:
            sql = "UPDATE OR IGNORE users SET email = ? WHERE id = ?"
            if not db.execute(sql, (row[0], user.id)).rowcount:
                raise AuthError("AliasExistsException", _TAKEN)
            _forget_address(db, user)
        self._database.scrub()

    def signed_in(self, access_token: str) -> tuple[User, SignIn]:
        bearer = self.tokens.bearer_of(access_token)
        if user := self._find("id", bearer.player):
            return user, bearer.sign_in
        raise AuthError("NotAuthorizedException", "Access Token has been revoked")

    def id_of(self, username: str) -> str | None:
        user = self._find("email", email_of(username))
        return user.id if user else None

    def delete(self, user_id: str) -> None:
        if user := self._find("id", user_id):
            with self._database.transaction() as db:
                db.execute("DELETE FROM sessions WHERE user = ?", (user.id,))
                db.execute("DELETE FROM sign_outs WHERE user = ?", (user.id,))
                _forget_address(db, user)
                db.execute("DELETE FROM users WHERE id = ?", (user.id,))
            self._database.scrub()

    def _with_password(
        self, email: str, user: User | None, password: str, network: str | None
    ) -> User:
        self._attempts.charge(PASSWORDS, email, network)
        try:
            # An unknown address costs the same time as a wrong password.
            self._hasher.verify(user.password if user else self._nobodys_password, _nfc(password))
        except VerifyMismatchError:
            user = None
        if user is None:
            raise AuthError("NotAuthorizedException", _WRONG)
        self._attempts.forgive(PASSWORDS, email, network)
        self._attempts.welcome(email, network)
        return user

    def _hash(self, password: str) -> str:
        return self._hasher.hash(_nfc(password))

    def _find(self, column: str, value: str) -> User | None:
        with self._database.transaction() as db:
            sql = f"SELECT email, id, password, confirmed FROM users WHERE {column} = ?"
            row = db.execute(sql, (value,)).fetchone()
        return User(row[0], row[1], row[2], bool(row[3])) if row else None


def email_of(username: str) -> str:
    return _nfc(username.strip().lower())


def _forget_address(db: sqlite3.Connection, user: User) -> None:
    db.execute("DELETE FROM codes WHERE email = ?", (user.email,))
    attempts.forget(db, user.email)
    db.execute("DELETE FROM new_emails WHERE user = ?", (user.id,))


def _nfc(text: str) -> str:
    """Keyboards differ in how they compose an accented letter."""
    return unicodedata.normalize("NFC", text)


def _check_policy(password: str) -> None:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        size = "not long enough" if len(password) < SHORTEST_PASSWORD else "too long"
        message = f"Password did not conform with policy: Password {size}"
        raise AuthError("InvalidPasswordException", message)
