"""Moves as clients write them."""

from typing import Annotated, Final, Literal, TypeAlias

from pydantic import ConfigDict, Field, StrictInt
from typing_extensions import TypeAliasType

from zolik.protocol.wire import CardText, Wire, omitted
from zolik.rules import moves
from zolik.rules.melds import End

# Far above any legal move, and low enough that a silly one is refused at once. Only the first
# error is ever told, and collecting one for each item takes far more memory than the input does.
_SOME: Final = Field(min_length=1, max_length=108, fail_fast=True)
CardList: TypeAlias = Annotated[list[CardText], _SOME]


class MeldPlay(Wire):
    type: Literal["meld"]
    cards: CardList

    def to_rules(self) -> moves.NewMeld:
        return moves.NewMeld(tuple(self.cards))


class LayOffPlay(Wire):
    type: Literal["lay_off"]
    meld: StrictInt
    cards: CardList
    end: End | None = omitted()

    def to_rules(self) -> moves.LayOff:
        return moves.LayOff(self.meld, tuple(self.cards), self.end)


class SwapPlay(Wire):
    type: Literal["swap"]
    meld: StrictInt
    card: CardText

    def to_rules(self) -> moves.Swap:
        return moves.Swap(self.meld, self.card)


Play = TypeAliasType(
    "Play", Annotated[MeldPlay | LayOffPlay | SwapPlay, Field(discriminator="type")]
)
PlayList: TypeAlias = Annotated[list[Play], _SOME]


class DrawMove(Wire):
    type: Literal["draw"]

    def to_rules(self) -> moves.Draw:
        return moves.Draw()


class TakeMove(Wire):
    # `from` is a keyword, so the rules' move has it by the field's name.
    model_config = ConfigDict(serialize_by_alias=True, validate_by_name=True)

    type: Literal["take"]
    plays: PlayList
    from_: Annotated[Literal["bottom"] | None, Field(alias="from")] = omitted()
    """Under `bottom_card`: takes the stock's last card, to go out. Left out for the top discard."""

    def to_rules(self) -> moves.Take:
        return moves.Take(tuple(play.to_rules() for play in self.plays), from_=self.from_)


class LayMove(Wire):
    type: Literal["lay"]
    plays: PlayList

    def to_rules(self) -> moves.Lay:
        return moves.Lay(tuple(play.to_rules() for play in self.plays))


class DiscardMove(Wire):
    type: Literal["discard"]
    card: CardText

    def to_rules(self) -> moves.Discard:
        return moves.Discard(self.card)


Move = TypeAliasType(
    "Move", Annotated[DrawMove | TakeMove | LayMove | DiscardMove, Field(discriminator="type")]
)


def plain_move(move: moves.Move) -> dict[str, object]:
    """As the wire writes it."""
    if move.type == "draw":
        return {"type": "draw"}
    if move.type == "discard":
        return {"type": "discard", "card": move.card}
    source = {"from": "bottom"} if moves.takes_bottom(move) else {}
    return {"type": move.type, "plays": [_plain_play(play) for play in move.plays], **source}


def _plain_play(play: moves.Play) -> dict[str, object]:
    if play.type == "meld":
        return {"type": "meld", "cards": list(play.cards)}
    if play.type == "swap":
        return {"type": "swap", "meld": play.meld, "card": play.card}
    end = {"end": play.end} if play.end else {}
    return {"type": "lay_off", "meld": play.meld, "cards": list(play.cards), **end}
