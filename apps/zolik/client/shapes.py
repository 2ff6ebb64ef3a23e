"""The plain JSON that a strategy gets and gives, as types. See docs/reference.md."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NotRequired, Protocol, TypeAlias, TypedDict

Json: TypeAlias = dict[str, Any]


class NewMeld(TypedDict):
    type: Literal["meld"]
    cards: list[str]


class LayOff(TypedDict):
    type: Literal["lay_off"]
    meld: int
    cards: list[str]
    end: NotRequired[Literal["low", "high"]]


class Swap(TypedDict):
    type: Literal["swap"]
    meld: int
    card: str


class Draw(TypedDict):
    type: Literal["draw"]


class Laying(TypedDict):
    type: Literal["take", "lay"]
    plays: list[NewMeld | LayOff | Swap]


class Discard(TypedDict):
    type: Literal["discard"]
    card: str


Move: TypeAlias = Draw | Laying | Discard


class Meld(TypedDict):
    owner: int
    cards: list[str]


class RecentMove(TypedDict):
    n: int
    deal: int
    seat: int
    move: Move
    timeout: bool
    card: NotRequired[str]


class SeatedPlayer(TypedDict):
    id: str | None
    name: str
    kind: str
    level: str | None
    cards: int
    opened: bool
    total: int
    timeouts: int
    left: bool
    lent: bool
    place: int | None
    rating: NotRequired[int]
    rating_change: NotRequired[int]
    provisional: NotRequired[bool]
    deleted: NotRequired[bool]


class View(TypedDict):
    table: str
    version: int
    status: str
    kind: str
    rated: bool
    rules: Json
    seat: int
    hand: list[str]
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
    remakes: int
    discards: list[str]
    melds: list[Meld]
    scores: list[list[int]]
    last_hands: list[list[str]] | None
    last_melds: list[Meld] | None
    recent: list[RecentMove]
    ending: str | None
    rematch: list[int]
    commitment: str
    secret: str | None
    tournament: NotRequired[Json]


Choose: TypeAlias = Callable[[View], Mapping[str, Any]]


class Chooser(Protocol):
    def choose(self, view: View, /) -> Mapping[str, Any]: ...


# Of a class, each match gets an instance of its own.
Strategy: TypeAlias = Choose | Chooser | type[Chooser]
