"""Getting to a table: practice, the queue, a private table, a tournament's rounds.

Invariant: `hello` alone says where the player is, and a push only cuts the wait for the next
`hello` short. So a lost push, a dropped connection and a restart are all the same case.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from typing import Final

from zolik.client import table
from zolik.client.errors import ClientError, Refused
from zolik.client.link import Link
from zolik.client.shapes import Json, Strategy, View
from zolik.client.table import own, play_table

_PARTING_SECONDS: Final = 2
_WHOM_A_BOT_MEETS: Final = (
    "The queue never seats a bot with its owner or with another bot of that owner, since one could"
    " lose on purpose to raise the other's rating. To play them, use --table or `zolik arena`."
)

log = logging.getLogger("zolik.client")


def practice(link: Link, strategy: Strategy, request: Json) -> View:
    while unfinished := link.request("hello", {})["view"]:
        if unfinished["kind"] == "practice":
            _resign(link, unfinished)
        else:
            _resume(link, strategy)
    return play_table(link, link.request("practice", request)["view"]["table"], strategy)


def queue(link: Link, strategy: Strategy, request: Json) -> View:
    if (resumed := _resume(link, strategy)) and resumed["kind"] == "rated":
        return resumed

    def is_ours(waiting: Json) -> bool:
        return all(waiting.get(name) == value for name, value in request.items())

    news = f"Waiting in the queue for a {request['game']} match of {request['seats']} players."
    if link.request("hello", {})["player"]["kind"] == "bot":
        news += f"\n{_WHOM_A_BOT_MEETS}"
    return _wait_and_play(link, strategy, "rated", ("join_queue", request), is_ours, news)


def private_table(link: Link, strategy: Strategy, code: str) -> View:
    resumed = _resume(link, strategy)
    code = "".join(code.replace("-", " ").upper().split())
    entry, news = ("join_table", {"code": code}), f"Waiting for the others at table {code}."
    try:
        return _wait_and_play(
            link, strategy, "private", entry, lambda w: w.get("code") == code, news
        )
    except Refused as refusal:
        # A view does not name its code, so only this shows that it was the table asked for.
        if resumed and resumed["kind"] == "private" and refusal.code in ("table_full", "not_found"):
            return resumed
        raise


def tournament(link: Link, strategy: Strategy, tournament_id: str) -> Json:
    about, told = {"tournament": tournament_id, "limit": 0}, None
    came_back_from = link.request("hello", {})["last_table"]  # Once for each table, and no more.
    state = link.request("get_tournament", about)["tournament"]
    if not state["entered"] and not _is_over(state) and (state["joinable"] or not state["you"]):
        link.request("join_tournament", about)
    while True:
        known, here = link.tables(), link.request("hello", {})
        if live := _live(here):
            play_table(link, live["table"], strategy)
            continue
        state = link.request("get_tournament", about)["tournament"]
        if _is_over(state):
            break
        if not state["entered"] and state["joinable"]:
            table_left = here["last_table"]
            if table_left == came_back_from or not _was_timed_out(link, table_left, tournament_id):
                break
            came_back_from = table_left
            with suppress(Refused):  # The last round may have been paired meanwhile.
                link.request("join_tournament", about)
        if told != (told := _awaited(state)):
            log.info("%s", told)
        link.await_table(known, table.POLL_SECONDS)
    log.info("%s", _outcome(state))
    return dict(link.request("get_tournament", {"tournament": tournament_id})["tournament"])


def leave(link: Link) -> None:
    link.request("leave_queue", {})
    if live := link.request("hello", {})["view"]:
        _resign(link, live)


def _wait_and_play(
    link: Link,
    strategy: Strategy,
    kind: str,
    entry: tuple[str, Json],
    is_ours: Callable[[Json], bool],
    news: str,
) -> View:
    while True:
        try:
            seated = _wait(link, entry, is_ours, news)
        except KeyboardInterrupt:
            with suppress(ClientError):  # A private table would keep the seat for hours.
                link.request("leave_queue", {}, patience=_PARTING_SECONDS)
            raise
        # A tournament that the player has entered takes them out of any wait.
        if (last := play_table(link, seated, strategy))["kind"] == kind:
            return last


def _wait(link: Link, entry: tuple[str, Json], is_ours: Callable[[Json], bool], news: str) -> str:
    """The id of the table that ends the wait."""
    known, here = link.tables(), link.request("hello", {})
    last_table, is_told = here["last_table"], False
    while True:
        if live := _live(here):
            return live["table"]
        if here["last_table"] != last_table:  # It can begin and end between two looks.
            last_table = here["last_table"]
            if link.request("sync", {"table": last_table})["view"]["kind"] != "practice":
                return str(last_table)
        if here["waiting"] and is_ours(here["waiting"]):
            if not is_told:
                log.info("%s", news)
                is_told = True
            link.await_table(known, table.POLL_SECONDS)
        else:  # Not yet, or no longer: a dropped connection loses its place in the queue.
            _enter(link, entry, here["waiting"])
        known, here = link.tables(), link.request("hello", {})


def _enter(link: Link, entry: tuple[str, Json], other_wait: Json | None) -> None:
    if other_wait:
        link.request("leave_queue", {})
    try:
        link.request(*entry)
    except Refused as refusal:
        here = link.request("hello", {})
        if refusal.code != "already_playing" or not (_live(here) or here["waiting"]):
            raise


def _resume(link: Link, strategy: Strategy) -> View | None:
    live = _live(link.request("hello", {}))
    if live is None:
        return None
    log.info("Taking up the %s match that this player is seated at.", live["kind"])
    return play_table(link, live["table"], strategy)


def _live(hello: Json) -> View | None:
    """The table that keeps the player from any other. Practice gives way by itself."""
    view: View | None = hello["view"]
    return view if view and view["kind"] != "practice" else None


def _resign(link: Link, view: View) -> None:
    try:
        link.request("resign", {"table": view["table"]})
    except Refused as refusal:
        if refusal.code != "match_over":
            raise
    log.info("Resigned the unfinished %s match at table %s.", view["kind"], view["table"])


def _was_timed_out(link: Link, table_id: str, tournament_id: str) -> bool:
    """Being away withdraws a player, who wants back in. One who chose to go does not."""
    view: View = link.request("sync", {"table": table_id})["view"]
    was_here = view.get("tournament", {}).get("id") == tournament_id
    return was_here and own(view)["left"] and own(view)["timeouts"] > 0


def _is_over(state: Json) -> bool:
    return state["status"] in ("finished", "cancelled")


def _awaited(state: Json) -> str:
    if state["status"] == "open":
        start = datetime.fromtimestamp(state["starts_at"] / 1000)
        return f"Waiting for {state['name']} to start at {start:%Y-%m-%d %H:%M:%S}."
    if state["round"] == state["rounds"]:
        return "Waiting for the last round to end."
    return f"Waiting for round {state['round'] + 1} of {state['rounds']}."


def _outcome(state: Json) -> str:
    name, you = state["name"], state["you"]
    if state["status"] == "cancelled":
        return f"{name} was cancelled."
    if state["status"] != "finished":
        return f"Withdrawn from {name}."
    if you is None:
        return f"{name} is over, and this player was not in it."
    return f"{name} is over: place {you['place']} of {state['entrants']}, points {you['points']:g}."
