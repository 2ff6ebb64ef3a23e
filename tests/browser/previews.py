"""Draws the pictures that a chat shows for a link, from the front page's own cards.

python -m tests.browser.previews
"""

import tempfile
from pathlib import Path

from tests.browser.support.chromium import chromium
from tests.support.server import Server

PUBLIC = Path(__file__).parents[2] / "web" / "public"
# Some chats crop the picture to its middle square, so nothing lies outside that.
SITE = """
body { display: grid; place-content: center; justify-items: center; height: 630px;
  overflow: hidden; background: var(--felt); color: var(--gold); }
.fan { --card-width: 168px; padding-bottom: 50px; }
.fan .card { margin-inline: -0.2em; }
.fan [data-card=JK] { z-index: 1; }
h1 { font-size: 150px; line-height: 1; }
"""
INVITATION = """
.fan { --card-width: 128px; padding: 0; translate: 0 60px; }
h1 { z-index: 2; display: grid; place-content: end center; width: 520px; height: 330px;
  margin-top: -70px; padding-bottom: 36px; border-radius: 0 0 22px 22px; font-size: 110px;
  background: var(--gold); color: var(--on-gold);
  clip-path: polygon(0 0, 50% 38%, 100% 0, 100% 100%, 0 100%); }
body::before { content: ""; position: absolute; top: 25px; left: 340px; width: 520px;
  height: 360px; background: #b98a26;
  clip-path: polygon(50% 0, 100% 50%, 100% 100%, 0 100%, 0 50%); }
"""
KEEP_THE_FAN = """() => {
    const name = Object.assign(document.createElement('h1'), {textContent: 'Žolík'});
    document.body.replaceChildren(document.querySelector('.fan'), name);
}"""


def main():
    with tempfile.TemporaryDirectory() as data, Server(data) as server, chromium() as browser:
        for name, style in (("preview", SITE), ("preview-invitation", SITE + INVITATION)):
            size = {"width": 1200, "height": 630}
            page = browser.new_page(viewport=size, locale="cs-CZ", bypass_csp=True)
            page.goto(server.url, wait_until="networkidle")
            page.evaluate(KEEP_THE_FAN)
            page.add_style_tag(content=style)
            page.screenshot(path=PUBLIC / f"{name}.png")


if __name__ == "__main__":
    main()
