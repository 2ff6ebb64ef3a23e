"""Cognito's operations: their parameters in, their answers out."""

from typing import Any, Final, Literal, TypeAlias, assert_never, cast, get_args

from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.tokens import CLIENT_ID
from zolik.local.accounts.users import Users, email_of

Operation: TypeAlias = Literal[
    "SignUp",
    "ConfirmSignUp",
    "ResendConfirmationCode",
    "InitiateAuth",
    "ForgotPassword",
    "ConfirmForgotPassword",
    "ChangePassword",
    "RevokeToken",
]

_TARGET: Final = "AWSCognitoIdentityProviderService."
_LONGEST_USERNAME: Final = 128


def perform(users: Users, target: str, body: dict[str, Any], address: str | None) -> dict[str, Any]:
    operation = _operation(target)
    if operation != "ChangePassword" and _text(body, "ClientId") != CLIENT_ID:
        raise AuthError("ResourceNotFoundException", "User pool client does not exist.")
    match operation:
        case "SignUp":
            user = users.sign_up(_username(body), _text(body, "Password"), address)
            delivery = {} if user.confirmed else _delivery(body)
            return {"UserConfirmed": user.confirmed, "UserSub": user.id, **delivery}
        case "ConfirmSignUp":
            users.confirm(_username(body), _text(body, "ConfirmationCode"))
        case "ResendConfirmationCode":
            users.resend_code(_username(body))
            return _delivery(body)
        case "InitiateAuth":
            return {"AuthenticationResult": _authenticate(users, body), "ChallengeParameters": {}}
        case "ForgotPassword":
            users.forgot_password(_username(body))
            return _delivery(body)
        case "ConfirmForgotPassword":
            code, password = _text(body, "ConfirmationCode"), _text(body, "Password")
            users.reset_password(_username(body), code, password)
        case "ChangePassword":
            previous, proposed = _text(body, "PreviousPassword"), _text(body, "ProposedPassword")
            users.change_password(_text(body, "AccessToken"), previous, proposed)
        case "RevokeToken":
            users.tokens.revoke(_text(body, "Token"))
        case _:
            assert_never(operation)
    return {}


def _operation(target: str) -> Operation:
    name = target.removeprefix(_TARGET)
    if name == target or name not in get_args(Operation):
        known = ", ".join(get_args(Operation))
        raise AuthError("UnknownOperationException", f"X-Amz-Target must name one of: {known}.")
    return cast(Operation, name)


def _authenticate(users: Users, body: dict[str, Any]) -> dict[str, Any]:
    flow, parameters = _text(body, "AuthFlow"), body.get("AuthParameters")
    if flow == "USER_PASSWORD_AUTH":
        return users.sign_in(_username(parameters, "USERNAME"), _text(parameters, "PASSWORD"))
    if flow in ("REFRESH_TOKEN_AUTH", "REFRESH_TOKEN"):
        return users.tokens.refresh(_text(parameters, "REFRESH_TOKEN"))
    message = "AuthFlow must be USER_PASSWORD_AUTH or REFRESH_TOKEN_AUTH."
    raise AuthError("InvalidParameterException", message)


def _text(parameters: object, name: str) -> str:
    value = parameters.get(name) if isinstance(parameters, dict) else None
    if not isinstance(value, str) or not value:
        raise AuthError("InvalidParameterException", f"Missing required parameter {name}")
    return value


def _username(parameters: object, name: str = "Username") -> str:
    username = _text(parameters, name)
    if len(username.strip()) > _LONGEST_USERNAME:
        message = f"{name} must have at most {_LONGEST_USERNAME} characters."
        raise AuthError("InvalidParameterException", message)
    return username


def _delivery(body: dict[str, Any]) -> dict[str, Any]:
    mailbox, _, domain = email_of(_username(body)).partition("@")
    destination = f"{mailbox[:1]}***@{domain[:1]}***"
    details = {"AttributeName": "email", "DeliveryMedium": "EMAIL", "Destination": destination}
    return {"CodeDeliveryDetails": details}
