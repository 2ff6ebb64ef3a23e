"""What can stand between an order and a stage. Orders that get there are in the rehearsal."""

import os
import socket

import boto3
import pytest
from botocore.client import BaseClient
from botocore.exceptions import ClientError
from moto import mock_aws

from tests.admin.terminal import Admin, InstalledAdmin
from tests.support.world import World
from zolik.aws.store import DynamoStore
from zolik.service.core.records import FORMAT

pytestmark = pytest.mark.slow

REGION = "eu-west-1"  # Not the one that the environment names.


def failure(code):
    return ClientError({"Error": {"Code": code, "Message": "As AWS\nwords it."}}, "Operation")


class Stage:
    """moto's table and pool, with set answers for the operations in `answers`."""

    def __init__(self, monkeypatch):
        store = DynamoStore("zolik", REGION)
        store.create_if_absent()
        self.player = World(store).connect()
        self.player.ok("set_name", name="Eso @ stůl")
        pool = boto3.client("cognito-idp", REGION).create_user_pool(PoolName="zolik")
        self.outputs = {
            "TableName": "zolik",
            "UserPoolId": pool["UserPool"]["Id"],
            "CallbackUrl": f"https://abc123.execute-api.{REGION}.amazonaws.com/ws",
            "StateMachineArn": f"arn:aws:states:{REGION}:123456789012:stateMachine:alarm",
            "StoredFormat": str(FORMAT),
        }
        self.answers = {"PostToConnection": {}, "DeleteConnection": {}}
        real = BaseClient._make_api_call

        def call(client, operation, parameters):
            assert client.meta.region_name == REGION
            answer = self.answers.get(operation)
            if isinstance(answer, ClientError):
                code = answer.response["Error"]["Code"]
                raise client.exceptions.from_code(code)(answer.response, operation)
            if operation == "DescribeStacks":
                assert parameters == {"StackName": "zolik-test"}
                outputs = [{"OutputKey": k, "OutputValue": v} for k, v in self.outputs.items()]
                return {"Stacks": [{"StackStatus": "CREATE_IN_PROGRESS", "Outputs": outputs}]}
            return real(client, operation, parameters) if answer is None else answer

        monkeypatch.setattr(BaseClient, "_make_api_call", call)


@pytest.fixture
def stage(monkeypatch):
    with mock_aws():
        yield Stage(monkeypatch)


admin = Admin("--stage", " Test", "--region", REGION.upper())


def test_a_name_that_cognito_takes_for_no_address_is_still_found(stage):
    assert stage.player.id in admin.ok("find", "ESO @ STŮL")
    stage.answers["AdminGetUser"] = failure("InvalidParameterException")
    assert stage.player.id in admin.ok("find", "ESO @ STŮL")


@pytest.mark.parametrize(
    ("operation", "code", "cause"),
    [
        ("DescribeStacks", "ValidationError", f"There is no stack zolik-test in {REGION}"),
        ("DescribeStacks", "ExpiredToken", "ExpiredToken"),
        ("AdminGetUser", "AccessDeniedException", "AccessDeniedException"),
        ("GetItem", "AccessDeniedException", "DynamoDB: AccessDeniedException"),
        ("TransactWriteItems", "AccessDeniedException", "DynamoDB: AccessDeniedException"),
    ],
)
def test_what_aws_refuses_is_one_line_and_changes_nothing(stage, operation, code, cause):
    stage.answers[operation] = failure(code)
    assert cause in admin.refused("ban", "Eso @ stůl")
    stage.answers.clear()
    stage.player.ok("ping")


def test_a_ban_stands_when_the_connection_cannot_be_closed(stage):
    stage.answers["DeleteConnection"] = failure("ForbiddenException")
    code, _, warning = admin.run("ban", stage.player.id)
    assert (code, "stays open until its next request" in warning) == (0, True)
    assert stage.player.refused("ping") == "not_allowed"


def test_only_a_finished_stack_of_this_format_takes_orders(stage):
    stage.outputs["StoredFormat"] = str(FORMAT + 1)
    assert "runs a newer Žolík" in admin.refused("ban", stage.player.id)
    del stage.outputs["StoredFormat"]  # The first release had no such output.
    assert "runs an earlier Žolík" in admin.refused("ban", stage.player.id)
    stage.outputs.clear()
    assert "not ready: it is CREATE_IN_PROGRESS" in admin.refused("ban", stage.player.id)
    stage.player.ok("ping")


@pytest.mark.parametrize(
    ("profile", "cause"), [({}, "No AWS credentials"), ({"AWS_PROFILE": "typo"}, "(typo)")]
)
def test_missing_credentials(profile, cause):
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        env = {name: value for name, value in os.environ.items() if "_ACCESS_KEY" not in name}
        env |= profile | {"AWS_ENDPOINT_URL": f"http://127.0.0.1:{deaf.getsockname()[1]}"}
        assert cause in InstalledAdmin("--stage", "test", env=env).refused("find", "somebody")
