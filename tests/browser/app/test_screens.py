"""What must hold on every screen of the tours."""

from functools import partial

import pytest

from tests.browser.gallery import TOURS
from tests.browser.support.axe import AXE, FINDINGS


@pytest.mark.parametrize("device", ["phone", "desktop"])
@pytest.mark.parametrize(("tour", "least"), [("play", 31), ("records", 17), ("tournaments", 12)])
def test_no_screen_has_a_finding_in_light_or_dark(visit, site, device, tour, least):
    findings = {}
    with_axe = partial(visit, device=device, before=AXE.read_text(encoding="utf-8"))
    for name, player in TOURS[tour](with_axe, site.url):
        assert player.page.evaluate("document.documentElement.scrollWidth <= innerWidth"), name
        for theme in ("dark", "light"):
            player.use_theme(theme)
            findings[name, theme] = player.page.evaluate(FINDINGS)
    assert len(findings) >= 2 * least
    assert {screen: found for screen, found in findings.items() if found} == {}
