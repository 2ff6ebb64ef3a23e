"""API Gateway's REQUEST authorizer, which runs once, on `$connect`."""

from collections.abc import Mapping
from typing import Any

from zolik.service.accounts.access import admit
from zolik.service.core.platform import Identity, Monitor
from zolik.service.core.store import Store


def authorize(
    identity: Identity, store: Store, monitor: Monitor, event: Mapping[str, Any]
) -> dict[str, Any]:
    token = (event.get("queryStringParameters") or {}).get("token")
    at = event["requestContext"]["requestTimeEpoch"]
    try:
        admission = admit(identity, store, token, at) if token else None
        if admission is None:
            monitor.count("RefusedTokens")
    finally:
        monitor.flush()
    statement = {
        "Action": "execute-api:Invoke",
        "Effect": "Allow" if admission else "Deny",
        "Resource": event["methodArn"],
    }
    context = {"player": admission.player, "token": admission.token} if admission else {}
    return {
        "principalId": admission.player if admission else "nobody",
        "policyDocument": {"Version": "2012-10-17", "Statement": [statement]},
        "context": {name: value for name, value in context.items() if value},
    }
