"""Two more ways to play than by taps: by dragging, and by keys with a screen reader."""

import re

from playwright.sync_api import expect

from tests.browser.support.player import BrowserPlayer

BARE_FELT = (0.01, 0.97)
_NOUNS = "eso dvojka trojka čtyřka pětka šestka sedmička osmička devítka desítka kluk dáma král"
_RANKS = dict(zip("A23456789TJQK", _NOUNS.split(), strict=True))
_ENDINGS = {"A": "é", "J": "ý", "K": "ý"}
_SUITS = {"S": "pikov", "H": "srdcov", "D": "károv", "C": "křížov"}
_VERBS = {"meld": "Vyložit", "lay_off": "Přiložit", "swap": "Vyměnit žolíka"}

# As a screen reader does: an alert when it appears, a status when it changes, a log's new lines.
_LISTEN = """
window.heard = [];
const said = new WeakMap();
new MutationObserver(() => {
    for (const line of document.querySelectorAll('[role=alert], [role=status], [role=log] > *')) {
        const text = line.textContent.replace(/\\s+/g, ' ').trim();
        const wasThere = said.has(line) || line.role !== 'status';
        if (text && wasThere && said.get(line) !== text) heard.push(text);
        said.set(line, text);
    }
}).observe(document, {subtree: true, childList: true, characterData: true});
"""


def spoken(card):
    if card == "JK":
        return "žolík"
    return f"{_SUITS[card[1]]}{_ENDINGS.get(card[0], 'á')} {_RANKS[card[0]]}"


class DraggingPlayer(BrowserPlayer):
    def draw(self):
        self.drag(self.stock, self.page.locator(".hand"))

    def lift(self):
        self.drag(self.discards, self.page.locator(".hand"))

    def put(self, cards, meld):
        if meld is None:
            self._carry(cards, self.page.locator(".melds"), BARE_FELT)
        else:
            self._carry(cards, self.meld(meld))

    def discard(self, card):
        self._carry([card], self.discards)

    def _carry(self, cards, *target):
        self.select(cards if len(cards) > 1 else [])
        chosen = self.page.locator(".hand > [aria-pressed=true]")
        self.drag((chosen if len(cards) > 1 else self.card(cards[0])).first, *target)


class KeyboardPlayer(BrowserPlayer):
    """Finds every control by its role and name, and reaches it with Tab and the arrows."""

    def __init__(self, page, touch):
        super().__init__(page, touch)
        page.add_init_script(_LISTEN)

    def hears(self, sentence):
        """It was announced since the last sentence that was asked about."""
        took = "text => heard.includes(text) && heard.splice(heard.indexOf(text), 1)"
        self.until(lambda: self.page.evaluate(took, sentence), lambda: self.page.evaluate("heard"))

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        expect(target).to_be_enabled()
        next_key = """goal => {
            const here = document.activeElement;
            const ahead = here.compareDocumentPosition(goal) & Node.DOCUMENT_POSITION_FOLLOWING;
            if (here === goal) return 'Enter';
            const inRow = here.closest('[role=toolbar]')?.contains(goal);
            if (inRow) return ahead ? 'ArrowRight' : 'ArrowLeft';
            return ahead ? 'Tab' : 'Shift+Tab';
        }"""
        for _ in range(50):
            self.page.keyboard.press(key := target.evaluate(next_key))
            if key == "Enter":
                return
        raise AssertionError(f"the keyboard never reached {target}")

    def _among(self, toolbar, **which):
        return self.page.get_by_role("toolbar", name=toolbar).get_by_role("button", **which)

    def meld(self, index):
        return self._among("Vyložené kombinace").nth(index)

    def select(self, cards):
        while (chosen := self._among("Vaše karty", pressed=True)).count():
            self.press(chosen.first)
        for card in cards:
            name = re.compile(rf"^{spoken(card)}(,|$)")
            self.press(self._among("Vaše karty", name=name, pressed=False).first)

    def draw(self):
        self.press(self.page.get_by_role("button", name="Líznout si"))

    def lift(self):
        self.press(self.page.get_by_role("button", name="Vzít odhozenou kartu"))

    def choose(self, kind, result):
        cards = ", ".join(spoken(card) + " jako [^,]+" * (card == "JK") for card in result)
        name = re.compile(rf"^{_VERBS[kind]}: {cards}$")
        self.press(self.page.get_by_role("dialog").get_by_role("button", name=name))
