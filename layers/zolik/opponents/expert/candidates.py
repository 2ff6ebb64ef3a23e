"""All that the expert chooses between in one move."""

from typing import Final

from zolik.opponents.expert.features import Option, Scene
from zolik.opponents.expert.shortlist import layings
from zolik.opponents.solver.layings import Chance
from zolik.opponents.solver.masks import hand_of
from zolik.opponents.solver.pieces import Piece
from zolik.rules.view import SeatView

_DISCARDS: Final = 7
_DISCARDS_AFTER_LAYING: Final = 3


def options_of(view: SeatView, chance: Chance, fullest: list[Piece] | None) -> list[Option]:
    """The options of a seat that cannot go out. `fullest` is `chance.fullest()`.

    An opening is never put off, so waiting is not among them.
    """
    scene = Scene(view)
    options = []
    if fullest is not None:
        for laying in layings(chance, fullest, scene.unseen):
            hand = (laying.once, laying.twice, laying.jokers)
            table = chance.table_after(laying.pieces)
            discards = _DISCARDS_AFTER_LAYING if laying.pieces else _DISCARDS
            options += scene.options(laying.pieces, hand, table, True, discards)
    if view.step == "draw":
        if fullest is None or not chance.opening:
            options += scene.options([], hand_of(view.hand), chance.table, not chance.opening, 0)
    elif fullest is None:
        options += scene.options([], chance.hand, chance.table, not chance.opening, _DISCARDS)
    return options
