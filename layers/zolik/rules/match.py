"""A match: deal after deal, with the scores and the moves that led here."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from zolik.rules.bottom_card import bottom_of
from zolik.rules.cards import Card, Cards
from zolik.rules.copying import changed
from zolik.rules.house_rules import Rules
from zolik.rules.melds import Meld
from zolik.rules.moves import Draw, Move, Take, takes_bottom
from zolik.rules.position import Position
from zolik.rules.rare_fields import UNLESS_NONE
from zolik.rules.refusals import IllegalMove
from zolik.rules.scoring import penalties_of
from zolik.rules.shuffle import Shuffle
from zolik.rules.turn import clock_moves, play


@dataclass(frozen=True, slots=True)
class Played:
    """A move as everyone at the table saw it: a draw does not say what was drawn."""

    n: int
    deal: int
    seat: int
    move: Move
    timeout: bool = False
    card: Card | None = None  # the card that a `take` took


@dataclass(frozen=True)
class Match:
    rules: Rules
    secret: bytes = field(repr=False)
    deal: int
    position: Position
    scores: tuple[tuple[int, ...], ...] = ()
    last_hands: tuple[Cards, ...] | None = None
    last_melds: tuple[Meld, ...] | None = None
    log: tuple[Played, ...] = ()  # every move, until `trimmed` drops those of finished deals
    last_deal: int | None = None  # set when a tournament's round has run out of time
    cut_joker: int | None = field(default=None, metadata=UNLESS_NONE)  # who cut one in this deal

    @classmethod
    def start(cls, seats: int, rules: Rules, secret: bytes) -> "Match":
        shuffle = Shuffle(secret, 1)
        position, cutter = shuffle.dealt(seats, rules), shuffle.cut_joker(seats, rules)
        return cls(rules, secret, deal=1, position=position, cut_joker=cutter)

    @property
    def totals(self) -> tuple[int, ...]:
        return tuple(map(sum, zip((0,) * self.position.seats, *self.scores, strict=True)))

    @property
    def is_over(self) -> bool:
        # The next deal starts in the move that ends the last, unless there is no next deal.
        return len(self.scores) == self.deal

    @property
    def reached_target(self) -> bool:
        return max(self.totals) >= self.rules.target

    @property
    def moves_played(self) -> int:
        return self.log[-1].n if self.log else 0

    @property
    def bottom(self) -> Card | None:
        """The stock's card that lies face up. Once it is taken, the one above it stays hidden."""
        card = bottom_of(self.position, self.rules)
        if card and any(entry.deal == self.deal and takes_bottom(entry.move) for entry in self.log):
            return None
        return card

    def after(self, seat: int, move: Move, *, timeout: bool = False) -> "Match":
        if self.is_over:
            raise IllegalMove("not_your_turn", "The match is over.")
        outcome = play(self.position, seat, move, self.rules, Shuffle(self.secret, self.deal))
        pile = self.position.stock if takes_bottom(move) else self.position.discards
        taken = pile[-1] if isinstance(move, Take) else None
        entry = Played(self.moves_played + 1, self.deal, seat, move, timeout, taken)
        moved = changed(self, position=outcome.position, log=(*self.log, entry))
        return moved if outcome.penalties is None else moved._scored(outcome.penalties)

    def after_timeout(self) -> "Match":
        match, seat = self, self.position.turn
        for move in clock_moves(self.position, Shuffle(self.secret, self.deal)):
            match = match.after(seat, move, timeout=True)
        return match

    def cut_short(self) -> "Match":
        """The present deal is the last, and is scored as the hands stand."""
        return changed(self, last_deal=self.deal)._scored(penalties_of(self.position))

    def _scored(self, penalties: tuple[int, ...]) -> "Match":
        scored = changed(
            self,
            scores=(*self.scores, penalties),
            last_hands=self.position.hands,
            last_melds=self.position.melds,
        )
        if scored.reached_target or self.deal in (self.rules.deals, self.last_deal):
            return scored
        shuffle, seats = Shuffle(self.secret, self.deal + 1), self.position.seats
        position, cutter = shuffle.dealt(seats, self.rules), shuffle.cut_joker(seats, self.rules)
        return changed(scored, deal=shuffle.deal, position=position, cut_joker=cutter)

    def recent(self, seat: int) -> tuple[Played, ...]:
        """The seat's own last finished turn, which the clock may have played, and all since."""
        log, start = self.log, len(self.log)
        if self.position.turn == seat:  # Past the turn in progress.
            while start and log[start - 1].seat == seat and log[start - 1].deal == self.deal:
                start -= 1
        while start and log[start - 1].seat != seat:
            start -= 1
        deal = log[start - 1].deal if start else None
        while start and log[start - 1].seat == seat and log[start - 1].deal == deal:
            start -= 1
        return log[start:]

    def before_each(self, moves: Sequence[Played]) -> Iterator["Match"]:
        """As it stood before each of one deal's moves, given from the first."""
        deal, seats = moves[0].deal, self.position.seats
        shuffle = Shuffle(self.secret, deal)
        position, cutter = shuffle.dealt(seats, self.rules), shuffle.cut_joker(seats, self.rules)
        start = Match(self.rules, self.secret, deal, position, self.scores[: deal - 1])
        for at, entry in enumerate(moves):
            yield changed(start, position=position, log=tuple(moves[:at]), cut_joker=cutter)
            position = play(position, entry.seat, entry.move, self.rules, shuffle).position

    def cards_drawn(self, moves: Sequence[Played]) -> dict[int, Card]:
        """By move: the cards drawn in one deal, given its moves from the first. None is stored."""
        shuffle = Shuffle(self.secret, moves[0].deal)
        position, drawn = shuffle.dealt(self.position.seats, self.rules), {}
        for entry in moves:
            position = play(position, entry.seat, entry.move, self.rules, shuffle).position
            if isinstance(entry.move, Draw):
                drawn[entry.n] = position.hand[-1]
        return drawn

    def trimmed(self) -> "Match":
        """The same match, keeping of earlier deals only the moves that some view still lists."""
        if not self.log or self.log[0].deal == self.deal:
            return self
        keep = max(
            sum(entry.deal == self.deal for entry in self.log),
            *(len(self.recent(seat)) for seat in range(self.position.seats)),
        )
        return changed(self, log=self.log[len(self.log) - keep :])
