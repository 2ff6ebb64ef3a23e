"""API Gateway's REQUEST authorizer, which runs once, on `$connect`."""

from collections.abc import Mapping
from typing import Any

from zolik.service.platform import Identity, Monitor


def authorize(identity: Identity, monitor: Monitor, event: Mapping[str, Any]) -> dict[str, Any]:
    token = (event.get("queryStringParameters") or {}).get("token")
    try:
        player = identity.verify(token) if token else None
        if player is None:
            monitor.count("RefusedTokens")
    finally:
        monitor.flush()
    statement = {
        "Action": "execute-api:Invoke",
        "Effect": "Allow" if player else "Deny",
        "Resource": event["methodArn"],
    }
    return {
        "principalId": player or "nobody",
        "policyDocument": {"Version": "2012-10-17", "Statement": [statement]},
        "context": {"player": player} if player else {},
    }
