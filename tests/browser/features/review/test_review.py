"""The costliest moments of a match, tried again at the table."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.remote import Remote
from tests.simulator.store import MemoryStore
from tests.support.world import SECOND, World, idle_move

SMALLEST = {"width": 320, "height": 560}


def play_idly(player):
    """A deal in which the player never lays."""
    player.ok("practice", seats=2, level="expert", rules={"deals": 1, "opening_points": 0})
    while player.view["status"] == "playing":
        player.play(idle_move(player.view))
        player.world.wait(SECOND)
    return player.ok("get_review", table=player.table, deal=1)["review"]["mistakes"]


@pytest.fixture
def jana():
    jana = World(MemoryStore()).connect()
    jana.ok("set_name", name="Jana")
    jana.mistakes = sorted(play_idly(jana), key=lambda each: -each["cost"])
    return jana


def test_one_tap_shows_three_moments_and_each_is_tried_before_its_answer(visit, site, jana):
    remote = Remote(jana)
    player = visit(
        f"{site.url}/table/{jana.table}", script=remote, device="phone", viewport=SMALLEST
    )
    player.press("Rozbor partie")
    moments = player.page.locator(".moments a").filter(visible=True)
    expect(moments).to_have_count(3)
    player.press(moments.first)
    for at, mistake in enumerate(jana.mistakes[:3]):
        asked = jana.ok("get_moment", table=jana.table, deal=1, n=mistake["n"])
        view = asked["position"]
        player.sees("Zkuste najít lepší.")
        assert sorted(player.cards_in(player.hand)) == sorted(view["hand"])
        expect(player.page.get_by_text("Doporuč")).to_have_count(0)
        player.make(asked["played"], view["rules"])
        player.sees("není lepší než tah z partie")
        if at == 1:
            player.press("Řešení")
        else:
            player.make(mistake["better"], view["rules"])
            player.sees("Výborně")
        player.sees("Doporuč")
        assert player.page.locator(".notices").evaluate("n => n.scrollHeight <= n.clientHeight")
        player.press("Hotovo" if at == 2 else "Další")
    expect(moments).to_have_count(3)
    assert (remote.count("get_review"), remote.count("move")) == (1, 0)

    player.press(moments.first)
    player.page.reload()
    player.press("Řešení")
    expect(player.button("Další")).to_be_visible()
    expect(player.page.get_by_text("se ještě načítají")).to_have_count(0)


def test_the_replay_marks_mistakes_and_explains_the_one_that_is_tapped(visit, site, jana):
    player = visit(f"{site.url}/match/{jana.table}", script=Remote(jana), device="phone")
    marks = player.page.locator(".mistake-marks button")
    expect(marks).to_have_count(len(jana.mistakes))
    player.press(marks.last)
    expect(player.page.locator(".mistake-note")).to_contain_text("Doporučujeme")


def test_a_reader_with_no_account_becomes_a_guest_only_by_asking_for_the_review(
    visit, site, person
):
    jana = person()
    jana.ok("practice", seats=2, rules={"deals": 1})
    jana.play_to_the_end()
    reader = visit(f"{site.url}/match/{jana.table}", device="phone")
    reader.press("Rozbor partie")
    reader.sees("Účet nepotřebujete")
    assert not any(request["action"] in ("hello", "get_review") for request in reader.sent)
    reader.press("Spustit rozbor")
    reader.sees("Tahy a štěstí")
    reader.page.goto(f"{site.url}/review/unknown")
    reader.sees("Takový rozbor tu není")
