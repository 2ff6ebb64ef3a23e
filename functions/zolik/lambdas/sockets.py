"""The function behind the socket's routes."""

from typing import Any

from zolik.handlers import sockets
from zolik.lambdas.platform import aws_platform

_platform = aws_platform()


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return sockets.handle(_platform, event)
