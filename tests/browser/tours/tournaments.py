"""A tournament at any stage that is wanted, and its screens."""

import re

from tests.browser.support.script import ScriptedTable, now, places, position
from tests.browser.tours.play import ENDED
from zolik.protocol.tournaments import RoundTable, Tournament, TournamentSummary

MINUTE = 60_000
RIVALS = ("Petr", "Babička Věruška", "Honza", "Wolfgang Amadeus Nováček", "Eso Bot", "Lucie")


def field_of(count, own_place):
    """Standings in which Jana is the player who looks."""
    names = [*RIVALS, *(f"Hráč {number}" for number in range(len(RIVALS) + 1, count))][: count - 1]
    names.insert(own_place - 1, "Jana")
    return [
        {"player": re.sub(r"[^A-Za-z0-9]", "", name), "name": name, "place": at + 1}
        | {"kind": "bot" if "Bot" in name else "human", "points": (count - at) * 6 // count / 3}
        | {"opponents_points": 2.5, "penalty_per_deal": 11.25 + at, "withdrawn": False}
        for at, name in enumerate(names)
    ]


def _only(model, fields):
    known = {name: value for name, value in fields.items() if name in model.model_fields}
    return model.model_validate(known).model_dump(mode="json")


class ScriptedTournament(ScriptedTable):
    """Its answers pass through the wire's own models."""

    def __init__(self, standings=(), **changes):
        super().__init__(position("AH 5H 6H 7H 8H JH 8S TS QS KS 4D 8D KD JC JK", ["3C 4C 5C"]))
        self.seated, self.standings, self.sits_out = False, list(standings), False
        self.tournament = (
            {"id": "cup", "name": "Vánoční pohár U Zlatého esa", "seats": 2, "rounds": 3}
            | {"organiser": "Jana", "organiser_name": "Jana", "rules": {"deals": 4}}
            | {"break_seconds": 120, "round_minutes": 30, "with_bots": False, "listed": True}
            | {"rated": True, "status": "open", "round": 0, "joinable": True, "entered": True}
            | dict.fromkeys(("starts_at", "next_round_at"), now() + 25 * MINUTE)
            | {"round_ends_at": None}
            | changes
        )

    def play_round(self, number, ends_in=18 * MINUTE):
        self.tournament |= {"status": "running", "round": number, "next_round_at": None}
        self.tournament |= {"round_ends_at": now() + ends_in}
        return self

    def seat(self, ends_in=18 * MINUTE, at=None, **shown):
        self.seated = True
        of = {"id": "cup", "round": self.tournament["round"], "ends_at": now() + ends_in}
        of["overtime_at"] = of["ends_at"] + 10 * MINUTE
        shown = {"kind": "tournament", "tournament": of, "deadline": now() + MINUTE} | shown
        self.set(self.position | (at or {}), {"deals": 4}, **shown)

    def _whole(self, **changes):
        return self.tournament | {"entrants": len(self.standings), "now": now()} | changes

    def _get_tournament(self, request):
        you = next((one for one in self.standings if one["name"] == "Jana"), None)
        page = self.standings[request.get("offset", 0) :][: request.get("limit", 100)]
        return {"tournament": _only(Tournament, self._whole(standings=page, you=you))}

    def _list_tournaments(self, _):
        other = {"organiser": "Petr", "rated": False, "with_bots": True, "seats": 4, "rounds": 5}
        variants = (
            {},
            other | {"id": "b", "name": "Klub Olomouc", "status": "running", "round": 2},
            other | {"id": "c", "name": "Nedělní žolíky", "starts_at": now() + 3000 * MINUTE},
            {"id": "d", "name": "Podzimní pohár", "status": "finished", "organiser": "Petr"},
        )
        own, *listed, past = (_only(TournamentSummary, self._whole(**one)) for one in variants)
        entered = [own["id"]] if self.tournament["entered"] else []
        listed = [own, *listed] if own["status"] in ("open", "running") else listed
        return {"tournaments": listed, "yours": [own, past], "entered": entered}

    def _get_round(self, request):
        tables, yours = [], None
        for at in range(0, len(self.standings), 2):
            pair = self.standings[at : at + 2]
            own = any(one["name"] == "Jana" for one in pair)
            live = self.tournament["round_ends_at"] and request["round"] == self.tournament["round"]
            status = "bye" if len(pair) == 1 else "playing" if live and at % 4 else "finished"
            results = {
                "finished": [(1, 1, 38), (2, 0, 214)],
                "playing": [(None, None, None)] * 2,
                "bye": [(None, 1, None)],
            }[status]
            players = [
                {"player": one["player"], "name": one["name"], "kind": one["kind"]}
                | dict(zip(("place", "points", "total"), result, strict=True))
                for one, result in zip(pair, results, strict=True)
            ]
            table = {"number": at // 2 + 1, "table": None if status == "bye" else f"t{at}"}
            tables.append(_only(RoundTable, table | {"status": status, "players": players}))
            yours = tables[-1] if own and not self.sits_out else yours
        page = tables[request["offset"] :][:20]
        return {"round": request["round"], "count": len(tables), "tables": page, "yours": yours}

    def _answer(self, request):
        reply = super()._answer(request)
        answer = getattr(self, f"_{request['action']}", None)
        return reply | answer(request) if answer and reply["type"] == "ok" else reply


def tournament_screens(visit, url):
    """It finds its way without words, so that it runs in either language."""
    cup = ScriptedTournament(field_of(5, 3))
    player = visit(url, script=cup)
    page = player.page

    def opened(address, selector):
        page.goto(url + address)
        page.locator(selector).first.wait_for()
        return player

    page.locator(".appointment").wait_for()
    yield "tournament-lobby", player
    yield "tournaments", opened("/tournaments", ".listing")
    yield "tournament-form", opened("/tournaments/new", ".plan")
    player.press(page.locator("summary"))
    page.locator("#rule-target").fill("0")
    page.locator(".figures input").nth(1).fill("x")
    player.press(page.locator(".plan > .primary"))
    yield "tournament-form-faults", player

    cup.seated = True  # At a private table.
    yield "tournament-clash", opened("/tournament/cup", ".clash")
    cup.seated = False
    cup.tournament["status"] = "cancelled"
    yield "tournament-cancelled", opened("/play", ".appointment button")

    cup.tournament["status"] = "open"
    cup.tournament |= {"entered": False, "with_bots": True, "rated": False}
    del cup.standings[2]
    opened("/tournament/cup", ".standings").press(page.locator(".details summary"))
    yield "tournament-open", player
    player.press(page.locator(".organising > button").nth(1))
    yield "tournament-postpone", player

    cup.standings = field_of(23, 23)
    cup.play_round(2).tournament["entered"] = True
    yield "tournament-round", opened("/tournament/cup", ".round-tables li")
    cup.standings = field_of(7, 4)
    cup.standings[3]["withdrawn"] = True
    cup.tournament |= {"entered": False, "round_ends_at": None, "next_round_at": now() + MINUTE}
    yield "tournament-break", opened("/tournament/cup", ".round-tables li")
    cup.standings[2] |= {"place": 2}
    cup.tournament |= {"status": "finished", "round": 3, "next_round_at": None, "joinable": False}
    yield "tournament-podium", opened("/tournament/cup", ".tournament:has(.podium a, .yours) .step")

    cup.seat()
    page.locator(".note").wait_for()
    yield "tournament-table", player
    cup.seat(ends_in=0)
    page.locator(".note b:not(:empty)").wait_for()
    yield "tournament-last-deal", player
    cup.position = position("2C", seats=3)
    cup.seat(**places(2, 1, 3, ending="time"), deadline=None, **ENDED)
    page.locator(".places").wait_for()
    yield "tournament-result", player
