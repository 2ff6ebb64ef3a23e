"""All that one seat may know. It is built from what is allowed, never by deleting secrets."""

from dataclasses import dataclass, field, replace
from typing import Any

from zolik.rules.cards import Card, Cards
from zolik.rules.house_rules import Rules
from zolik.rules.match import Match, Played
from zolik.rules.melds import Meld
from zolik.rules.moves import Lay, Take, takes_bottom
from zolik.rules.position import Position, Step
from zolik.rules.turn import put_down


@dataclass(frozen=True, slots=True)
class SeatView:
    rules: Rules
    hand_sizes: tuple[int, ...]
    opened: tuple[bool, ...]
    totals: tuple[int, ...]
    deal: int
    turns: int
    turn: int
    step: Step
    just_opened: bool
    stock: int
    remakes: int
    discards: Cards
    melds: tuple[Meld, ...]
    scores: tuple[tuple[int, ...], ...]
    last_hands: tuple[Cards, ...] | None
    last_melds: tuple[Meld, ...] | None
    recent: tuple[Played, ...]
    # With defaults, for the view of an older server.
    bottom: Card | None = field(default=None, kw_only=True)
    cut_joker: int | None = field(default=None, kw_only=True)
    seat: int
    hand: Cards = field(repr=False)

    def known_position(self) -> Position:
        """The position without its hidden cards: enough to check any `take` or `lay`."""
        return Position(
            hands=tuple(self.hand if seat == self.seat else () for seat in range(len(self.opened))),
            stock=(self.bottom,) if self.bottom else (),
            discards=self.discards,
            melds=self.melds,
            opened=self.opened,
            turns=self.turns,
            turn=self.turn,
            step=self.step,
            just_opened=self.just_opened,
            remakes=self.remakes,
        )

    def after_laying(self, move: Take | Lay) -> "SeatView":
        """The view that the seat then has, but for `recent`."""
        after = put_down(self.known_position(), move, self.rules)
        sizes = list(self.hand_sizes)
        sizes[self.seat] = len(after.hand)
        return replace(
            self,
            hand=after.hand,
            hand_sizes=tuple(sizes),
            opened=after.opened,
            step=after.step,
            just_opened=after.just_opened,
            discards=after.discards,
            melds=after.melds,
            stock=self.stock - takes_bottom(move),
            bottom=None if takes_bottom(move) else self.bottom,
        )


def view_of(match: Match, seat: int) -> SeatView:
    hand = match.position.hands[seat]
    return SeatView(seat=seat, hand=hand, recent=match.recent(seat), **seen_by_all(match))


def seen_by_all(match: Match) -> dict[str, Any]:
    """The fields that are alike in every seat's view, and so what a watcher may see."""
    position = match.position
    return {
        "rules": match.rules,
        "hand_sizes": tuple(len(hand) for hand in position.hands),
        "opened": position.opened,
        "totals": match.totals,
        "deal": match.deal,
        "turns": position.turns,
        "turn": position.turn,
        "step": position.step,
        "just_opened": position.just_opened,
        "stock": len(position.stock),
        "remakes": position.remakes,
        "discards": position.discards,
        "melds": position.melds,
        "scores": match.scores,
        "last_hands": match.last_hands,
        "last_melds": match.last_melds,
        "bottom": match.bottom,
        "cut_joker": match.cut_joker,
    }
