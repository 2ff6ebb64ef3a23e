"""The alarm's state machine: wait, wake the alarm function, and again until it says done."""

from aws_cdk import ArnFormat, Duration, Stack
from aws_cdk import aws_iam as iam
from aws_cdk import aws_lambda as lambda_
from aws_cdk import aws_stepfunctions as states
from constructs import Construct

from infra.exceptions import accept
from infra.settings import Settings
from zolik.handlers.alarm import LAPS_PER_EXECUTION, NAPS


class Clock(Construct):
    def __init__(
        self, scope: Construct, name: str, settings: Settings, alarm: lambda_.Function
    ) -> None:
        super().__init__(scope, name)
        machine_name = f"{settings.name}-alarm"
        # The machine calls a function that starts the machine, so a reference would be a cycle.
        self.arn = Stack.of(self).format_arn(
            service="states",
            resource="stateMachine",
            resource_name=machine_name,
            arn_format=ArnFormat.COLON_RESOURCE_NAME,
        )
        sleep = states.Wait(self, "Sleep", time=states.WaitTime.seconds_path("$.seconds"))
        done = states.Condition.boolean_equals("$.done", True)
        again = (
            states.Choice(self, "Done?").when(done, states.Succeed(self, "End")).otherwise(sleep)
        )
        self.machine = states.StateMachine(
            self,
            "Machine",
            state_machine_name=machine_name,
            state_machine_type=states.StateMachineType.STANDARD,
            definition_body=states.DefinitionBody.from_chainable(
                sleep.next(self._wake(alarm)).next(again)
            ),
        )
        self.machine.add_to_role_policy(
            iam.PolicyStatement(actions=["lambda:InvokeFunction"], resources=[alarm.function_arn])
        )
        accept(
            self.machine,
            {
                "SF1": "A Standard execution keeps its own history; logging it again is billed.",
                "SF2": "The loop calls one function, so a trace would show nothing more.",
            },
        )

    def grant_start(self, grantee: iam.IGrantable) -> None:
        statement = iam.PolicyStatement(actions=["states:StartExecution"], resources=[self.arn])
        grantee.grant_principal.add_to_principal_policy(statement)

    def _wake(self, alarm: lambda_.Function) -> states.CustomState:
        # CDK's LambdaInvoke would add a wildcard to the role, and retry too few kinds of failure.
        given = {"loop.$": "$", "retries.$": "$$.State.RetryCount"}
        wake = states.CustomState(
            self,
            "Wake",
            state_json={"Type": "Task", "Resource": alarm.function_arn, "Parameters": given},
        )
        for seconds, nap in NAPS.items():
            wake.add_retry(
                errors=[nap.__name__],
                interval=Duration.seconds(seconds),
                backoff_rate=1,
                max_attempts=LAPS_PER_EXECUTION,  # The task stops sooner.
            )
        # About an hour in all. After that, the next request about it starts a new loop.
        wake.add_retry(
            errors=[states.Errors.ALL],
            interval=Duration.seconds(1),
            backoff_rate=2,
            max_delay=Duration.seconds(30),
            max_attempts=120,
        )
        return wake
