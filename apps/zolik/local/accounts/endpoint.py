"""The HTTP side of the accounts: Cognito's JSON 1.1 protocol."""

import asyncio
from dataclasses import dataclass
from functools import partial
from math import ceil
from typing import Any, Final

from starlette.requests import ClientDisconnect, Request
from starlette.responses import JSONResponse

from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.hashing import Hashing
from zolik.local.accounts.letters import Language, Letter, Tray
from zolik.local.accounts.mail import Deliver
from zolik.local.accounts.operations import hashes_a_password, perform, wanted_name
from zolik.local.accounts.users import Users
from zolik.local.sign_ins import record_sign_outs
from zolik.local.worker import Worker
from zolik.protocol.parsing import parse_object
from zolik.protocol.replies import Refusal
from zolik.service.accounts import naming
from zolik.service.core.addresses import network_of
from zolik.service.core.platform import Platform

MAX_BODY_BYTES: Final = 16 * 1024


@dataclass(frozen=True)
class AuthEndpoint:
    users: Users
    hashing: Hashing
    tray: Tray
    deliver: Deliver
    platform: Platform
    worker: Worker

    async def serve(self, request: Request) -> JSONResponse:
        try:
            return _response(await self._answer(request, await _read(request)), 200)
        except AuthError as error:
            wait = {"RetryAfterSeconds": ceil(error.wait_ms / 1000)} if error.wait_ms else {}
            return _response({"__type": error.type, "message": error.message, **wait}, 400)
        except Exception as error:
            self.platform.monitor.fault("auth_failed", error)
            return _response({"__type": "InternalErrorException", "message": "Failed."}, 500)

    async def _answer(self, request: Request, body: dict[str, Any]) -> dict[str, Any]:
        """The service has its say before and after, as it has in Cognito's triggers."""
        target = request.headers.get("x-amz-target", "")
        host = request.client.host if request.client else ""
        network = network_of(host, loopback_exempt=self.platform.loopback_exempt)
        name = wanted_name(target, body)
        if name and (why := await self.worker.run(partial(naming.objection, self.platform, name))):
            raise AuthError("UserLambdaValidationException", f"PreSignUp failed with error {why}.")
        signed_out: list[str] = []

        def work() -> tuple[dict[str, Any], list[Letter]]:
            return perform(self.users, target, body, network, signed_out.append), self.tray.take()

        is_slow = hashes_a_password(target, body)
        answer, letters = await (
            self.hashing.run(network, work) if is_slow else asyncio.to_thread(work)
        )
        for user in signed_out:
            await self.worker.run(partial(record_sign_outs, self.platform, self.users, user))
        for letter in letters:
            try:
                await self.deliver(letter, _language(request))
            except AuthError:
                await asyncio.to_thread(letter.take_back)
                raise
        return answer


def _language(request: Request) -> Language:
    """The site's own pages send the one that their reader has chosen."""
    return "en" if request.headers.get("accept-language", "").lower().startswith("en") else "cs"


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
