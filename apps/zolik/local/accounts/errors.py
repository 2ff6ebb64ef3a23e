"""Cognito's errors."""

from typing import Literal, TypeAlias

ErrorType: TypeAlias = Literal[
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
    "UserNotConfirmedException",
    "UsernameExistsException",
]


class AuthError(Exception):
    def __init__(self, error_type: ErrorType, message: str) -> None:
        super().__init__(message)
        self.type = error_type
        self.message = message
