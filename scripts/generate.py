"""Writes the files that follow from the wire's models. A test fails when they are stale."""

import json
from pathlib import Path

from scripts.client_types import client_types
from zolik.protocol.asyncapi import asyncapi
from zolik.protocol.reference import reference_page
from zolik.protocol.schema import wire_schema
from zolik.service.app import catalogue

ROOT = Path(__file__).parent.parent


def generated() -> dict[Path, str]:
    schema = wire_schema(catalogue())
    return {
        ROOT / "web/src/protocol/schema.json": json.dumps(schema, indent=1) + "\n",
        ROOT / "web/public/asyncapi.json": json.dumps(asyncapi(catalogue()), indent=1) + "\n",
        ROOT / "docs/reference.md": reference_page(catalogue()),
        ROOT / "apps/zolik/client/wire_types.py": client_types(schema),
    }


if __name__ == "__main__":
    for path, text in generated().items():
        path.write_text(text, encoding="utf-8", newline="\n")
