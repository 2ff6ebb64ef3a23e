"""The entry points, configured as a deployment would, with moto in place of AWS."""

import gzip
import importlib
import json
import sys
import time
from importlib.resources import files

import boto3
import jwt
import pytest
from aws_lambda_powertools.utilities.parser import models
from botocore.client import BaseClient

from tests.support.seat import Seat
from tests.support.wire import guest_token
from zolik.local.events import ConnectionEvents
from zolik.service.core import guests
from zolik.service.core.platform import wall_clock

pytestmark = pytest.mark.slow


def entry_point(name):
    sys.modules.pop(f"zolik.lambdas.{name}", None)
    module = importlib.import_module(f"zolik.lambdas.{name}")
    return lambda event: json.loads(json.dumps(module.handler(event, None)))


class Deployment:
    def __init__(self, monkeypatch):
        self.cognito, self.states = boto3.client("cognito-idp"), boto3.client("stepfunctions")
        pool = self.cognito.create_user_pool(PoolName="zolik", UsernameAttributes=["email"])
        self.pool = pool["UserPool"]["Id"]
        client = self.cognito.create_user_pool_client(UserPoolId=self.pool, ClientName="web")
        self.client_id = client["UserPoolClient"]["ClientId"]
        self.machine = self.states.create_state_machine(
            name="alarm",
            definition=json.dumps({"StartAt": "End", "States": {"End": {"Type": "Succeed"}}}),
            roleArn="arn:aws:iam::123456789012:role/alarm",
        )["stateMachineArn"]
        for name, value in {
            "AWS_REGION": "eu-central-1",
            "POWERTOOLS_SERVICE_NAME": "zolik-test",
            "ZOLIK_MIN_STEP_SECONDS": "15",
            "ZOLIK_DAILY_MATCHES": "2",
            "ZOLIK_GUESTS": "10",
            "ZOLIK_NEW_TABLES": "allow",
            "ZOLIK_TABLE": "zolik",
            "ZOLIK_CALLBACK_URL": "https://abc123.execute-api.eu-central-1.amazonaws.com/prod",
            "ZOLIK_STATE_MACHINE": self.machine,
            "ZOLIK_USER_POOL": self.pool,
            "ZOLIK_CLIENT_ID": self.client_id,
        }.items():
            monkeypatch.setenv(name, value)
        self.open = {}
        self._stand_in_for_the_gateway(monkeypatch)
        # moto intercepts the SDK but not PyJWT, so its keys are read from its package.
        packed = (files("moto.cognitoidp") / "resources/jwks-public.json.gz").read_bytes()
        keys = json.loads(gzip.decompress(packed))
        monkeypatch.setattr(jwt.PyJWKClient, "fetch_data", lambda self: keys)
        self.authorizer, self.sockets, self.alarm = map(
            entry_point, ("authorizer", "sockets", "alarm")
        )

    def _stand_in_for_the_gateway(self, monkeypatch):
        real = BaseClient._make_api_call

        def call(client, operation, parameters):
            if operation == "PostToConnection":
                return self.open[parameters["ConnectionId"]].hear(parameters["Data"])
            if operation == "GetConnection":
                return {"ConnectedAt": self.open[parameters["ConnectionId"]].events.connected_at}
            return real(client, operation, parameters)

        monkeypatch.setattr(BaseClient, "_make_api_call", call)

    def first_lap(self):
        """The input of the one execution."""
        (execution,) = self.states.list_executions(stateMachineArn=self.machine)["executions"]
        started = self.states.describe_execution(executionArn=execution["executionArn"])
        return json.loads(started["input"])

    def token(self, name):
        name += "@example.org"
        self.cognito.sign_up(ClientId=self.client_id, Username=name, Password="Password-1")
        self.cognito.admin_confirm_sign_up(UserPoolId=self.pool, Username=name)
        return self.cognito.initiate_auth(
            ClientId=self.client_id,
            AuthFlow="USER_PASSWORD_AUTH",
            AuthParameters={"USERNAME": name, "PASSWORD": "Password-1"},
        )["AuthenticationResult"]["AccessToken"]


class Caller(Seat):
    def __init__(self, deployment, name):
        super().__init__()
        self.deployment = deployment
        self.token = token = deployment.token(name)
        self.events = ConnectionEvents(name, wall_clock(), "192.0.2.1", "example.org")
        assert self.events.admit(deployment.authorizer(self.events.authorize(token)))
        assert deployment.sockets(self.events.connect(token)) == {"statusCode": 200}
        deployment.open[name] = self
        self.hello()

    def exchange(self, text):
        return self.hear(self.deployment.sockets(self.events.message(text, wall_clock()))["body"])


@pytest.fixture
def deployment(dynamo_store, monkeypatch):
    return Deployment(monkeypatch)


