"""How often something may be tried. A try is counted before it is made, so none runs uncounted.

Tries at an e-mail address are counted for each network apart, so a stranger uses up only their own.
Many networks together have a limit too, but it does not bind those that the owner has used.
A network is None if it is exempt from limits by address.
"""

import hashlib
import sqlite3
from collections.abc import Callable
from dataclasses import dataclass
from typing import Final

from zolik.local.accounts.database import AccountsDatabase
from zolik.local.accounts.errors import AuthError, ErrorType

HOUR_MS: Final = 3600 * 1000
FREE_PASSWORDS: Final = 5
LONGEST_LOCKOUT_MS: Final = 15 * 60 * 1000
FAMILIAR_MS: Final = 90 * 24 * HOUR_MS
MOST_FAMILIAR: Final = 10  # For each account.
MOST_ROWS: Final = 50_000  # Past this, those that are nearest their end go early.
_MOST_GIVEN_BACK: Final = 20  # An hour.
_ONE_LESS: Final = "UPDATE attempts SET count = max(0, count - 1) WHERE what = ? AND who = ?"


@dataclass(frozen=True, slots=True)
class Allowance:
    """The numbers are for an hour."""

    what: str
    own: int | None  # One network's at one e-mail address. None for the doubling lockout.
    by_strangers: int  # At one e-mail address, from all networks that its owner has not used.
    by_network: int  # At all e-mail addresses whose owners have not used it.
    error: ErrorType = "LimitExceededException"
    message: str = "Attempt limit exceeded, please try after some time."


PASSWORDS: Final = Allowance(
    "password", None, 100, 40, "NotAuthorizedException", "Password attempts exceeded"
)
CODES_SENT: Final = Allowance("code sent", 5, 20, 40)
CODE_GUESSES: Final = Allowance("code guess", 5, 20, 40)
SIGN_UPS: Final = 20  # An hour. A whole club may sign up from behind one router.


class Attempts:
    def __init__(self, database: AccountsDatabase, now: Callable[[], int]) -> None:
        self._database = database
        self._now = now

    def charge_sign_up(self, network: str) -> None:
        with self._database.transaction() as db:
            if wait := _count(db, "sign-up", network, SIGN_UPS, self._tidy(db)):
                message = "Too many sign-ups from this address; try later."
                raise AuthError("TooManyRequestsException", message, wait)

    def charge(self, allowance: Allowance, email: str, network: str | None) -> None:
        """A try that is refused is rolled back, and so uses up nothing."""
        with self._database.transaction() as db:
            now = self._tidy(db)
            counts = [(allowance.what, _pair(email, network), allowance.own)]
            for what, who, most in counts + _shared(db, allowance, email, network):
                if wait := _count(db, what, who, most, now):
                    raise AuthError(allowance.error, allowance.message, wait)

    def forgive(self, allowance: Allowance, email: str, network: str | None) -> None:
        """For a try that was right: the network's earlier ones go, and this one is given back."""
        sql = "DELETE FROM attempts WHERE what = ? AND who = ?"
        with self._database.transaction() as db:
            db.execute(sql, (allowance.what, _pair(email, network)))
            for what, who, _ in _shared(db, allowance, email, network):
                db.execute(_ONE_LESS, (what, who))

    def give_back(self, allowance: Allowance, email: str, network: str | None) -> None:
        """For a try that failed through our fault. Not without end, as each costs a log line."""
        who = _pair(email, network)
        with self._database.transaction() as db:
            if not _count(db, "given back", who, _MOST_GIVEN_BACK, self._now()):
                db.execute(_ONE_LESS, (allowance.what, who))

    def welcome(self, email: str, network: str | None) -> None:
        """The owner of this address has shown that they use this network."""
        if network is None:
            return
        row = (email, mark_of(email, network), self._now() + FAMILIAR_MS)
        latest = "SELECT network FROM familiar WHERE email = ?1 ORDER BY until DESC LIMIT ?2"
        with self._database.transaction() as db:
            db.execute("INSERT OR REPLACE INTO familiar VALUES (?, ?, ?)", row)
            sql = f"DELETE FROM familiar WHERE email = ?1 AND network NOT IN ({latest})"
            db.execute(sql, (email, MOST_FAMILIAR))

    def _tidy(self, db: sqlite3.Connection) -> int:
        now = self._now()
        db.execute("DELETE FROM attempts WHERE forget_at <= ?", (now,))
        db.execute("DELETE FROM familiar WHERE until <= ?", (now,))
        first = "SELECT rowid FROM attempts ORDER BY forget_at DESC LIMIT -1 OFFSET ?"
        db.execute(f"DELETE FROM attempts WHERE rowid IN ({first})", (MOST_ROWS,))
        return now


def mark_of(email: str, network: str) -> str:
    """What is stored in place of a network's address."""
    return hashlib.sha256(f"{email} {network}".encode()).hexdigest()[:16]


def forget(db: sqlite3.Connection, email: str) -> None:
    db.execute("DELETE FROM attempts WHERE who = ?1 OR instr(who, ?1 || ' ') = 1", (email,))
    db.execute("DELETE FROM familiar WHERE email = ?", (email,))


def _shared(
    db: sqlite3.Connection, allowance: Allowance, email: str, network: str | None
) -> list[tuple[str, str, int | None]]:
    sql = "SELECT 1 FROM familiar WHERE email = ? AND network = ?"
    if network is None or db.execute(sql, (email, mark_of(email, network))).fetchone():
        return []
    return [
        (f"{allowance.what} by strangers", email, allowance.by_strangers),
        (f"{allowance.what} by a network", network, allowance.by_network),
    ]


def _count(db: sqlite3.Connection, what: str, who: str, most: int | None, now: int) -> int:
    """Count a try and give 0, or give the milliseconds to wait."""
    # A row from the future is from before the clock was set back.
    sql = (
        "SELECT count, last_at, forget_at FROM attempts WHERE what = ? AND who = ? AND last_at <= ?"
    )
    count, last_at, forget_at = db.execute(sql, (what, who, now)).fetchone() or (0, 0, 0)
    if most is None:
        free_at = last_at + _lockout_ms(count)
        forget_at = now + _lockout_ms(count + 1) + LONGEST_LOCKOUT_MS
    else:
        forget_at = forget_at or now + HOUR_MS
        free_at = forget_at if count >= most else 0
    if now >= free_at:
        row = (what, who, count + 1, now, forget_at)
        db.execute("INSERT OR REPLACE INTO attempts VALUES (?, ?, ?, ?, ?)", row)
    return max(0, int(free_at) - now)


def _lockout_ms(failures: int) -> int:
    """Five wrong passwords start a lockout that doubles from a second to 15 minutes."""
    if failures < FREE_PASSWORDS:
        return 0
    return min(1000 << (failures - FREE_PASSWORDS), LONGEST_LOCKOUT_MS)


def _pair(email: str, network: str | None) -> str:
    return email if network is None else f"{email} {mark_of(email, network)}"
