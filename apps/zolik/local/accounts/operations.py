"""Cognito's operations: their parameters in, their answers out."""

from collections.abc import Callable
from typing import Any, Final, Literal, TypeAlias, assert_never, cast, get_args

from zolik.local.accounts.errors import AuthError
from zolik.local.accounts.tokens import CLIENT_ID
from zolik.local.accounts.users import Users, email_of

VisitorsOperation: TypeAlias = Literal[
    "SignUp",
    "ConfirmSignUp",
    "ResendConfirmationCode",
    "InitiateAuth",
    "ForgotPassword",
    "ConfirmForgotPassword",
    "RevokeToken",
]
# These name no client, since the access token does.
OwnersOperation: TypeAlias = Literal[
    "ChangePassword", "GetUser", "UpdateUserAttributes", "VerifyUserAttribute"
]
# Is given the id of a user whose new password has ended sign-ins.
SignedOut: TypeAlias = Callable[[str], None]

_TARGET: Final = "AWSCognitoIdentityProviderService."
_OPERATIONS: Final = (*get_args(VisitorsOperation), *get_args(OwnersOperation))
_LONGEST_USERNAME: Final = 128


def wanted_name(target: str, body: dict[str, Any]) -> str | None:
    """The player's name that a sign-up asks to have checked."""
    is_sign_up = _operation(target) == "SignUp"
    return _attribute(body.get("ValidationData"), "name") if is_sign_up else None


def hashes_a_password(target: str, body: dict[str, Any]) -> bool:
    with_password = ("SignUp", "ConfirmForgotPassword", "ChangePassword")
    return _operation(target) in with_password or body.get("AuthFlow") == "USER_PASSWORD_AUTH"


def perform(
    users: Users, target: str, body: dict[str, Any], network: str | None, signed_out: SignedOut
) -> dict[str, Any]:
    operation = _operation(target)
    if operation in get_args(OwnersOperation):
        return _for_owner(users, cast(OwnersOperation, operation), body, network, signed_out)
    if _text(body, "ClientId") != CLIENT_ID:
        raise AuthError("ResourceNotFoundException", "User pool client does not exist.")
    return _for_visitor(users, cast(VisitorsOperation, operation), body, network, signed_out)


def _for_visitor(
    users: Users,
    operation: VisitorsOperation,
    body: dict[str, Any],
    network: str | None,
    signed_out: SignedOut,
) -> dict[str, Any]:
    match operation:
        case "SignUp":
            user = users.sign_up(_username(body), _text(body, "Password"), network)
            delivery = {} if user.confirmed else _delivery(user.email)
            return {"UserConfirmed": user.confirmed, "UserSub": user.id, **delivery}
        case "ConfirmSignUp":
            users.confirm(_username(body), _text(body, "ConfirmationCode"), network)
        case "ResendConfirmationCode":
            users.resend_code(_username(body), network)
            return _delivery(_username(body))
        case "InitiateAuth":
            return {
                "AuthenticationResult": _authenticate(users, body, network),
                "ChallengeParameters": {},
            }
        case "ForgotPassword":
            users.forgot_password(_username(body), network)
            return _delivery(_username(body))
        case "ConfirmForgotPassword":
            code, password = _text(body, "ConfirmationCode"), _text(body, "Password")
            signed_out(users.reset_password(_username(body), code, password, network))
        case "RevokeToken":
            users.tokens.revoke(_text(body, "Token"))
        case _:
            assert_never(operation)
    return {}


def _for_owner(
    users: Users,
    operation: OwnersOperation,
    body: dict[str, Any],
    network: str | None,
    signed_out: SignedOut,
) -> dict[str, Any]:
    token = _text(body, "AccessToken")
    match operation:
        case "ChangePassword":
            previous, proposed = _text(body, "PreviousPassword"), _text(body, "ProposedPassword")
            signed_out(users.change_password(token, previous, proposed, network))
        case "GetUser":
            user, _ = users.signed_in(token)
            attributes = [{"Name": "sub", "Value": user.id}, {"Name": "email", "Value": user.email}]
            return {"Username": user.id, "UserAttributes": attributes}
        case "UpdateUserAttributes":
            new = _username({"email": _attribute(body.get("UserAttributes"), "email")}, "email")
            users.propose_email(token, new, network)
            return {"CodeDeliveryDetailsList": [_delivery(new)["CodeDeliveryDetails"]]}
        case "VerifyUserAttribute":
            if _text(body, "AttributeName") != "email":
                raise AuthError("InvalidParameterException", "AttributeName must be email.")
            users.confirm_email(token, _text(body, "Code"), network)
        case _:
            assert_never(operation)
    return {}


def _operation(target: str) -> str:
    name = target.removeprefix(_TARGET)
    if name == target or name not in _OPERATIONS:
        known = ", ".join(_OPERATIONS)
        raise AuthError("UnknownOperationException", f"X-Amz-Target must name one of: {known}.")
    return name


def _authenticate(users: Users, body: dict[str, Any], network: str | None) -> dict[str, Any]:
    flow, parameters = _text(body, "AuthFlow"), body.get("AuthParameters")
    if flow == "USER_PASSWORD_AUTH":
        username, password = _username(parameters, "USERNAME"), _text(parameters, "PASSWORD")
        return users.sign_in(username, password, network)
    if flow in ("REFRESH_TOKEN_AUTH", "REFRESH_TOKEN"):
        return users.refresh(_text(parameters, "REFRESH_TOKEN"), network)
    message = "AuthFlow must be USER_PASSWORD_AUTH or REFRESH_TOKEN_AUTH."
    raise AuthError("InvalidParameterException", message)


def _text(parameters: object, name: str) -> str:
    value = parameters.get(name) if isinstance(parameters, dict) else None
    if not isinstance(value, str) or not value:
        raise AuthError("InvalidParameterException", f"Missing required parameter {name}")
    return value


def _attribute(attributes: object, name: str) -> str | None:
    for each in attributes if isinstance(attributes, list) else ():
        if isinstance(each, dict) and each.get("Name") == name:
            return _text(each, "Value")
    return None


def _username(parameters: object, name: str = "Username") -> str:
    username = _text(parameters, name)
    if len(username.strip()) > _LONGEST_USERNAME:
        message = f"{name} must have at most {_LONGEST_USERNAME} characters."
        raise AuthError("InvalidParameterException", message)
    return username


def _delivery(username: str) -> dict[str, Any]:
    mailbox, _, domain = email_of(username).partition("@")
    destination = f"{mailbox[:1]}***@{domain[:1]}***"
    details = {"AttributeName": "email", "DeliveryMedium": "EMAIL", "Destination": destination}
    return {"CodeDeliveryDetails": details}
