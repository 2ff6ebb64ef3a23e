"""The function that lets a connection in."""

from typing import Any

from zolik.aws.identity import cognito_tokens
from zolik.aws.store import DynamoStore
from zolik.handlers import authorizer
from zolik.lambdas.settings import monitor, setting

_identity = cognito_tokens(
    setting("AWS_REGION"), setting("ZOLIK_USER_POOL"), setting("ZOLIK_CLIENT_ID")
)
_store = DynamoStore(setting("ZOLIK_TABLE"))
_monitor = monitor()


def handler(event: dict[str, Any], context: object) -> dict[str, Any]:
    return authorizer.authorize(_identity, _store, _monitor, event)
