"""A hatch build hook that builds the browser client into `zolik.local`."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OLDEST_NODE = (20, 19)
NEEDS_NODE = "Building Žolík's site needs Node.js 20.19 or newer with npm (https://nodejs.org)"


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        web = Path(self.root, "web")
        if not web.is_dir():
            return  # An sdist holds the built site and not its source.
        npm = _find_npm()
        installed = web / "node_modules" / ".package-lock.json"
        locked_at = (web / "package-lock.json").stat().st_mtime
        if not installed.exists() or installed.stat().st_mtime < locked_at:
            subprocess.run([npm, "ci", "--include=dev", "--no-audit"], cwd=web, check=True)
        subprocess.run([npm, "run", "build"], cwd=web, check=True)


def _find_npm() -> str:
    node, npm = shutil.which("node"), shutil.which("npm")
    if node is None or npm is None:
        raise SystemExit(f"{NEEDS_NODE}; none is on PATH.")
    found = subprocess.run([node, "--version"], capture_output=True, text=True, check=True).stdout
    if tuple(map(int, found.removeprefix("v").split(".")[:2])) < OLDEST_NODE:
        raise SystemExit(f"{NEEDS_NODE}; this is {found.strip()}.")
    return npm
