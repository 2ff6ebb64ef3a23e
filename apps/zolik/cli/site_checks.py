"""The checks of `zolik smoke`. They use only what any visitor can reach."""

import json
import re
import secrets
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from http.client import HTTPException
from typing import Any, Final, TypeAlias
from urllib.error import HTTPError
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from websockets.exceptions import InvalidStatus, WebSocketException
from websockets.sync.client import ClientConnection, connect

from zolik.protocol import PROTOCOL

Json: TypeAlias = dict[str, Any]

PATIENCE_SECONDS: Final = 30
# Long enough for a cold function to answer within a step.
STEP_SECONDS: Final = 5
# From here on, the server itself takes its alarm for lost.
LATE_SECONDS: Final = 15


class Failed(Exception):
    pass


@contextmanager
def _reaching(what: str) -> Iterator[None]:
    try:
        yield
    except (
        OSError,
        HTTPException,
        WebSocketException,
        ValueError,
        LookupError,
        TypeError,
    ) as error:
        cause = re.sub(r"token=\S+", "token=…", f"{type(error).__name__}: {error}")
        raise Failed(f"{what}: {cause}") from None


def _http(url: str, body: bytes | None = None, **headers: str) -> tuple[int, Any, bytes]:
    with _reaching(url):
        try:
            response = urlopen(Request(url, body, headers), timeout=PATIENCE_SECONDS)
        except HTTPError as error:
            response = error
        with response:
            return response.status, response.headers, response.read()


def _get(url: str, kind: str) -> tuple[Any, bytes]:
    status, headers, body = _http(url)
    if status != 200:
        raise Failed(f"{url} answered {status}")
    if kind not in headers.get("Content-Type", ""):
        raise Failed(f"{url} is {headers.get('Content-Type')}, not {kind}")
    return headers, body


def _scripts(page: bytes) -> list[str]:
    return re.findall(r'<script[^>]* src="([^"]+)"', page.decode(errors="replace"))


