"""Everything that the service needs from the place where it runs."""

import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, Final, NewType, Protocol

from zolik.protocol.ids import ConnectionId, PlayerId
from zolik.service.core.record_cache import RecordCache
from zolik.service.core.records import COMPRESS_FROM
from zolik.service.core.request_meter import RequestMeter
from zolik.service.core.sign_ins import Bearer
from zolik.service.core.store import Store

# Tells an alarm's loops apart: the time at which one was started.
Generation = NewType("Generation", int)
MOST_GUESTS: Final = 50_000  # Unless the operator says otherwise.


class Connections(Protocol):
    def push(self, connection: ConnectionId, text: str) -> None:
        """Send a message, or drop it if the connection is gone. Success is no receipt."""

    def is_alive(self, connection: ConnectionId) -> bool: ...

    def close(self, connection: ConnectionId) -> None: ...


class Alarm(Protocol):
    def start(self, key: str, generation: Generation) -> None:
        """Have `app.wake` called soon, and again at each time that it returns.

        Starting the same key and generation twice starts one loop.
        """


class Identity(Protocol):
    """Only the authorizer has this port, so no other function loads the cryptography."""

    def verify(self, token: str) -> Bearer | None:
        """Whose access token this is, or None. One that has been revoked still verifies."""


class SignIns(Protocol):
    """A person is named here by `Player.sub`, which is not always their id."""

    def delete(self, player: PlayerId) -> None:
        """Remove a person's e-mail address and password, if they are still there."""

    def end_all(self, player: PlayerId) -> int:
        """Revoke all of a person's refresh tokens.

        Gives a time that every sign-in so far precedes, and that no later one will.
        """


class Monitor(Protocol):
    """Logs and metrics. Fields are ids, codes and numbers: never a token, a card or user's text."""

    def count(self, metric: str) -> None: ...

    def note(self, event: str, **fields: str | int | None) -> None: ...

    def fault(self, event: str, error: Exception, **fields: str | int | None) -> None: ...

    def flush(self) -> None:
        """Called at the end of each invocation."""


def wall_clock() -> int:
    return time.time_ns() // 1_000_000


@dataclass(frozen=True, slots=True)
class Platform:
    store: Store
    connections: Connections
    alarm: Alarm
    monitor: Monitor
    min_step_seconds: int
    sign_ins: SignIns
    # `app.FEATURES`. Their type cannot be named here, since it is built upon this one.
    features: Iterable[Any] = field(kw_only=True)
    daily_matches: int | None = None  # For an account and its bots together.
    refuse_new_tables: bool = False  # Set while the operator lets the live ones finish.
    most_guests: int = MOST_GUESTS  # 0 turns guests off.
    # From limits by address. Behind a proxy, loopback is no sign of the operator.
    loopback_exempt: bool = False
    compress_from: int = COMPRESS_FROM  # Bytes of a record's body.
    now: Callable[[], int] = wall_clock  # Milliseconds since the epoch, as all times are.
    sleep: Callable[[float], None] = time.sleep
    random: Random = field(default_factory=secrets.SystemRandom)
    request_meter: RequestMeter = field(default_factory=RequestMeter)
    record_cache: RecordCache = field(default_factory=RecordCache)

    def token(self, size: int) -> str:
        """`size` random bytes, in hex."""
        return self.random.randbytes(size).hex()
