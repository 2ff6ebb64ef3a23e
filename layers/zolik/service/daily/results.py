"""The day's results, as one player sees them."""

from collections import defaultdict
from dataclasses import replace
from datetime import date
from itertools import islice
from typing import Final

from zolik.protocol import daily as wire
from zolik.service.core.feature import Action
from zolik.service.core.player import Player
from zolik.service.core.request import Guests, Request, Resend
from zolik.service.core.rooms import Room, own_room
from zolik.service.core.transaction import Transaction
from zolik.service.daily.days import LISTED, Day, day_at, end_of, find_day
from zolik.service.daily.goes import Go, own_go, stored_go

_BAND: Final = 25


def get_daily(request: Request[wire.GetDailyRequest]) -> wire.DailyReply:
    def decide(tx: Transaction, caller: Player) -> wire.Daily:
        room = own_room(tx, request.body.room, caller.id) if request.body.room else None
        today, (latest, _) = day_at(tx.at), own_go(tx, caller.id)
        go = latest if latest and latest.day == today else None
        day = find_day(tx, today) or Day(today, secret=b"", expert=0)
        you = None if go is None or go.margin is None else _result(day, go.margin, go.streak)
        return wire.Daily(
            day=str(today),
            ends_at=end_of(today),
            players=day.players,
            you=None if you is None else wire.DailyResult(**you),
            standings=_standings(tx, day),
            go=go and wire.DailyGo(table=go.table, is_over=go.is_over),
            streak=latest.streak_on(today) if latest else 0,
            spread=_spread(day),
            expert=day.expert if go and go.is_over else None,
            yesterday=latest and _yesterday(tx, latest, today),
            room=room and _in_room(tx, day, room),
        )

    return wire.DailyReply(id=request.id, daily=request.decide(decide))


def _result(day: Day, margin: int, streak: int) -> dict[str, int]:
    return {"margin": margin, "place": day.place_of(margin), "streak": streak}


def _yesterday(tx: Transaction, go: Go, today: date) -> wire.DailyPlace | None:
    if go.margin is None or (today - go.day).days != 1 or not (day := find_day(tx, go.day)):
        return None
    return wire.DailyPlace(place=day.place_of(go.margin), players=day.players)


def _standings(tx: Transaction, day: Day) -> list[wire.DailyStanding]:
    least = min((each.margin for each in day.leaders), default=0)
    day = replace(day, margins={m: n for m, n in day.margins.items() if m >= least})  # Far fewer.
    shown = (
        wire.DailyStanding(id=player.id, name=player.name, **_result(day, each.margin, each.streak))
        for each in day.leaders
        if not (player := tx.player(each.player)).barred
    )
    return list(islice(shown, LISTED))


def _in_room(tx: Transaction, day: Day, room: Room) -> list[wire.DailyStanding]:
    shown = [
        wire.DailyStanding(id=go.player, name=member.nickname, **_result(day, go.margin, go.streak))
        for member in room.members
        if (go := stored_go(tx, member.player)) and go.day == day.day and go.margin is not None
    ]
    return sorted(shown, key=lambda each: each.place)


def _spread(day: Day) -> list[wire.DailyBand]:
    bands: defaultdict[int, int] = defaultdict(int)
    for margin, count in day.margins.items():
        bands[margin // _BAND * _BAND] += count
    return [wire.DailyBand(least=least, players=bands[least]) for least in sorted(bands)]


ACTIONS: Final = (
    Action(
        wire.GetDailyRequest, wire.DailyReply, get_daily, Resend.HARMLESS, guests=Guests.ANSWERED
    ),
)
