"""A person at a browser. They act only through the page, in Czech.

To decide on a move they read the views that the page's socket receives, and nothing else.
"""

import json
import re
import time
from urllib.parse import urljoin

from playwright.sync_api import expect

from tests.browser.support.inputs import Mouse
from tests.support.strategy import choose
from tests.support.wire import PASSWORD, new_email
from zolik.rules.house_rules import Rules
from zolik.rules.melds import extended, swapped

PHONE_HOST = "zolik.test"
# Chromium logs these itself, whatever the page does about them.
REFUSED_REQUEST = r"Failed to load resource: .* status of 400"
SERVER_DOWN = r"WebSocket connection to .* failed|net::ERR_(CONNECTION_|EMPTY_RESPONSE)"

_PRESSED = ("button", "link")
_MOST_TAPS = 3
# A tap's click comes a moment after the finger has lifted. If the server's answer has moved the
# target away meanwhile, the click is kept from the page, as Playwright does with a mouse's.
_TAPPING = """{
let touched, top;
addEventListener('touchstart', ({target}) => {
    touched = target.closest('a, button');
    top = touched?.offsetTop;
    window.tap = null;
}, true);
addEventListener('touchmove', () => { touched = null; }, true);
addEventListener('click', event => {
    const isMissed = window.tap === null && touched?.isConnected
        && !touched.contains(event.target) && touched.offsetTop !== top;
    window.tap = isMissed ? 'missed' : 'made';
    if (!isMissed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
}, true);
window.tap = 'made';
}"""
_FETCHED = """(names) => names.every(name =>
    performance.getEntriesByType('resource').some(one => one.name.includes(`/assets/${name}-`)))"""
_SETTLED = """(version) => {
    const table = document.querySelector('.table[data-settled=true]');
    if (table) return Number(table.dataset.version) >= version && table.dataset.version;
    return document.querySelector('.places') && 'over';
}"""


def _point(place, at):
    place.scroll_into_view_if_needed()
    box = place.bounding_box()
    return box["x"] + box["width"] * at[0], box["y"] + box["height"] * at[1]


