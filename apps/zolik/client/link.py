"""Requests that get answered and views that only move forward, over sockets that come and go.

Invariant: a request keeps its id through every resend, so the server carries it out once. The
socket's thread only files what it hears; all resending and reconnecting is the caller's.
"""

import json
import logging
import random
import secrets
import threading
import time
from collections import deque
from collections.abc import Callable
from typing import Final

from zolik.client.account import Credentials
from zolik.client.connection import Connection
from zolik.client.errors import ClientError, Refused, Stopped
from zolik.client.shapes import Json, View
from zolik.client.site import Site, Unreachable

REPLY_SECONDS = 4.0  # A cold function answers within this; a needless resend is harmless.
PATIENCE_SECONDS = 600.0
# Limits that are not waited out: play does not depend on them, and a bot would stop for hours.
_RAISED: Final = (
    "codes",
    "new_bots",
    "new_tournaments",
    "new_entries",
    "reports",
    "blocks",
    "new_rooms",
    "room_changes",
    "adjournments",
    "lines",
    "reviews",
)
_LONGEST_PAUSE: Final = 5.0
_DISMISSAL_SECONDS: Final = 0.1  # A `dismissed` push follows the refusal that it explains.
_SILENCES_A_SOCKET: Final = 3
_MOST_FRAME_BYTES: Final = 32 * 1024
_REMEMBERED_TABLES: Final = 16
_HEARD: Final = ("said", "called", "room_changed", "watched", "watchers")
_MOST_UNREAD: Final = 1000  # Of those pushes. Then the oldest go.

log = logging.getLogger("zolik.client")


