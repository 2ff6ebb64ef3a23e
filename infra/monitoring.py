"""The dashboard, the alarms and the budget."""

from collections.abc import Mapping, Sequence
from typing import Final

from aws_cdk import Aws, Duration
from aws_cdk import aws_budgets as budgets
from aws_cdk import aws_cloudwatch as cloudwatch
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_sns as sns
from aws_cdk.aws_cloudwatch_actions import SnsAction
from aws_cdk.aws_sns_subscriptions import EmailSubscription
from constructs import Construct

from infra.settings import Settings
from zolik.handlers.monitor import NAMESPACE

_PERIOD: Final = Duration.minutes(5)


class Monitoring(Construct):
    def __init__(
        self,
        scope: Construct,
        name: str,
        settings: Settings,
        *,
        functions: Mapping[str, lambda_.Function],
        table_name: str,
        machine_arn: str,
        api_id: str,
    ) -> None:
        super().__init__(scope, name)
        self._topic = self._notifications(settings)

        def ours(*names: str) -> list[cloudwatch.Metric]:
            return _sums(NAMESPACE, {"service": settings.name}, *names)

        def of_table(*names: str) -> list[cloudwatch.Metric]:
            return _sums("AWS/DynamoDB", {"TableName": table_name}, *names)

        def of_clock(*names: str) -> list[cloudwatch.Metric]:
            return _sums("AWS/States", {"StateMachineArn": machine_arn}, *names)

        def of_gateway(*names: str) -> list[cloudwatch.Metric]:
            return _sums("AWS/ApiGateway", {"ApiId": api_id}, *names)

        def of_functions(
            metric: str, statistic: str = "Sum", but: Sequence[str] = ()
        ) -> list[cloudwatch.Metric]:
            return [
                function.metric(metric, statistic=statistic, period=_PERIOD, label=each)
                for each, function in functions.items()
                if each not in but
            ]

        throttles = of_functions("Throttles") + of_clock("ExecutionThrottled")
        throttles += of_table("ReadThrottleEvents", "WriteThrottleEvents")
        # The pool's trigger refuses a name by raising, and the alarm asks for a nap. Both count
        # their real faults themselves.
        crashes = of_functions("Errors", but=("accounts", "alarm"))
        troubles = {
            # A handler that fails still answers, so Lambda counts only crashes and time-outs.
            "Server errors": ours("Faults") + crashes + of_gateway("ExecutionError"),
            "Failed clocks": of_clock("ExecutionsFailed"),
            "Throttles": throttles,
            "Late time-outs": ours("LateTimeOuts"),
            "Late tournaments": ours("LateTournaments"),
        }
        activity = {
            "Moves": ours("Moves", "TimeOuts", "Refusals", "Conflicts"),
            "Matches": ours("MatchesStarted", "MatchesFinished", "TournamentsCreated"),
            "Players": ours(
                "NewPlayers", "NewGuests", "GuestsClaimed", "NewBots", "PlayersDeleted"
            ),
            # No alarm: any stranger could ring it.
            "Turned away": ours("RateLimited", "RefusedTokens"),
            "Clock executions": of_clock("ExecutionsStarted", "ExecutionsSucceeded"),
            "Gateway": of_gateway("ConnectCount", "MessageCount", "ClientError"),
            "Duration, p99": of_functions("Duration", "p99"),
            "DynamoDB units": of_table("ConsumedReadCapacityUnits", "ConsumedWriteCapacityUnits"),
        }
        alarms = [self._alarm(f"{settings.name}: {what}", each) for what, each in troubles.items()]
        self.dashboard = cloudwatch.Dashboard(
            self,
            "Dashboard",
            dashboard_name=f"{settings.name}-{settings.region}",
            widgets=[
                [cloudwatch.AlarmStatusWidget(alarms=alarms, title="Alarms", width=24, height=2)],
                *(
                    [cloudwatch.GraphWidget(title=title, left=each) for title, each in row.items()]
                    for row in (activity, troubles)
                ),
            ],
        )
        self._budget(settings.monthly_budget)

    def _notifications(self, settings: Settings) -> sns.Topic:
        topic = sns.Topic(self, "Alerts", enforce_ssl=True)
        self._may_publish = topic.add_to_resource_policy(
            iam.PolicyStatement(
                actions=["sns:Publish"],
                resources=[topic.topic_arn],
                principals=[
                    iam.ServicePrincipal(f"{each}.amazonaws.com")
                    for each in ("cloudwatch", "budgets")
                ],
                conditions={"StringEquals": {"aws:SourceAccount": Aws.ACCOUNT_ID}},
            )
        )
        if settings.alarm_recipient:
            topic.add_subscription(EmailSubscription(settings.alarm_recipient))
        return topic

    def _alarm(self, description: str, metrics: Sequence[cloudwatch.Metric]) -> cloudwatch.Alarm:
        """Rings at the first one of any of these."""
        terms = {f"m{number}": metric for number, metric in enumerate(metrics)}
        total = cloudwatch.MathExpression(
            # A metric that has not happened has no data, which would leave the sum without any.
            expression=" + ".join(f"FILL({term}, 0)" for term in terms),
            using_metrics=terms,
            period=_PERIOD,
        )
        alarm = total.create_alarm(
            self,
            description.rpartition(": ")[2].title(),
            alarm_description=description,
            threshold=1,
            # The newest period may hold a filled-in 0 only because its data is still to come.
            evaluation_periods=3,
            datapoints_to_alarm=1,
            treat_missing_data=cloudwatch.TreatMissingData.NOT_BREACHING,
        )
        alarm.add_alarm_action(SnsAction(self._topic))
        return alarm

    def _budget(self, dollars: float) -> None:
        """For the whole account: counting by tag works only once the operator has enabled it."""
        budget = budgets.CfnBudget
        told = [budget.SubscriberProperty(subscription_type="SNS", address=self._topic.topic_arn)]
        resource = budget(
            self,
            "Budget",
            budget=budget.BudgetDataProperty(
                budget_type="COST",
                time_unit="MONTHLY",
                # Or an account that runs on credits would hear nothing until they are gone.
                cost_types=budget.CostTypesProperty(include_credit=False),
                budget_limit=budget.SpendProperty(amount=dollars, unit="USD"),
            ),
            notifications_with_subscribers=[
                budget.NotificationWithSubscribersProperty(
                    notification=budget.NotificationProperty(
                        notification_type=kind,
                        comparison_operator="GREATER_THAN",
                        threshold=percent,
                    ),
                    subscribers=told,
                )
                for kind, percent in (("ACTUAL", 80), ("ACTUAL", 100), ("FORECASTED", 100))
            ],
        )
        if self._may_publish.policy_dependable:
            resource.node.add_dependency(self._may_publish.policy_dependable)


def _sums(namespace: str, dimensions: dict[str, str], *names: str) -> list[cloudwatch.Metric]:
    return [
        cloudwatch.Metric(
            namespace=namespace,
            metric_name=name,
            dimensions_map=dimensions,
            statistic="Sum",
            period=_PERIOD,
        )
        for name in names
    ]
