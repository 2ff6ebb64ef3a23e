"""The pages that come as HTML: with no script, and as the app takes them over."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.support.axe import AXE, FINDINGS

APP = re.compile(r"/assets/index-[\w-]+\.js$")
GOOGLE = "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"
ELEMENTS = "[...document.querySelectorAll('#app *')]"
AS_DRAWN = f"{ELEMENTS}.map(one => JSON.stringify([one.textContent, one.getBoundingClientRect()]))"


def open_ahead_of_the_app(player, url):
    """Gives the function that lets the app's script arrive."""
    page, held = player.page, []
    page.route(APP, lambda route: held.append(route))
    page.goto(url, wait_until="commit")
    page.wait_for_function(
        """() => document.readyState !== 'loading'
            && [...document.querySelectorAll('[rel=stylesheet]')].every(link => link.sheet)"""
    )
    player.until(lambda: held)

    def let_it_come():
        held.pop().continue_()
        expect(page.locator("html[data-served]")).to_have_count(0)

    return let_it_come


def test_with_no_script_the_pages_can_be_read_and_lead_to_each_other(browser, site):
    with browser.new_context(java_script_enabled=False, color_scheme="dark") as context:
        page = context.new_page()
        page.goto(site.url)
        expect(page.get_by_role("button")).to_have_count(0)
        expect(page.locator("html")).to_have_css("color-scheme", "dark")
        page.get_by_role("link", name="Pravidla").click()
        page.locator(".contents a").last.click()
        expect(page.locator("#controls h2")).to_be_in_viewport()
        page.get_by_role("link", name="English").click()
        expect(page).to_have_url(f"{site.url}/en/rules")
        page.get_by_role("link", name="FAQ").click()
        expect(page.get_by_role("article")).to_contain_text("A guest lives in this browser only")
        page.goto(f"{site.url}/practice")
        assert "Ke hře je potřeba JavaScript." in page.locator("body").inner_text()


@pytest.mark.parametrize(
    ("address", "device"),
    [("/", "phone"), ("/en/", "desktop"), ("/rules#score", "phone"), ("/en/faq", "desktop")],
)
def test_the_app_takes_over_and_nothing_moves_or_is_fetched_twice(visit, site, address, device):
    player = visit("about:blank", device=device)
    page, asked = player.page, []
    page.on("request", lambda request: asked.append(request.url))
    let_the_app_come = open_ahead_of_the_app(player, site.url + address)
    if "#" in address:
        expect(page.locator("#score h2")).to_be_in_viewport()
    page.evaluate(f"() => {{ scrollBy(0, 60); window.served = {ELEMENTS}; }}")
    before = page.evaluate(AS_DRAWN)
    assert len(before) > 50
    let_the_app_come()
    assert page.evaluate(AS_DRAWN) == before
    assert page.evaluate("served.every(one => one.isConnected)")
    assert len(asked) == len(set(asked))
    expect(page).to_have_url(site.url + address)


def test_a_tap_on_a_button_before_the_app_has_come_is_not_lost(visit, site):
    player = visit("about:blank", device="phone")
    let_the_app_come = open_ahead_of_the_app(player, site.url)
    player.page.get_by_role("button", name="Nastavení").tap()
    let_the_app_come()
    expect(player.page.get_by_role("dialog")).to_be_visible()


def test_a_player_never_sees_the_front_page(visit, site):
    guest, member = visit(f"{site.url}/practice"), visit(site.url).sign_up()
    guest.view()
    for player, then in ((guest, ".hand"), (member, ".tabs")):
        let_the_app_come = open_ahead_of_the_app(player, site.url)
        assert player.page.locator(".hero").count() == 1
        assert player.page.locator("body").inner_text().strip() == ""
        let_the_app_come()
        expect(player.page.locator(then)).to_be_visible()


def test_the_rules_stay_readable_if_their_code_never_comes(visit, site):
    player = visit("about:blank")
    player.tolerated.append("net::ERR_FAILED")
    player.page.route(re.compile(r"/assets/Rules-[\w-]+\.js$"), lambda route: route.abort())
    player.page.goto(f"{site.url}/rules", wait_until="networkidle")
    player.sees("Eso se počítá za 10")
    player.press("Časté otázky")
    player.sees("Jakou hodnotu má žolík?")


def test_the_address_names_the_language_and_a_tab_goes_on_in_it(visit, site):
    player = visit(f"{site.url}/en/rules")
    player.press("Privacy")
    player.page.reload()
    player.sees("we store nothing about you")
    player.press("FAQ")
    expect(player.page).to_have_url(f"{site.url}/en/faq")
    player.press("Česky")
    expect(player.page).to_have_url(f"{site.url}/faq")
    player.sees("Můžu hrát bez registrace?")


def test_an_english_browser_is_shown_no_czech_but_a_crawler_is(visit, site):
    player = visit("about:blank", locale="en-GB")
    let_the_app_come = open_ahead_of_the_app(player, f"{site.url}/rules")
    assert player.page.locator("body").inner_text().strip() == ""
    let_the_app_come()
    player.sees("A low ace counts 10 too")
    expect(player.page).to_have_url(f"{site.url}/en/rules")

    page = visit(f"{site.url}/rules", locale="en-US", user_agent=GOOGLE).page
    expect(page.get_by_role("heading", level=1)).to_have_text("Jak se hrají žolíky")
    expect(page.locator("[rel=canonical]")).to_have_attribute("href", f"{site.url}/rules")


def test_an_unknown_address_leads_on_to_the_front_page(visit, site):
    player = visit("about:blank", device="phone")
    player.tolerated.append("status of 404")
    assert player.page.goto(f"{site.url}/pravidla").status == 404
    expect(player.page.locator("html[data-served]")).to_have_count(0)
    player.page.evaluate(AXE.read_text("utf-8"))
    assert player.page.evaluate(FINDINGS) == []
    player.press("Na úvodní stránku")
    expect(player.button("Hrát")).to_be_visible()
