"""One open socket. Its own thread reads it and pings, however long a strategy thinks."""

import json
import logging
import secrets
import threading
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from typing import Final
from urllib.parse import urlencode

from websockets.exceptions import ConnectionClosed, InvalidStatus, WebSocketException
from websockets.sync.client import connect

from zolik.client.errors import Stopped
from zolik.client.shapes import Json
from zolik.client.site import HTTP_SECONDS, Site, Unreachable, cause_of, is_loopback

# The gateway closes after ten minutes without a message; the protocol's own pings do not count.
PING_SECONDS = 120.0
_CLOSING_SECONDS: Final = 1

# What `websockets` logs holds the token and the hand, and what matters of it is reported by us.
_UNHEARD: Final = logging.Logger("zolik.client.socket", logging.CRITICAL)


class Connection:
    def __init__(self, site: Site, token: str, hear: Callable[[Json], None]) -> None:
        """`hear` is given each message, and an empty one once the socket has closed."""
        self.is_open = True
        self.is_greeted = False
        self._hear = hear
        self._sent_at = time.monotonic()
        self._closing = ExitStack()
        try:
            opening = connect(
                f"{site.websocket_url}?{urlencode({'token': token})}",
                proxy=None if is_loopback(site.websocket_url) else True,
                open_timeout=HTTP_SECONDS,
                close_timeout=_CLOSING_SECONDS,
                logger=_UNHEARD,
            )
            self._socket = self._closing.enter_context(opening)
        except (OSError, WebSocketException) as error:
            if isinstance(error, InvalidStatus) and error.response.status_code in (401, 403):
                raise Stopped("token_refused") from None
            cause = cause_of(error).partition("?token=")[0]
            raise Unreachable(f"Cannot reach {site.websocket_url}: {cause}.") from None
        threading.Thread(target=self._read, name="zolik-socket", daemon=True).start()

    def send(self, text: str) -> None:
        """A closed socket is no error here: the reply fails to come, as if it were lost."""
        self._sent_at = time.monotonic()
        with suppress(ConnectionClosed):
            self._socket.send(text)

    def close(self) -> None:
        self.is_open = False
        self._closing.close()

    def _read(self) -> None:
        try:
            while True:
                if (quiet := time.monotonic() - self._sent_at) >= PING_SECONDS:
                    self.send(json.dumps({"action": "ping", "id": secrets.token_hex(8)}))
                    continue
                with suppress(TimeoutError, ValueError):
                    message = json.loads(self._socket.recv(PING_SECONDS - quiet))
                    # A connection that we have given up is "replaced" by our own next one.
                    if isinstance(message, dict) and self.is_open:
                        self._hear(message)
        except ConnectionClosed:
            pass
        finally:
            self.is_open = False
            self._hear({})
