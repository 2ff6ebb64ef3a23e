"""The site as a whole: its size, its addresses and its manifest."""

import json
import struct

from playwright.sync_api import expect

from benchmarks.browser import first_load
from tests.support.wire import http


def test_the_first_load_is_at_most_100_kb_compressed(browser, site):
    sizes = first_load(browser, site.url)
    assert {"html", "js", "css"} <= {name.rsplit(".", 1)[-1] for name in sizes}
    assert sum(sizes.values()) <= 100_000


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
