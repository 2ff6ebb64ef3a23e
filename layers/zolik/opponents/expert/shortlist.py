"""A short list of legal layings that differ in what matters: what is held back, and the jokers."""

from typing import Final

from zolik.opponents.expert.packings import Packing, grown, unlaid
from zolik.opponents.odds import Unseen, run_makers, set_makers
from zolik.opponents.solver.layings import Layings
from zolik.opponents.solver.masks import folded, points_of
from zolik.opponents.solver.pieces import Piece

# These caps bound the work of a move.
_MOST_PACKINGS: Final = 240
_MOST_LAYINGS: Final = 10


def shortlist(layings: Layings, fullest: list[Piece], unseen: Unseen) -> list[Packing]:
    """`fullest` first. An opened seat's list in the play step ends with laying nothing."""
    start = best = unlaid(layings.hand, [])
    for piece in fullest:
        best = best.with_piece(piece)
    kinds: dict[tuple[int, int], list[tuple[float, int, Packing]]] = {}
    for at, packing in enumerate(legal_packings(layings)):
        kind = kinds.setdefault((packing.jokers, packing.left), [])
        kind.append((-_rough_promise(packing, unseen), at, packing))
    ranked: list[tuple[int, int, Packing]] = []
    for (jokers, left), kind in kinds.items():
        sizes = sorted([size for held, size in kinds if held == jokers])
        # For each number of jokers kept: laying most, then least, then the rest, then variants.
        rank = min(2 * sizes.index(left), 1 if left == sizes[-1] else 7)
        for variant, (_, _, packing) in enumerate(sorted(kind)[:3]):
            ranked.append((rank + 3 * variant, len(ranked), packing))
    chosen = [best]
    for _, _, packing in sorted(ranked):
        if len(chosen) < _MOST_LAYINGS and not any(_alike(packing, each) for each in chosen):
            chosen.append(packing)
    return chosen if layings.opening or layings.taken else [*chosen, start]


def legal_packings(layings: Layings) -> list[Packing]:
    """Up to a cap, and only those that keep a natural card."""
    start = unlaid(layings.hand, [])
    first: list[Piece] = []
    if layings.taken:
        first = [piece for piece in layings.pieces if layings.lays_taken_card(piece)]
    elif layings.opening:
        first = [piece for piece in layings.pieces if piece.clean]
    # Pieces that free a joker go in early, since the piece that must be there may need it.
    early = first + [piece for piece in layings.pieces if piece.jokers < 0 and piece not in first]
    starts = grown([start], early, _MOST_PACKINGS)
    if first:
        starts = [each for each in starts if any(piece in first for piece in each.pieces)]
    rest = [piece for piece in layings.pieces if piece not in early]
    needed = layings.rules.opening_points
    return [
        packing
        for packing in grown(starts, rest, _MOST_PACKINGS)
        if packing.pieces
        and packing.left > 0
        and packing.jokers <= layings.own_jokers
        and (not layings.opening or (packing.clean and packing.value >= needed))
    ]


def _rough_promise(packing: Packing, unseen: Unseen) -> float:
    """Higher if the cards kept can meld and cost little, and the melds offer others little."""
    cards = packing.once
    ends = folded(packing.below | packing.above) | packing.lacking
    return (
        unseen.chance(run_makers(cards) | set_makers(cards))
        + 0.2 * (cards & packing.swaps).bit_count()
        - unseen.chance(packing.swaps)
        - 0.2 * unseen.chance(ends)
        - 0.002 * points_of(cards)
    )


def _alike(one: Packing, other: Packing) -> bool:
    same_hand = one.once == other.once and one.twice == other.twice and one.jokers == other.jokers
    return same_hand and one.swaps == other.swaps and one.lacking == other.lacking
