"""The pages that explain the game and the site."""

from playwright.sync_api import expect

from tests.browser.conftest import CONTACT


def test_the_front_page_says_what_this_is_and_has_one_main_button(visit, site):
    player = visit(site.url, device="phone")
    expect(player.page.get_by_role("heading", level=1)).to_have_text("Žolíky online a zdarma")
    expect(player.page.locator(".primary")).to_have_text(["Hrát"])
    for width, height in ((320, 560), (640, 360)):
        player.page.set_viewport_size({"width": width, "height": height})
        for way in ("Hrát", "Přihlásit se"):
            expect(player.button(way)).to_be_in_viewport(ratio=1)
        expect(player.page.get_by_text("jen tento prohlížeč")).to_be_in_viewport(ratio=1)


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
