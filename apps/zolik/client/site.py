"""Finding a server from its address, and calling its sign-in service."""

import ipaddress
import json
from dataclasses import dataclass
from http.client import HTTPException
from typing import Final
from urllib.error import HTTPError, URLError
from urllib.parse import urlsplit
from urllib.request import ProxyHandler, Request, build_opener

from zolik.client.errors import ClientError, Refused
from zolik.client.shapes import Json
from zolik.protocol import PROTOCOL

HTTP_SECONDS: Final = 15
_MOST_BYTES: Final = 1 << 20
_SCHEMES: Final = {"http": "http", "https": "https", "ws": "http", "wss": "https"}


class Unreachable(ClientError):
    """No answer, or a failure that may pass."""


@dataclass(frozen=True, slots=True)
class Site:
    origin: str
    websocket_url: str
    auth_url: str
    client_id: str

    @classmethod
    def at(cls, address: str) -> "Site":
        origin = origin_of(address)
        status, config = _fetch(Request(f"{origin}/config.json"), origin)
        fields = [config.get(name) for name in ("websocket_url", "auth_url", "client_id")]
        if status != 200 or not all(isinstance(field, str) for field in fields):
            raise ClientError(f"{origin} is not a Žolík server: it has no /config.json of one.")
        if config.get("protocol") != PROTOCOL:
            raise ClientError(f"{origin} does not speak protocol {PROTOCOL}; upgrade zolik.")
        return cls(origin, *map(str, fields))

    def cognito(self, operation: str, **fields: object) -> Json:
        headers = {
            "Content-Type": "application/x-amz-json-1.1",
            "X-Amz-Target": f"AWSCognitoIdentityProviderService.{operation}",
        }
        body = json.dumps({"ClientId": self.client_id, **fields}).encode()
        status, answer = _fetch(Request(self.auth_url, body, headers), self.auth_url)
        if status != 200:
            code = str(answer.get("__type", status)).rpartition("#")[2]
            raise Refused(code, str(answer.get("message", "The sign-in service refused.")))
        return answer


def origin_of(address: str) -> str:
    """Of any page of the site. With no scheme, only a nearby server is spoken to in the clear."""
    text = address.strip()
    try:
        url = urlsplit(text if "://" in text else f"//{text}")
        if url.hostname and url.port != 0 and not url.username and len(text.split()) == 1:
            scheme = _SCHEMES[url.scheme or ("http" if _is_nearby(url.hostname) else "https")]
            return f"{scheme}://{url.netloc.encode('idna').decode().lower()}"
    except (ValueError, KeyError):
        pass
    raise ClientError("The server's address must be like http://127.0.0.1:8000.")


def is_loopback(url: str) -> bool:
    """No proxy named in the environment could reach such an address."""
    host = urlsplit(url).hostname or ""
    return host in ("localhost", "::1") or host.startswith("127.")


def cause_of(error: BaseException) -> str:
    reason = error.reason if isinstance(error, URLError) else error
    return getattr(reason, "strerror", None) or str(reason) or type(reason).__name__


def _is_nearby(host: str) -> bool:
    try:
        return ipaddress.ip_address(host).is_private
    except ValueError:
        return "." not in host or host.endswith((".local", ".localhost"))


def _fetch(request: Request, what: str) -> tuple[int, Json]:
    """The status, and the body if it is a JSON object."""
    opener = build_opener(ProxyHandler({} if is_loopback(request.full_url) else None))
    try:
        try:
            response = opener.open(request, timeout=HTTP_SECONDS)
        except HTTPError as error:
            response = error
        with response:
            status, body = response.status, response.read(_MOST_BYTES)
    except (OSError, HTTPException) as error:
        raise Unreachable(f"Cannot reach {what}: {cause_of(error)}.") from None
    if status >= 500:
        raise Unreachable(f"Cannot reach {what}: it answers {status}.")
    try:
        answer = json.loads(body)
    except ValueError:
        answer = None
    return status, answer if isinstance(answer, dict) else {}
