"""The package, installed outside the checkout."""

import os
import re
import shutil
import subprocess
import sys

import pytest

from scripts.generate import ROOT
from tests.support.server import Server
from tests.support.wire import SocketPlayer, http
from zolik.local.website import SITE

pytestmark = pytest.mark.slow

UV = os.environ.get("UV", "uv")  # `uv run` says where it is.


def uv(*arguments, **options):
    return subprocess.run(
        [UV, *map(str, arguments)], cwd=ROOT, text=True, **{"check": True} | options
    )


def without_node():
    folders = os.environ["PATH"].split(os.pathsep)
    kept = [folder for folder in folders if not os.access(f"{folder}/node", os.X_OK)]
    return os.environ | {"PATH": os.pathsep.join(kept)}


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, because a build empties the site's folder, from which other tests are served."""
    made = shutil.ignore_patterns(".git", ".venv", ".tools", "node_modules", "build", ".*_cache")
    copy = shutil.copytree(ROOT, tmp_path_factory.mktemp("source") / "zolik", ignore=made)
    shutil.copytree(ROOT / "web/node_modules", copy / "web/node_modules", symlinks=True)
    return copy


def installs_and_serves(requirement, folder, env=None):
    uv("export", "--frozen", "--no-emit-project", "--no-hashes", "-q", "-o", folder / "locked.txt")
    uv("venv", "-q", "--python", sys.executable, folder / "venv")
    python = folder / "venv/bin/python"
    uv("pip", "install", "--python", python, "-c", folder / "locked.txt", requirement, env=env)
    with Server(folder / "data", command=[folder / "venv/bin/zolik"], cwd=folder) as server:
        script = re.search(r'src="([^"]+\.js)"', http(server.url)[2].decode())[1]
        assert http(server.url + script)[0] == 200
        with SocketPlayer(server.url) as player:
            player.ok("practice", seats=2, rules={"deals": 1})
            return player.play_to_the_end()["status"] == "finished"


@pytest.mark.parametrize(("kind", "pattern"), [("--wheel", "*.whl"), ("--sdist", "*.tar.gz")])
def test_a_built_package_needs_no_node(source, tmp_path, kind, pattern):
    built_at = (SITE / "index.html").stat().st_mtime_ns
    uv("build", source, kind, "--out-dir", tmp_path)
    assert (SITE / "index.html").stat().st_mtime_ns == built_at
    assert installs_and_serves(next(tmp_path.glob(pattern)), tmp_path, without_node())


def test_a_git_url_builds_the_site_as_it_installs(tmp_path):
    assert installs_and_serves(f"git+{ROOT.as_uri()}", tmp_path)


def test_building_without_node_says_so(tmp_path):
    options = {"env": without_node(), "capture_output": True, "check": False}
    run = uv("build", "--wheel", "--python", sys.executable, "--out-dir", tmp_path, **options)
    assert run.returncode != 0
    assert "needs Node.js 20.19" in run.stderr
