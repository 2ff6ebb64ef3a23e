"""API Gateway's REQUEST authorizer, which runs once, on `$connect`."""

from collections.abc import Mapping
from typing import Any

from zolik.service.accounts.access import Admission, admit
from zolik.service.core.platform import Identity, Monitor
from zolik.service.core.store import Store


def authorize(
    identity: Identity, store: Store, monitor: Monitor, event: Mapping[str, Any]
) -> dict[str, Any]:
    query = event.get("queryStringParameters") or {}
    token, explain = query.get("token"), query.get("explain") == "1"
    at = event["requestContext"]["requestTimeEpoch"]
    try:
        admission = admit(identity, store, token, at, explain=explain) if token else None
        if admission is None or admission.dismissal:
            monitor.count("RefusedTokens")
    finally:
        monitor.flush()
    statement = {
        "Action": "execute-api:Invoke",
        "Effect": "Allow" if admission else "Deny",
        "Resource": event["methodArn"],
    }
    return {
        "principalId": admission.player if admission else "nobody",
        "policyDocument": {"Version": "2012-10-17", "Statement": [statement]},
        "context": _context(admission, event) if admission else {},
    }


def _context(admission: Admission, event: Mapping[str, Any]) -> dict[str, str]:
    """It comes with every later event of the connection, and holds only text."""
    sign_in = admission.sign_in
    context = {
        "player": admission.player,
        "token": admission.token,
        "sign_in": f"{sign_in.at} {sign_in.id}" if sign_in else None,
        "dismissal": admission.dismissal,
    }
    if admission.as_guest:
        context["guest_from"] = event["requestContext"]["identity"]["sourceIp"] or "unknown"
    return {name: value for name, value in context.items() if value}
