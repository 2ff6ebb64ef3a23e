"""What must hold on every screen of the tours."""

from functools import partial

import pytest

from tests.browser.gallery import LEAST_SCREENS, TOURS
from tests.browser.support.axe import AXE, FINDINGS
from tests.browser.support.cascade import order_dependent_styles


@pytest.mark.parametrize("device", ["phone", "desktop"])
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_passes_axe_and_looks_the_same_in_any_order_of_styles(
    visit, site, device, tour
):
    findings = {}
    with_axe = partial(visit, device=device, before=AXE.read_text(encoding="utf-8"))
    for name, player in TOURS[tour](with_axe, site.url):
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        assert order_dependent_styles(player.page) == [], name
        for theme in ("dark", "light"):
            player.use_theme(theme)
            findings[name, theme] = player.page.evaluate(FINDINGS)
    assert len(findings) >= 2 * LEAST_SCREENS[tour]
    assert {screen: found for screen, found in findings.items() if found} == {}
