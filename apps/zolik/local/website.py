"""The site's files and its `config.json`."""

import mimetypes
import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles

from zolik.local import pages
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
    operator: str | None
    guests: bool
    mail: bool
    files: StaticFiles

    async def config(self, request: Request) -> Response:
        origin = self._origin(request)
        socket_url = _socket_origin(origin) + SOCKET_PATH
        config = site_config(
            socket_url,
            origin + AUTH_PATH,
            CLIENT_ID,
            self.contact,
            guests=self.guests,
            operator=self.operator,
            mail=self.mail,
        )
        return JSONResponse(config, headers=self._headers(request, "no-store"))

    async def file(self, request: Request) -> Response:
        name = pages.file_for(request.scope["raw_path"].decode("latin-1"), self._routes)
        if name is None:
            raise HTTPException(404)
        if name in self._templates:
            return self._filled(request, name, 200)
        response = await self.files.get_response(name, request.scope)
        hashed = name.startswith("assets/")
        caching = "public, max-age=31536000, immutable" if hashed else "no-cache"
        response.headers.update(self._headers(request, caching))
        return response

    async def not_found(self, request: Request, _: Exception) -> Response:
        return self._filled(request, pages.NOT_FOUND, 404)

    @cached_property
    def _routes(self) -> list[tuple[str, str | None]]:
        return pages.routes(SITE)

    @cached_property
    def _templates(self) -> list[str]:
        return pages.templates(SITE)

    def _filled(self, request: Request, name: str, status: int) -> Response:
        text = pages.filled(SITE, name, self._origin(request), guests=self.guests)
        kind, _ = mimetypes.guess_type(name)
        return Response(text, status, self._headers(request, "no-cache"), kind)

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


def _socket_origin(origin: str) -> str:
    return "ws" + origin.removeprefix("http")
