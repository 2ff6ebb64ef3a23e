"""What the stack uploads: the layer, the functions' code and the site. No Docker is needed."""

import hashlib
import os
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Final

from filelock import FileLock

from infra import ROOT
from zolik.local.website import SITE

LAMBDA_PYTHON: Final = "3.13"

_UV: Final = os.environ.get("UV", "uv")
_FOR_LAMBDA: Final = (
    "--python-platform=aarch64-manylinux2014",
    f"--python-version={LAMBDA_PYTHON}",
)


@dataclass(frozen=True, slots=True)
class Assets:
    layer: Path
    functions: Path
    site: Path
    has_bytecode: bool


def build_assets(folder: Path, *, for_this_machine: bool = False) -> Assets:
    """Build into `folder`, for Lambda or, to run the result here, for this machine's Python."""
    python = sys.executable if for_this_machine else find_lambda_python()
    target = (f"--python={sys.executable}", *(() if for_this_machine else _FOR_LAMBDA))
    layer, functions = folder / "layer", folder / "functions"
    # Links are enough: nothing here is changed, and copying would take as long as all the rest.
    shutil.copytree(_dependencies(target, python), layer / "python", copy_function=_link)
    for source, root in ((ROOT / "layers", layer / "python"), (ROOT / "functions", functions)):
        ignore = shutil.ignore_patterns("__pycache__")
        shutil.copytree(source / "zolik", root / "zolik", ignore=ignore)
        _compile(python, root / "zolik", root)
    for file in (*layer.rglob("*"), *functions.rglob("*")):
        # Zips keep modes, and Lambda runs as another user: a strict umask must not reach it.
        file.chmod(0o755 if file.is_dir() else 0o644)
    return Assets(layer, functions, SITE, has_bytecode=python is not None)


def find_lambda_python() -> str | None:
    command = [_UV, "python", "find", "--no-project", "--system", LAMBDA_PYTHON]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip() or None


def _dependencies(target: tuple[str, ...], python: str | None) -> Path:
    """The lock file's `layer` group, installed once for each lock and target."""
    export = [_UV, "export", "--frozen", "--only-group=layer", "--no-header", "--color=never"]
    locked = subprocess.check_output(export, cwd=ROOT)
    digest = hashlib.sha256(locked + repr((target, python, sys.version)).encode()).hexdigest()
    folder = ROOT / "build" / f"dependencies-{digest[:16]}"
    with FileLock(folder.with_suffix(".lock")):
        if not folder.exists():
            partial = folder.with_suffix(".partial")
            shutil.rmtree(partial, ignore_errors=True)
            install = [_UV, "pip", "install", "--quiet", "--no-compile-bytecode", *target]
            install += ["--only-binary=:all:", "--link-mode=copy", f"--target={partial}", "-r", "-"]
            subprocess.run(install, input=locked, check=True, cwd=ROOT)
            shutil.rmtree(
                partial / "bin", ignore_errors=True
            )  # Scripts name this machine's Python.
            _compile(python, partial, partial)
            partial.rename(folder)
    return folder


def _compile(python: str | None, folder: Path, root: Path) -> None:
    """Lambda cannot write bytecode, and CDK's zips reset the file times that it usually goes by."""
    if python:
        flags = ["-q", "-j0", "--invalidation-mode=unchecked-hash", "-s", str(root)]
        subprocess.run([python, "-m", "compileall", *flags, str(folder)], check=True)


def _link(source: str, target: str) -> None:
    try:
        os.link(source, target)
    except OSError:  # Another file system.
        shutil.copy2(source, target)
