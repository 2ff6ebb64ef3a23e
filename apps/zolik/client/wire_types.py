"""A view and a move as types. Written by `make generate`: do not edit."""

from typing import Literal, NotRequired, TypeAlias, TypedDict


class HouseRules(TypedDict):
    step_seconds: int | None
    target: int
    deals: int | None
    opening_points: int
    low_ace_points: Literal[1, 10]
    opening_round: int
    must_discard_last: bool
    swap_needs_full_set: bool
    take_for_new_meld_only: bool
    hand_size: NotRequired[int]
    cut_for_joker: NotRequired[bool]
    bottom_card: NotRequired[bool]
    from_hand_doubles: NotRequired[bool]


class SeatedPlayer(TypedDict):
    id: str | None
    name: str
    kind: Literal["human", "bot", "computer"]
    level: Literal["easy", "normal", "expert"] | None
    cards: int
    opened: bool
    total: int
    timeouts: int
    left: bool
    lent: bool
    place: int | None
    rating: NotRequired[int]
    rating_change: NotRequired[int]
    rating_note: NotRequired[Literal["excused", "absent", "opponent_absent", "early_forfeit"]]
    provisional: NotRequired[bool]
    deleted: NotRequired[bool]
    guest: NotRequired[bool]
    nickname: NotRequired[str]
    away: NotRequired[bool]


class Meld(TypedDict):
    owner: int
    cards: list[str]


class TournamentTable(TypedDict):
    id: str
    round: int
    ends_at: int
    overtime_at: NotRequired[int]


class Adjournment(TypedDict):
    since: int
    ready: list[int]
    lend_from: int
    expires_at: int


class Watcher(TypedDict):
    id: str
    nickname: str


class DiscardMove(TypedDict):
    type: Literal["discard"]
    card: str


class DrawMove(TypedDict):
    type: Literal["draw"]


class LayOffPlay(TypedDict):
    type: Literal["lay_off"]
    meld: int
    cards: list[str]
    end: NotRequired[Literal["low", "high"]]


class MeldPlay(TypedDict):
    type: Literal["meld"]
    cards: list[str]


class SwapPlay(TypedDict):
    type: Literal["swap"]
    meld: int
    card: str


Play: TypeAlias = MeldPlay | LayOffPlay | SwapPlay


class LayMove(TypedDict):
    type: Literal["lay"]
    plays: list[Play]


TakeMove = TypedDict(
    "TakeMove",
    {
        "type": Literal["take"],
        "plays": list[Play],
        "from": NotRequired[Literal["bottom"]],
    },
)


Move: TypeAlias = DrawMove | TakeMove | LayMove | DiscardMove


class RecentMove(TypedDict):
    n: int
    deal: int
    seat: int
    move: Move
    timeout: bool
    card: NotRequired[str]
    stand_in: NotRequired[Literal["lent", "left"]]


class View(TypedDict):
    table: str
    version: int
    status: Literal["playing", "paused", "finished"]
    kind: Literal["practice", "rated", "private", "tournament", "daily"]
    allows: list[
        Literal[
            "other_play", "pausing", "hints", "lending", "rematch", "phrases", "text", "adjourning"
        ]
    ]
    rated: bool
    rules: HouseRules
    players: list[SeatedPlayer]
    deal: int
    dealer: int
    turns: int
    turn: int | None
    step: Literal["discard", "draw", "play"] | None
    just_opened: bool
    lifted: bool
    deadline: int | None
    now: int
    stock: int
    bottom: str | None
    cut_joker: int | None
    remakes: int
    discards: list[str]
    melds: list[Meld]
    scores: list[list[int]]
    last_hands: list[list[str]] | None
    last_melds: list[Meld] | None
    recent: list[RecentMove]
    ending: Literal["target", "deals", "left", "expired", "time", "cancelled", "overtime"] | None
    gave_way: NotRequired[bool]
    rematch: list[int]
    commitment: str
    secret: str | None
    tournament: NotRequired[TournamentTable]
    adjourned: NotRequired[bool]
    adjournment: NotRequired[Adjournment]
    room: NotRequired[str]
    watchers: NotRequired[list[Watcher]]
    seat: int
    hand: list[str]
