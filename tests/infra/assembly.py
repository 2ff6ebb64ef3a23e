"""Synthesising the stack, and reading what came out."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

from infra import ROOT


def synthesise(folder, *flags, **settings):
    """Run the app as the CDK command does."""
    context = json.loads((ROOT / "cdk.json").read_text())["context"] | settings
    env = os.environ | {"CDK_OUTDIR": str(folder), "CDK_CONTEXT_JSON": json.dumps(context)}
    command = [sys.executable, "-m", "infra.app", *flags]
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, text=True)
    assert run.returncode == 0, run.stderr
    return Assembly(folder)


class Assembly:
    def __init__(self, folder):
        self.folder = Path(folder)
        (self.template_file,) = self.folder.glob("*.template.json")
        self.name = self.template_file.name.partition(".")[0]
        self.template = json.loads(self.template_file.read_text("utf-8"))
        self.resources = self.template["Resources"]
        manifest = json.loads((self.folder / "manifest.json").read_text("utf-8"))
        self.region = manifest["artifacts"][self.name]["environment"].rpartition("/")[2]

    def all(self, kind):
        """The properties of each resource of a type, by logical id."""
        return {
            name: resource.get("Properties", {})
            for name, resource in self.resources.items()
            if resource["Type"] in (kind, f"AWS::{kind}")
        }

    def one(self, kind):
        (properties,) = self.all(kind).values()
        return properties

    def asset(self, key):
        """The folder that is uploaded under this S3 key."""
        return self.folder / f"asset.{key.removesuffix('.zip')}"

    def game_functions(self):
        functions = self.all("Lambda::Function").items()
        return {name: each for name, each in functions if each["Handler"].startswith("zolik.")}

    def notes(self):
        """CDK's own record of warnings and of acknowledged rules."""
        return (self.folder / f"{self.name}.metadata.json").read_text("utf-8")


def resolve(value, lookup):
    """Evaluate CloudFormation's functions. `lookup(name, attribute)` knows the resources."""
    match value:
        case {"Ref": name}:
            return lookup(name, None)
        case {"Fn::GetAtt": [name, attribute]}:
            return lookup(name, attribute)
        case {"Fn::Join": [separator, parts]}:
            return separator.join(resolve(parts, lookup))
        case {"Fn::Sub": str(text)}:
            return re.sub(r"\$\{(.+?)}", lambda found: lookup(found[1], None), text)
        case dict():
            assert not any(key.startswith("Fn::") for key in value), f"cannot evaluate {value}"
            return {key: resolve(each, lookup) for key, each in value.items()}
        case list():
            return [resolve(each, lookup) for each in value]
    return value
