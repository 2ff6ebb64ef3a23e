"""A table with chosen cards, for tests that no random deal would serve.

It stands at the far end of the page's socket, and judges moves by the server's own rules.
"""

import json
import re
import time

from zolik.protocol.judge import judge
from zolik.protocol.log import MovesReply
from zolik.protocol.views import View
from zolik.service.tables.policy import POLICIES

NAMES = ("Jana", "Petr", "Věra", "Honza")
PLAYER = {"id": "Jana", "name": "Jana", "kind": "human", "rating": 1500, "rated_matches": 0}
TOKENS = {"email": "jana@example.org", "access": "a", "refresh": "r", "expiresAt": 2**50}

_QUIET_DAY = {"day": "2027-01-31", "ends_at": 2**50, "players": 0, "streak": 0, "spread": []}
_ANSWERS = {
    "get_daily": {"daily": _QUIET_DAY | {"standings": [], "you": None, "go": None, "expert": None}},
    "get_review": {"review": {"players": [], "mistakes": []}, "deals": 1},
}

# What the end of the first deal adds to a view.
ENDED = {"deal": 2, "scores": [[7, 0]], "last_hands": [["5H", "2C"], []]}
FULL_HAND = "AH 2H 5H TH JH 3S 8S TS QS 4D TD KD 6C TC JK JK"
CROWD = (
    "AS 2S 3S 4S 5S 6S 7S 8S 9S TS JS QS KS AS",
    *(f"{rank}H {rank}D {rank}C" for rank in "23456789TJQK"),
    *("4D JK 6D", "9C TC JK QC", "AH AD JK"),
)


def now():
    return int(time.time() * 1000)


def position(hand, melds=(), *, seats=2, **changes):
    """Seat 0 holds `hand`, is open and has drawn. Cards are written as "5H 6H JK"."""
    return {
        "hands": [hand.split()] + [["5C", "9S", "AD"]] * (seats - 1),
        "stock": ["9C", "2D", "3D"],
        "discards": ["4D"],
        "melds": [{"owner": 1, "cards": meld.split()} for meld in melds],
        "opened": [True] * seats,
        "turns": 6,
        "turn": 0,
        "step": "play",
        "just_opened": False,
        "remakes": 0,
    } | changes


def stand_at_socket(page, accept):
    """The page is signed in, and each socket that it opens goes to `accept`."""
    page.add_init_script(f"localStorage['zolik.tokens'] ??= '{json.dumps(TOKENS)}'")
    renewed = {"AuthenticationResult": {"AccessToken": "a", "ExpiresIn": 3600}}
    page.route("**/auth", lambda route: route.fulfill(json=renewed))
    page.route_web_socket(re.compile(r"/ws\b"), accept)


