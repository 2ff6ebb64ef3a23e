"""The wire as JSON Schema, from which the browser's types are generated."""

import ast
import inspect
from itertools import pairwise
from typing import Any, Final, Literal

from pydantic import BaseModel
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue, models_json_schema
from pydantic_core import core_schema

from zolik.protocol.bots import MOST_BOTS
from zolik.protocol.catalogue import Catalogue
from zolik.protocol.names import LONGEST_NAME, LONGEST_TITLE, SHORTEST_NAME
from zolik.protocol.replies import ErrorReply
from zolik.protocol.talk import LONGEST_LINE
from zolik.protocol.tournaments import FURTHEST_DAYS
from zolik.protocol.views import FIRST_RATING, MOST_TIMEOUTS
from zolik.protocol.wire import Wire
from zolik.rules.turn import MOST_REMAKES

# What a client must know beforehand, and no field's bounds say.
_LIMITS: Final = {
    "name_length": [SHORTEST_NAME, LONGEST_NAME],
    "tournament_name_length": [SHORTEST_NAME, LONGEST_TITLE],
    "most_bots": MOST_BOTS,
    "most_timeouts": MOST_TIMEOUTS,
    "most_remakes": MOST_REMAKES,
    "furthest_start_days": FURTHEST_DAYS,
    "longest_line": LONGEST_LINE,
    "first_rating": FIRST_RATING,
}


class _Schema(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False  # A title would become a TypeScript alias for every field.

    def model_schema(self, schema: core_schema.ModelSchema) -> JsonSchemaValue:
        result = super().model_schema(schema)
        for model in schema["cls"].__mro__:
            if issubclass(model, Wire):
                for name, text in _field_docstrings(model).items():
                    key = model.model_fields[name].alias or name
                    result["properties"][key]["description"] = text
        return result

    def field_is_required(
        self,
        field: core_schema.ModelField | core_schema.DataclassField | core_schema.TypedDictField,
        total: bool,
    ) -> bool:
        """Tags are required, so that unions narrow; any other field with a default is not."""
        inner = field["schema"]
        if inner["type"] != "default":
            return True
        return inner["schema"]["type"] == "literal" and len(inner["schema"]["expected"]) == 1


def _field_docstrings(model: type[Wire]) -> dict[str, str]:
    """pydantic can read these too, but at import, which every cold start would pay for."""
    found = {}
    for node in ast.walk(ast.parse(inspect.getsource(model))):
        for pair in pairwise(node.body if isinstance(node, ast.ClassDef) else ()):
            match pair:
                case ast.AnnAssign(ast.Name(name)), ast.Expr(ast.Constant(str(text))):
                    found[name] = " ".join(text.split())
    return found


def wire_schema(catalogue: Catalogue) -> dict[str, Any]:
    """An object with each action's request and reply, each push, and the error."""
    actions, pushes = catalogue.actions, catalogue.pushes
    sent: list[type[BaseModel]] = [*pushes, ErrorReply]
    sent += [model for action in actions.values() for model in (action.request, action.reply)]
    models: list[tuple[type[BaseModel], Literal["validation"]]] = [
        (model, "validation") for model in dict.fromkeys(sent)
    ]
    refs, definitions = models_json_schema(models, schema_generator=_Schema)

    def ref(model: type[BaseModel]) -> dict[str, Any]:
        return refs[model, "validation"]

    return _object(
        "Protocol",
        requests=_object("Requests", **{name: ref(a.request) for name, a in actions.items()}),
        replies=_object("Replies", **{name: ref(a.reply) for name, a in actions.items()}),
        push={"title": "Push", "oneOf": [ref(push) for push in pushes]},
        error=ref(ErrorReply),
    ) | {"x-limits": _LIMITS, **definitions}


def _object(title: str, /, **properties: dict[str, Any]) -> dict[str, Any]:
    return {
        "title": title,
        "type": "object",
        "properties": properties,
        "required": list(properties),
        "additionalProperties": False,
    }
