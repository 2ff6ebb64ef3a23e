"""The ports on AWS, put together."""

import os
from typing import Final

from zolik.aws.alarm import StepFunctionsAlarm
from zolik.aws.connections import GatewayConnections
from zolik.aws.store import DynamoStore
from zolik.lambdas.settings import monitor, setting
from zolik.service.platform import Platform

# The alarm wakes at least once a step, and each wake-up is billed.
DEFAULT_MIN_STEP_SECONDS: Final = 15


def aws_platform() -> Platform:
    return Platform(
        store=DynamoStore(setting("ZOLIK_TABLE")),
        connections=GatewayConnections(setting("ZOLIK_CALLBACK_URL")),
        alarm=StepFunctionsAlarm(setting("ZOLIK_STATE_MACHINE")),
        monitor=monitor(),
        min_step_seconds=int(os.environ.get("ZOLIK_MIN_STEP_SECONDS", DEFAULT_MIN_STEP_SECONDS)),
    )
