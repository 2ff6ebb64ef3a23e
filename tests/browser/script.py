"""A table with chosen cards, for tests that no random deal would serve.

It stands at the far end of the page's socket, and judges moves by the server's own rules.
"""

import json
import re
import time

from zolik.protocol.judge import judge
from zolik.protocol.views import View

NAMES = ("Jana", "Petr", "Věra", "Honza")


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


class ScriptedTable:
    def __init__(self, position, rules=None, **shown):
        self.version = 0
        self.moves = []
        self.socket = None
        self.set(position, rules, **shown)

    def serve(self, page):
        page.route_web_socket(re.compile(r"/ws\b"), self._accept)

    def set(self, position, rules=None, **shown):
        """`shown` overrides fields of the view."""
        self.position, self.rules, self.shown = position, rules or {}, shown
        self.version += 1
        if self.socket:
            self.socket.send(json.dumps({"type": "table", "view": self.view()}))

    def view(self):
        at, now = self.position, int(time.time() * 1000)
        same = ("turns", "turn", "step", "just_opened", "remakes", "discards", "melds")
        players = [
            {"id": name, "name": name, "kind": "human", "level": None, "cards": len(hand)}
            | {"opened": opened, "total": 0, "timeouts": 0, "left": False, "place": None}
            | {"lent": False}
            for name, hand, opened in zip(NAMES, at["hands"], at["opened"], strict=False)
        ]
        view = (
            {"table": "scripted", "version": self.version, "status": "playing", "seat": 0}
            | {"kind": "private", "rated": False, "rules": self.rules, "players": players}
            | {"hand": at["hands"][0], "stock": len(at["stock"]), "deal": 1, "dealer": 1}
            | {"lifted": False, "deadline": None, "now": now, "scores": [], "recent": []}
            | {"last_hands": None, "last_melds": None, "ending": None}
            | {"commitment": "", "secret": None, "rematch": []}
            | {name: at[name] for name in same}
            | self.shown
        )
        return View.model_validate(view).model_dump(mode="json")

    def _accept(self, socket):
        self.socket = socket
        socket.on_message(lambda text: socket.send(json.dumps(self._answer(json.loads(text)))))

    def _answer(self, request):
        if request["action"] == "move":
            case = {"position": self.position, "seat": 0, "rules": self.rules}
            verdict = judge(json.dumps(case | {"move": request["move"]}).encode())
            if not verdict["ok"]:
                return verdict | {"type": "error", "id": request["id"], "code": verdict["error"]}
            self.moves.append(request["move"])
            self.position = json.loads(json.dumps(verdict["position"]))  # Tuples to lists.
            self.version += 1
        view = self.view()
        player = {"id": "Jana", "name": "Jana", "kind": "human", "rating": 1500, "rated_matches": 0}
        reply = {"type": "ok", "id": request["id"], "view": view, "now": view["now"]}
        return reply | {"player": player, "waiting": None, "last_table": None}
