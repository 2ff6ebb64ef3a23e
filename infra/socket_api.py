"""The WebSocket API: its authorizer, its routes, and one integration for each function."""

from collections.abc import Mapping
from typing import Final, cast

from aws_cdk import CfnElement, Stack
from aws_cdk import aws_apigatewayv2 as gateway
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk.aws_apigatewayv2_authorizers import WebSocketLambdaAuthorizer
from constructs import Construct

from infra.exceptions import accept
from infra.settings import Settings
from zolik.handlers.routes import ROUTES

STAGE: Final = "ws"


class _Integration(gateway.WebSocketRouteIntegration):
    """For all of a function's routes. CDK's own would let only the first of them invoke it."""

    def __init__(self, api: gateway.WebSocketApi, name: str, function: lambda_.Function) -> None:
        super().__init__("Integration")
        stack = Stack.of(api)
        self._uri = stack.format_arn(
            service="apigateway",
            account="lambda",
            resource="path/2015-03-31/functions",
            resource_name=f"{function.function_arn}/invocations",
        )
        self.permission = lambda_.CfnPermission(
            api,
            f"Invoke{name.title()}",
            action="lambda:InvokeFunction",
            function_name=function.function_arn,
            principal="apigateway.amazonaws.com",
            source_arn=stack.format_arn(
                service="execute-api", resource=api.api_id, resource_name="*"
            ),
        )

    def bind(
        self, *, route: gateway.IWebSocketRoute, scope: Construct
    ) -> gateway.WebSocketRouteIntegrationConfig:
        return gateway.WebSocketRouteIntegrationConfig(
            type=gateway.WebSocketIntegrationType.AWS_PROXY, uri=self._uri
        )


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
        to = {each: _Integration(self.api, each, functions[each]) for each in ("lobby", "tables")}
        self._route("$connect", to["lobby"], authorizer=authorizer, replies=False)
        self._route("$disconnect", to["lobby"], replies=False)
        for key, function in ROUTES.items():
            self._route(key, to[function])
        self.stage = gateway.WebSocketStage(
            self,
            "Stage",
            web_socket_api=self.api,
            stage_name=STAGE,
            auto_deploy=True,
            throttle=gateway.ThrottleSettings(
                rate_limit=settings.requests_per_second,
                burst_limit=settings.burst,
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
        integration: _Integration,
        *,
        authorizer: WebSocketLambdaAuthorizer | None = None,
        replies: bool = True,
    ) -> None:
        route = self.api.add_route(
            key, integration=integration, authorizer=authorizer, return_response=replies
        )
        route.node.add_dependency(integration.permission)
        if authorizer is None:
            accept(route, {"APIG4": "A WebSocket API can authorize only $connect, and does."})
