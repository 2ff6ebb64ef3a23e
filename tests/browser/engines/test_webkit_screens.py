"""What must hold on every screen of the tours in WebKit, at a phone's size."""

from functools import partial

import pytest

from tests.browser.gallery import LEAST_SCREENS, TOURS
from tests.browser.support.script import lobby

# A pointer's arrival and its press repaint a control and move the focus. WebKit then lays out
# again what is round it, and has come to another result than the first time.
_MOVED = """() => {
    const root = document.querySelector('dialog[open]') ?? document;
    const controls = [...root.querySelectorAll('a, button, input, select, summary, textarea')];
    const place = control => {
        const {x, y, width, height} = control.getBoundingClientRect();
        return [x, y, width, height];
    };
    const focused = document.activeElement, before = controls.map(place), moved = new Set();
    // A menu closes when the window hears that the focus has left it, and the tour needs it open.
    const keep = event => event.stopPropagation();
    document.addEventListener('focusin', keep);
    for (const touched of controls) {
        touched.style.filter = 'brightness(0.95)';
        touched.focus({preventScroll: true});
        controls.forEach((control, at) => {
            if (place(control).some((now, side) => Math.abs(now - before[at][side]) > 1))
                moved.add(control.outerHTML.slice(0, 100));
        });
        touched.style.filter = '';
    }
    document.activeElement.blur();
    focused.focus({preventScroll: true});
    document.removeEventListener('focusin', keep);
    return [...moved];
}"""

_DIALOG_FAULTS = """() => {
    const dialog = document.querySelector('dialog[open]');
    if (!dialog) return [];
    const {height} = dialog.getBoundingClientRect();
    dialog.style.cssText = 'align-content: start';
    const stretched = height > dialog.getBoundingClientRect().height + 1;
    dialog.style.cssText = '';
    const slides = dialog.scrollWidth > dialog.clientWidth
        && getComputedStyle(dialog).overflowX !== 'hidden';
    return [stretched && 'a stretched dialog', slides && 'a dialog that slides'].filter(Boolean);
}"""


@pytest.fixture(scope="module")
def engine():
    return "webkit"


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_and_no_control_moves_when_one_is_touched(visit, site, tour):
    faults = {}
    for name, player in TOURS[tour](partial(visit, device="phone"), site.url):
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        faults[name] = player.page.evaluate(_MOVED) + player.page.evaluate(_DIALOG_FAULTS)
    assert len(faults) >= LEAST_SCREENS[tour]
    assert {screen: found for screen, found in faults.items() if found} == {}


def test_news_of_the_queues_does_not_move_the_lobbys_buttons(visit, site):
    script = lobby()
    player = visit(site.url, device="phone", script=script)
    player.sees("Teď nikdo nečeká.")
    before = player.button("Najít soupeře").bounding_box()
    script.replies["queues"] = [{"game": "classic", "seats": 2, "waiting": 1}]
    player.sees("čeká 1")
    assert player.button("Najít soupeře").bounding_box() == pytest.approx(before, abs=1)
