"""The events that API Gateway sends for a WebSocket connection."""

import time
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import Any, Final

from zolik.handlers.routes import SHARED, route_of
from zolik.protocol.parsing import parse_object
from zolik.protocol.replies import Refusal

_API: Final = "local"
_STAGE: Final = "ws"


@dataclass(slots=True)
class ConnectionEvents:
    id: str
    connected_at: int
    source_ip: str
    domain: str
    authorizer: dict[str, str] = field(default_factory=dict)
    _requests: Iterator[int] = field(default_factory=count)

    @property
    def player(self) -> str:
        """Once the authorizer has admitted them."""
        return self.authorizer["principalId"]

    def authorize(self, token: str, **query: str) -> dict[str, Any]:
        arn = f"arn:aws:execute-api:local:000000000000:{_API}/{_STAGE}/$connect"
        event = self.connect(token, **query)
        return {"type": "REQUEST", "methodArn": arn, "stageVariables": {}, **event}

    def admit(self, response: dict[str, Any]) -> bool:
        """Take the authorizer's answer. Its context then comes with every event."""
        self.authorizer = {"principalId": response["principalId"], **response["context"]}
        return all(each["Effect"] == "Allow" for each in response["policyDocument"]["Statement"])

    def connect(self, token: str, **query: str) -> dict[str, Any]:
        query["token"] = token
        return {
            **self._event("$connect", "CONNECT", self.connected_at),
            **self._headers(),
            "queryStringParameters": query,
            "multiValueQueryStringParameters": {name: [value] for name, value in query.items()},
        }

    def message(self, body: str, at: int) -> dict[str, Any]:
        event = self._event(_route_of(body), "MESSAGE", at)
        event["requestContext"]["messageId"] = event["requestContext"]["requestId"]
        return {**event, "body": body}

    def disconnect(self, code: int, at: int) -> dict[str, Any]:
        event = self._event("$disconnect", "DISCONNECT", at)
        event["requestContext"] |= {"disconnectStatusCode": code, "disconnectReason": ""}
        return {**event, **self._headers()}

    def _headers(self) -> dict[str, Any]:
        return {"headers": {"Host": self.domain}, "multiValueHeaders": {"Host": [self.domain]}}

    def _event(self, route: str, event_type: str, at: int) -> dict[str, Any]:
        request_id = f"{self.id}-{next(self._requests)}"
        context = {
            "routeKey": route,
            "eventType": event_type,
            "messageDirection": "IN",
            "connectionId": self.id,
            "connectedAt": self.connected_at,
            "requestId": request_id,
            "extendedRequestId": request_id,
            "requestTime": _written(at // 1000),
            "requestTimeEpoch": at,
            "identity": {"sourceIp": self.source_ip},
            "domainName": self.domain,
            "apiId": _API,
            "stage": _STAGE,
            **({"authorizer": self.authorizer} if self.authorizer else {}),
        }
        return {"requestContext": context, "isBase64Encoded": False}


@lru_cache(1)
def _written(second: int) -> str:
    return time.strftime("%d/%b/%Y:%H:%M:%S +0000", time.gmtime(second))


def _route_of(body: str) -> str:
    with suppress(Refusal):
        return route_of(parse_object(body).get("action"))
    return SHARED