class ScriptedTable:
    def __init__(self, position, rules=None, **shown):
        self.version = 0
        self.moves, self.recent, self.requests = [], [], []
        self.drawn = {}  # By move: what the clock or the computer drew for seat 0.
        self.socket = self.held = self.penalties = None
        self.seated, self.replies, self.refusals = True, {}, {}
        self.set(position, rules, **shown)

    def serve(self, page):
        stand_at_socket(page, self._accept)

    def set(self, position, rules=None, **shown):
        """`shown` overrides fields of the view; its `each`, those of the players by seat."""
        self.position, self.rules, self.shown = position, rules or {}, shown
        self.version += 1
        if self.socket:
            self.socket.send(json.dumps({"type": "table", "view": self.view()}))

    def view(self):
        at, shown = self.position, dict(self.shown)
        same = ("turns", "turn", "step", "just_opened", "remakes", "discards", "melds")
        players = [
            {"id": name, "name": name, "kind": "human", "level": None, "cards": len(hand)}
            | {"opened": opened, "total": 0, "timeouts": 0, "left": False, "place": None}
            | {"lent": False}
            for name, hand, opened in zip(NAMES, at["hands"], at["opened"], strict=False)
        ]
        for seat, changes in enumerate(shown.pop("each", ())):
            players[seat] |= changes
        view = (
            {"table": "scripted", "version": self.version, "status": "playing", "seat": 0}
            | {"kind": "private", "rated": False, "rules": self.rules, "players": players}
            | {"hand": at["hands"][0], "stock": len(at["stock"]), "deal": 1, "dealer": 1}
            | {"lifted": False, "deadline": None, "now": now(), "scores": []}
            | {"last_hands": None, "last_melds": None, "ending": None, "recent": self.recent}
            | {"commitment": "", "secret": None, "rematch": []}
            | {name: at[name] for name in same}
            | shown
        )
        view = {"allows": POLICIES[view["kind"]].allows} | view
        return View.model_validate(view).model_dump(mode="json")

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(lambda text: self._hear(json.loads(text)))

    def _hear(self, request):
        self.requests.append(request)
        if self.held is not None and request["action"] == "move":
            self.held[request["id"]] = request
        else:
            self.socket.send(json.dumps(self._answer(request)))

    def hold(self):
        """Moves get no answer until `release`."""
        self.held = {}

    def release(self):
        held, self.held = self.held, None
        for request in held.values():
            self._hear(request)

    def asked(self, action):
        return [request for request in self.requests if request["action"] == action]

    def play(self, *moves, timeout=False, stand_in=None):
        """The seats to move make these moves, and the page hears of them in one view."""
        for move in moves:
            assert self._play(move, timeout, stand_in)["ok"], move
        self.socket.send(json.dumps({"type": "table", "view": self.view()}))

    def _play(self, move, timeout=False, stand_in=None):
        seat = self.position["turn"]
        case = {"position": self.position, "seat": seat, "rules": self.rules, "move": move}
        verdict = judge(json.dumps(case).encode())
        if verdict["ok"]:
            entry = {"n": len(self.recent) + 1, "deal": self.shown.get("deal", 1), "seat": seat}
            pile = self.position["stock" if "from" in move else "discards"]
            taken = pile[-1] if move["type"] == "take" else None
            entry |= {"move": move, "timeout": timeout, "card": taken, "stand_in": stand_in}
            self.recent.append(entry)
            if seat == 0 and move["type"] == "draw" and (timeout or stand_in):
                self.drawn[entry["n"]] = self.position["stock"][0]
            self.position = json.loads(json.dumps(verdict["position"]))  # Tuples to lists.
            self.penalties = verdict["penalties"]
            self.version += 1
        return verdict

    def _answer(self, request):
        action, error = request["action"], {"type": "error", "id": request["id"], "message": ""}
        if action in self.refusals:
            return error | self.refusals[action]
        if action in ("move", "lift_discard") and request["version"] != self.version:
            return error | {"code": "stale_version", "view": self.view()}
        if action == "get_moves":
            moves = [
                entry | {"drawn": self.drawn.get(entry["n"])}
                for entry in self.recent
                if entry["deal"] == request["deal"]
            ]
            reply = MovesReply(id=request["id"], moves=moves, next=None)
            return reply.model_dump(mode="json")
        if action == "lift_discard":
            self.version += 1
        if action == "move":
            verdict = self._play(request["move"])
            if not verdict["ok"]:
                return verdict | error | {"code": verdict["error"]}
            self.moves.append(request["move"])
        view = self.view()
        reply = {"type": "ok", "id": request["id"], "now": view["now"], "player": PLAYER}
        reply |= {"view": view if self.seated else None, "waiting": None, "last_table": None}
        nothing = {name: [] for name in ("queues", "tournaments", "yours", "rooms", "matches")}
        return reply | nothing | {"next": None} | _ANSWERS.get(action, {}) | self.replies


def hint(move, code, cards="", others=""):
    """The fields of a reply to `get_hint`, with one fact."""
    return {
        "move": move,
        "facts": [{"code": code, "cards": cards.split(), "others": others.split()}],
    }


def places(*order, **changes):
    """What a finished match adds to a view."""
    each = [{"place": place} for place in order]
    return {"status": "finished", "ending": "deals", "each": each} | changes


def lobby(**replies):
    """A player with no table, each of whose replies holds these fields."""
    script = ScriptedTable(position("2C"))
    script.seated, script.replies = False, replies
    return script