class SiteChecks(ExitStack):
    """Each check builds on those before it."""

    def __init__(self, url: str) -> None:
        super().__init__()
        self._url = url.strip() if "://" in url else f"https://{url.strip()}"
        self._view: Json = {}

    def page(self) -> None:
        headers, body = _get(self._url, "html")
        self._policy = headers.get("Content-Security-Policy", "")
        if not self._policy:
            raise Failed("the page has no Content-Security-Policy")
        scripts = _scripts(body)
        if not scripts:
            raise Failed("the page names no script")
        if "no-cache" not in headers.get("Cache-Control", ""):
            raise Failed("the page may be cached, so browsers would miss an upgrade")
        for script in scripts:
            _get(urljoin(self._url, script), "javascript")
        if _scripts(_get(urljoin(self._url, "/join/SMOKE"), "html")[1]) != scripts:
            raise Failed("an invitation's link does not lead to the page")

    def configuration(self) -> None:
        with _reaching("config.json"):
            self._config = json.loads(_get(urljoin(self._url, "/config.json"), "json")[1])
            if self._config["protocol"] != PROTOCOL or not self._config["client_id"]:
                raise Failed(f"config.json is not for protocol {PROTOCOL}, or has no client_id")
            for field, scheme in (("websocket_url", "ws"), ("auth_url", "http")):
                url = urlsplit(self._config[field])
                if url.scheme not in (scheme, f"{scheme}s") or not url.netloc:
                    raise Failed(f"{field} is not an absolute {scheme} address")
                own = url.netloc == urlsplit(self._url).netloc
                if not own and f"{url.scheme}://{url.netloc}" not in self._policy:
                    raise Failed(f"the page's Content-Security-Policy keeps browsers from {field}")

    def sign_in_service(self) -> None:
        answer = self._authenticate("REFRESH_TOKEN_AUTH", REFRESH_TOKEN="none")
        if answer.get("__type") != "NotAuthorizedException":
            raise Failed(f"a made-up refresh token got {answer.get('__type', 'no error')}")

    def refused_token(self) -> None:
        with _reaching(self._config["websocket_url"]):
            try:
                self._connect("none")
            except InvalidStatus as refusal:
                if refusal.response.status_code in (401, 403):
                    return
                raise
        raise Failed("the socket let a made-up token in")

    def sign_in(self, email: str, password: str) -> None:
        answer = self._authenticate("USER_PASSWORD_AUTH", USERNAME=email.strip(), PASSWORD=password)
        if "AuthenticationResult" not in answer:
            raise Failed(f"{answer.get('__type')}: {answer.get('message')}")
        with _reaching("the socket"):
            self._socket = self._connect(answer["AuthenticationResult"]["AccessToken"])
        if self._ok("hello")["view"]:
            raise Failed("the account is in a match; finish or resign it in a browser")

    def practice(self) -> None:
        request: Json = {"seats": 2, "rules": {"step_seconds": STEP_SECONDS}}
        reply = self._ask("practice", **request)
        if reply.get("needed"):  # This deployment's shortest step is longer.
            reply = self._ask("practice", **request | {"rules": {"step_seconds": reply["needed"]}})
        self._view = _accepted(reply)["view"]
        self.callback(self._resign)
        for _ in range(4):
            card = next((card for card in self._view["hand"] if card != "JK"), "JK")
            draws = self._view["step"] == "draw"
            move = {"type": "draw"} if draws else {"type": "discard", "card": card}
            here = {"table": self._view["table"], "version": self._view["version"]}
            self._view = self._ok("move", **here, move=move)["view"]

    def time_out(self) -> None:
        """Stay silent: a request would play the time-out itself, and prove nothing of the alarm."""
        view = self._view
        seconds = (view["deadline"] - view["now"]) / 1000 + LATE_SECONDS

        def is_time_out(message: Json) -> bool:
            later = message.get("type") == "table" and message["view"]["version"] > view["version"]
            return later and any(entry["timeout"] for entry in message["view"]["recent"])

        self._receive(is_time_out, seconds, "push of the time-out")

    def _resign(self) -> None:
        with suppress(Failed):
            self._ask("resign", table=self._view["table"])

    def _authenticate(self, flow: str, **parameters: str) -> Json:
        body = {
            "ClientId": self._config["client_id"],
            "AuthFlow": flow,
            "AuthParameters": parameters,
        }
        headers = {
            "Content-Type": "application/x-amz-json-1.1",
            "X-Amz-Target": "AWSCognitoIdentityProviderService.InitiateAuth",
        }
        with _reaching(self._config["auth_url"]):
            answer = _http(self._config["auth_url"], json.dumps(body).encode(), **headers)[2]
            return dict(json.loads(answer))

    def _connect(self, token: str) -> ClientConnection:
        url = f"{self._config['websocket_url']}?token={token}"
        return self.enter_context(connect(url, open_timeout=PATIENCE_SECONDS))

    def _ok(self, action: str, **fields: object) -> Json:
        return _accepted(self._ask(action, **fields))

    def _ask(self, action: str, **fields: object) -> Json:
        request_id = secrets.token_hex(8)
        with _reaching("the socket"):
            self._socket.send(json.dumps({"action": action, "id": request_id, **fields}))
        return self._receive(
            lambda message: message.get("id") == request_id, PATIENCE_SECONDS, f"reply to {action}"
        )

    def _receive(self, wanted: Callable[[Json], bool], seconds: float, what: str) -> Json:
        give_up = time.monotonic() + seconds
        with _reaching("the socket"):
            while True:
                try:
                    message = dict(json.loads(self._socket.recv(give_up - time.monotonic())))
                except TimeoutError:
                    raise Failed(f"no {what} within {seconds:.0f} seconds") from None
                if "type" not in message:
                    raise Failed(
                        f"instead of the {what}, the gateway said: {message.get('message')}"
                    )
                if wanted(message):
                    return message


def _accepted(reply: Json) -> Json:
    if reply["type"] != "ok":
        raise Failed(f"{reply['code']}: {reply['message']}")
    return reply
