"""An AWS account with the stack in it: everything is made from the synthesised output."""

import json
import time
from contextlib import ExitStack
from unittest.mock import patch

import boto3
from moto import mock_aws
from moto.awslambda_simple.models import LambdaSimpleBackend
from moto.core import DEFAULT_ACCOUNT_ID as ACCOUNT

from tests.infra.assembly import resolve
from tests.infra.rehearsal.front import Front
from tests.infra.rehearsal.function import Function, Operator, RehearsalFailed
from tests.infra.rehearsal.gateway import Gateway

MOTO = {"stepfunctions": {"execute_state_machine": True}, "lambda": {"use_docker": False}}


class Account(ExitStack):
    def __init__(self, assembly, scratch):
        super().__init__()
        self.assembly, self.scratch, self.region = assembly, scratch, assembly.region
        self.ids, self.problems, self._resolved = {}, [], {}

    def __enter__(self):
        with ExitStack() as undo:
            undo.enter_context(mock_aws(config=MOTO))
            self.front = Front(self)
            self._make_table()
            self._make_pool()
            self.functions = {name: Function(self, name) for name in self.assembly.game_functions()}
            for function in self.functions.values():
                undo.callback(function.stop)
            self._make_machine(undo)
            self.gateway = Gateway(self)
            self.outputs = {
                name: resolve(output["Value"], self.lookup)
                for name, output in self.assembly.template["Outputs"].items()
            }
            self.operator = Operator(self)
            undo.callback(self.operator.stop)
            self.push(undo.pop_all())
        return self

    def check(self):
        if self.problems:
            raise RehearsalFailed(self.problems[0])

    def wait_for(self, what, condition, seconds=90):
        give_up = time.monotonic() + seconds
        while not condition():
            self.check()
            if time.monotonic() > give_up:
                raise RehearsalFailed(f"{what} never came")
            time.sleep(0.4)  # Slowly enough for the limit on requests.

    def client(self, service):
        return boto3.client(service, region_name=self.region)

    def properties(self, name):
        if name not in self._resolved:
            self._resolved[name] = resolve(self.assembly.resources[name]["Properties"], self.lookup)
        return self._resolved[name]

    def lookup(self, name, attribute):
        """What CloudFormation would give. Unless moto chose it, a resource's id is its name."""
        pseudo = {"Partition": "aws", "AccountId": ACCOUNT, "Region": self.region}
        here = f"{self.region}:{ACCOUNT}"
        if name.startswith("AWS::"):
            stack = f"arn:aws:cloudformation:{here}:stack/{self.assembly.name}/1"
            pseudo |= {"URLSuffix": "amazonaws.com", "StackId": stack}
            return pseudo[name.removeprefix("AWS::")]
        plain = self.ids.get(name, name)
        known = {
            ("AWS::ApiGatewayV2::Api", None): name.lower(),
            ("AWS::Cognito::UserPool", "Arn"): f"arn:aws:cognito-idp:{here}:userpool/{plain}",
            ("AWS::DynamoDB::Table", "Arn"): f"arn:aws:dynamodb:{here}:table/{name}",
            ("AWS::IAM::Role", "Arn"): f"arn:aws:iam::{ACCOUNT}:role/{name}",
            ("AWS::Lambda::Function", "Arn"): f"arn:aws:lambda:{here}:function:{name}",
            ("AWS::Lambda::LayerVersion", None): f"arn:aws:lambda:{here}:layer:{name}:1",
        }
        kind = self.assembly.resources[name]["Type"]
        return known.get((kind, attribute), f"{name}.{attribute}" if attribute else plain)

    def site_config(self):
        """`config.json` as the upload would write it."""
        for upload in map(self.properties, self.assembly.all("Custom::CDKBucketDeployment")):
            markers = upload.get("SourceMarkers", [])
            for key, replacements in zip(upload["SourceObjectKeys"], markers, strict=False):
                if (file := self.assembly.asset(key) / "config.json").exists():
                    text = file.read_text("utf-8")
                    for marker, value in replacements.items():
                        text = text.replace(marker, value)
                    return json.loads(text)
        raise RehearsalFailed("the site has no config.json")

    def executions(self, of=""):
        """Those whose name holds this id."""
        found = self.client("stepfunctions").list_executions(stateMachineArn=self.machine)
        return [each for each in found["executions"] if of in each["name"]]

    def has_ended(self, execution):
        states = self.client("stepfunctions")
        found = states.describe_execution(executionArn=execution["executionArn"])
        return found["status"] == "SUCCEEDED"

    def rows(self, partition):
        """How many items the table holds under this key."""
        with self.front.lock:
            return self.client("dynamodb").query(
                TableName=self.outputs["TableName"],
                KeyConditionExpression="pk = :pk",
                ExpressionAttributeValues={":pk": {"S": partition}},
            )["Count"]

    def items(self):
        with self.front.lock:
            return self.client("dynamodb").scan(TableName=self.outputs["TableName"])["Items"]

    def _only(self, kind):
        (name,) = self.assembly.all(kind)
        return name, dict(self.properties(name))

    def _make_table(self):
        name, table = self._only("DynamoDB::Table")
        definition = {
            key: table[key] for key in ("AttributeDefinitions", "KeySchema", "BillingMode")
        }
        self.client("dynamodb").create_table(TableName=name, **definition)

    def _make_pool(self):
        cognito = self.client("cognito-idp")
        name, pool = self._only("Cognito::UserPool")
        pool["PoolName"] = pool.pop("UserPoolName")
        self.ids[name] = cognito.create_user_pool(**pool)["UserPool"]["Id"]
        name, client = self._only("Cognito::UserPoolClient")
        made = cognito.create_user_pool_client(ClientName=name, **client)
        self.ids[name] = made["UserPoolClient"]["ClientId"]

    def _make_machine(self, undo):
        _, machine = self._only("StepFunctions::StateMachine")
        role = machine["RoleArn"].rpartition("/")[2]

        def invoke(backend, function_name, qualifier, body, headers, response_headers):
            name = function_name.rpartition(":")[2]
            self.front.allows(role, "lambda:InvokeFunction", self.lookup(name, "Arn"))
            self.check()
            result = self.functions[name].invoke(json.loads(body))
            if "errorType" in result:
                response_headers["x-amz-function-error"] = "Unhandled"
            return json.dumps(result).encode()

        undo.enter_context(patch.object(LambdaSimpleBackend, "invoke", invoke))
        states = self.client("stepfunctions")
        self.machine = states.create_state_machine(
            name=machine["StateMachineName"],
            definition=machine["DefinitionString"],
            roleArn=machine["RoleArn"],
        )["stateMachineArn"]

        @undo.callback
        def stop_executions():
            for execution in self.executions():
                if execution["status"] == "RUNNING":
                    states.stop_execution(executionArn=execution["executionArn"])
