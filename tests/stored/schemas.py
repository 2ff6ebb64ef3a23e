"""The schema of each kind of record in each of its formats.

`python -m tests.stored.schemas` writes those that are missing. It never overwrites one.
"""

import json
from pathlib import Path

from pydantic import TypeAdapter

from zolik.service.app import FEATURES

KINDS = [kind.record for feature in FEATURES for kind in feature.records]
_PROSE = ("title", "description", "discriminator")


def snapshot_of(kind):
    return Path(__file__).with_name("records") / f"{kind.__name__}-{kind.format}.json"


def schema_of(kind):
    """Without the names of classes or their docstrings, which are not stored."""
    schema = TypeAdapter(kind).json_schema()
    definitions = schema.pop("$defs", {})

    def plain(node):
        if isinstance(node, list):
            return list(map(plain, node))
        if not isinstance(node, dict):
            return node
        if "$ref" in node:
            node = definitions[node["$ref"].rpartition("/")[2]] | node
        return {
            key: {name: plain(each) for name, each in value.items()}
            if key == "properties"
            else plain(value)
            for key, value in node.items()
            if key not in (*_PROSE, "$ref")
        }

    return plain(schema)


if __name__ == "__main__":
    for kind in KINDS:
        if not (path := snapshot_of(kind)).exists():
            path.write_text(json.dumps(schema_of(kind), indent=1) + "\n")