class BrowserPlayer:
    def __init__(self, page, touch):
        self.page, self.touch = page, touch
        self.mouse, self.keyboard = Mouse(page), page.keyboard
        self.unreported_frames = list  # Gives what Playwright's own events did not.
        self.email = new_email()
        self.views = {}  # By version, of the table that was heard of last.
        self.sent, self.heard = [], []
        self.sockets = []
        self.tolerated = []
        self._errors = []
        page.add_init_script(_TAPPING)
        page.on("websocket", self._listen)
        page.on("pageerror", lambda error: self._errors.append(str(error)))
        page.on("console", lambda line: line.type == "error" and self._errors.append(line.text))

    def _listen(self, socket):
        self.sockets.append(socket)
        socket.on("framesent", lambda text: self.sent.append(json.loads(text)))
        socket.on("framereceived", self._hear)

    def _hear(self, text):
        self.heard.append(json.loads(text))
        if view := self.heard[-1].get("view"):
            if any(known["table"] != view["table"] for known in self.views.values()):
                self.views.clear()
            self.views[view["version"]] = view

    def unexpected_errors(self):
        return [e for e in self._errors if not any(re.search(p, e) for p in self.tolerated)]

    def button(self, name):
        """A button, or a link."""
        button, link = (self.page.get_by_role(role, name=name, exact=True) for role in _PRESSED)
        return button.or_(link)

    def press(self, target):
        target = self.button(target) if isinstance(target, str) else target
        if not self.touch:
            return self.mouse.click(target)
        for _ in range(_MOST_TAPS):
            target.tap()
            if self.page.wait_for_function("() => window.tap").json_value() == "made":
                return None
        raise AssertionError(f"it keeps moving: {target}")

    def fill(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def type(self, label, text):
        """Key by key, over whatever the field holds."""
        field = self.page.get_by_label(label, exact=True)
        self.press(field)
        self.keyboard.press("Control+a")
        self.keyboard.type(text)
        expect(field).to_have_value(text)

    def sees(self, text):
        expect(self.page.get_by_text(text).filter(visible=True).first).to_be_visible()

    def use_theme(self, theme):
        self.page.emulate_media(color_scheme=theme)
        expect(self.page.locator("html")).to_have_attribute("data-theme", theme)

    def submit_sign_up(self, name=None):
        self.fill("Jméno", name or self.email[:12])
        self.fill("E-mail", self.email)
        self.fill("Heslo", PASSWORD)
        self.press("Založit účet")

    def sign_up(self, name=None):
        self.page.goto(urljoin(self.page.url, "/sign-up"))
        self.submit_sign_up(name)
        self.sees("Hrajete jako")
        return self

    def sign_in(self, password=PASSWORD):
        self.fill("E-mail", self.email)
        self.fill("Heslo", password)
        self.press("Přihlásit se")

    def take_over(self, other):
        """From any page that offers it, as a player who was made over the socket."""
        self.email = other.email
        self.press(self.button("Už mám účet").or_(self.button("Přihlásit se")).first)
        self.sign_in()
        return self

    def confirm(self, button):
        """Press a button, and then the one of the same name in the question that it asks."""
        self.press(button)
        dialog = self.page.get_by_role("dialog")
        self.press(dialog.get_by_role("button", name=button.split(":")[0]))

    def download(self, button):
        with self.page.expect_download() as download:
            self.press(button)
        return download.value.path()

    def practise(self, seats=2, ticked=()):
        form = self.change("Cvičná partie")
        for label in ticked:
            form.get_by_label(label).check()
        form.get_by_role("radio", name=str(seats), exact=True).check()
        form.get_by_role("radio", name="Klasická").check()
        self.press("Začít partii")
        return self.view()

    def change(self, offer):
        """Opens the choices of one of the lobby's offers."""
        self.press(f"Změnit: {offer}")
        return self.page.get_by_role("dialog")

    @property
    def hand(self):
        return self.page.locator(".hand > button")

    @property
    def stock(self):
        return self.page.locator(".stock")

    @property
    def discards(self):
        return self.page.locator(".discards")

    def meld(self, index):
        return self.page.locator(".melds > button").nth(index)

    def cards_in(self, place):
        return place.locator("[data-card]").evaluate_all("all => all.map(c => c.dataset.card)")

    def view(self, at_least=0):
        """The view on the screen, once no move is under way."""
        shown = self.page.wait_for_function(_SETTLED, arg=at_least).json_value()
        for text in self.unreported_frames():
            self._hear(text)
        return self.views[max(self.views) if shown == "over" else int(shown)]

    def shows(self, script):
        settled = f".table[data-settled=true][data-version='{script.version}']"
        expect(self.page.locator(settled)).to_be_visible()

    def has_fetched(self, *files):
        return self.page.evaluate(_FETCHED, files)

    def wait_for_files_ahead(self):
        """Before the server goes: a file that fails on its way would need a reload."""
        self.until(lambda: self.has_fetched("cs-results", "cs-lobby", "cs-ui-settings"))

    def until(self, condition, explain=str):
        """A script hears its socket only while the page is being waited on."""
        give_up = time.monotonic() + 60
        while not condition():
            assert time.monotonic() < give_up, f"it never held: {explain()}"
            self.page.wait_for_timeout(20)

    def card(self, card):
        return self.hand.filter(has=self.page.locator(f"[data-card='{card}']"))

    def drag(self, source, target, at=(0.5, 0.5), midway=None):
        """With a finger or the mouse, to a place `at` in the target. `midway` runs above it."""
        (x0, y0), (x1, y1) = _point(source, (0.3, 0.5)), _point(target, at)
        # By a detour, so that even a drop on the next card is a drag.
        way = [(x0, y0), (x0, y0 - 30), ((x0 + x1) / 2, (y0 + y1) / 2), (x1, y1)]
        if self.touch:
            finger = self.page.context.new_cdp_session(self.page)
            for step, (x, y) in enumerate(way):
                touch = {"type": "touchMove" if step else "touchStart"}
                finger.send("Input.dispatchTouchEvent", touch | {"touchPoints": [{"x": x, "y": y}]})
        else:
            self.mouse.move(*way[0])
            self.mouse.down()
            for point in way[1:]:
                self.mouse.move(*point)
        if midway:
            midway()
        if self.touch:
            finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
            finger.detach()
        else:
            self.mouse.up()
        expect(self.page.locator(".carried .card")).to_have_count(0)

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

    def draw(self):
        self.press(self.stock)

    def lift(self):
        self.press(self.discards)

    def put(self, cards, meld):
        """On the meld of that index, or with None as a new one."""
        self.select(cards)
        self.press("Vyložit" if meld is None else self.meld(meld))

    def choose(self, kind, result):
        offers = self.page.locator(".placement").all()
        self.press(next(offer for offer in offers if self.cards_in(offer) == list(result)))

    def discard(self, card):
        self.select([card])
        self.press("Odhodit")

    def stage(self, play, rules):
        result = cards = play.get("cards") or [play["card"]]
        if play["type"] != "meld":
            meld = tuple(self.cards_in(self.meld(play["meld"])))
            if play["type"] == "swap":
                result = swapped(meld, play["card"], Rules(**rules))
            else:
                result = extended(meld, tuple(cards), play.get("end"))
        self.put(cards, play.get("meld"))
        if self.page.get_by_role("dialog", name="Jak karty položit?").count():
            self.choose(play["type"], result)

    def make(self, move, rules):
        if move["type"] == "draw":
            self.draw()
        elif move["type"] == "discard":
            self.discard(move["card"])
            if self.button("Přesto odhodit").count():
                self.press("Přesto odhodit")
        else:
            if move["type"] == "take":
                self.select([])
                self.lift()
                expect(self.button("Vrátit")).to_be_enabled()
            for play in move["plays"]:
                self.stage(play, rules)
            self.press("Potvrdit")

    def resign(self):
        self.press("Nabídka")
        self.press("Vzdát partii")
        self.sees("Opravdu vzdát partii?")
        self.press("Vzdát partii")
        self.sees("Partii jste opustili")

    def close_any_result(self):
        if self.page.get_by_role("dialog", name=re.compile(r"Konec \d+\. rozdání")).count():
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
