"""`$connect`, `$disconnect`, `$default` and the route of every action.

A message's reply is the response body, which reaches the client through the route response.
A feature is imported where it is used, so that a cold start for a move loads only the tables'.
"""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any, TypeAlias

from zolik.protocol.ids import PlayerId
from zolik.protocol.notices import BanTerms
from zolik.protocol.parsing import parse_object, parse_request, request_id_of
from zolik.protocol.replies import DismissedPush, ErrorReply, Refusal, Reply
from zolik.protocol.requests import Request
from zolik.service import app
from zolik.service.core import bans, request_limits
from zolik.service.core.addresses import network_of
from zolik.service.core.feature import LongWork
from zolik.service.core.platform import Platform
from zolik.service.core.player import Connection
from zolik.service.core.recipients import Recipients
from zolik.service.core.request import Ejection, Moved, Sender
from zolik.service.core.sign_ins import SignIn
from zolik.service.core.transaction import Transaction

Event: TypeAlias = Mapping[str, Any]
Response: TypeAlias = dict[str, Any]
_Answer: TypeAlias = Reply | LongWork[Reply]


def handle(platform: Platform, event: Event, *, leaves_long_work: bool = False) -> Response:
    """A caller that other requests wait for takes long work itself, as the response's `work`."""
    context = event["requestContext"]
    player = (context.get("authorizer") or {}).get("player")
    try:
        if context["eventType"] == "MESSAGE":
            answer = _message(platform, event, player)
            if callable(answer) and leaves_long_work:
                return {"statusCode": 200, "work": answer}
            return responding(answer() if callable(answer) else answer)
        if not player:
            return {"statusCode": 401}
        if context["eventType"] == "DISCONNECT":
            from zolik.service.lobby import presence

            presence.disconnect(platform, player, context["connectionId"])
        return {"statusCode": 200}  # Connecting stores nothing: `hello` does.
    except Exception as error:
        platform.monitor.fault("request_failed", error, route=context["routeKey"], player=player)
        return failure(event)
    finally:
        platform.monitor.flush()


def failure(event: Event) -> Response:
    """The answer to an event that the server could not deal with."""
    if event["requestContext"]["eventType"] != "MESSAGE":
        return {"statusCode": 500}
    refusal = Refusal("server_error", "The server failed. It is safe to send the request again.")
    return responding(refusal.reply(_request_id(event)))


def _message(platform: Platform, event: Event, player: PlayerId | None) -> _Answer | ErrorReply:
    context = event["requestContext"]
    reply: _Answer | ErrorReply
    action = None
    try:
        if not player:
            raise Refusal("not_allowed", "This connection is not signed in.")
        admitted = context["authorizer"]
        if dismissal := admitted.get("dismissal"):
            raise Ejection.of(dismissal)
        connection = Connection(context["connectionId"], context["connectedAt"], _sign_in(admitted))
        at, token, host = (
            context["requestTimeEpoch"],
            admitted.get("token"),
            admitted.get("guest_from"),
        )
        network = network_of(host, loopback_exempt=platform.loopback_exempt) if host else None
        sender = Sender(platform, player, connection, at, token, bool(host), network)
        request = _request(sender, event)
        action = request.action
        reply = _answer(sender, request)
    except Refusal as refusal:
        platform.monitor.count("Refusals")
        reply = refusal.reply(_request_id(event))
        if isinstance(refusal, Ejection):
            ban = _ban_terms(platform, player) if player and refusal.dismissal == "banned" else None
            if ban:
                message = reply.message + bans.explained(ban)
                reply = reply.model_copy(update={"message": message, "ban": ban})
            # The response would come too late for a closed connection, so the reply is pushed.
            why = [DismissedPush(reason=refusal.dismissal, ban=ban)] if refusal.dismissal else []
            Recipients(platform).send_away(context["connectionId"], reply, *why)
        elif isinstance(refusal, Moved):
            Recipients(platform).send_away(context["connectionId"])
    outcome = reply.code if isinstance(reply, ErrorReply) else "ok"
    if (action, outcome) != ("move", "ok"):  # Those are stored, and would be most of the log.
        platform.monitor.note("request", action=action, player=player, outcome=outcome)
    return reply


def _answer(sender: Sender, request: Request) -> _Answer:
    try:
        return app.answer(sender, request)
    except Ejection as ejection:
        from zolik.service.operator import banning

        # A ban ends on time even if its alarm is late or lost.
        if ejection.dismissal != "banned" or not banning.end_if_over(
            sender.platform, sender.player
        ):
            raise
    return app.answer(sender, request)


def _ban_terms(platform: Platform, player: PlayerId) -> BanTerms | None:
    return bans.ban_of(Transaction(platform, platform.now()), player).terms


def _sign_in(admitted: Mapping[str, str]) -> SignIn | None:
    at, _, sign_in = admitted.get("sign_in", "").partition(" ")
    return SignIn(sign_in, int(at)) if at else None


def _request(sender: Sender, event: Event) -> Request:
    try:
        return parse_request(app.ACTIONS, parse_object(event.get("body") or ""))
    except Refusal:
        request_limits.count_request(sender)
        raise


def _request_id(event: Event) -> str | None:
    with suppress(Refusal):
        return request_id_of(parse_object(event.get("body") or ""))
    return None


def responding(reply: Reply | ErrorReply) -> Response:
    return {"statusCode": 200, "body": reply.model_dump_json()}
