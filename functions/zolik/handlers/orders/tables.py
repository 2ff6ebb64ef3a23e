"""Orders about tables and tournaments."""

from collections.abc import Iterator
from typing import Final

from zolik.handlers.orders.lines import id_in, named, row, time
from zolik.handlers.orders.order import Deed, Desk, Order, Verb
from zolik.protocol.ids import TableId, TournamentId
from zolik.service.operator import moderation
from zolik.service.tables.views import computer_name
from zolik.service.tournaments import oversight


def show_table(desk: Desk, order: Order) -> Iterator[str]:
    table = moderation.find_table(desk.platform, TableId(id_in(order.subject)))
    yield row("table", table.id)
    yield row(
        "kind", f"{table.kind}, {'counts' if table.is_rated else 'does not count'} for ratings"
    )
    if slot := table.slot:
        yield row("tournament", f"{slot.tournament}, round {slot.round}")
    yield row("status", f"{table.status} ({table.ending})" if table.ending else table.status)
    if table.adjournment:
        yield row("adjourned", time(table.adjournment.since))
    yield row("deal", f"{table.match.deal} (moves in the match: {table.match.moves_played})")
    yield row("started", time(table.started_at))
    yield row("last move", time(table.moved_at))
    if table.deadline is not None:
        yield row("deadline", time(table.deadline))
    reader, players = desk.reader(), [seat.player for seat in table.seats]
    for at, player in enumerate(players):
        notes = {
            f"cards {len(table.match.position.hands[at])}": True,
            f"penalty {table.match.totals[at]}": True,
            f"place {table.places and table.places[at]}": table.places is not None,
            "to move": at == table.turn and not table.is_finished,
            "left": at in table.leavers,
            "lent": table.is_lent(at),
        }
        who = named(reader.player(player)) if player else computer_name(players, at)
        yield row(f"seat {at}", f"{who} ({', '.join(note for note in notes if notes[note])})")


def end_table(desk: Desk, order: Order) -> Iterator[str]:
    table = moderation.end_table(desk.platform, TableId(id_in(order.subject)))
    was_over = table.ending != "cancelled"
    yield f"Table {table.id} {'was already over' if was_over else 'is ended'}."


def cancel_tournament(desk: Desk, order: Order) -> Iterator[str]:
    tournament = moderation.cancel_tournament(desk.platform, TournamentId(id_in(order.subject)))
    yield f"Cancelled {tournament.id} {tournament.name}"


def advertise(desk: Desk, order: Order) -> Iterator[str]:
    tournament = oversight.advertise(desk.platform, TournamentId(id_in(order.subject)))
    yield f"Advertised {tournament.id} {tournament.name}"


DEEDS: Final[dict[Verb, Deed]] = {
    "show-table": show_table,
    "end-table": end_table,
    "cancel-tournament": cancel_tournament,
    "advertise": advertise,
}
