"""Facts about a discard."""

from collections.abc import Iterator

from zolik.opponents.discards import connectedness
from zolik.opponents.facts.sentences import Fact
from zolik.opponents.odds import Unseen, run_makers, set_makers
from zolik.opponents.solver import best_melds
from zolik.opponents.solver.lay_offs import edges_of
from zolik.opponents.solver.masks import BITS, CARDS, bits_of, hand_of
from zolik.rules.cards import JOKER, Card, Cards, rank_of, suit_of, value_of
from zolik.rules.melds import extended, is_meld, swapped
from zolik.rules.view import SeatView


def against(view: SeatView, card: Card, better: Card | None) -> Fact | None:
    """A reason to keep `card`: if there is one, of a kind that the `better` discard lacks."""
    reasons = list(_reasons_to_keep(view, card))
    if better is None:
        return next((fact for fact in reasons if fact.code.startswith("feeds")), None)
    if not view.opened[view.seat] and value_of(card) > value_of(better):
        reasons.append(Fact("helps_opening", (card,), (better,)))
    shared = {fact.code for fact in _reasons_to_keep(view, better)}
    return min(reasons, key=lambda fact: fact.code in shared, default=None)


def in_favour(view: SeatView, card: Card, rival: Card | None) -> Fact:
    if card == JOKER:
        return Fact("spare", (card,))
    naturals, unseen = _naturals(view), Unseen(view)
    if naturals.count(card) > 1:
        return Fact("twin", (card,))
    if not connectedness(card, naturals):
        alone = Fact("alone", (card,))
        if rival in (None, card, JOKER) or connectedness(rival or card, naturals):
            return alone
        return _compared(view, card, rival) or alone
    makers = _makers_with(naturals, card)
    may_come = makers & unseen.once or view.bottom in cards_of(makers)
    if makers and not may_come and not _meld_with(view, card):
        return Fact("waits_in_vain", (card,), cards_of(makers))
    return _compared(view, card, rival) or Fact("spare", (card,))


def danger(view: SeatView, card: Card) -> float:
    """Grows with the chance that the next player can take the card."""
    bit, unseen = BITS[card], Unseen(view)
    if _next_has_opened(view) and any(edges_of(meld.cards).fits & bit for meld in view.melds):
        return 1.0
    return unseen.run_partners(bit) + unseen.set_partners(bit)


def partners_of(card: Card, hand: Cards) -> Cards:
    others = dict.fromkeys(each for each in hand if each not in (card, JOKER))
    return tuple(each for each in others if connectedness(card, (each,)))


def cards_of(mask: int) -> Cards:
    return tuple(CARDS[bit] for bit in bits_of(mask))


def _compared(view: SeatView, card: Card, rival: Card | None) -> Fact | None:
    if rival is None or rival in (card, JOKER):
        return None
    if any(view.opened) and value_of(card) > value_of(rival):
        return Fact("costly", (card,), (rival,))
    is_safer = 1.5 * danger(view, card) < danger(view, rival)
    return Fact("safer", (card,), (rival,)) if is_safer else None


def _reasons_to_keep(view: SeatView, card: Card) -> Iterator[Fact]:
    """The weightiest first."""
    if card == JOKER:
        return
    table, naturals = [meld.cards for meld in view.melds], _naturals(view)
    hosts = [meld for meld in table if is_meld(extended(meld, (card,), None))]
    if _next_has_opened(view) and not view.rules.take_for_new_meld_only:
        freed = [meld for meld in table if swapped(meld, card, view.rules)]
        yield from (Fact("feeds_joker", (card,), meld) for meld in freed)
        yield from (Fact("feeds_table", (card,), meld) for meld in hosts)
    if naturals.count(card) > 1:
        return
    if meld := _meld_with(view, card):
        yield Fact("in_meld", (card,), meld)
    yield from (Fact("fits_table", (card,), meld) for meld in hosts)
    if makers := _makers_lost(naturals, card) & Unseen(view).once:
        yield Fact("waits", (card,), cards_of(makers))
    if partners := partners_of(card, naturals):
        yield Fact("has_partner", (card,), partners)


def _meld_with(view: SeatView, card: Card) -> Cards | None:
    """A run before a set, since an opening needs one."""
    naturals = _naturals(view)
    for alike in (suit_of, rank_of):
        kin = tuple(each for each in naturals if alike(each) == alike(card))
        if meld := next((meld for meld in best_melds(kin, view.rules) if card in meld), None):
            return meld
    return None


def _makers_with(naturals: Cards, card: Card) -> int:
    """All that make a meld of three with `card` and another of the hand."""
    makers = 0
    for partner in partners_of(card, naturals):
        pair = BITS[card] | BITS[partner]
        makers |= (run_makers(pair) | set_makers(pair)) & ~pair
    return makers


def _makers_lost(naturals: Cards, card: Card) -> int:
    """The cards that make a meld of three with the hand, but not once `card` has gone."""
    cards = hand_of(naturals)[0]
    rest = cards & ~BITS[card]
    makers = run_makers(cards) | set_makers(cards)
    return makers & ~run_makers(rest) & ~set_makers(rest) & ~cards


def _next_has_opened(view: SeatView) -> bool:
    return view.opened[(view.seat + 1) % len(view.opened)]


def _naturals(view: SeatView) -> Cards:
    return tuple(card for card in view.hand if card != JOKER)
