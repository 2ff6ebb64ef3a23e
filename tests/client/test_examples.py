"""The page for bot authors, run from top to bottom, and the description of the socket."""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from scripts.generate import ROOT
from tests.support.wire import PASSWORD, http, new_email
from zolik.service.app import ACTIONS

pytestmark = pytest.mark.slow


def saved_or_run(program):
    """One whose first line names a file is saved."""
    named = re.match(r"# (\w+\.py)\n", program)
    return f"{f'cat > {named[1]}' if named else 'python -'} <<'END'\n{program}END\n"


def test_every_example_on_the_page_runs_and_the_careful_bot_beats_normal(site, tmp_path):
    page = (ROOT / "docs/bots.md").read_text("utf-8").replace("http://127.0.0.1:8000", site.url)
    first, *others = re.findall(r"```(python|sh)\n(.*?)```", page, re.DOTALL)
    Path("mybot.py").write_text(first[1])
    Path("examples").symlink_to(ROOT / "examples")
    script = [text if kind == "sh" else saved_or_run(text) for kind, text in others]
    env = os.environ | {
        "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
        "ZOLIK_SERVER": site.url,
        "ZOLIK_EMAIL": new_email(),
        "ZOLIK_PASSWORD": PASSWORD,
    }
    output = subprocess.check_output(["bash", "-ec", "".join(script)], env=env, encoding="utf-8")
    assert re.search(
        r"Finished in place [12] of 2.*^mybot.py +\d.*^place [12].*^OK: .*--tournament \w+"
        r".*^2\. Robot: \d+ penalty points",
        output,
        re.DOTALL | re.MULTILINE,
    )
    assert float(re.search(r"^careful\.py .* to (\S+)$", output, re.MULTILINE)[1]) < 0
    assert not Path("zolik-failures").exists()


def test_the_site_serves_an_asyncapi_document_whose_references_lead_somewhere(site):
    text = http(f"{site.url}/asyncapi.json")[2].decode()
    document = json.loads(text)
    assert document["operations"].keys() == {*ACTIONS, "push"}, "run `make generate setup`"
    for reference in set(re.findall(r'"\$ref": "#/(.*?)"', text)):
        target = document
        for part in reference.split("/"):
            target = target[part]
        assert target
