"""Playing one match to its end."""

import logging
from typing import Final, get_args

from zolik.client.advice import is_to_move
from zolik.client.errors import Refused
from zolik.client.link import Link
from zolik.client.reports import Reports
from zolik.client.shapes import SeatedPlayer, Strategy, View
from zolik.client.strategies import Seat, player_of, refused
from zolik.client.views import plain_move
from zolik.rules.refusals import RuleCode

POLL_SECONDS = 5.0
# Even at the shortest step, asking this often stays within 120 requests a minute.
_SHORTEST_POLL: Final = 0.6

log = logging.getLogger("zolik.client")


def play_table(link: Link, table: str, strategy: Strategy) -> View:
    """The last view: a finished one, unless the player has left or the match is adjourned."""
    seat = Seat(strategy, Reports(player_of(strategy)).report)
    view = link.view(table)
    others = [each["name"] for at, each in enumerate(view["players"]) if at != view["seat"]]
    round_of = f"Round {view['tournament']['round']}: " if "tournament" in view else ""
    log.info("%sPlaying against %s at table %s.", round_of, ", ".join(others), table)
    while _is_in(view := link.view(table)):
        try:
            _step(link, view, seat)
        except Refused:
            if link.view(table)["version"] == view["version"]:  # Else the table has moved on.
                raise
    log.info("%s", result_of(view))
    return view


def own(view: View) -> SeatedPlayer:
    return view["players"][view["seat"]]


def result_of(view: View) -> str:
    me = own(view)
    if me.get("away"):
        return "The match is adjourned; it goes on once everybody has sent resume."
    if view["status"] != "finished":
        return "Left the match, by resigning or by running out of time three times in a row."
    if me["place"] is None:
        return f"The match has ended with no places: {view['ending']}."
    ranked = sorted(view["players"], key=lambda player: player["place"] or 0)
    totals = ", ".join(f"{p['name']} {p['total']}{' (left)' * p['left']}" for p in ranked)
    rating = f" Rating {me['rating']} ({me['rating_change']:+})." if "rating_change" in me else ""
    return f"Finished in place {me['place']} of {len(ranked)}. Penalty points: {totals}.{rating}"


def _is_in(view: View) -> bool:
    return view["status"] != "finished" and not own(view)["left"] and not own(view).get("away")


def _step(link: Link, view: View, seat: Seat) -> None:
    here = {"table": view["table"]}
    if own(view)["lent"]:
        link.request("reclaim_seat", here)
    elif is_to_move(view):
        _move(link, view, seat)
    elif not link.await_change(view, _quiet_seconds(view)):
        link.request("sync", here)


def _move(link: Link, view: View, seat: Seat) -> None:
    was_standing_in = seat.has_failed(view)
    move = plain_move(seat.move(view))
    try:
        link.request("move", {"table": view["table"], "version": view["version"], "move": move})
    except Refused as refusal:
        # A later server may know a rule that the check here does not.
        if refusal.code in get_args(RuleCode) and not was_standing_in:
            seat.fail(refused(view, move, refusal))
            return
        now = link.view(view["table"])
        clock_moved = any(
            each["timeout"] and each["seat"] == view["seat"] for each in now["recent"]
        )
        if refusal.code == "stale_version" and clock_moved:
            log.warning("The move came too late, and the clock has finished the turn.")
        raise


def _quiet_seconds(view: View) -> float:
    """How long a silence may be before a push is taken for lost, leaving most of the step."""
    step: int | None = view["rules"]["step_seconds"]
    return min(POLL_SECONDS, max(_SHORTEST_POLL, step / 4)) if step else POLL_SECONDS
