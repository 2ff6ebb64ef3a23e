"""The Python client's typed dictionaries, made from the wire's JSON Schema."""

import json
import re
from copy import deepcopy
from pathlib import Path
from typing import Any, Final

from zolik.protocol.house_rules import HOME_RULES

_HEADER: Final = '''"""A view and a move as types. Written by `make generate`: do not edit."""'''
_ROOTS: Final = ("View", "Move")


def client_types(schema: dict[str, Any]) -> str:
    # Slow to import, and many tests import `scripts.generate` only for its `ROOT`.
    import datamodel_code_generator as generator

    source = generator.generate(
        json.dumps({"$defs": _definitions(schema)}),
        input_file_type=generator.InputFileType.JsonSchema,
        output_model_type=generator.DataModelType.TypingTypedDict,
        target_python_version=generator.PythonVersion.PY_311,
        custom_file_header=_HEADER,
        skip_root_model=True,
        disable_future_imports=True,
        use_closed_typed_dict=False,
        formatters=[generator.Formatter.RUFF_FORMAT],
        settings_path=Path(__file__).parent,
    )
    return f"{source}".rstrip() + "\n"


def _definitions(schema: dict[str, Any]) -> dict[str, Any]:
    """What the roots refer to, as the server really sends it."""
    found: dict[str, Any] = {}
    waiting = list(_ROOTS)
    while waiting:
        name = waiting.pop(0)
        if name not in found:
            found[name] = deepcopy(schema["$defs"][name])
            waiting += re.findall(r'"#/\$defs/(\w+)"', json.dumps(found[name]))
    # A request may name only some house rules, but a view has all but the home rules.
    rules = found["HouseRules"]
    rules["required"] = [name for name in rules["properties"] if name not in HOME_RULES]
    found["View"]["required"] += ["bottom", "cut_joker"]  # These are sent as null.
    for definition in found.values():
        for name, field in definition.get("properties", {}).items():
            # An optional field with no value is left out, so it is never null.
            if name not in definition.get("required", ()) and field.get("default", ...) is None:
                field["anyOf"].remove({"type": "null"})
    return found
