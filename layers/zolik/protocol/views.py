"""What the server shows: a player, and a seat's or a watcher's view of a table."""

from typing import Annotated, Final, Literal, TypeAlias

from zolik.protocol.house_rules import HouseRules
from zolik.protocol.moves import Move
from zolik.protocol.wire import As, Level, Wire, Written, omitted
from zolik.rules.position import Step

FIRST_RATING: Final = 1500
MOST_TIMEOUTS: Final = 3  # In a row. The last of them is not played.
OVERTIME_STEPS: Final = 10  # For how long a deal may outlast its round's limit.
LEAST_OPPONENTS: Final = 5  # The other accounts that one must have met to be on the leaderboard.

PlayerKind: TypeAlias = Literal["human", "bot"]
TableKind: TypeAlias = Literal["practice", "rated", "private", "tournament", "daily"]
Allowed: TypeAlias = Literal[
    "other_play", "pausing", "hints", "lending", "rematch", "phrases", "text", "adjourning"
]
Status: TypeAlias = Literal["playing", "paused", "finished"]
Ending: TypeAlias = Literal["target", "deals", "left", "expired", "time", "cancelled", "overtime"]
RatingNote: TypeAlias = Literal["excused", "absent", "opponent_absent", "early_forfeit"]
StandIn: TypeAlias = Literal["lent", "left"]


class Player(Wire):
    id: str
    name: str
    kind: PlayerKind
    rating: int
    rated_matches: int
    provisional: bool = False
    """Whether the rating rests on fewer than ten matches."""
    guest: bool | None = omitted()
    """True for a guest, whose name anybody may have. Show it as a guest's."""
    nickname: str | None = omitted()
    """At a room's table: what the room calls them."""


class SeatedPlayer(Wire):
    id: str | None
    """Null for a computer."""
    name: str
    kind: Literal[PlayerKind, "computer"]
    level: Level | None
    """A computer's level."""
    cards: int
    """How many cards are in the hand."""
    opened: bool
    total: int
    timeouts: int
    """Turns in a row that the clock finished. The third is not played."""
    left: bool
    lent: bool
    """Whether the computer plays this seat until its player returns."""
    place: int | None
    """Set once the match is over, unless the table expired or was cancelled."""
    rating: int | None = omitted()
    """At a rated table: the player's rating, and once finished the one that the match left.
    A deleted player has none."""
    rating_change: int | None = omitted()
    """Once a rated match is over."""
    rating_note: RatingNote | None = omitted()
    """Why the change is not what the places give. The player was never there, and is `excused`,
    or has lost as `absent` again; or a win did not count, over an `opponent_absent` or by an
    `early_forfeit`."""
    provisional: bool | None = omitted()
    """True beside a provisional `rating`."""
    deleted: bool | None = omitted()
    """True if the account is gone; the name is then "Anonym"."""
    guest: bool | None = omitted()
    """True for a guest."""
    nickname: str | None = omitted()
    """At a room's table: what the room calls them."""
    away: bool | None = omitted()
    """True while the match does not keep them from other play: it is adjourned, or goes on
    without them. They come back with `resume`."""


class Meld(Wire):
    owner: int
    cards: list[str]


class RecentMove(Wire):
    n: int
    """Counts the match's moves from 1."""
    deal: int
    seat: int
    move: Move
    timeout: bool
    """Whether the clock made the move."""
    card: str | None = omitted()
    """Only with a `take`: the card taken."""
    stand_in: StandIn | None = omitted()
    """If the computer made the move for a player: their seat was `lent`, or they had `left`."""


class TournamentTable(Wire):
    id: str
    """The tournament's."""
    round: int
    ends_at: int
    """When the round's time is up. The deal being played then is the last."""
    overtime_at: int | None = omitted()
    """When the turn in progress becomes the last, and everybody scores their hand."""


class Adjournment(Wire):
    since: int
    ready: list[int]
    """The seats whose players have sent `resume`, and have kept that connection."""
    lend_from: int
    """From when those present may go on without the others."""
    expires_at: int


class Watcher(Wire):
    id: str
    nickname: str


class PublicView(Wire):
    """What every seat sees."""

    table: str
    version: int
    """Rises with every change to the table. Keep the view with the highest."""
    status: Status
    kind: TableKind
    allows: list[Allowed]
    """What this table permits. `other_play`: you may wait for another table, whose start
    ends this one. `pausing`: the third time-out pauses the match, and does not remove the player.
    The others allow `get_hint`, `lend_seat`, `rematch`, `say` with a phrase or with text, and
    `adjourn`."""
    rated: bool
    rules: HouseRules
    """Every rule, but for the home rules that are at their defaults."""
    players: list[SeatedPlayer]
    """By seat."""
    deal: int
    """From 1."""
    dealer: int
    turns: int
    """Finished turns of this deal."""
    turn: int | None
    """The seat to move; null once finished."""
    step: Step | None
    just_opened: bool
    """True from the opening of the seat to move until its discard."""
    lifted: bool
    """Whether the seat to move has lifted the top discard in this step."""
    deadline: int | None
    """Null unless a clock runs."""
    now: int
    """The server's time, to count down by."""
    stock: int
    """How many cards are in the stock."""
    bottom: str | None = None
    """Under `bottom_card`: the stock's last card, which lies face up. Null once it is gone."""
    cut_joker: int | None = None
    """Under `cut_for_joker`: the seat that cut a joker in this deal, if one did."""
    remakes: int
    discards: list[str]
    """The whole pile, oldest first."""
    melds: list[Meld]
    scores: list[list[int]]
    """The penalties of each finished deal, by seat."""
    last_hands: list[list[str]] | None
    """The hands as the last finished deal ended."""
    last_melds: list[Meld] | None
    """The table as the last finished deal ended."""
    recent: list[RecentMove]
    """Your last finished turn and every move since, across deals."""
    ending: Ending | None
    """Why a finished match ended: `time` is a round's limit, `overtime` the same in mid-deal, and
    `cancelled` the server's doing."""
    gave_way: bool | None = omitted()
    """True if it was `cancelled` to seat you at another table, and not by the operator."""
    rematch: list[int]
    """The seats whose players have asked for a rematch and wait for the others."""
    commitment: str
    """The SHA-256 of the secret, in hex."""
    secret: str | None
    """In hex, once finished."""
    tournament: TournamentTable | None = omitted()
    """At a tournament's table."""
    adjourned: bool = False
    """Its `status` is then `paused`."""
    adjournment: Adjournment | None = omitted()
    room: str | None = omitted()
    """The id of the room whose table this is."""
    watchers: list[Watcher] | None = omitted()
    """If anybody watches. A change to this alone does not raise the `version`."""


class View(PublicView):
    seat: int
    """Your seat."""
    hand: list[str]


WrittenView: TypeAlias = Annotated[Written, As(View)]
WrittenPublicView: TypeAlias = Annotated[Written, As(PublicView)]


class OpenSeat(Wire):
    id: str | None
    """Null for a computer."""
    name: str
    """The nickname, at a room's table."""
    total: int
    left: bool


class OpenMatch(Wire):
    """A match that is not over, in brief."""

    table: str
    room: str | None
    deal: int
    players: list[OpenSeat]
    """By seat."""
    adjournment: Adjournment | None
    """Null while it is played."""
