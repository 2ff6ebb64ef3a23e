"""Penalties of a deal, and places in a match."""

from collections.abc import Sequence

from zolik.rules.cards import value_of
from zolik.rules.position import Position


def penalties_of(position: Position, *, doubled: bool = False) -> tuple[int, ...]:
    """Each hand's cost, twice over for a player who laid nothing, and again if `doubled`."""
    return tuple(
        sum(map(value_of, hand)) * (1 if opened else 2) * (2 if doubled else 1)
        for hand, opened in zip(position.hands, position.opened, strict=True)
    )


def places_of(totals: Sequence[int], leavers: Sequence[int] = ()) -> tuple[int, ...]:
    """Places by seat: the lowest total first, equals sharing, and the first to leave last."""
    stayed = [total for seat, total in enumerate(totals) if seat not in leavers]
    return tuple(
        len(totals) - leavers.index(seat)
        if seat in leavers
        else 1 + sum(other < total for other in stayed)
        for seat, total in enumerate(totals)
    )
