"""The stack. It only puts the constructs together, and says who may call what."""

from typing import cast

from aws_cdk import CfnOutput, CfnResource, Environment, Stack
from aws_cdk import aws_iam as iam
from constructs import Construct

from infra.accounts import Accounts
from infra.assets import Assets
from infra.clock import Clock
from infra.functions import Functions
from infra.monitoring import Monitoring
from infra.settings import Settings
from infra.site import Site
from infra.socket_api import SocketApi
from infra.storage import Storage
from zolik.protocol.site import site_config
from zolik.service.core.records import FORMAT


class ZolikStack(Stack):
    def __init__(self, scope: Construct, settings: Settings, assets: Assets) -> None:
        environment = Environment(region=settings.region)
        super().__init__(scope, settings.name, env=environment, tags={"project": settings.name})
        # These two names are in the logical ids. Changing one would start again with no players.
        storage = Storage(self, "Storage", settings)
        table = storage.table
        accounts = Accounts(self, "Accounts", settings)
        functions = Functions(self, "Functions", settings, assets).by_name
        socket = SocketApi(self, "Socket", settings, functions)
        clock = Clock(self, "Clock", settings, functions["alarm"])
        accounts.call(functions["accounts"])

        shared = {"ZOLIK_TABLE": table.table_name}
        of_authorizer = {"ZOLIK_CLIENT_ID": accounts.client.user_pool_client_id}
        of_platform = {
            "ZOLIK_CALLBACK_URL": socket.stage.callback_url,
            "ZOLIK_STATE_MACHINE": clock.arn,
            "ZOLIK_MIN_STEP_SECONDS": str(settings.min_step_seconds),
            "ZOLIK_DAILY_MATCHES": str(settings.daily_matches),
            "ZOLIK_GUESTS": str(settings.guests),
            "ZOLIK_NEW_TABLES": "refuse" if settings.refuse_new_tables else "allow",
        }
        for name, function in functions.items():
            own = of_authorizer if name == "authorizer" else of_platform
            for variable, value in (shared | own).items():
                function.add_environment(variable, value)
            if name != "accounts":  # The pool names that one, so it must not name the pool.
                function.add_environment("ZOLIK_USER_POOL", accounts.pool.user_pool_id)

        operator = iam.ManagedPolicy(
            self, "Operator", description=f"What `zolik admin` needs for {settings.name}."
        )
        _allow(operator, self.stack_id, "cloudformation", "DescribeStacks")
        roles = {name: cast(iam.IRole, function.role) for name, function in functions.items()}
        _allow(roles["authorizer"], table.table_arn, "dynamodb", "GetItem")
        # A transaction needs the permissions of the writes in it, and none of its own. Any of
        # these may end a match, which moves its players' rows on the leaderboard.
        items, sign_out = ["GetItem", "PutItem", "DeleteItem"], "AdminUserGlobalSignOut"
        for grantee, of_table, of_pool, of_connections in (
            (roles["tables"], [*items, "Query"], [], ["POST", "DELETE"]),
            (
                roles["lobby"],
                [*items, "Query"],
                ["AdminDeleteUser", sign_out],
                ["POST", "GET", "DELETE"],
            ),
            (roles["alarm"], [*items, "Query"], ["AdminDeleteUser"], ["POST", "GET"]),
            (operator, [*items, "Query", "Scan"], ["AdminGetUser"], ["POST", "DELETE"]),
        ):
            _allow(grantee, table.table_arn, "dynamodb", *of_table)
            _allow(grantee, accounts.pool.user_pool_arn, "cognito-idp", *of_pool)
            socket.grant(grantee, *of_connections)
            clock.grant_start(grantee)
        _allow(roles["accounts"], table.table_arn, "dynamodb", "GetItem", "PutItem")
        socket.grant(roles["accounts"], "POST", "DELETE")
        # A function waits for its role's own policy, so there the pool would be a cycle.
        trigger_policy = iam.Policy(self, "TriggerPolicy", roles=[roles["accounts"]])
        _allow(trigger_policy, accounts.pool.user_pool_arn, "cognito-idp", sign_out)

        site = Site(
            self, "Site", settings, assets.site, connects_to=[socket.api.api_endpoint, accounts.url]
        )
        # CloudFront may refuse a new account, and undoing a deployment leaves these two behind.
        for kept in (storage, accounts):
            kept.node.add_dependency(cast(CfnResource, site.distribution.node.default_child))
        client_id = accounts.client.user_pool_client_id
        site.publish(
            site_config(
                socket.stage.url,
                f"{accounts.url}/",
                client_id,
                settings.contact,
                guests=settings.guests > 0,
                operator=settings.operator,
            ),
        )
        # A new page may use new actions, so it goes up once the backend has them.
        site.entry.node.add_dependency(socket, *functions.values())
        Monitoring(
            self,
            "Monitoring",
            settings,
            functions=functions,
            table_name=table.table_name,
            machine_arn=clock.arn,
            api_id=socket.api.api_id,
        )
        for output, value in {
            "SiteUrl": site.url,
            "CloudFrontName": site.distribution.distribution_domain_name,
            "TableName": table.table_name,
            "UserPoolId": accounts.pool.user_pool_id,
            "CallbackUrl": socket.stage.callback_url,
            "StateMachineArn": clock.arn,
            "StoredFormat": str(FORMAT),
            "OperatorPolicyArn": operator.managed_policy_arn,
            "LastingSettings": ",".join(settings.lasting) or "-",
        }.items():
            CfnOutput(self, output, value=value)


def _allow(grantee: iam.IGrantable, resource: str, service: str, *calls: str) -> None:
    if calls:
        actions = [f"{service}:{call}" for call in calls]
        statement = iam.PolicyStatement(actions=actions, resources=[resource])
        grantee.grant_principal.add_to_principal_policy(statement)
