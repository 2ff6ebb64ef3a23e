"""Facts about a take or a laying."""

from collections import Counter
from functools import reduce
from operator import or_

from zolik.opponents.facts.sentences import Fact
from zolik.opponents.facts.shedding import cards_of, partners_of
from zolik.opponents.odds import Unseen
from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.masks import BITS
from zolik.rules.cards import JOKER, NATURALS, Cards
from zolik.rules.melds import swapped
from zolik.rules.moves import Lay, Move, Swap, Take, takes_bottom
from zolik.rules.view import SeatView


def in_favour(view: SeatView, move: Take | Lay, instead: Move) -> Fact:
    after, laid = view.after_laying(move), _laid(view, move)
    taken = _taken(view, move)
    if len(after.hand) <= 1:
        return Fact("takes_out", taken) if taken else Fact("goes_out", laid)
    if not view.opened[view.seat]:
        kept = _less(_laid(view, instead), laid)
        if kept and not _less(laid, _laid(view, instead)):
            return Fact("opens_with_less", laid, kept)
        return Fact("takes_to_open", taken) if taken else Fact("opens", laid)
    for play in move.plays:
        if isinstance(play, Swap) and play.meld < len(view.melds) and not _swaps(instead):
            meld = view.melds[play.meld].cards
            if swapped(meld, play.card, view.rules):
                return Fact("frees_joker", (play.card,), meld)
    if taken and not isinstance(instead, Take):
        for at, grown in enumerate(after.melds):
            before = view.melds[at].cards if at < len(view.melds) else ()
            if grown.cards.count(taken[0]) > before.count(taken[0]):
                return Fact("takes", taken, grown.cards)
    return Fact("lays", _less(laid, _laid(view, instead)) or laid)


def against(view: SeatView, move: Take | Lay, better: Move) -> Fact | None:
    after = view.after_laying(move)
    otherwise = view.after_laying(better) if isinstance(better, Take | Lay) else view
    spared = _exposed_jokers(otherwise)
    for fact in _exposed_jokers(after):
        if all(fact.cards != each.cards for each in spared):
            return fact
    kept = _less(_laid(view, move), _laid(view, better))
    if JOKER in kept:
        return Fact("keeps_joker")
    if len(kept) == 1 and (partners := partners_of(kept[0], after.hand)):
        return Fact("has_partner", kept, partners)
    if kept and (places := _places(after) & ~_places(otherwise) & Unseen(view).once):
        return Fact("invites", kept, cards_of(places))
    return Fact("holds_back", kept) if kept else None


def _places(view: SeatView) -> int:
    return reduce(or_, (edges_of(meld.cards).fits for meld in view.melds), 0)


def _exposed_jokers(view: SeatView) -> list[Fact]:
    unseen = Unseen(view)
    about = [card for card in NATURALS if BITS[card] & unseen.once]
    found = [
        (tuple(card for card in about if swapped(meld.cards, card, view.rules)), meld.cards)
        for meld in view.melds
        if JOKER in meld.cards
    ]
    return [Fact("exposes_joker", cards[:1], meld) for cards, meld in found if cards]


def _laid(view: SeatView, move: Move) -> Cards:
    """What the table gains, a taken card included."""
    if not isinstance(move, Take | Lay):
        return ()
    before, after = (
        tuple(card for meld in each.melds for card in meld.cards)
        for each in (view, view.after_laying(move))
    )
    return _less(after, before)


def _taken(view: SeatView, move: Take | Lay) -> Cards:
    if takes_bottom(move) and view.bottom:
        return (view.bottom,)
    return view.discards[-1:] if isinstance(move, Take) else ()


def _swaps(move: Move) -> bool:
    return isinstance(move, Take | Lay) and any(isinstance(play, Swap) for play in move.plays)


def _less(cards: Cards, gone: Cards) -> Cards:
    """In their order, so that a meld reads as one."""
    unmatched, left = Counter(gone), []
    for card in cards:
        unmatched[card] -= 1
        if unmatched[card] < 0:
            left.append(card)
    return tuple(left)
