"""The base of every model on the wire, and the fields that several of them share."""

from dataclasses import dataclass
from functools import partial
from operator import is_
from typing import Annotated, Any, Final, Literal, TypeAlias

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    Strict,
    StrictInt,
    StrictStr,
)
from pydantic_core import core_schema

from zolik.protocol.ids import PlayerId, RoomId, TableId, TournamentId
from zolik.rules.cards import parse_card


class Wire(BaseModel):
    model_config = ConfigDict(
        frozen=True,
        # A process builds the validators of the models that it meets, not of all of them.
        defer_build=True,
        hide_input_in_errors=True,
    )

    def __repr_args__(self) -> list[tuple[str | None, object]]:
        """Nothing: a model may hold a hand, and a repr may reach a log."""
        return []


class Written(dict[str, Any]):
    """A model's fields, exactly as it would write them. It is sent without being checked.

    That is for views, which are most of a move's work. The tests hold each one against its model.
    """

    def __repr__(self) -> str:
        return "Written()"


@dataclass(frozen=True, slots=True)
class As:
    """Names the model of a `Written` field. Only the JSON Schema needs that model built."""

    model: type[Wire]

    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        return core_schema.is_instance_schema(Written)

    def __get_pydantic_json_schema__(
        self, _: object, write: GetJsonSchemaHandler
    ) -> dict[str, Any]:
        self.model.model_rebuild()
        return write(self.model.__pydantic_core_schema__)


CardText: TypeAlias = Annotated[StrictStr, AfterValidator(parse_card)]
_ID_LENGTH: Final = Field(min_length=1, max_length=64)
Id: TypeAlias = Annotated[StrictStr, _ID_LENGTH]
PlayerField: TypeAlias = Annotated[PlayerId, Strict(), _ID_LENGTH]
TableField: TypeAlias = Annotated[TableId, Strict(), _ID_LENGTH]
TournamentField: TypeAlias = Annotated[TournamentId, Strict(), _ID_LENGTH]
RoomField: TypeAlias = Annotated[RoomId, Strict(), _ID_LENGTH]
Seats: TypeAlias = Annotated[StrictInt, Field(ge=2, le=4)]
Level: TypeAlias = Literal["easy", "normal", "expert"]
Cursor: TypeAlias = Annotated[StrictStr, Field(pattern=r"^[0-9A-Za-z#:_-]{1,160}$")]


def omitted() -> Any:
    """The default of a field that is left out of a message unless it has a value."""
    return Field(default=None, exclude_if=partial(is_, None))
