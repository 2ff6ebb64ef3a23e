"""A seat's or a watcher's view of a table, as it goes over the socket.

Each is written as plain data, in the shape that `protocol/views.py` gives it.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, Final

from zolik.protocol import views as wire
from zolik.protocol.house_rules import plain_rules
from zolik.protocol.moves import plain_move
from zolik.protocol.names import COMPUTER
from zolik.protocol.wire import Written
from zolik.rules.match import Played
from zolik.rules.melds import Meld
from zolik.rules.shuffle import commitment, dealer_of
from zolik.rules.view import seen_by_all
from zolik.service.core.recipients import Recipients
from zolik.service.core.rooms import called, nickname_of
from zolik.service.tables.parts import Presence
from zolik.service.tables.table import Table

_plain_rules: Final = lru_cache(plain_rules)


def view_for(table: Table, seat: int, recipients: Recipients) -> Written:
    """A `View`."""
    view = _view(table, seat, recipients)
    view.update(seat=seat, hand=table.match.position.hands[seat])
    return view


def watched_view(table: Table, recipients: Recipients) -> Written:
    """A `PublicView`."""
    return _view(table, None, recipients)


def _view(table: Table, seat: int | None, recipients: Recipients) -> Written:
    common = recipients.once(_common_fields, table)
    recent = table.match.recent(table.turn if seat is None else seat)
    return Written(
        common,
        recent=[move_fields(table, entry) for entry in recent],
        rematch=table.rematch.shown_to(seat, common["now"]) if table.rematch else (),
    )


def _common_fields(table: Table, recipients: Recipients) -> dict[str, Any]:
    """What every view of it holds. Cards reach that through the rules' view alone."""
    seen = seen_by_all(table.match)
    over, now, slot = table.is_finished, recipients.platform.now(), table.slot
    return {
        "table": table.id,
        "version": table.version,
        "status": table.status,
        "kind": table.kind,
        "allows": table.allowed,
        "rated": table.is_rated,
        "rules": _plain_rules(seen["rules"]),
        "players": [_player(table, at, seen, recipients) for at in range(len(table.seats))],
        "deal": seen["deal"],
        "dealer": dealer_of(seen["deal"], len(table.seats)),
        "turns": seen["turns"],
        "turn": None if over else seen["turn"],
        "step": None if over else seen["step"],
        "just_opened": seen["just_opened"],
        "lifted": table.lifted_from is not None,
        "deadline": table.deadline,
        "now": now,
        "stock": seen["stock"],
        "bottom": seen["bottom"],
        "cut_joker": seen["cut_joker"],
        "remakes": seen["remakes"],
        "discards": seen["discards"],
        "melds": _melds(seen["melds"]),
        "scores": seen["scores"],
        "last_hands": seen["last_hands"],
        "last_melds": seen["last_melds"] and _melds(seen["last_melds"]),
        "ending": table.ending,
        "commitment": commitment(table.match.secret),
        "secret": table.match.secret.hex() if table.is_public(now) else None,
        "adjourned": table.adjournment is not None,
    } | _given(
        gave_way=table.gave_way or None,
        tournament=slot
        and wire.TournamentTable(
            id=slot.tournament,
            round=slot.round,
            ends_at=slot.ends_at,
            overtime_at=table.overtime_at,
        ),
        adjournment=_adjournment(table, recipients),
        room=table.room,
        watchers=(table.watchers and watchers_of(table, recipients)) or None,
    )


def _given(**fields: object) -> dict[str, object]:
    """Of those that the wire leaves out when they have no value."""
    return {name: value for name, value in fields.items() if value is not None}


def _melds(melds: Iterable[Meld]) -> list[dict[str, object]]:
    return [{"owner": meld.owner, "cards": meld.cards} for meld in melds]


def move_fields(table: Table, entry: Played) -> dict[str, object]:
    """A `RecentMove`."""
    fields = {
        "n": entry.n,
        "deal": entry.deal,
        "seat": entry.seat,
        "move": plain_move(entry.move),
        "timeout": entry.timeout,
    }
    if entry.card:
        fields["card"] = entry.card
    if (table.loans or table.leavings) and (why := table.stand_in(entry)):
        fields["stand_in"] = why
    return fields


def _player(
    table: Table, at: int, seen: dict[str, Any], recipients: Recipients
) -> dict[str, object]:
    """A `SeatedPlayer`."""
    seat, places = table.seats[at], table.places
    person = recipients.player(seat.player) if seat.player else None
    rated = person if person and table.is_rated and not person.is_deleted else None
    change = table.ratings[at] if table.ratings and rated else None
    return {
        "id": seat.player,
        "name": person.name if person else computer_name([each.player for each in table.seats], at),
        "kind": person.kind if person else "computer",
        "level": None if person else seat.level,
        "cards": seen["hand_sizes"][at],
        "opened": seen["opened"][at],
        "total": seen["totals"][at],
        "timeouts": seat.timeouts,
        "left": at in table.leavers,
        "lent": table.is_lent(at),
        "place": places[at] if places else None,
    } | _given(
        rating=change.to if change else rated.rating if rated else None,
        rating_change=change.by if change else None,
        rating_note=change.note if change else None,
        provisional=True if rated and rated.provisional else None,
        deleted=True if person and person.is_deleted else None,
        guest=True if person and person.guest else None,
        nickname=nickname_of(recipients, table.room, person.id) if person else None,
        away=at in table.away or None,
    )


def open_match(table: Table, recipients: Recipients) -> wire.OpenMatch:
    ids = [seat.player for seat in table.seats]
    players = [
        wire.OpenSeat(
            id=player,
            name=called(recipients, table.room, player) if player else computer_name(ids, at),
            total=table.match.totals[at],
            left=at in table.leavers,
        )
        for at, player in enumerate(ids)
    ]
    return wire.OpenMatch(
        table=table.id,
        room=table.room,
        deal=table.match.deal,
        players=players,
        adjournment=_adjournment(table, recipients),
    )


def still_there(presences: Sequence[Presence], recipients: Recipients) -> tuple[Presence, ...]:
    return tuple(
        each for each in presences if recipients.connection_of(each.player) == each.connection
    )


def _adjournment(table: Table, recipients: Recipients) -> wire.Adjournment | None:
    if (stored := table.adjournment) is None:
        return None
    ready = [each.player for each in still_there(stored.ready, recipients)]
    return wire.Adjournment(
        since=stored.since,
        ready=[at for at, player in table.people.items() if player in ready],
        lend_from=stored.lend_from,
        expires_at=stored.expires_at,
    )


def watchers_of(table: Table, recipients: Recipients) -> list[wire.Watcher]:
    return [
        wire.Watcher(id=each.player, nickname=called(recipients, table.room, each.player))
        for each in still_there(table.watchers, recipients)
    ]


def computer_name(players: Sequence[str | None], at: int) -> str:
    computers = [index for index, player in enumerate(players) if player is None]
    return COMPUTER if len(computers) == 1 else f"{COMPUTER} {computers.index(at) + 1}"
