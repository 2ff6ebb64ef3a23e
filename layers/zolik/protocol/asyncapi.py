"""The socket as an AsyncAPI 3 document, written from the catalogue and its schema."""

from typing import Any, Final

from zolik.protocol import PROTOCOL
from zolik.protocol.catalogue import Catalogue
from zolik.protocol.replies import ErrorReply
from zolik.protocol.schema import wire_schema
from zolik.protocol.wire import Wire

_ABOUT: Final = (
    "The socket of Žolík, the Czech rummy, as its server sees it. Each request gets one reply with"
    " the same `id`, and is safe to resend. Pushes go to the connection that last sent `hello`."
    " Any message can be doubled, late or lost, so keep each table's view with the highest"
    " `version`. Ignore fields and messages that you do not know."
)
_SERVERS: Final = {
    "local": {
        "description": "`zolik serve`. Any site names its own as `websocket_url` in /config.json.",
        "host": "127.0.0.1:8000",
        "pathname": "/ws",
        "protocol": "ws",
        "security": [{"$ref": "#/components/securitySchemes/token"}],
    }
}
_TOKEN: Final = {
    "description": "A bot's token, or a person's access token.",
    "type": "httpApiKey",
    "name": "token",
    "in": "query",
}
_CHANNEL: Final = {"$ref": "#/channels/socket"}
_BY_ID: Final = {"correlationId": {"location": "$message.payload#/id"}}


def asyncapi(catalogue: Catalogue) -> dict[str, Any]:
    actions, pushes = catalogue.actions, catalogue.pushes
    schemas = _for_asyncapi(wire_schema(catalogue)["$defs"])
    answered = [model for action in actions.values() for model in (action.request, action.reply)]
    messages = {model.__name__: _message(model) | _BY_ID for model in (*answered, ErrorReply)}
    messages |= {push.__name__: _message(push) for push in pushes}
    operations: dict[str, Any] = {
        name: {
            "action": "receive",
            "description": schemas[action.request.__name__]["description"],
            **_on_socket(action.request),
            "reply": _on_socket(action.reply, ErrorReply),
        }
        for name, action in actions.items()
    }
    operations["push"] = {"action": "send", **_on_socket(*pushes)}
    return {
        "asyncapi": "3.0.0",
        "info": {"title": "Žolík", "version": str(PROTOCOL), "description": _ABOUT},
        "defaultContentType": "application/json",
        "servers": _SERVERS,
        "channels": {"socket": {"address": None, "messages": messages}},
        "operations": operations,
        "components": {"securitySchemes": {"token": _TOKEN}, "schemas": schemas},
    }


def _message(model: type[Wire]) -> dict[str, Any]:
    return {"name": model.__name__, "payload": {"$ref": f"#/components/schemas/{model.__name__}"}}


def _on_socket(*models: type[Wire]) -> dict[str, Any]:
    messages = [{"$ref": f"#/channels/socket/messages/{model.__name__}"} for model in models]
    return {"channel": _CHANNEL, "messages": messages}


def _for_asyncapi(schema: Any) -> Any:
    """pydantic writes OpenAPI's `discriminator`, which AsyncAPI's is not; `oneOf` is enough."""
    if isinstance(schema, list):
        return list(map(_for_asyncapi, schema))
    if not isinstance(schema, dict):
        return schema
    return {
        key: value.replace("#/$defs/", "#/components/schemas/")
        if key == "$ref"
        else _for_asyncapi(value)
        for key, value in schema.items()
        if key != "discriminator"
    }
