"""The WebSocket API: its authorizer, and a route for each action."""

from collections.abc import Mapping
from typing import Final, cast

from aws_cdk import CfnElement, Stack
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk.aws_apigatewayv2_authorizers import WebSocketLambdaAuthorizer
from aws_cdk.aws_apigatewayv2_integrations import WebSocketLambdaIntegration
from constructs import Construct

from infra.exceptions import accept
from infra.settings import Settings
from zolik.service.app import ACTIONS

STAGE: Final = "ws"


class SocketApi(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        settings: Settings,
        functions: Mapping[str, lambda_.Function],
    ) -> None:
        super().__init__(scope, name)
        self.api = gateway.WebSocketApi(
            self, "Api", api_name=settings.name, route_selection_expression="$request.body.action"
        )
        # A browser cannot set a header on a socket.
        authorizer = WebSocketLambdaAuthorizer(
            "Authorizer",
            functions["authorizer"],
            identity_source=["route.request.querystring.token"],
        )
        self._route("$connect", functions["lobby"], authorizer=authorizer, replies=False)
        self._route("$disconnect", functions["lobby"], replies=False)
        self._route("$default", functions["lobby"])
        for action in ACTIONS.values():
            self._route(action.name, functions[action.function])
        self.stage = gateway.WebSocketStage(
            self,
            "Stage",
            web_socket_api=self.api,
            stage_name=STAGE,
            auto_deploy=True,
            throttle=gateway.ThrottleSettings(
                rate_limit=settings.requests_per_second,
                burst_limit=2 * settings.requests_per_second,
            ),
        )
        reason = "Access logs need a role for the whole account; each function logs its requests."
        accept(self.stage, {"APIG1": reason})

    def grant(self, grantee: iam.IRole | iam.ManagedPolicy, *methods: str) -> None:
        """Let it push (`POST`), ask about (`GET`) or close (`DELETE`) connections."""
        arns = [
            Stack.of(self).format_arn(
                service="execute-api",
                resource=self.api.api_id,
                resource_name=f"{STAGE}/{method}/@connections/*",
            )
            for method in methods
        ]
        statement = iam.PolicyStatement(actions=["execute-api:ManageConnections"], resources=arns)
        grantee.grant_principal.add_to_principal_policy(statement)
        stack = Stack.of(self)
        api = stack.get_logical_id(cast(CfnElement, self.api.node.default_child))
        start = f"arn:<AWS::Partition>:execute-api:{stack.region}:<AWS::AccountId>:<{api}>/{STAGE}"
        reason = "The wildcard is a connection's id, which is not known in advance."
        findings = [f"IAM5[Resource::{start}/{method}/@connections/*]" for method in methods]
        accept(grantee, dict.fromkeys(findings, reason))

    def _route(
        self,
        key: str,
        function: lambda_.Function,
        *,
        authorizer: WebSocketLambdaAuthorizer | None = None,
        replies: bool = True,
    ) -> None:
        # A shared integration would get the permission to be invoked for its first route only.
        integration = WebSocketLambdaIntegration("Integration", function)
        route = self.api.add_route(
            key, integration=integration, authorizer=authorizer, return_response=replies
        )
        if authorizer is None:
            accept(route, {"APIG4": "A WebSocket API can authorize only $connect, and does."})
