"""The stack. It only puts the constructs together, and says who may call what."""

from aws_cdk import CfnOutput, Environment, Stack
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


class ZolikStack(Stack):
    def __init__(self, scope: Construct, settings: Settings, assets: Assets) -> None:
        environment = Environment(region=settings.region)
        super().__init__(scope, settings.name, env=environment, tags={"project": settings.name})
        # These two names are in the logical ids. Changing one would start again with no players.
        table = Storage(self, "Storage", settings).table
        accounts = Accounts(self, "Accounts", settings)
        functions = Functions(self, "Functions", settings, assets).by_name
        socket = SocketApi(self, "Socket", settings, functions)
        clock = Clock(self, "Clock", settings, functions["alarm"])

        functions["authorizer"].add_environment("ZOLIK_USER_POOL", accounts.pool.user_pool_id)
        functions["authorizer"].add_environment(
            "ZOLIK_CLIENT_ID", accounts.client.user_pool_client_id
        )
        variables = {
            "ZOLIK_TABLE": table.table_name,
            "ZOLIK_CALLBACK_URL": socket.stage.callback_url,
            "ZOLIK_STATE_MACHINE": clock.arn,
            "ZOLIK_MIN_STEP_SECONDS": str(settings.min_step_seconds),
            "ZOLIK_NEW_TABLES": "refuse" if settings.refuse_new_tables else "allow",
        }
        # A transaction needs the permissions of the writes in it, and none of its own.
        for name, calls, methods in (
            ("tables", ["GetItem", "PutItem"], ["POST"]),
            ("lobby", ["GetItem", "PutItem", "DeleteItem"], ["POST", "GET", "DELETE"]),
            ("alarm", ["GetItem", "PutItem"], ["POST"]),
        ):
            function, actions = functions[name], [f"dynamodb:{call}" for call in calls]
            for variable, value in variables.items():
                function.add_environment(variable, value)
            function.add_to_role_policy(
                iam.PolicyStatement(actions=actions, resources=[table.table_arn])
            )
            socket.grant(function, *methods)
            clock.grant_start(function)

        site = Site(self, "Site", settings, connects_to=[socket.api.api_endpoint, accounts.url])
        client_id = accounts.client.user_pool_client_id
        site.publish(
            assets.site,
            site_config(socket.stage.url, f"{accounts.url}/", client_id, settings.contact),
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
            "LastingSettings": ",".join(settings.lasting) or "-",
        }.items():
            CfnOutput(self, output, value=value)
