"""API Gateway as the template's routes, integrations, authorizer and permissions configure it."""

import json
import secrets
import time
from fnmatch import fnmatchcase

from moto.core import DEFAULT_ACCOUNT_ID as ACCOUNT

from tests.infra.rehearsal.function import RehearsalFailed
from tests.support.seat import Seat
from zolik.handlers.routes import route_of
from zolik.local.events import ConnectionEvents


def now():
    return int(time.time() * 1000)


class Gateway:
    def __init__(self, account):
        self.account, self.open = account, {}
        self.routed, self.sent = set(), set()  # The routes that were taken; the actions.
        ((api, properties),) = account.assembly.all("ApiGatewayV2::Api").items()
        stage = account.assembly.one("ApiGatewayV2::Stage")
        if not stage.get("AutoDeploy"):
            raise RehearsalFailed("the stage is never deployed")
        self.stage = stage["StageName"]
        self.selector = properties["RouteSelectionExpression"].removeprefix("$request.body.")
        self.domain = f"{account.lookup(api, None)}.execute-api.{account.region}.amazonaws.com"
        self.arn = f"arn:aws:execute-api:{account.region}:{ACCOUNT}:{account.lookup(api, None)}"
        self.routes = {
            route["RouteKey"]: route | {"Id": name} for name, route in self._all("Route")
        }
        self._permissions = list(
            map(account.properties, account.assembly.all("Lambda::Permission"))
        )

    def connect(self, url, token):
        """A client, or the status with which the handshake fails."""
        if url != f"wss://{self.domain}/{self.stage}":
            raise RehearsalFailed(f"no API listens at {url}")
        events = ConnectionEvents(secrets.token_urlsafe(9) + "=", now(), "192.0.2.1", self.domain)
        route = self.routes["$connect"]
        if route["AuthorizationType"] == "CUSTOM":
            authorizer = self.account.properties(route["AuthorizerId"])
            if authorizer["IdentitySource"] != ["route.request.querystring.token"]:
                return 401
            function = self._function(
                authorizer["AuthorizerUri"], f"authorizers/{route['AuthorizerId']}"
            )
            if not events.admit(function.invoke(events.authorize(token))):
                return 403
        status = self._invoke(route, events.connect(token))["statusCode"]
        return Client(self, events, token) if status == 200 else status

    def message(self, events, text):
        try:
            key = json.loads(text)[self.selector]
        except (ValueError, KeyError):
            key = None
        route = self.routes.get(key, self.routes["$default"])
        event = events.message(text, now())
        event["requestContext"]["routeKey"] = route["RouteKey"]
        response = self._invoke(route, event)
        self.sent.add(key)
        if route["RouteKey"] != route_of(key):
            # The same handler answers there, but in a slower function and under a shared throttle.
            raise RehearsalFailed(f"the action {key} has no route")
        answers = any(each["RouteId"] == route["Id"] for _, each in self._all("RouteResponse"))
        if not answers or "RouteResponseSelectionExpression" not in route:
            raise RehearsalFailed(f"the reply on the route {route['RouteKey']} reaches nobody")
        return response["body"]

    def disconnect(self, events):
        self.open.pop(events.id, None)
        self._invoke(self.routes["$disconnect"], events.disconnect(1000, now()))

    def _invoke(self, route, event):
        self.routed.add(route["RouteKey"])
        integration = self.account.properties(route["Target"].removeprefix("integrations/"))
        source = f"{self.stage}/{route['RouteKey']}"
        return self._function(integration["IntegrationUri"], source).invoke(event)

    def _function(self, uri, source):
        arn = uri.partition("/functions/")[2].removesuffix("/invocations")
        if not any(
            (each["FunctionName"], each["Principal"]) == (arn, "apigateway.amazonaws.com")
            and fnmatchcase(f"{self.arn}/{source}", each["SourceArn"])
            for each in self._permissions
        ):
            raise RehearsalFailed(f"API Gateway may not invoke {arn} for {source}")
        return self.account.functions[arn.rpartition(":")[2]]

    def _all(self, kind):
        names = self.account.assembly.all(f"ApiGatewayV2::{kind}")
        return [(name, self.account.properties(name)) for name in names]


class Client(Seat):
    def __init__(self, gateway, events, token):
        super().__init__()
        self.gateway, self.events, self.token = gateway, events, token
        gateway.open[events.id] = self

    def exchange(self, text):
        return self.hear(self.gateway.message(self.events, text))

    @property
    def is_open(self):
        return self.events.id in self.gateway.open

    def wait_until(self, condition):
        """Wait for pushes, sending nothing."""
        self.gateway.account.wait_for("an alarm's push", lambda: self.view and condition(self.view))
        return self.view
