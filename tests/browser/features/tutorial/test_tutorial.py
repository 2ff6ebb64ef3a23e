"""The guided deal."""

from playwright.sync_api import expect

from tests.browser.support.learner import follow_the_tutorial


def test_the_tutorial_leads_from_a_draw_to_going_out_with_no_account_and_no_clock(visit, site):
    player = visit(site.url, device="phone")
    player.press("Hrajete poprvé? Naučíme vás to")
    expect(player.page.get_by_role("timer")).to_have_count(0)
    follow_the_tutorial(player)
    assert player.sockets == []
