"""Every screen of the site, for axe and for screenshots.

python -m tests.browser.gallery DIR [--tour T ...] [--device D ...] [--language L] [--engine E]
"""

import argparse
import tempfile
from functools import partial
from itertools import product
from pathlib import Path

from tests.browser.support.chromium import DEVICES
from tests.browser.support.engines import ENGINES
from tests.browser.tours.alone import alone_screens
from tests.browser.tours.conduct import conduct_screens
from tests.browser.tours.guests import guest_screens
from tests.browser.tours.play import screens
from tests.browser.tours.records import record_screens
from tests.browser.tours.rooms import room_screens
from tests.browser.tours.tournaments import tournament_screens
from tests.support.server import Server

TOURS = {
    "play": screens,
    "guests": guest_screens,
    "records": record_screens,
    "tournaments": tournament_screens,
    "conduct": conduct_screens,
    "rooms": room_screens,
    "alone": alone_screens,
}
# A tour that shows fewer has stopped short.
LEAST_SCREENS = {
    "play": 38,
    "guests": 8,
    "records": 17,
    "tournaments": 12,
    "conduct": 12,
    "rooms": 11,
    "alone": 9,
}
LOCALES = {"cs": "cs-CZ", "en": "en-GB"}


def photograph(folder, tours, devices, language, engine):
    start, visits_in = ENGINES[engine]
    with tempfile.TemporaryDirectory() as data, Server(data) as server, start() as browser:
        for tour, device in product(tours, devices):
            visits = visits_in(browser, locale=LOCALES[language])
            for name, player in TOURS[tour](partial(visits, device=device), server.url):
                for theme in ("dark", "light"):
                    player.use_theme(theme)
                    whole = not player.page.get_by_role("dialog").count()
                    path = folder / f"{device}-{language}-{theme}-{name}.png"
                    player.page.screenshot(path=path, full_page=whole)
            assert visits.close() == []


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("folder", type=Path)
    parser.add_argument("--tour", nargs="+", choices=TOURS)
    parser.add_argument("--device", nargs="+", choices=DEVICES, default=DEVICES)
    parser.add_argument("--language", choices=LOCALES, default="cs")
    parser.add_argument("--engine", choices=("chromium", "webkit"), default="chromium")
    asked = parser.parse_args()
    # The other tours find their way by Czech words.
    possible = TOURS if asked.language == "cs" else ("records", "tournaments")
    photograph(asked.folder, asked.tour or possible, asked.device, asked.language, asked.engine)


if __name__ == "__main__":
    main()
