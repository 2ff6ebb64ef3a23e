"""The guided deal."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.learner import cards_named, follow_the_tutorial, step_of


@pytest.fixture
def learner(visit, site):
    return visit(f"{site.url}/tutorial", device="phone")


def test_the_tutorial_needs_no_account_and_no_clock_and_ends_one_tap_from_a_match(visit, site):
    player = visit(site.url, device="phone")
    player.press("Hrajete poprvé? Naučíme vás to")
    player.sees("Tah začíná líznutím")
    expect(player.page.get_by_role("timer")).to_have_count(0)
    read = " ".join(follow_the_tutorial(player))
    assert "čistou postupku" in read
    assert "dvojnásobek" in read
    assert player.sockets == []

    player.press("Hrát proti počítači")
    assert player.view()["kind"] == "practice"


def test_a_learner_may_open_without_the_king_and_take_the_five_first(learner):
    learner.draw()
    learner.put(["TH", "JH", "QH"], None)
    assert cards_named(step_of(learner)) == ["KH"]
    learner.put(["8S", "8D", "8C"], None)
    learner.press("Potvrdit")
    read = follow_the_tutorial(learner, until="Odhozenou kartu smíte vzít")

    learner.lift()
    assert cards_named(step_of(learner)) == ["3D", "4D"]
    read += follow_the_tutorial(learner)
    assert "Zpět" not in " ".join(read)


def test_a_needed_card_comes_back_from_the_discards_even_after_a_reload(learner):
    learner.draw()
    learner.discard("KH")
    learner.sees("tuto kartu budeme ještě potřebovat")
    learner.page.reload()
    assert step_of(learner) == "Stiskněte Zpět."
    learner.press("Zpět")
    expect(learner.card("KH")).to_be_visible()
    assert learner.cards_in(learner.discards) == ["2C"]
    follow_the_tutorial(learner, until="Odhozenou kartu smíte vzít")


def test_a_reload_keeps_the_lesson_and_a_new_start_does_not(learner):
    follow_the_tutorial(learner, until="smíte přikládat")
    step, hand = step_of(learner), learner.cards_in(learner.hand)
    learner.page.reload()
    assert (step_of(learner), learner.cards_in(learner.hand)) == (step, hand)
    expect(learner.page.locator(".meld.staged")).to_have_count(1)

    learner.press("Od začátku")
    learner.sees("Tah začíná líznutím")
    expect(learner.hand).to_have_count(15)
    expect(learner.page.locator(".meld")).to_have_count(0)
