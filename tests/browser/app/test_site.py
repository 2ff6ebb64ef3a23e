"""The site as a whole: its size, its addresses and its manifest."""

import json
import struct

from playwright.sync_api import expect

from benchmarks.browser import SOCKET, reach
from tests.support.wire import http


def test_a_playable_hand_is_one_tap_and_at_most_85_kb_from_the_front_page(browser, site):
    way = reach(browser, site.url)
    assert (way.taps, way.keys) == (1, 0)
    assert {"html", "js", "css", "json"} <= {name.rsplit(".", 1)[-1] for name in way.sizes}
    assert way.sizes[SOCKET] > 0
    assert sum(way.sizes.values()) <= 85_000, way.sizes


def test_addresses_are_real_and_the_back_button_works(visit, site):
    player = visit(site.url).sign_up()
    page = player.page
    expect(page).to_have_url(f"{site.url}/play")
    table = player.practise()["table"]
    expect(page).to_have_url(f"{site.url}/table/{table}")

    page.go_back()
    player.sees("Máte rozehranou partii.")
    player.press("Pravidla")
    expect(page).to_have_url(f"{site.url}/rules")
    assert len(player.sockets) == 1
    page.reload()
    player.press("Zpět ke stolu")
    expect(player.hand.first).to_be_visible()
    page.go_back()
    player.sees("Jak se hrají žolíky")
    page.go_forward()
    player.resign()

    page.goto(f"{site.url}/table/{table}")
    player.sees("Partii jste opustili")
    page.goto(site.url)
    player.sees("Hrajete jako")
    page.goto(f"{site.url}/table/0000")
    player.sees("U tohoto stolu nemáte místo")


def test_the_site_can_be_installed_on_a_home_screen(visit, site):
    page = visit(site.url, device="phone").page
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = json.loads(found["data"])
    assert (manifest["name"], manifest["display"]) == ("Žolík", "standalone")
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        width, height = struct.unpack(">II", http(site.url + icon["src"])[2][16:24])
        assert f"{width}x{height}" == icon["sizes"]
