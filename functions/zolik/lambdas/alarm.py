"""The function that the alarm's state machine calls."""

from typing import Any

from zolik.handlers import alarm
from zolik.lambdas.platform import aws_platform

_platform = aws_platform()


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return alarm.task(_platform, event)
