"""What users depend on, each written as a JSON Schema so that one comparison serves them all."""

import ast
import inspect
import json
import textwrap
from pathlib import Path

import typer.main
from pydantic import TypeAdapter
from pydantic_core import to_jsonable_python

from infra.settings import REGIONS, Settings
from tests.promises.compatibility import input_breaks, wire_breaks
from zolik import client
from zolik.cli.main import app

ROOT = Path(__file__).parents[2]
RELEASED = Path(__file__).with_name("released")


def wire():
    """Another test keeps this file fresh."""
    return json.loads((ROOT / "web/src/protocol/schema.json").read_text("utf-8"))


def settings():
    schema = Settings.model_json_schema()
    schema["properties"]["region"]["enum"] = list(REGIONS)  # A validator checks these.
    return schema


def command():
    return command_schema(typer.main.get_command(app))


def library():
    return _object({name: name_schema(getattr(client, name)) for name in client.__all__})


# By the snapshot's name: how to describe the present, and how to compare the release with it.
SURFACES = {
    "wire": (wire, wire_breaks),
    "command": (command, input_breaks),
    "library": (library, input_breaks),
    "settings": (settings, input_breaks),
}


def released(name, folder=RELEASED):
    return json.loads((folder / f"{name}.json").read_text("utf-8"))


def breaks(name, folder=RELEASED):
    describe, compare = SURFACES[name]
    return compare(released(name, folder), describe())


def command_schema(command):
    """Its fields are the subcommands, the arguments by place, each flag and each variable."""
    fields = {name: command_schema(each) for name, each in getattr(command, "commands", {}).items()}
    required, place = [], 0
    for parameter in command.params:
        names = [*parameter.opts, *parameter.secondary_opts]
        if parameter.param_type_name == "argument":
            place += 1
            names = [f"argument {place}"]
        required += names[:1] * parameter.required
        names += [f"${parameter.envvar}"] * bool(parameter.envvar)
        fields |= dict.fromkeys(names, _value_schema(parameter))
    return _object(fields, required)


def _value_schema(parameter):
    schema = TypeAdapter(parameter.type_descriptor.annotation).json_schema()
    bounds = {"minimum": parameter.min, "maximum": parameter.max}
    schema |= {keyword: bound for keyword, bound in bounds.items() if bound is not None}
    if not parameter.required:
        schema["default"] = to_jsonable_python(parameter.default)
    return schema


def name_schema(value):
    """Of a function or a class. A typed dictionary is the wire's, so only its name counts."""
    if inspect.isfunction(value):
        return _function_schema(value)
    if not inspect.isclass(value) or issubclass(value, dict):
        return {}
    fields = {f"is a {base.__name__}": {} for base in value.__mro__[1:-1]}
    for name, method in inspect.getmembers(value, inspect.isfunction):
        if name.endswith("__") or not name.startswith("_"):
            fields[name] = _function_schema(method)
    return _object(fields)


def _function_schema(function):
    """Its fields are the parameters, by name and by place, with their types as they are written."""
    [source] = ast.parse(textwrap.dedent(inspect.getsource(function))).body
    types = {each.arg: each.annotation for each in ast.walk(source.args) if type(each) is ast.arg}
    fields, required = {"->": {"const": source.returns and ast.unparse(source.returns)}}, []
    for place, (name, parameter) in enumerate(inspect.signature(function).parameters.items(), 1):
        schema = {"enum": ast.unparse(types[name]).split(" | ")} if types[name] else {}
        if (default := parameter.default) is not parameter.empty:
            schema["default"] = "a function" if callable(default) else repr(default)
        key = {
            parameter.POSITIONAL_ONLY: f"place {place}",
            parameter.VAR_POSITIONAL: "*",
            parameter.VAR_KEYWORD: "**",
        }.get(parameter.kind, name)
        fields[key] = schema
        if parameter.kind is parameter.POSITIONAL_OR_KEYWORD:
            fields[f"place {place}"] = {"const": name}
        if "default" not in schema and not key.startswith("*"):
            required.append(key)
    return _object(fields, required)


def _object(properties, required=()):
    return {"type": "object", "properties": properties, "required": list(required)}
