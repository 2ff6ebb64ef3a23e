"""A deployed stage as an operator's machine reaches it: through its stack's outputs."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError
from botocore.session import Session

from zolik.aws.alarm import StepFunctionsAlarm
from zolik.aws.connections import GatewayConnections
from zolik.aws.sdk import new_client
from zolik.aws.sign_ins import CognitoSignIns
from zolik.aws.store import DynamoStore
from zolik.service.core.records import FORMAT


class StageError(Exception):
    """Why the stage cannot be used, for the operator."""


@dataclass(frozen=True, slots=True)
class Stage:
    store: DynamoStore
    connections: GatewayConnections
    alarm: StepFunctionsAlarm
    sign_ins: CognitoSignIns


@contextmanager
def deployed(name: str, region: str) -> Iterator[Stage]:
    """Whatever the SDK raises meanwhile becomes a `StageError`."""
    try:
        session = Session()
        session.set_config_variable("region", region)
        outputs = _outputs(session, f"zolik-{name}", region)
        yield Stage(
            DynamoStore(outputs["TableName"], region),
            GatewayConnections(session, outputs["CallbackUrl"]),
            StepFunctionsAlarm(session, outputs["StateMachineArn"]),
            CognitoSignIns(session, outputs["UserPoolId"]),
        )
    except NoCredentialsError:
        hint = "Sign in with the AWS CLI, or set AWS_PROFILE."
        raise StageError(f"No AWS credentials were found. {hint}") from None
    except (BotoCoreError, ClientError) as error:
        raise StageError(f"AWS: {' '.join(str(error).split())}") from None


def _outputs(session: Session, stack_name: str, region: str) -> dict[str, str]:
    try:
        answer = new_client(session, "cloudformation").describe_stacks(StackName=stack_name)
    except ClientError as error:
        if error.response["Error"]["Code"] != "ValidationError":
            raise
        hint = "check --stage, --region and AWS_PROFILE"
        raise StageError(f"There is no stack {stack_name} in {region}; {hint}.") from None
    (stack,) = answer["Stacks"]
    outputs = {each["OutputKey"]: each["OutputValue"] for each in stack.get("Outputs", [])}
    if "TableName" not in outputs:
        raise StageError(f"The stack {stack_name} is not ready: it is {stack['StackStatus']}.")
    # An item that this release wrote would be lost to functions that read an older format.
    if (stored := int(outputs.get("StoredFormat", 1))) != FORMAT:
        age, hint = ("an earlier", "deploy") if stored < FORMAT else ("a newer", "upgrade")
        raise StageError(f"{stack_name} runs {age} Žolík (format {stored}); {hint} first.")
    return outputs
