"""The computers' turns, played inside the change that made them due."""

from random import Random

from zolik.rules.view import view_of
from zolik.service.core.platform import Monitor
from zolik.service.tables.table import Table


def play_computers(table: Table, monitor: Monitor) -> Table:
    if table.seats[table.turn].level is None or table.adjournment:
        return table
    from zolik.opponents import levels  # Most cold starts never meet a computer.

    # Never seeded by the secret: a computer's choices must say nothing about the cards to come.
    random = Random(f"{table.id}:{table.version}")
    while not table.is_finished and (level := table.seats[table.turn].level):
        match, seat = table.match, table.turn
        if table.is_lent(seat):
            table = table.with_loan(seat)
        try:
            match = match.after(seat, levels.choose(level, view_of(match, seat), random))
        except Exception as error:  # A broken strategy must not stop the table.
            monitor.fault("computer_failed", error, table=table.id, seat=seat)
            match = match.after_timeout()
        table = table.with_match(match)
    return table
