"""The deployment, run from what `cdk synth` wrote; and proof that a broken one turns this red."""

import os
import shutil

import pytest

from tests.infra.assembly import Assembly, synthesise
from tests.infra.rehearsal import operating, records, signing_out, tournaments
from tests.infra.rehearsal.account import Account
from tests.infra.rehearsal.front import listed
from tests.infra.rehearsal.function import RehearsalFailed
from tests.infra.rehearsal.script import SETTINGS, rehearse
from zolik.handlers.routes import ROUTES
from zolik.service.app import ACTIONS

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("rehearsal")
    return synthesise(folder, "--for-this-machine", **SETTINGS).folder


def test_the_deployment_serves_every_action_and_order_and_uses_every_grant(output, tmp_path):
    with Account(Assembly(output), tmp_path) as account:
        rehearse(account)
    assert account.gateway.routed == {*ROUTES, "$connect", "$disconnect"}
    assert account.gateway.sent >= set(ACTIONS)


def named(assembly, kind, part):
    (name,) = [name for name in assembly.all(kind) if part in name]
    return name


def without_grant(role, action, kind="IAM::Policy"):
    def damage(assembly, scratch):
        policy = assembly.all(kind)[named(assembly, kind, role)]
        for statement in policy["PolicyDocument"]["Statement"]:
            statement["Action"] = [each for each in listed(statement["Action"]) if each != action]

    return damage


def without_resource(kind, part):
    def damage(assembly, scratch):
        name = named(assembly, kind, part)
        for each, resource in list(assembly.resources.items()):
            if each == name or resource.get("Properties", {}).get("RouteId") == {"Ref": name}:
                del assembly.resources[each]

    return damage


def without_variable(function, variable):
    def damage(assembly, scratch):
        properties = assembly.game_functions()[named(assembly, "Lambda::Function", function)]
        del properties["Environment"]["Variables"][variable]

    return damage


def without_dependency(package):
    def damage(assembly, scratch):
        copy = scratch / "output"
        shutil.copytree(assembly.folder, copy, copy_function=os.link)
        assembly.folder = copy
        layer = assembly.all("Lambda::LayerVersion")[
            named(assembly, "Lambda::LayerVersion", "Functions")
        ]
        shutil.rmtree(assembly.asset(layer["Content"]["S3Key"]) / "python" / package)

    return damage


DAMAGE = {
    "may not dynamodb:DeleteItem": without_grant("LobbyRole", "dynamodb:DeleteItem"),
    "may not logs:PutLogEvents": without_grant("AuthorizerRole", "logs:PutLogEvents"),
    "may not states:StartExecution": without_grant("TablesRole", "states:StartExecution"),
    "may not execute-api": without_grant("AlarmRole", "execute-api:ManageConnections"),
    "may not lambda:InvokeFunction": without_grant("MachineRole", "lambda:InvokeFunction"),
    "the action move has no route": without_resource("ApiGatewayV2::Route", "moveRoute"),
    "route hello reaches nobody": without_resource("ApiGatewayV2::RouteResponse", "helloRoute"),
    "API Gateway may not invoke": without_resource("Lambda::Permission", "InvokeTables"),
    "ZOLIK_CALLBACK_URL is not set": without_variable("Alarm", "ZOLIK_CALLBACK_URL"),
    "No module named 'pynamodb'": without_dependency("pynamodb"),
    "may not cognito-idp:AdminDelete": without_grant("LobbyRole", "cognito-idp:AdminDeleteUser"),
    "may not cognito-idp:AdminUser": without_grant("Trigger", "cognito-idp:AdminUserGlobalSignOut"),
    "may not dynamodb:Query": without_grant("AlarmRole", "dynamodb:Query"),
    "Operator.* may not": without_grant("Operator", "dynamodb:PutItem", "IAM::ManagedPolicy"),
}
# What would show only late in the script is looked for in its own scene.
SCENES = {
    "may not cognito-idp:AdminDelete": records.a_career_from_the_first_match_to_deletion,
    "may not cognito-idp:AdminUser": signing_out.a_reset_and_a_change_of_password,
    "may not dynamodb:Query": tournaments.two_that_are_cancelled,
    "Operator.* may not": operating.a_ban,
}


@pytest.mark.parametrize("symptom", DAMAGE)
def test_a_broken_deployment_fails_the_rehearsal(output, tmp_path, symptom):
    assembly = Assembly(output)
    DAMAGE[symptom](assembly, tmp_path)
    with Account(assembly, tmp_path) as account, pytest.raises(RehearsalFailed, match=symptom):
        SCENES.get(symptom, rehearse)(account)