def test_a_deal_and_a_time_out_go_through_the_entry_points(deployment, monkeypatch):
    host, guest = players = [Caller(deployment, name) for name in ("host", "guest")]
    assert host.refused("create_table", seats=2, rules={"step_seconds": 14}) == "bad_request"
    guest.ok("join_table", code=host.ok("create_table", seats=2, rules={"deals": 1})["code"])

    now, standing_still = time.time_ns, time.time_ns()
    monkeypatch.setattr(time, "time_ns", lambda: standing_still)  # However slow the machine is.
    lap = deployment.alarm(deployment.first_lap())
    assert (lap["done"], lap["seconds"]) == (False, 60)
    monkeypatch.setattr(time, "time_ns", lambda: now() + 71 * 10**9)
    lap = deployment.alarm(lap)
    assert host.view["recent"][0]["timeout"] is guest.view["recent"][0]["timeout"] is True

    while host.view["status"] == "playing":
        next(player for player in players if player.is_to_move).play()
    assert guest.view["status"] == "finished"
    last = deployment.alarm(lap)
    assert last["done"]

    # The laps that are left before the Choice call nothing, and wait for nothing.
    monkeypatch.setattr(BaseClient, "_make_api_call", None)
    assert deployment.alarm(last | {"lap": 25_000}) == last | {"lap": 25_000}
    assert last["seconds"] == 0


@pytest.mark.parametrize("hours", [5, 180 * 24])
def test_a_tournaments_alarm_sleeps_until_its_start_or_for_six_hours(deployment, hours):
    start = wall_clock() + hours * 3_600_000 - 1000
    Caller(deployment, "host").ok(
        "create_tournament", name="Jaro", seats=2, rounds=1, starts_at=start
    )
    lap = deployment.alarm(deployment.first_lap())
    assert (lap["done"], round(lap["seconds"] / 3600)) == (False, min(hours, 6))
    assert (lap["wake_at"] == start) == (hours == 5)


@pytest.mark.parametrize(("setting", "third"), [("2", "error"), ("0", "ok")])
def test_the_daily_matches_are_a_setting_and_0_is_no_limit(deployment, monkeypatch, setting, third):
    monkeypatch.setenv("ZOLIK_DAILY_MATCHES", setting)
    deployment.sockets = entry_point("sockets")
    player = Caller(deployment, "player")
    for _ in range(2):
        player.ok("resign", table=player.ok("practice", seats=2)["view"]["table"])
    assert player.send("practice", seats=2)["type"] == third


def test_a_deleted_account_loses_its_sign_in_and_its_token_opens_nothing(deployment):
    stays, goes = Caller(deployment, "stays"), Caller(deployment, "goes")
    goes.ok("delete_account")
    assert deployment.alarm(deployment.first_lap())["done"]  # It finds the sign-in gone already.
    users = deployment.cognito.list_users(UserPoolId=deployment.pool)["Users"]
    assert [user["Username"] for user in users] == [stays.id]
    assert not goes.events.admit(deployment.authorizer(goes.events.authorize(goes.token)))


def arrive(deployment, address):
    """The reply to a new guest's hello."""
    events = ConnectionEvents("c", wall_clock(), address, "example.org")
    assert events.admit(deployment.authorizer(events.authorize(guest_token())))
    event = events.message('{"action": "hello", "id": "1"}', wall_clock())
    return json.loads(deployment.sockets(event)["body"])


def test_new_guests_are_limited_by_their_source_address_and_by_the_setting(deployment, monkeypatch):
    monkeypatch.setattr(guests, "NEW_AN_HOUR", 1)
    replies = [arrive(deployment, address) for address in ("192.0.2.1", "192.0.2.2", "192.0.2.1")]
    assert [reply.get("code") for reply in replies] == [None, None, "rate_limited"]
    monkeypatch.setenv("ZOLIK_GUESTS", "0")
    deployment.sockets = entry_point("sockets")
    assert arrive(deployment, "192.0.2.3")["code"] == "not_allowed"


def test_one_execution_sleeps_until_the_first_guest_is_due(deployment):
    for _ in range(2):
        arrive(deployment, "192.0.2.1")
    lap = deployment.alarm(deployment.first_lap())
    assert not lap["done"]
    assert 89.9 < lap["seconds"] / (24 * 3600) <= 91


def test_the_authorizer_denies_a_bad_or_missing_token(deployment):
    events = ConnectionEvents("c", wall_clock(), "192.0.2.1", "example.org")
    bad = events.authorize(deployment.token("player") + "x")
    for event in (bad, bad | {"queryStringParameters": None}):
        response = deployment.authorizer(event)
        (statement,) = response["policyDocument"]["Statement"]
        assert (statement["Effect"], statement["Resource"]) == ("Deny", event["methodArn"])
        assert response["context"] == {}


def test_a_missing_setting_is_named(deployment, monkeypatch):
    monkeypatch.delenv("ZOLIK_STATE_MACHINE")
    with pytest.raises(RuntimeError, match="ZOLIK_STATE_MACHINE"):
        entry_point("sockets")


def test_the_events_have_api_gateways_shapes():
    events = ConnectionEvents("c", wall_clock(), "192.0.2.1", "example.org")
    models.APIGatewayWebSocketConnectEventModel.model_validate(events.connect("token"))
    models.APIGatewayWebSocketDisconnectEventModel.model_validate(events.disconnect(1001, 1))
    for body, route in [
        ('{"action": "move"}', "move"),
        ('{"action": []}', "$default"),
        ("{", "$default"),
    ]:
        event = models.APIGatewayWebSocketMessageEventModel.model_validate(events.message(body, 1))
        assert (event.request_context.route_key, event.body) == (route, body)