class Link:
    def __init__(self, site: Site, credentials: Credentials) -> None:
        self.wants_pushes = False  # `hello` takes over from a browser, so only play asks for it.
        self.was_resent = False  # Of the last request.
        self._site, self._credentials = site, credentials
        self._jitter = random.Random()  # The global one is the strategy's, which may seed it.
        self._news = threading.Condition()
        self._replies: dict[str, Json | None] = {}
        self._views: dict[str, View] = {}
        self._unread: deque[Json] = deque(maxlen=_MOST_UNREAD)
        self._gateway_errors = 0
        self._stop: str | None = None
        self._connection = self._connect()

    def request(self, action: str, fields: Json, patience: float | None = None) -> Json:
        """The `ok` reply. Any error that a resend cannot mend is raised as `Refused`."""
        request_id = secrets.token_hex(8)
        text = json.dumps({**fields, "action": action, "id": request_id})
        if len(text) > _MOST_FRAME_BYTES:
            raise Refused("bad_request", "The request is over 32 KB.")
        while True:
            reply = self._deliver(action, request_id, text, patience or PATIENCE_SECONDS)
            if reply["type"] == "ok":
                return reply
            if reply["code"] == "not_allowed":
                self._pause(_DISMISSAL_SECONDS)
            if reply["code"] != "rate_limited" or reply.get("limit") in _RAISED or patience:
                raise Refused(reply["code"], reply["message"], reply)
            seconds = reply.get("retry_after") or 1
            if seconds > _LONGEST_PAUSE:
                log.warning("%s Waiting %d seconds.", reply["message"], seconds)
            self._pause(seconds)

    def view(self, table: str) -> View:
        with self._news:
            return self._views[table]

    def await_change(self, view: View, seconds: float) -> bool:
        """Whether a later view came in that time. A lost connection ends the wait early."""
        return self._await(lambda: self.view(view["table"])["version"] > view["version"], seconds)

    def tables(self) -> set[str]:
        with self._news:
            return set(self._views)

    def await_table(self, known: set[str], seconds: float) -> None:
        self._await(lambda: not self.tables() <= known, seconds)

    def greet(self) -> None:
        if not self._connection.is_greeted:
            self.request("hello", {})

    def next_push(self, seconds: float) -> Json | None:
        """About a room, talk or watching. A lost connection ends the wait early."""
        return self._unread.popleft() if self._await(lambda: bool(self._unread), seconds) else None

    def hang_up(self) -> None:
        """The next request connects again."""
        self._connection.close()

    def close(self) -> None:
        with self._news:
            self._stop = self._stop or "closed"
            self._news.notify_all()
        self._connection.close()

    def _deliver(self, action: str, request_id: str, text: str, patience: float) -> Json:
        give_up, tries = time.monotonic() + patience, 0
        while True:
            tries += 1
            try:
                reply = self._try(action, request_id, text, patience)
            except Unreachable as trouble:
                if time.monotonic() >= give_up:
                    raise ClientError(f"{trouble} Gave up after {patience:.0f} s.") from None
                if tries == 2:  # The gateway ends every connection in time: once is no news.
                    log.warning("%s Trying again.", trouble)
                if tries % _SILENCES_A_SOCKET == 0:
                    self._connection.close()
                pause = min(0.05 * 2 ** min(tries, 10), _LONGEST_PAUSE)
                self._pause(pause * self._jitter.uniform(0.5, 1))
            else:
                self.was_resent = tries > 1
                return reply

    def _try(self, action: str, request_id: str, text: str, patience: float) -> Json:
        self._check_wanted()
        if not self._connection.is_open:
            self._connection.close()
            self._connection = self._connect()
        if self.wants_pushes and not self._connection.is_greeted and action != "hello":
            hello_id = secrets.token_hex(8)
            self._try("hello", hello_id, json.dumps({"action": "hello", "id": hello_id}), patience)
        reply = self._exchange(request_id, text, min(REPLY_SECONDS, patience))
        if reply is None:
            raise Unreachable(f"{self._site.origin} does not answer {action}.")
        if reply.get("code") == "server_error":
            raise Unreachable(f"{self._site.origin} fails at {action}.")
        self._connection.is_greeted |= action == "hello" and reply["type"] == "ok"
        return reply

    def _exchange(self, request_id: str, text: str, seconds: float) -> Json | None:
        with self._news:
            self._replies[request_id] = None
            errors = self._gateway_errors
        self._connection.send(text)
        with self._news:
            self._news.wait_for(
                lambda: (
                    self._replies[request_id] or self._gateway_errors > errors or self._is_cut_off()
                ),
                seconds,
            )
            reply = self._replies.pop(request_id)
        if reply is None:
            self._check_wanted()
        return reply

    def _connect(self) -> Connection:
        try:
            return Connection(self._site, self._credentials.token(), self._hear)
        except Stopped:
            if not self._credentials.renew():
                raise
        return Connection(self._site, self._credentials.token(), self._hear)

    def _hear(self, message: Json) -> None:
        with self._news:
            match message:
                case {"type": "replaced"}:
                    self._stop = "replaced"
                case {"type": "dismissed", "reason": str(reason)}:
                    self._stop = reason
                case {"type": "ok" | "error", "id": str(request_id)} if request_id in self._replies:
                    self._replies[request_id] = message
                case {"type": str(kind)} if kind in _HEARD:
                    self._unread.append(message)
                case {"message": _} if "type" not in message:
                    self._gateway_errors += 1
            if message.get("type") in ("ok", "error", "table") and "seat" in (
                message.get("view") or ()
            ):
                self._keep(message["view"])
            self._news.notify_all()

    def _keep(self, view: View) -> None:
        known = self._views.pop(view["table"], view)
        self._views[view["table"]] = known if known["version"] > view["version"] else view
        if len(self._views) > _REMEMBERED_TABLES:
            del self._views[next(iter(self._views))]

    def _await(self, condition: Callable[[], bool], seconds: float) -> bool:
        with self._news:
            self._news.wait_for(lambda: condition() or self._is_cut_off(), seconds)
            self._check_wanted()
            return condition()

    def _pause(self, seconds: float) -> None:
        with self._news:
            self._news.wait_for(lambda: self._stop, seconds)
        self._check_wanted()

    def _is_cut_off(self) -> bool:
        return self._stop is not None or not self._connection.is_open

    def _check_wanted(self) -> None:
        if self._stop:
            raise Stopped(self._stop)
