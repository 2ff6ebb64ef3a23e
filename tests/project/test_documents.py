import re
import subprocess
import sys
from pathlib import Path
from typing import get_args

import pytest

from scripts.generate import ROOT, generated
from tests.support.server import ZOLIK, Server
from zolik.protocol.replies import ErrorCode

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def test_the_generated_files_are_fresh():
    stale = [path.name for path, text in generated().items() if path.read_text("utf-8") != text]
    assert stale == [], "run `make generate`"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:|#)([^)#]+)", page.read_text("utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_to_a_heading_find_it(page):
    def anchors(file):
        headings = re.findall(r"^#+ (.*)", file.read_text("utf-8"), re.MULTILINE)
        return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}

    links = set(re.findall(r"\]\((?!https?:)([^)#]*)#([^)]+)", page.read_text("utf-8")))
    found = {file: anchors(page.parent / file if file else page) for file, _ in links}
    assert [(file, anchor) for file, anchor in links if anchor not in found[file]] == []


def test_the_readme_leads_to_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name}" not in readme] == []


def test_every_error_code_is_explained():
    text = "".join(
        Path(ROOT, "docs", name).read_text("utf-8") for name in ("rules.md", "protocol.md")
    )
    assert [code for code in get_args(ErrorCode) if f"| `{code}` |" not in text] == []


def test_the_judges_example_gives_the_answer_shown():
    text = (ROOT / "docs/protocol.md").read_text("utf-8")
    question, answer = re.search(r"echo '(.*?)' \| zolik judge\n(.*)\n", text).groups()
    run = subprocess.run([ZOLIK, "judge"], input=question, capture_output=True, text=True)
    assert run.stdout.strip() == answer


def test_the_example_script_plays_a_match(tmp_path):
    with Server(tmp_path) as server:
        command = [sys.executable, ROOT / "examples/practice.py", server.url]
        output = subprocess.check_output(command, encoding="utf-8")
    assert re.search(r"^1\. Počítač: \d+", output, re.MULTILINE)
    assert re.search(r"^2\. Hráč \d+: \d{3,}", output, re.MULTILINE)
