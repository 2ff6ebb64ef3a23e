"""The DynamoDB table."""

from aws_cdk import RemovalPolicy
from aws_cdk import aws_dynamodb as dynamodb
from constructs import Construct

from infra.settings import Settings


def removal_policy(settings: Settings) -> RemovalPolicy:
    """For what holds players' data. Retaining covers a replacement as well as `cdk destroy`."""
    return RemovalPolicy.RETAIN if settings.is_production else RemovalPolicy.DESTROY


class Storage(Construct):
    def __init__(self, scope: Construct, name: str, settings: Settings) -> None:
        super().__init__(scope, name)
        # Made even beside a restored table: leaving it out would delete or orphan it.
        self.table: dynamodb.ITable = dynamodb.Table(
            self,
            "Table",
            partition_key=dynamodb.Attribute(name="pk", type=dynamodb.AttributeType.STRING),
            sort_key=dynamodb.Attribute(name="sk", type=dynamodb.AttributeType.STRING),
            billing_mode=dynamodb.BillingMode.PAY_PER_REQUEST,
            time_to_live_attribute="expires_at",
            point_in_time_recovery_specification=dynamodb.PointInTimeRecoverySpecification(
                point_in_time_recovery_enabled=True
            ),
            deletion_protection=settings.is_production,
            removal_policy=removal_policy(settings),
        )
        if settings.restored_table:
            self.table = dynamodb.Table.from_table_name(self, "Restored", settings.restored_table)
