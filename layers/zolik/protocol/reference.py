"""The protocol's reference page, written from the catalogue and its schema."""

import json
from typing import Any, Final

from zolik.protocol.catalogue import Catalogue
from zolik.protocol.schema import wire_schema

_INTRO: Final = """# Protocol reference

Every action, push and object of the socket; [protocol.md](protocol.md) says how they go together.
`make generate` writes this page from the wire's models.

Every request has `action` and `id`. Every reply has `type` (`ok`) and that `id`. A field marked `?`
may be left out.
"""


def reference_page(catalogue: Catalogue) -> str:
    definitions: dict[str, Any] = wire_schema(catalogue)["$defs"]
    parts, shown = [_INTRO, "## Actions\n"], set()
    for name, action in catalogue.actions.items():
        request, reply = (definitions[model.__name__] for model in (action.request, action.reply))
        shown |= {request["title"], reply["title"]}
        parts += [f"### {name}\n", request["description"] + "\n"]
        parts += _table("request", request, "action", "id") + _table("reply", reply, "type", "id")
    pushes = [push.__name__ for push in catalogue.pushes]
    objects = sorted(definitions.keys() - shown - set(pushes))
    for heading, names in (("Pushes", pushes), ("Objects", objects)):
        parts.append(f"## {heading}\n")
        for name in names:
            schema = definitions[name]
            about = f"One of {_type(schema)}." if "oneOf" in schema else schema.get("description")
            parts += [f"### {name}\n", *([about + "\n"] if about else []), *_table("field", schema)]
    return "\n".join(parts)


def _table(heading: str, schema: dict[str, Any], *skip: str) -> list[str]:
    rows = []
    for name, field in schema.get("properties", {}).items():
        optional = name not in schema.get("required", ())
        notes = [field.get("description", "")]
        if optional and field.get("default") is not None:
            notes.append(f"Default `{json.dumps(field['default'])}`.")
        if name not in skip:
            cells = f"`{name}`{'?' * optional}", _type(field), " ".join(notes).strip()
            rows.append(f"| {' | '.join(cells)} |\n")
    return [f"| {heading} | type | |\n|---|---|---|\n{''.join(rows)}"] if rows else []


def _type(schema: dict[str, Any]) -> str:
    if "$ref" in schema:
        name = schema["$ref"].rpartition("/")[2]
        return f"[{name}](#{name.lower()})"
    if choices := schema.get("anyOf") or schema.get("oneOf"):
        return " or ".join(map(_type, choices))
    if "const" in schema or "enum" in schema:
        return ", ".join(f"`{value}`" for value in schema.get("enum") or [schema["const"]])
    if "type" not in schema:
        return "any"
    if schema["type"] == "array":
        return f"list of {_type(schema['items'])}"
    if "maximum" in schema:
        return f"{schema['minimum']} to {schema['maximum']}"
    return str(schema["type"])
