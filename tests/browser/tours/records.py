"""A player with a past, and the screens of it."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.support.script import (
    CROWD,
    FULL_HAND,
    PLAYER,
    ScriptedTable,
    hint,
    now,
    position,
)
from zolik.protocol.matches import MatchSummary

DAY = 86_400_000
JANA = PLAYER | {"rating": 1588, "rated_matches": 42}
ROBOT = PLAYER | {"id": "robot", "name": "Robík", "kind": "bot", "provisional": True}
NAMES = ("Babička Věruška", "Wolfgang Amadeus Nováček", "Petr", "Jana", "Honza", "Lucie")


def recorded_match():
    return json.loads(Path(__file__).with_name("recorded-match.json").read_text(encoding="utf-8"))


def _page(rows, request, size):
    start = int(request.get("after") or 0)
    return rows[start : start + size], str(start + size) if start + size < len(rows) else None


class Records(ScriptedTable):
    """Answers the reads of profiles, matches and bots, in pages. Jana has no table at first."""

    def __init__(self):
        super().__init__(position("2C"))
        self.seated, self.replies = False, {"player": JANA}
        self.match = recorded_match()

    def _answer(self, request):
        own = getattr(self, f"_{request['action']}", None)
        return super()._answer(request) | (own(request) if own else {})

    def _get_match(self, request):
        return {"match": self.match, "next": None}

    def _get_history(self, request):
        summary = MatchSummary.model_validate(self.match).model_dump(mode="json")
        jana, robot, gone = summary["players"]
        second = robot | {"place": 2}
        computer = second | {"id": None, "name": "Počítač", "kind": "computer"}
        unrated = jana | {"place": 1, "total": 87, "rating_change": None}
        kinds = (
            {},
            {"players": [jana | {"place": 1, "total": 112, "rating_change": 9}, second]},
            {"kind": "practice", "rated": False, "players": [unrated, computer]},
            {"kind": "tournament", "players": [jana, robot, gone, jana | {"id": "x"}]},
        )
        rows = [
            summary | kinds[at % 4] | {"table": f"table{at}", "finished_at": now() - at * DAY}
            for at in range(8)
        ]
        matches, more = _page(rows, request, 6)
        return {"matches": matches, "next": more}

    def _get_profile(self, request):
        ratings = [
            {"at": now() - (41 - at) * DAY, "rating": 1506 + 2 * at - (at - 41) * 7 % 31}
            for at in range(42)
        ]
        place = {"finished_at": now() - 9 * DAY, "entrants": 14, "points": 2.5}
        places = [
            place | {"tournament": "cup", "name": "Vánoční pohár", "place": 1},
            place | {"tournament": None, "name": None, "place": 12},
        ]
        played = {"matches": 57, "wins": 31, "penalty_per_deal": 28.4}
        practised = {"matches": 0, "wins": 0, "penalty_per_deal": None}
        tallies = {"played": played, "practised": practised}
        return tallies | {"owner": None, "ratings": ratings, "places": places}

    def _get_leaderboard(self, request):
        people = [JANA | {"id": name.split()[0], "name": name} for name in NAMES]
        players = people if request["kind"] == "human" else [ROBOT]
        rows = [
            {"rank": at + 1, "player": player | {"rating": 1699 - 37 * at}}
            for at, player in enumerate(players)
        ]
        page, more = _page(rows, request, 5)
        return {"players": page, "next": more}

    def _list_bots(self, request):
        other = ROBOT | {"id": "other", "name": NAMES[1], "rating": 1412, "provisional": False}
        return {
            "bots": [
                {"player": ROBOT, "has_token": True, "online": True},
                {"player": other, "has_token": False, "online": False},
            ]
        }

    def _replace_bot_token(self, request):
        return {"player": ROBOT, "token": "bot_" + "Qx7-Lm2v_P" * 7}


def record_screens(visit, url):
    """By selectors and not by words, so that it runs in either language."""
    script = Records()
    player = visit(url, script=script)
    find = player.page.locator

    def press(selector, then):
        player.press(find(selector).first)
        expect(find(then).first).to_be_visible()

    expect(find(".lobby")).to_be_visible()
    yield "lobby-tabs", player
    press(".tabs [href='/leaderboard']", ".leaders")
    yield "leaderboard", player
    press("footer [href='/faq']", ".faq")
    yield "answers", player
    press(".brand", ".lobby")
    press("footer [href='/bots']", ".bots li")
    yield "bots", player
    press(".bots button", "dialog .grave")
    press("dialog .primary", "dialog textarea")
    yield "token", player
    press("dialog .primary", ".bots li")
    press(".tabs [href='/account']", ".download")
    yield "data", player
    press(".danger", "dialog input[type=password]")
    yield "deletion", player
    press("dialog .close", ".download")
    press(".tabs [href^='/player/']", "[href^='/match/']")
    yield "profile", player
    press("[href^='/match/']", ".board")
    find(".controls input").fill("27")
    yield "replay", player
    press(".proof button", ".proof li")
    yield "proof", player

    script.seated = True
    seats = [
        {"rating": 1588},
        {"rating": 1500, "provisional": True, "kind": "bot", "name": "Robík"},
        {"rating": 1712, "name": NAMES[0]},
        {"rating": 1430, "deleted": True},
    ]
    sealed = {"commitment": script.match["commitment"], "deadline": now() + 600_000}
    rated = sealed | {"kind": "rated", "rated": True, "deal": 2}
    script.set(position(FULL_HAND, CROWD, seats=4), {"deals": 4}, each=seats, **rated)
    player.shows(script)
    yield "rated-four", player
    script.set(position(FULL_HAND, CROWD[1:4]), {"deals": 4}, each=seats[:2], **rated)
    player.shows(script)
    press(".table > .bar > button:nth-of-type(3)", "dialog .digest")
    yield "commitment", player
    press("dialog .close", ".hand")
    yield "rated-two", player
    ends = zip(seats, (1, 2, 3, 4), (14, 0, -6, -11), strict=True)
    each = [seat | {"place": place, "rating_change": by} for seat, place, by in ends]
    script.set(position("2C", seats=4), each=each, status="finished", ending="left", **rated)
    expect(find(".places")).to_be_visible()
    yield "rated-result", player

    taking = {"type": "take", "plays": [{"type": "meld", "cards": ["4D", "5D", "6D"]}]}
    script.replies |= hint(taking, "takes", "4D", "4D 5D 6D")
    hand = position(f"5D 6D {FULL_HAND[9:]}", CROWD[1:4], step="draw")
    script.set(hand, table="practice", kind="practice", **sealed)
    expect(find(".hint")).to_be_visible()
    yield "practice", player
    press(".hint", ".meld.staged")
    yield "hint", player
    script.socket.send('{"type": "dismissed", "reason": "banned"}')
    expect(find(".panel [href='/privacy']")).to_be_visible()
    yield "banned", player
