"""The site's files and its `config.json`."""

import mimetypes
import re
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles

from zolik.local.accounts.tokens import CLIENT_ID
from zolik.protocol.site import content_security_policy, site_config

SITE: Final = Path(__file__).parent / "site"
SOCKET_PATH: Final = "/ws"
AUTH_PATH: Final = "/auth"

_HOST: Final = re.compile(r"(\[[0-9A-Fa-f:.]+\]|[\w.-]+)(:\d+)?", re.ASCII)

# Windows takes types from its registry, where `.js` can be plain text, which no browser runs.
mimetypes.add_type("text/javascript", ".js")


@dataclass(frozen=True)
class Website:
    public_url: str | None
    contact: str | None
    guests: bool
    files: StaticFiles

    async def config(self, request: Request) -> Response:
        origin = self._origin(request)
        socket_url = _socket_origin(origin) + SOCKET_PATH
        config = site_config(
            socket_url, origin + AUTH_PATH, CLIENT_ID, self.contact, guests=self.guests
        )
        return JSONResponse(config, headers=self._headers(request, "no-store"))

    async def file(self, request: Request) -> Response:
        """A path that names no file is one of the client's own pages."""
        path = self.files.get_path(request.scope) if _is_file(request) else "index.html"
        response = await self.files.get_response(path, request.scope)
        hashed = _is_file(request) and request.scope["path"].startswith("/assets/")
        caching = "public, max-age=31536000, immutable" if hashed else "no-cache"
        response.headers.update(self._headers(request, caching))
        return response

    def _origin(self, request: Request) -> str:
        """Without a public address, the one that the visitor used: a phone's is not loopback."""
        if self.public_url:
            return self.public_url
        host = request.headers.get("host", "")
        if not _HOST.fullmatch(host):
            raise HTTPException(400, "The Host header is missing or malformed.")
        return f"http://{host}"

    def _headers(self, request: Request, caching: str) -> dict[str, str]:
        # Older Safari does not count a socket to the same host as 'self'.
        socket = _socket_origin(self._origin(request))
        return {
            "Cache-Control": caching,
            "Content-Security-Policy": content_security_policy(socket),
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }


def _is_file(request: Request) -> bool:
    return bool(PurePosixPath(request.scope["path"]).suffix)


def _socket_origin(origin: str) -> str:
    return "ws" + origin.removeprefix("http")
