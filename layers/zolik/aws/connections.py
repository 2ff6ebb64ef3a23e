"""Connections through API Gateway's management API."""

from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING, cast

from botocore.session import Session

from zolik.aws.sdk import new_client

if TYPE_CHECKING:
    from mypy_boto3_apigatewaymanagementapi import ApiGatewayManagementApiClient


class GatewayConnections:
    def __init__(self, session: Session, callback_url: str) -> None:
        """The stage's callback URL is a setting, because an alarm's event names no domain."""
        self._session = session
        self._callback_url = callback_url

    @cached_property
    def client(self) -> "ApiGatewayManagementApiClient":
        client = new_client(self._session, "apigatewaymanagementapi", self._callback_url)
        return cast("ApiGatewayManagementApiClient", client)

    def push(self, connection: str, text: str) -> None:
        with suppress(self.client.exceptions.GoneException):
            self.client.post_to_connection(ConnectionId=connection, Data=text.encode())

    def is_alive(self, connection: str) -> bool:
        try:
            self.client.get_connection(ConnectionId=connection)
        except self.client.exceptions.GoneException:
            return False
        return True

    def close(self, connection: str) -> None:
        with suppress(self.client.exceptions.GoneException):
            self.client.delete_connection(ConnectionId=connection)
