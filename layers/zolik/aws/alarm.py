"""The alarm as a looping Step Functions execution."""

import json
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, cast

from botocore.session import Session

from zolik.aws.sdk import new_client

if TYPE_CHECKING:
    from mypy_boto3_stepfunctions import SFNClient


class StepFunctionsAlarm:
    def __init__(self, session: Session, state_machine_arn: str) -> None:
        self._session = session
        self._arn = state_machine_arn

    @cached_property
    def client(self) -> "SFNClient":
        return cast("SFNClient", new_client(self._session, "stepfunctions"))

    def start(self, key: str, generation: int) -> None:
        # A loop ends only once its generation is stale or a minute old, so a name that already
        # exists when its generation is being made belongs to a twin's loop, which still runs.
        with suppress(self.client.exceptions.ExecutionAlreadyExists):
            self.client.start_execution(
                stateMachineArn=self._arn,
                name=f"{key}-{generation}",
                input=json.dumps({"key": key, "generation": generation, "seconds": 1}),
            )
