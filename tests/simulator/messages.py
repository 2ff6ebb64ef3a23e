"""Checks of all that leaves the server, at the moment when it leaves."""

import json
import re

from tests.simulator import daily
from tests.simulator.promises import HIDDEN, PRIVATE, STORED, require
from tests.simulator.rooms import SAID
from zolik.protocol import MAX_FRAME_BYTES
from zolik.rules.moves import Discard, Lay, Take, cards_of
from zolik.service.core.player import Player
from zolik.service.tables.table import Table

_CARD = re.compile(r"(?<![\w-])(?:[A2-9TJQK][SHDC]|JK)(?![\w-])")


class Messages:
    def __init__(self, run):
        self._run = run

    def check(self, text, socket, request=None, sent_by=None):
        run, player = self._run, socket.player
        run.trace("reply" if request else "push", player, text)
        require(len(text.encode()) < MAX_FRAME_BYTES, "a message fits a frame", text[:80])
        message = json.loads(text)
        if request:
            self._check_reply(message, request, player)
        else:
            run.tally[f"push: {message['type']}"] += 1
        self._check_secrets(text)
        self._check_wait(message.get("waiting"))
        run.ledger.rooms.check_message(text, player, sent_by)
        if "seat" in (view := message.get("view") or ()):
            run.news.note_sent(socket.events.id, view)
        # Whatever field a card is in, known to this check or not, it has to be accounted for.
        allowed = self._cards_allowed(message, player, request)
        if "hand" in (go := message.get("daily") or ()):
            allowed += self._cards_allowed(message | {"view": go}, player, request)
        if allowed is not None:
            seen = sorted(_CARD.findall(text))
            require(seen == sorted(allowed), HIDDEN, f"{player} was sent {text}")

    def check_log(self, line):
        require(not _CARD.search(line), HIDDEN, f"the log has {line}")
        require(not SAID.search(line), PRIVATE, f"the log has {line}")
        self._check_secrets(line)

    def _check_secrets(self, text):
        for table in self._run.ledger.all(Table):
            # A go is over at midnight, though that is stored only when somebody next asks for it.
            is_sealed = self._run.scheduler.time < table.sealed_until
            if is_sealed if table.kind == "daily" else not table.is_finished:
                require(table.match.secret.hex() not in text, HIDDEN, f"the secret of {table.id}")

    def _check_wait(self, wait):
        if wait and wait["kind"] == "table":
            shown = wait["code"], wait["version"], tuple(each["id"] for each in wait["players"])
            require(shown in self._run.ledger.gatherings, STORED, f"the private table {shown}")

    def _may_be_outdated(self, request, reply):
        """On the way a start may have passed, or a bot come or gone between a download's pages."""
        if (request["action"], reply.get("field")) == ("export_data", "after"):
            return any(each.kind == "bot" for each in self._run.ledger.records[Player].values())
        return reply.get("field") == "starts_at"

    def _check_reply(self, reply, request, player):
        run, is_ok = self._run, reply["type"] == "ok"
        require(reply["id"] == request["id"], "a reply names its request", reply)
        is_understood = reply.get("code") != "bad_request" or self._may_be_outdated(request, reply)
        require(is_understood, "the simulator's requests are well formed", reply)
        run.tally[f"ok: {request['action']}" if is_ok else f"refused: {reply['code']}"] += 1
        if request["action"] in ("move", "resign"):
            run.ledger.tables[request["table"]].check_answer(request, reply, player)

    def _cards_allowed(self, message, player, request):
        tables, now = self._run.ledger.tables, self._run.scheduler.time
        if "review" in message or "position" in message:
            daily.check_reading(tables[request["table"]].latest, player, now, is_file=False)
            return None
        if view := message.get("view"):
            history = tables.get(view["table"])
            table = history and history.versions.get(view["version"])
            require(table, STORED, f"version {view['version']} of {view['table']}")
            if message["type"] == "watched" or (request and request["action"] == "watch"):
                is_member = self._run.ledger.rooms.was_in(table.room, player, table.started_at)
                require(is_member, PRIVATE, f"{player} watches {table.id}")
                require(
                    view.keys().isdisjoint(("seat", "hand")), HIDDEN, f"{player} watches a seat"
                )
                return _checked_view(view, table, history.replay.log)
            return [
                *_checked_hand(view, table, player),
                *_checked_view(view, table, history.replay.log),
            ]
        if match := message.get("match"):
            daily.check_reading(tables[match["table"]].latest, player, now, is_file=True)
            return None
        if files := [piece for piece in message.get("pieces", ()) if piece["at"][0] == "matches"]:
            # A piece starts a match's file, or goes on with the one that its cursor names.
            starts = [file["table"] for p in files if len(p["at"]) == 1 for file in p["value"]]
            goes_on = [re.search("#(.+?):", request["after"])[1] for p in files if p["at"][1:]]
            for table in (*starts, *goes_on):
                daily.check_reading(tables[table].latest, player, now, is_file=True)
            return _CARD.findall(json.dumps(files))
        if request and request["action"] == "get_moves" and message["type"] == "ok":
            return _checked_moves(message["moves"], tables[request["table"]], player)
        if request and request["action"] == "get_hint" and message["type"] == "ok":
            table = tables[request["table"]].versions[message["version"]]
            position, hinted = table.match.position, _CARD.findall(json.dumps(message["move"]))
            known = {*position.hands[table.own_seat(player)], *position.discards[-1:], "JK"}
            known |= {*position.stock[-1:]} if table.match.rules.bottom_card else set()
            return [card for card in hinted if card in known]
        if request and message["type"] == "error":  # It may name the cards of the refused move.
            sent = _CARD.findall(json.dumps(request))
            return [card for card in _CARD.findall(message["message"]) if card in sent]
        return []


