"""From untrusted text to a model, or to a refusal that names the field at fault."""

from collections.abc import Mapping
from typing import Any, Final, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails, from_json

from zolik.protocol.catalogue import Exchange
from zolik.protocol.replies import Refusal
from zolik.protocol.requests import Request

ModelT = TypeVar("ModelT", bound=BaseModel)

_LONGEST_KEY: Final = 40  # An unknown key is the client's text; only its start is repeated.
_WORDING: Final = {
    "missing": "is required",
    "extra_forbidden": "is not a known name",
    "model_type": "must be an object",
    "model_attributes_type": "must be an object",
    "union_tag_not_found": "needs a type",
}


def parse_object(text: str | bytes) -> dict[str, Any]:
    """Read a JSON object. The parser itself refuses deep nesting and endless numbers."""
    try:
        raw = text.encode() if isinstance(text, str) else text
        data = from_json(raw.removeprefix(b"\xef\xbb\xbf"), allow_inf_nan=False)
    except UnicodeError:
        raise Refusal("bad_request", "The message is not valid Unicode.") from None
    except ValueError as error:
        raise Refusal("bad_request", f"The message is not valid JSON: {error}.") from None
    if not isinstance(data, dict):
        raise Refusal("bad_request", "The message must be a JSON object.")
    return data


def parse_model(model: type[ModelT], data: dict[str, Any]) -> ModelT:
    try:
        return model.model_validate(data)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        field = _path(data, first)
        raise Refusal("bad_request", f"{field}: {_explain(first)}.", field=field) from None


def parse_request(actions: Mapping[str, Exchange], data: dict[str, Any]) -> Request:
    action = actions.get(parse_model(Request, data).action)
    if action is None:
        raise Refusal("unknown_action", f"The action must be one of: {', '.join(actions)}.")
    return parse_model(action.request, data)


def request_id_of(data: dict[str, Any]) -> str | None:
    """The id to answer under, if it is usable, whatever else is wrong with the request."""
    try:
        return Request.model_validate({"action": "", "id": data.get("id")}).id
    except ValidationError:
        return None


def _path(data: object, error: ErrorDetails) -> str:
    """The error's place as the client wrote it, without the tags that pydantic puts between."""
    parts = []
    tag = None
    for part in error["loc"]:
        if part == tag:
            tag = None
            continue
        parts.append(str(part)[:_LONGEST_KEY])
        if isinstance(data, dict):
            data = data.get(part)
        elif isinstance(data, list) and isinstance(part, int):
            data = data[part]
        tag = data.get("type") if isinstance(data, dict) and part != "rules" else None
    return ".".join(parts)


def _explain(error: ErrorDetails) -> str:
    if error["type"] == "union_tag_invalid":
        return f"its type must be one of {error['ctx']['expected_tags']}"
    message = _WORDING.get(error["type"], error["msg"].removeprefix("Value error, "))
    return message[0].lower() + message[1:]
