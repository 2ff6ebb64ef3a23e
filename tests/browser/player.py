"""A person at a browser. They act only through the page, in Czech.

To decide on a move they read the views that the page's socket receives, and nothing else.
"""

import json
import re

from playwright.sync_api import expect

from tests.support.strategy import choose
from tests.support.wire import PASSWORD, new_email
from zolik.rules.house_rules import Rules
from zolik.rules.melds import extended, swapped

PHONE_HOST = "zolik.test"
# Chromium logs these itself, whatever the page does about them.
REFUSED_REQUEST = r"Failed to load resource: .* status of 400"
SERVER_DOWN = r"WebSocket connection to .* failed|net::ERR_(CONNECTION_|EMPTY_RESPONSE)"

_SETTLED = """(version) => {
    const table = document.querySelector('.table[aria-busy=false]');
    if (table) return Number(table.dataset.version) >= version && table.dataset.version;
    return document.querySelector('.places') && 'over';
}"""


class BrowserPlayer:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.email = new_email()
        self.views = {}  # By version, of the table that was heard of last.
        self.sent = []
        self.sockets = []
        self.tolerated = []
        self._errors = []
        page.on("websocket", self._listen)
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    def _listen(self, socket):
        self.sockets.append(socket)
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
        socket.on("framereceived", self._hear)

    def _hear(self, text):
        if view := json.loads(text).get("view"):
            if any(known["table"] != view["table"] for known in self.views.values()):
                self.views.clear()
            self.views[view["version"]] = view

    def unexpected_errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self.tolerated)]

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        target.tap() if self.touch else target.click()

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def submit_sign_up(self):
        self.press("Ještě nemám účet")
        self.fill("E-mail", self.email)
        self.fill("Heslo", PASSWORD)
        self.press("Založit účet")

    def sign_up(self, name=None):
        self.submit_sign_up()
        if name:
            self.fill("Jméno", name)
        self.press("Uložit jméno" if name else "Teď ne")
        return self

    def sign_in(self, password=PASSWORD):
        self.fill("E-mail", self.email)
        self.fill("Heslo", password)
        self.press("Přihlásit se")

    def practise(self, seats=2):
        offer = self.page.get_by_role("region", name="Cvičná partie")
        self.press(offer.get_by_role("radio", name=str(seats)))
        self.press("Hrát proti počítači")
        return self.view()

    @property
    def hand(self):
        return self.page.locator(".hand > button")

    @property
    def stock(self):
        return self.page.locator(".stock")

    def meld(self, index):
        return self.page.locator(".melds > button").nth(index)

    def cards_in(self, place):
        return place.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")

    def view(self, at_least=0):
        """The view on the screen, once no move is under way."""
        shown = self.page.wait_for_function(_SETTLED, arg=at_least).json_value()
        return self.views[max(self.views) if shown == "over" else int(shown)]

    def select(self, cards):
        """Leave exactly these cards selected."""
        wanted = list(cards)
        held = self.hand.evaluate_all(
            "all => all.map(b => [b.firstChild.dataset.card, b.ariaPressed === 'true'])"
        )
        for place, (card, pressed) in enumerate(held):
            if (card in wanted) != pressed:
                self.press(self.hand.nth(place))
            if card in wanted:
                wanted.remove(card)
        assert wanted == [], f"the hand on the screen lacks {wanted}"

    def stage(self, play, rules):
        cards = play.get("cards") or [play["card"]]
        self.select(cards)
        if play["type"] == "meld":
            self.press("Vyložit")
            result = cards
        else:
            meld = tuple(self.cards_in(self.meld(play["meld"])))
            self.press(self.meld(play["meld"]))
            if play["type"] == "swap":
                result = swapped(meld, play["card"], Rules(**rules))
            else:
                result = extended(meld, tuple(cards), play.get("end"))
        if offers := self.page.locator(".placement").all():
            self.press(next(offer for offer in offers if self.cards_in(offer) == list(result)))

    def make(self, move, rules):
        if move["type"] == "draw":
            self.press(self.stock)
        elif move["type"] == "discard":
            self.select([move["card"]])
            self.press("Odhodit")
        else:
            if move["type"] == "take":
                self.press(self.page.locator(".discards"))
                expect(self.button("Vrátit")).to_be_enabled()
            for play in move["plays"]:
                self.stage(play, rules)
            self.press("Potvrdit")

    def close_any_result(self):
        if self.page.locator("dialog .deal-result").count():
            self.press("Pokračovat")

    def play_up_to(self, step):
        """At a practice table, where it is always this player's turn."""
        view = play_until(lambda view: view["step"] == step, self)
        self.close_any_result()
        return view

    def move(self, at_least=0):
        """Make the move that the computer would, and return the view after it."""
        view = self.view(at_least)
        self.close_any_result()
        self.make(choose(view), view["rules"])
        after = self.view(view["version"] + 1)
        assert after["recent"][-1:] != view["recent"][-1:], "the move was not played"
        return after


def play_until(done, *players):
    """The players take their turns by clicks until the view is as wanted."""
    by_seat = {player.view()["seat"]: player for player in players}
    view = players[0].view()
    while not done(view):
        view = by_seat[view["turn"]].move(at_least=view["version"])
    return view