def _checked_hand(view, table, player):
    position, seat = table.match.position, table.seat_of(player)
    require(view["seat"] == seat, HIDDEN, f"{player} was sent seat {view['seat']} of {table.id}")
    require(view["hand"] == list(position.hands[seat]), STORED, f"{player}'s hand at {table.id}")
    return view["hand"]


def _checked_view(view, table, log):
    """The cards that anybody's view may hold, once it is shown to be of that table."""
    match, position, over = table.match, table.match.position, table.is_finished
    stored = {
        "status": table.status,
        "deadline": table.deadline,
        "deal": match.deal,
        "turn": None if over else position.turn,
        "step": None if over else position.step,
        "stock": len(position.stock),
        "discards": list(position.discards),
        "melds": [{"owner": meld.owner, "cards": list(meld.cards)} for meld in position.melds],
        "scores": [list(row) for row in match.scores],
        "ending": table.ending,
    }
    require({name: view[name] for name in stored} == stored, STORED, f"{view} is not {stored}")
    seats = [(each["id"], each["cards"], each["left"]) for each in view["players"]]
    stored_seats = [
        (each.player, len(position.hands[at]), at in table.leavers)
        for at, each in enumerate(table.seats)
    ]
    require(seats == stored_seats, STORED, f"the seats of {table.id}")

    is_there = match.rules.bottom_card and not position.remakes
    is_there &= not any(
        e.deal == match.deal and _takes_bottom(e) for e in log[: match.moves_played]
    )
    bottom = position.stock[-1:] if is_there else ()
    melds = (*position.melds, *(match.last_melds or ()))
    piles = [bottom, position.discards, *(match.last_hands or ()), *(m.cards for m in melds)]
    for shown in view["recent"]:
        require(shown["n"] <= match.moves_played, STORED, f"move {shown['n']} of {table.id}")
        piles.append(_cards_shown_by(log[shown["n"] - 1]))
    return [card for pile in piles for card in pile]


def _checked_moves(moves, history, player):
    """The cards that a deal's moves may hold: the public ones, and the player's own draws."""
    seat, cards = history.latest.seat_of(player), []
    for shown in moves:
        require(shown["n"] <= history.replay.moves_played, STORED, f"move {shown['n']}")
        entry = history.replay.log[shown["n"] - 1]
        by_person = not shown["timeout"] and "stand_in" not in shown
        is_true = by_person == (entry.n in history.asked_for)
        is_computers = history.latest.seats[entry.seat].player is None
        require(is_true or is_computers, STORED, f"who made move {entry.n} of {history.id}")
        cards += _cards_shown_by(entry)
        if "drawn" in shown and entry.seat == seat:
            cards.append(history.drawn[entry.n])
    return cards


def _takes_bottom(entry):
    return isinstance(entry.move, Take) and entry.move.from_ == "bottom"


def _cards_shown_by(entry):
    if isinstance(entry.move, Discard):
        return [entry.move.card]
    if isinstance(entry.move, Lay | Take):
        laid = [card for play in entry.move.plays for card in cards_of(play)]
        return [*laid, entry.card] if entry.card else laid
    return []
