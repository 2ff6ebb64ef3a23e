"""House rules as clients write them, with the values that each may take."""

from operator import not_
from typing import Annotated, Any, Final, TypeAlias

from pydantic import AfterValidator, ConfigDict, Field, StrictBool, StrictInt, model_validator

from zolik.protocol.wire import Wire, omitted
from zolik.rules.house_rules import CLASSIC, Rules


def _one_or_ten(points: int) -> int:
    if points not in (1, 10):
        raise ValueError("must be 1 or 10")
    return points


# Not a `Literal`, which would take `true` and `1.0` for 1.
_OneOrTen: TypeAlias = Annotated[
    StrictInt, AfterValidator(_one_or_ten), Field(json_schema_extra={"enum": [1, 10]})
]


def _off_and_omitted() -> Any:
    return Field(default=False, exclude_if=not_)


class HouseRules(Wire):
    # A misspelt rule must not be played as the default.
    model_config = ConfigDict(extra="forbid")

    step_seconds: Annotated[StrictInt, Field(ge=2, le=600)] | None = CLASSIC.step_seconds
    target: Annotated[StrictInt, Field(ge=1, le=2000)] = CLASSIC.target
    deals: Annotated[StrictInt, Field(ge=1, le=20)] | None = CLASSIC.deals
    opening_points: Annotated[StrictInt, Field(ge=0, le=100)] = CLASSIC.opening_points
    low_ace_points: _OneOrTen = CLASSIC.low_ace_points
    opening_round: Annotated[StrictInt, Field(ge=1, le=5)] = CLASSIC.opening_round
    must_discard_last: StrictBool = CLASSIC.must_discard_last
    swap_needs_full_set: StrictBool = CLASSIC.swap_needs_full_set
    take_for_new_meld_only: StrictBool = CLASSIC.take_for_new_meld_only
    # The home rules. Older clients refuse a rule that they do not know, even at its default.
    hand_size: Annotated[StrictInt, Field(ge=10, le=15)] | None = omitted()
    """Each player's cards, at any size of table. Like the three below, left out at its default."""
    cut_for_joker: StrictBool = _off_and_omitted()
    bottom_card: StrictBool = _off_and_omitted()
    from_hand_doubles: StrictBool = _off_and_omitted()

    @model_validator(mode="before")
    @classmethod
    def _with_one_unknown_name(cls, data: object) -> object:
        """Only the first is told, and an error for each takes far more memory than its name."""
        if not isinstance(data, dict) or len(data) <= len(known := cls.model_fields):
            return data
        first = next(name for name in data if name not in known)
        return {name: data[name] for name in (*known, first) if name in data}


HOME_RULES: Final = tuple(name for name, rule in HouseRules.model_fields.items() if rule.exclude_if)


def plain_rules(rules: Rules) -> dict[str, Any]:
    """As the wire writes them."""
    return HouseRules.model_validate(rules, from_attributes=True).model_dump()


def to_rules(house_rules: HouseRules | None) -> Rules:
    return CLASSIC if house_rules is None else Rules(**house_rules.model_dump())
