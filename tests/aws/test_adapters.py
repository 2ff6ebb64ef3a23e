"""The AWS adapters against the answers that AWS documents."""

import json
import time

import boto3
import pytest
from botocore.exceptions import ClientError, ReadTimeoutError
from botocore.session import Session
from botocore.stub import Stubber
from moto import mock_aws

from zolik.aws.alarm import StepFunctionsAlarm
from zolik.aws.connections import GatewayConnections
from zolik.aws.sign_ins import CognitoSignIns
from zolik.service.core.store import Conflict, Item, Key, Put, StoreError

CALLBACK = "https://abc123.execute-api.eu-central-1.amazonaws.com/prod"
ONE = {Key("a"): Put(None, Item("v1", 1, b"{}"))}
TWO = ONE | {Key("b"): Put(None, Item("v1", 1, b"{}"))}


@pytest.fixture
def gateway():
    connections = GatewayConnections(Session(), CALLBACK)
    with Stubber(connections.client) as stub:
        yield connections, stub
        stub.assert_no_pending_responses()


def test_the_management_api_pushes_asks_and_closes(gateway):
    connections, stub = gateway
    stub.add_response("post_to_connection", {}, {"ConnectionId": "c=", "Data": "ž".encode()})
    stub.add_response("get_connection", {}, {"ConnectionId": "c="})
    stub.add_response("delete_connection", {}, {"ConnectionId": "c="})
    connections.push("c=", "ž")
    assert connections.is_alive("c=")
    connections.close("c=")
    assert connections.client.meta.endpoint_url == CALLBACK


def test_a_gone_connection_is_no_error(gateway):
    connections, stub = gateway
    for operation in ("post_to_connection", "get_connection", "delete_connection"):
        stub.add_client_error(operation, "GoneException", http_status_code=410)
    connections.push("c=", "{}")
    assert not connections.is_alive("c=")
    connections.close("c=")


def test_a_throttled_question_does_not_pass_for_a_gone_connection(gateway):
    connections, stub = gateway
    stub.add_client_error("get_connection", "LimitExceededException", http_status_code=429)
    with pytest.raises(ClientError):
        connections.is_alive("c=")


@mock_aws
def test_an_alarm_is_one_execution_for_each_generation():
    client = boto3.client("stepfunctions")
    arn = client.create_state_machine(
        name="alarm",
        definition=json.dumps({"StartAt": "End", "States": {"End": {"Type": "Succeed"}}}),
        roleArn="arn:aws:iam::123456789012:role/alarm",
    )["stateMachineArn"]
    alarm = StepFunctionsAlarm(Session(), arn)
    for generation in (5, 5, 6):
        alarm.start("abc", generation)
    executions = {e["name"]: e for e in client.list_executions(stateMachineArn=arn)["executions"]}
    assert set(executions) == {"abc-5", "abc-6"}
    started = client.describe_execution(executionArn=executions["abc-5"]["executionArn"])
    assert json.loads(started["input"]) == {"key": "abc", "generation": 5, "seconds": 1}


def test_an_execution_that_already_exists_is_no_error():
    alarm = StepFunctionsAlarm(
        Session(), "arn:aws:states:eu-central-1:123456789012:stateMachine:alarm"
    )
    with Stubber(alarm.client) as stub:
        stub.add_client_error("start_execution", "ExecutionAlreadyExists")
        stub.add_client_error("start_execution", "ExecutionLimitExceeded")
        alarm.start("abc", 5)
        with pytest.raises(ClientError, match="ExecutionLimitExceeded"):
            alarm.start("abc", 6)


def test_a_sign_in_that_is_gone_is_no_error_but_a_refusal_to_delete_it_is():
    sign_ins = CognitoSignIns(Session(), "eu-central-1_pool")
    asked = {"UserPoolId": "eu-central-1_pool", "Username": "sub"}
    with Stubber(sign_ins.client) as stub:
        stub.add_response("admin_delete_user", {}, asked)
        stub.add_client_error("admin_delete_user", "UserNotFoundException")
        stub.add_client_error("admin_delete_user", "TooManyRequestsException")
        sign_ins.delete("sub")
        sign_ins.delete("sub")
        with pytest.raises(ClientError, match="TooManyRequests"):  # So that the alarm tries again.
            sign_ins.delete("sub")


def test_ending_sign_ins_waits_out_the_second_that_their_tokens_could_name(monkeypatch):
    sign_ins, slept = CognitoSignIns(Session(), "eu-central-1_pool"), []
    with Stubber(sign_ins.client) as stub:
        asked = {"UserPoolId": "eu-central-1_pool", "Username": "sub"}
        stub.add_response("admin_user_global_sign_out", {}, asked)
        monkeypatch.setattr(time, "time", lambda: 1_700_000_000.25)
        monkeypatch.setattr(time, "sleep", slept.append)
        assert sign_ins.end_all("sub") == 1_700_000_001_000
        stub.assert_no_pending_responses()
    assert 0.75 <= sum(slept) < 1


def aws_error(code, *reasons):
    response = {"Error": {"Code": code, "Message": "PRIVATE"}}
    return ClientError(response | {"CancellationReasons": [{"Code": r} for r in reasons]}, "Write")


def cancelled(*reasons):
    return aws_error("TransactionCanceledException", *reasons)


@pytest.mark.parametrize(
    ("writes", "error", "expected"),
    [
        (ONE, aws_error("TransactionConflictException"), Conflict),
        (ONE, aws_error("ThrottlingException"), Conflict),
        (TWO, cancelled("None", "TransactionConflict"), Conflict),
        (TWO, cancelled("ThrottlingError", "None"), Conflict),
        (TWO, cancelled("ValidationError", "None"), StoreError),
        (ONE, aws_error("AccessDeniedException"), StoreError),
        (TWO, aws_error("InternalServerError"), StoreError),
        (ONE, ReadTimeoutError(endpoint_url="PRIVATE"), StoreError),
        (TWO, ReadTimeoutError(endpoint_url="PRIVATE"), StoreError),
    ],
)
def test_dynamodbs_errors_are_conflicts_or_failures_and_quote_nothing(
    dynamo_store, monkeypatch, writes, error, expected
):
    def fail(*arguments):
        raise error

    monkeypatch.setattr("botocore.client.BaseClient._make_api_call", fail)
    with pytest.raises(expected) as raised:
        dynamo_store.commit(writes)
    assert "PRIVATE" not in str(raised.value)


def test_only_a_glance_may_lag_and_one_write_is_no_transaction(dynamo_store, monkeypatch):
    from botocore.client import BaseClient

    calls, real = [], BaseClient._make_api_call

    def record(client, operation, parameters):
        calls.append((operation, parameters.get("ConsistentRead"), client.meta.config.read_timeout))
        return real(client, operation, parameters)

    monkeypatch.setattr(BaseClient, "_make_api_call", record)
    dynamo_store.commit({Key("c"): ONE[Key("a")]})
    dynamo_store.commit(TWO)
    dynamo_store.get(Key("a"))
    dynamo_store.glance(Key("a"))
    dynamo_store.query("a", limit=5)
    assert calls == [
        ("PutItem", None, 2),
        ("TransactWriteItems", None, 2),
        ("GetItem", True, 2),
        ("GetItem", False, 2),
        ("Query", True, 2),
    ]


def test_the_table_is_made_once_with_its_ttl(dynamo_store):
    dynamo_store.create_if_absent()
    ttl = boto3.client("dynamodb").describe_time_to_live(TableName="zolik")
    assert ttl["TimeToLiveDescription"]["AttributeName"] == "expires_at"
