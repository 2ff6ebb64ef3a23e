"""Replays and the proof of a fair deal."""

from playwright.sync_api import expect

from tests.browser.support.matches import verified
from tests.browser.tours.records import Records


def test_a_rated_match_changes_the_rating_and_can_be_replayed_checked_and_shared(
    visit, site, person
):
    rival = person()
    jana = visit(site.url, device="phone").sign_up()
    page = jana.page
    rival.ok("join_queue", seats=2)
    jana.press("Najít soupeře")
    view = jana.view()
    expect(page.locator(".table > .bar")).to_contain_text("Hodnocená")
    jana.press("Nabídka")
    commitment = page.locator("dialog .digest:visible").inner_text()
    jana.press("Zavřít")
    rival.hello()
    while view["turns"] < 2:
        if view["turn"] == view["seat"]:
            view = jana.move(view["version"])
        else:
            rival.sync()
            view = jana.view(rival.play()["version"])

    guest = visit(f"{site.url}/match/{view['table']}")
    guest.sees("Záznam tu není")

    jana.resign()
    jana.sees("Partii jste opustili")
    change = rival.sync()["players"][view["seat"]]["rating_change"]
    expect(page.locator(".places .change")).to_have_text(["±0", f"−{-change}"])
    jana.press("Přehrát partii")
    hands = page.locator(".open-hand")
    expect(hands.locator("[data-card]")).to_have_count(31)
    jana.press("Další rozdání")
    assert sorted(jana.cards_in(hands.nth(view["seat"]))) == sorted(view["hand"])
    jana.press("Předchozí tah")
    jana.press("Ověřit míchání")
    jana.sees("Míchání souhlasí.")
    jana.sees("Stejný otisk viděl tento prohlížeč u stolu před prvním tahem.")
    assert verified(jana.download("Stáhnout partii (JSON)"), "--commitment", commitment)[:2] == "OK"

    guest.page.goto("about:blank")
    guest.page.goto(page.get_by_label("Odkaz", exact=True).input_value())
    expect(guest.page.locator(".told")).to_have_text(page.locator(".told").inner_text())

    jana.press("Profil")
    expect(page.locator(".nameplate .rating")).to_have_text(f"{1500 + change}?")
    expect(page.get_by_role("img", name=f"Vývoj hodnocení: nyní {1500 + change}")).to_be_visible()
    expect(page.get_by_role("region", name="Odehrané partie")).to_contain_text(rival.name)
    jana.press("Herna")
    expect(page.locator(".identity .rating")).to_have_text(f"{1500 + change}?")


def test_the_check_names_a_hand_that_the_secret_did_not_deal(visit, site):
    records = Records()
    hands = records.match["deals"][1]["hands"]
    hands[0], hands[2] = hands[2], hands[0]
    player = visit(f"{site.url}/match/{records.match['table']}", script=records)
    player.press("Ověřit míchání")
    player.sees("Míchání nesouhlasí.")
    expect(player.page.locator(".proof .failed")).to_contain_text("Karty v 2. rozdání")


def test_a_match_of_several_pages_is_replayed_to_its_end_and_verifies(visit, site, person):
    jana = person()
    jana.ok("practice", seats=3, level="easy", rules={"target": 2000, "deals": 12})
    view = jana.play_to_the_end()
    player = visit(f"{site.url}/player/{jana.id}").take_over(jana)
    player.press(player.page.get_by_role("link", name="Cvičná partie"))
    player.page.get_by_role("slider").press("End")
    assert len([request for request in player.sent if request["action"] == "get_match"]) > 1
    hands = [player.cards_in(hand) for hand in player.page.locator(".open-hand").all()]
    assert [sorted(hand) for hand in hands] == [sorted(hand) for hand in view["last_hands"]]
    player.press("Ověřit míchání")
    player.sees("Míchání souhlasí.")
    saved = player.download("Stáhnout partii (JSON)")
    assert f"deals: 12, moves: {view['recent'][-1]['n']}" in verified(saved)
