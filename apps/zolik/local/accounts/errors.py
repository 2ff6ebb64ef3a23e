"""Cognito's errors."""

from typing import Literal, TypeAlias

ErrorType: TypeAlias = Literal[
    "AliasExistsException",
    "CodeDeliveryFailureException",
    "CodeMismatchException",
    "ExpiredCodeException",
    "InvalidParameterException",
    "InvalidPasswordException",
    "LimitExceededException",
    "NotAuthorizedException",
    "ResourceNotFoundException",
    "SerializationException",
    "TooManyRequestsException",
    "UnknownOperationException",
    "UserLambdaValidationException",
    "UserNotConfirmedException",
    "UsernameExistsException",
]


class AuthError(Exception):
    def __init__(self, error_type: ErrorType, message: str, wait_ms: int | None = None) -> None:
        super().__init__(message)
        self.type = error_type
        self.message = message
        self.wait_ms = wait_ms  # How long a limit still holds, which Cognito does not say.
