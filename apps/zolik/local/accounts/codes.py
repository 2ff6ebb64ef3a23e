"""The six-digit codes that Cognito would mail."""

import hashlib
import hmac
import secrets
from collections.abc import Callable
from typing import Final, Literal, TypeAlias

from zolik.local.accounts.attempts import CODE_GUESSES, CODES_SENT, HOUR_MS, Attempts, mark_of
from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.errors import AuthError

Purpose: TypeAlias = Literal["sign-up", "password reset", "new address"]
# Gets the address, the code's purpose, the code, and what to call if it cannot be delivered.
Mail: TypeAlias = Callable[[str, Purpose, str, Callable[[], None]], None]

LIFE_MS: Final[dict[Purpose, int]] = {
    "sign-up": 24 * HOUR_MS,
    "password reset": HOUR_MS,
    "new address": 24 * HOUR_MS,
}
_TOLD_APART_MS: Final = 7 * 24 * HOUR_MS  # For so long an expired code is not just a wrong one.


class Codes:
    def __init__(
        self, database: AccountsDatabase, attempts: Attempts, mail: Mail, now: Callable[[], int]
    ) -> None:
        self._database = database
        self._attempts = attempts
        self._mail = mail
        self._now = now

    def send(self, email: str, purpose: Purpose, network: str | None, new: str = "") -> None:
        """To the account's address, or to its `new` one, for which alone the code is then good."""
        code = f"{secrets.randbelow(10**6):06}"
        digest, now = _digest(code + new), self._now()
        with self._database.transaction() as db:
            db.execute("DELETE FROM codes WHERE expires_at < ?", (now - _TOLD_APART_MS,))
            slots = _slots(email, purpose, network)
            sql = "SELECT * FROM codes WHERE email = ? AND purpose IN (?, ?)"
            earlier = db.execute(sql, (email, *slots)).fetchall()
            for slot in slots:
                row = (email, slot, digest, now + LIFE_MS[purpose])
                db.execute("INSERT OR REPLACE INTO codes VALUES (?, ?, ?, ?)", row)

        def take_back() -> None:
            """The player may hold the earlier code, and is not to blame for the mail server."""
            with self._database.transaction() as db:
                sql = "DELETE FROM codes WHERE email = ? AND digest = ?"
                if db.execute(sql, (email, digest)).rowcount:
                    db.executemany("INSERT OR IGNORE INTO codes VALUES (?, ?, ?, ?)", earlier)
            self._attempts.give_back(CODES_SENT, email, network)

        self._mail(new or email, purpose, code, take_back)

    def redeem(
        self, email: str, purpose: Purpose, code: str, network: str | None, new: str = ""
    ) -> None:
        """Use the code up, or raise."""
        self._attempts.charge(CODE_GUESSES, email, network)
        sql = "SELECT digest, expires_at FROM codes WHERE email = ? AND purpose IN (?, ?)"
        given = _digest("".join(code.split()) + new)
        with self._database.transaction() as db:
            rows = db.execute(sql, (email, *_slots(email, purpose, network)))
            row = next((row for row in rows if hmac.compare_digest(row[0], given)), None)
            if row is None:
                message = "Invalid verification code provided, please try again."
                raise AuthError("CodeMismatchException", message)
            if self._now() >= row[1]:
                message = "Invalid code provided, please request a code again."
                raise AuthError("ExpiredCodeException", message)
            db.execute(
                "DELETE FROM codes WHERE email = ? AND purpose GLOB ?", (email, f"{purpose}*")
            )
        self._attempts.forgive(CODE_GUESSES, email, network)
        self._attempts.welcome(email, network)


def _slots(email: str, purpose: Purpose, network: str | None) -> tuple[str, str]:
    """The latest code is good anywhere. An earlier one stays good on the network that asked for it,
    so a stranger cannot spoil the owner's by asking for another."""
    return purpose, f"{purpose} {mark_of(email, network)}" if network else purpose


def _digest(code: str) -> str:
    return hashlib.sha256(code.encode()).hexdigest()
