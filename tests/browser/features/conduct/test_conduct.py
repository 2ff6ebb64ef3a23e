"""Reporting and blocking with an unsteady finger."""

from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.support.world import World


def test_a_draft_outlives_the_match_and_a_double_tap_does_one_thing(visit, site, sqlite_store):
    jana, petr = World(sqlite_store).rated()
    jana.ok("set_name", name="Jana")
    player = visit(f"{site.url}/play", script=(remote := Remote(jana)), device="phone")
    for button in ("Nabídka", "Nahlásit nebo zablokovat", "Nahlásit provozovateli"):
        player.press(button)
    player.page.get_by_label("Podvádí").check()
    petr.ok("resign", table=petr.table)
    player.sees("Vyhráváte")
    for button in ("Nahlásit nebo zablokovat", "Nahlásit provozovateli"):
        player.press(button)
    expect(player.page.get_by_label("Podvádí")).to_be_checked()

    # Whatever the first tap brings under the finger takes no tap yet.
    player.page.evaluate("""() => {
        window.deaf = [];
        new MutationObserver(() => {
            const button = document.querySelector('.blocking [type=submit]');
            if (button && deaf.at(-1)?.[0] !== button.textContent) {
                deaf.push([button.textContent, getComputedStyle(button).pointerEvents === 'none']);
            }
        }).observe(document.body, {subtree: true, childList: true, characterData: true});
    }""")
    player.press("Odeslat hlášení")
    player.press("Zablokovat")
    player.sees("Tohoto hráče blokujete.")
    assert player.page.evaluate("deaf") == [["Zablokovat", True], ["Odblokovat", True]]
    assert [remote.count(action) for action in ("report", "block", "unblock")] == [1, 1, 0]
