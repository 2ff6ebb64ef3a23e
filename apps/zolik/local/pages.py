"""Which file answers an address, and the files that must name the site's own origin.

The local server and the stack both go by this. The build writes the files and the list of routes.
"""

import html
import json
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Final

ROUTES: Final = "pages/routes.json"
# Every release has this file, and it starts the app. CloudFront learns of new routes before their
# files are uploaded, and meanwhile answers with this one, so an upgrade shuts nobody out.
NOT_FOUND: Final = "index.html"

_ORIGIN: Final = "https://origin.invalid"
_TEMPLATES: Final = (NOT_FOUND, "pages/*.html", "robots.txt", "sitemap.xml")


def routes(site: Path) -> list[tuple[str, str | None]]:
    """Patterns for a whole path, each with its file, or None for the file of that very name."""
    listed = json.loads((site / ROUTES).read_text("utf-8"))
    return [(pattern, file) for pattern, file in listed]


def file_for(path: str, among: Sequence[tuple[str, str | None]]) -> str | None:
    """`path` is as the browser sent it, still percent-encoded, which is how CloudFront sees it."""
    for pattern, file in among:
        if re.fullmatch(pattern, path, re.ASCII):
            return file or path[1:]
    return None


def templates(site: Path) -> list[str]:
    """The files that go through `filled`."""
    found = (file for pattern in _TEMPLATES for file in site.glob(pattern))
    return sorted(file.relative_to(site).as_posix() for file in found)


def filled(site: Path, name: str, origin: str, *, guests: bool) -> str:
    """A template as it is served from `origin`. With guests off, it promises no play as one."""
    variant = site / f"{name}.no-guests"
    file = variant if not guests and variant.exists() else site / name
    return file.read_text("utf-8").replace(_ORIGIN, html.escape(origin))
