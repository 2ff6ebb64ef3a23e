"""The HTTP side of the accounts: Cognito's JSON 1.1 protocol."""

import asyncio
import ipaddress
from concurrent.futures import Executor
from dataclasses import dataclass
from typing import Any, Final

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.operations import perform
from zolik.local.accounts.users import Users
from zolik.protocol.parsing import parse_object
from zolik.protocol.replies import Refusal
from zolik.service.core.platform import Monitor

MAX_BODY_BYTES: Final = 16 * 1024


@dataclass(frozen=True)
class AuthEndpoint:
    users: Users
    hashing: Executor
    monitor: Monitor
    # Behind a proxy every request comes from loopback, so that is no sign of the operator.
    loopback_exempt: bool

    async def serve(self, request: Request) -> JSONResponse:
        target = request.headers.get("x-amz-target", "")
        address = self._address(request.client.host if request.client else "")
        try:
            body = await _read(request)
            loop = asyncio.get_running_loop()
            answer = loop.run_in_executor(self.hashing, perform, self.users, target, body, address)
            return _response(await answer, 200)
        except AuthError as error:
            return _response({"__type": error.type, "message": error.message}, 400)
        except Exception as error:
            self.monitor.fault("auth_failed", error)
            return _response({"__type": "InternalErrorException", "message": "Failed."}, 500)

    def _address(self, host: str) -> str | None:
        """What a sign-up is counted against. One IPv6 subscriber has a whole /64."""
        try:
            address = ipaddress.ip_address(host)
        except ValueError:
            return "unknown"
        if isinstance(address, ipaddress.IPv6Address) and address.ipv4_mapped:
            address = address.ipv4_mapped
        if address.is_loopback and self.loopback_exempt:
            return None
        prefix = 32 if address.version == 4 else 64
        return str(ipaddress.ip_network((address, prefix), strict=False))


async def _read(request: Request) -> dict[str, Any]:
    body = b""
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MAX_BODY_BYTES:
                message = f"The request is over {MAX_BODY_BYTES} bytes."
                raise AuthError("InvalidParameterException", message)
        return parse_object(body)
    except Refusal as refusal:
        raise AuthError("SerializationException", refusal.message) from None
    except ClientDisconnect:
        raise AuthError("SerializationException", "The request ended early.") from None


def _response(content: dict[str, Any], status: int) -> JSONResponse:
    headers = {"Cache-Control": "no-store"}
    return JSONResponse(content, status, headers, media_type="application/x-amz-json-1.1")
