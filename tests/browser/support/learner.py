"""The tutorial, followed by its own words and nothing else."""

import re

from playwright.sync_api import expect

_SUITS = {"♠": "S", "♥": "H", "♦": "D", "♣": "C"}
_MOST_STEPS = 60
_STEP = """() => {
    if (document.querySelector('.result')) return 'over';
    return document.querySelector('.table[data-settled=true] .prompt')?.textContent;
}"""


def cards_named(text):
    found = re.findall(r"(10|[2-9JQKA])([♠♥♦♣])|žolík", text)
    return [rank.replace("10", "T") + _SUITS[suit] if rank else "JK" for rank, suit in found]


def step_of(player):
    """What the learner is told to do, once the opponent has moved; None at the end."""
    step = player.page.wait_for_function(_STEP).json_value()
    return None if step == "over" else step.replace("\xa0", " ")


def obey(player, step):
    button = re.fullmatch(r"Stiskněte (\w+)\.", step)
    expect(player.page.locator(".actions .ready")).to_have_text([button[1]] if button else [])
    if button:
        expect(player.button(button[1])).to_be_enabled()
        player.press(button[1])
    elif "na červený balíček" in step:
        player.draw()
    elif "na odhozenou" in step:
        player.lift()
    elif "na kombinaci" in step:
        first = cards_named(step)[0]
        player.press(player.page.locator(f".melds > button:has([data-card='{first}'])"))
    else:
        cards = cards_named(step)
        assert cards, step
        for card in cards:
            player.press(player.card(card))
    expect(player.page.locator(".prompt", has_text=step)).to_have_count(0)


def follow_the_tutorial(player, until=None):
    """To the end, or to the lesson that has the words `until`. Gives the lessons that it obeyed."""
    read = []
    while step := step_of(player):
        lesson = player.page.locator(".lesson").inner_text().replace("\xa0", " ")
        if until and until in lesson:
            return read
        read.append(f"{lesson} {step}")
        assert len(read) < _MOST_STEPS, read
        obey(player, step)
    assert until is None, read
    player.sees("Zavíráte!")
    return read
