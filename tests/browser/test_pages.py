"""The pages around the table, and the way between them."""

import json
import struct

from playwright.sync_api import expect

from benchmarks.browser import first_load
from tests.browser.conftest import CONTACT
from tests.support.wire import http


def test_the_first_load_is_at_most_100_kb_compressed(browser, site):
    sizes = first_load(browser, site.url)
    assert {"html", "js", "css"} <= {name.rsplit(".", 1)[-1] for name in sizes}
    assert sum(sizes.values()) <= 100_000


def test_the_front_page_says_what_this_is_and_has_one_main_button(visit, site):
    player = visit(site.url, device="phone")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Žolíky online a zdarma")
    expect(player.page.locator(".primary")).to_have_text(["Hrát"])
    expect(player.button("Hrát")).to_be_in_viewport(ratio=1)


def test_the_rules_are_illustrated_and_state_the_points_that_players_dispute(visit, site):
    player = visit(f"{site.url}/rules")
    run = "piková čtyřka, žolík jako piková pětka, piková šestka"
    expect(player.page.get_by_role("img", name=run)).to_be_visible()
    for point in (
        "v prvním tahu jen odhodí",
        "Místa u stolu se losují",
        "Nejdelší má 14 karet",
        "kteroukoli barvu, která v ní chybí",
        "(i při prvním vyložení), přiložením, nebo výměnou",
        "končí každý tah, i ten poslední",
        "smíte vykládat další nové kombinace",
        "Eso se počítá za 10 i před dvojkou",
        "To se stane nejvýš dvakrát",
        "má 10 sekund navíc",
        "zvednete odhozenou kartu",
        "piky, srdce, káry, kříže",
        "dorazil na server včas",
        "potřetí za sebou",
        "vylosované před prvním tahem",
        "partie s vylosovanými soupeři z fronty",
    ):
        expect(player.page.get_by_role("article")).to_contain_text(point)


def test_the_faq_and_the_privacy_page_with_its_contact(visit, site):
    player = visit(f"{site.url}/faq")
    topics = ["vyložit", "odhozenou kartu", "hodnotu má", "vyměním", "končí", "Poradí"]
    topics += ["spojení", "hodnocení", "poctivě", "turnaj", "účet", "data", "boti", "omezení"]
    expect(player.page.get_by_role("heading", level=3)).to_contain_text(topics)
    player.press("Účet a boti")
    expect(player.page.get_by_role("heading", name="K čemu potřebuji účet?")).to_be_in_viewport()
    player.press("Soukromí")
    expect(player.button(CONTACT)).to_have_attribute("href", f"mailto:{CONTACT}")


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
