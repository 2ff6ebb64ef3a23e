"""Which language the site speaks."""

import re

from playwright.sync_api import expect

FAILED_FETCH = "net::ERR_FAILED"
# Every text that the page ever holds, however briefly.
RECORD_TEXTS = """
window.texts = new Set();
new MutationObserver(() => texts.add(document.querySelector('#app')?.innerText ?? ''))
    .observe(document, {childList: true, characterData: true, subtree: true});
"""


def messages_of(language):
    return re.compile(rf"/assets/{language}-[\w-]+\.js$")


def languages_fetched(player):
    names = player.page.evaluate("performance.getEntriesByType('resource').map(one => one.name)")
    return {one for one in ("cs", "en") if any(map(messages_of(one).search, names))}


def test_the_language_follows_the_browser_until_the_player_chooses(visit, site):
    player = visit(site.url, locale="en-GB")
    expect(player.button("Play")).to_be_visible()
    player.press("Česky")
    player.page.reload()
    expect(player.page.locator("html")).to_have_attribute("lang", "cs")
    player.sign_up().practise()

    player.press("Nabídka")
    player.press("Nastavení")
    player.page.get_by_role("radio", name="English").check()
    player.press("Close")
    expect(player.page.locator(".seats")).to_contain_text(re.compile("Computer"))
    player.press("Rules")
    player.sees("A low ace counts 10 too")


def test_a_language_is_fetched_only_once_it_is_chosen_and_no_key_ever_shows(visit, site):
    player = visit(site.url, locale="en-GB", before=RECORD_TEXTS)
    player.press(player.page.locator("footer [href='/en/faq']"))
    expect(player.page.locator(".faq")).to_be_visible()
    assert languages_fetched(player) == {"en"}
    assert not any("Pravidla" in text for text in player.page.evaluate("[...texts]"))

    player.press("Česky")
    player.sees("Jakou hodnotu má žolík?")
    assert languages_fetched(player) == {"cs", "en"}
    texts = player.page.evaluate("[...texts]")
    assert len(texts) > 2
    assert re.findall(r"\b(?:site|front|faq|topic)\.[a-z]\w+", " ".join(texts)) == []


def test_a_language_that_cannot_be_fetched_is_reported_and_comes_after_a_reload(visit, site):
    player = visit(site.url)
    player.tolerated.append(FAILED_FETCH)
    player.page.route(messages_of("en"), lambda route: route.abort())
    player.press("Nastavení")
    player.page.get_by_role("radio", name="English").click()
    player.sees("Jazyk se nepodařilo přepnout.")
    expect(player.page.get_by_role("radio", name="Česky")).to_be_checked()
    player.press("Zavřít")
    player.sees("Jazyk se nepodařilo přepnout.")

    player.page.reload()
    player.sees("The page could not be loaded.")
    player.page.unroute(messages_of("en"))
    player.press("Načíst znovu / Load again")
    expect(player.button("Play")).to_be_visible()


def test_on_a_phone_the_report_of_a_failed_language_comes_into_sight(visit, site):
    at_table = visit(site.url, device="phone").sign_up()
    at_table.practise()
    at_table.press("Nabídka")
    at_table.press("Nastavení")
    at_front = visit(site.url, device="phone")
    for player, role in ((at_table, "radio"), (at_front, "link")):
        player.tolerated.append(FAILED_FETCH)
        player.page.route(messages_of("en"), lambda route: route.abort())
        player.page.get_by_role(role, name="English").click()
        expect(player.page.get_by_text("Jazyk se nepodařilo přepnout.")).to_be_in_viewport(ratio=1)


def test_a_page_whose_messages_cannot_be_fetched_offers_a_reload(visit, site):
    player = visit(site.url)
    player.tolerated.append(FAILED_FETCH)
    player.page.route(messages_of("cs-guide"), lambda route: route.abort())
    player.press("Časté otázky")
    player.sees("Stránku se nepodařilo načíst")
