"""The comparison itself: it reports each planted break, and lets each addition pass."""

# ruff: noqa: N805 - `Commands` and `Functions` only group plain functions.

from copy import deepcopy
from enum import StrEnum
from typing import Annotated

import pytest
import typer.main
from typer import Option

from tests.promises.compatibility import input_breaks, wire_breaks
from tests.promises.surfaces import command_schema, name_schema, released

GONE = object()
TEXT, NULL = {"type": "string"}, {"type": "null"}
WIRE = released("wire")


def changed(schema, path, change):
    """A copy in which the value at the path is replaced, passed through a function, or `GONE`."""
    place = schema = deepcopy(schema)
    *parents, last = path.split("/")
    for name in parents:
        place = place[int(name) if isinstance(place, list) else name]
    if change is GONE:
        del place[last]
    else:
        place[last] = change(place[last]) if callable(change) else change
    return schema


def less(value):
    return lambda values: [each for each in values if each != value]


def plus(value):
    return lambda values: [*values, value]


def tagged(tag):
    return {"type": "object", "properties": {"type": {"const": tag}}, "required": ["type"]}


@pytest.mark.parametrize(
    ("path", "change", "report"),
    [
        ("properties/requests/properties/ping", GONE, "requests.ping: is gone"),
        ("properties/replies/properties/ping", GONE, "replies.ping: is gone"),
        ("properties/push/oneOf", less({"$ref": "#/$defs/ReplacedPush"}), "object 'replaced'"),
        ("$defs/PracticeRequest/properties/level", GONE, "practice.level: is gone"),
        ("$defs/PracticeRequest/required", plus("level"), "practice.level: is now required"),
        ("$defs/PracticeRequest/properties/level/enum", less("easy"), "level: lost 'easy'"),
        ("$defs/PracticeRequest/properties/level/default", "easy", "default is no longer 'normal'"),
        ("$defs/PracticeRequest/properties/seats/maximum", 3, "maximum went from 4 to 3"),
        ("$defs/PracticeRequest/properties/seats/minimum", 3, "minimum went from 2 to 3"),
        ("$defs/PracticeRequest/properties/seats/enum", [2, 4], "must now be one of [2, 4]"),
        ("$defs/PracticeRequest/properties/seats/multipleOf", 2, "multipleOf went from None to 2"),
        ("$defs/PracticeRequest/properties/seats/type", "string", "can no longer be integer"),
        ("$defs/PracticeRequest/properties/rules/anyOf", less(NULL), "can no longer be null"),
        ("$defs/PracticeRequest/additionalProperties", False, "unknown fields are now refused"),
        ("$defs/PingRequest/properties/action/const", "pong", "ping.action: lost 'ping'"),
        ("$defs/PingRequest/properties/id/pattern", "^a", "pattern went from None to '^a'"),
        ("$defs/HouseRules/properties/deals/anyOf/0/maximum", 9, "rules.deals: maximum went"),
        ("$defs/MeldPlay/properties/cards/items/maxLength", 2, "cards[]: maxLength went"),
        ("$defs/Play/oneOf", less({"$ref": "#/$defs/SwapPlay"}), "no longer be object 'swap'"),
        ("$defs/View/properties/stock", GONE, "view.stock: is gone"),
        ("$defs/View/required", less("hand"), "view.hand: may now be missing"),
        ("$defs/View/properties/table", {"anyOf": [TEXT, NULL]}, "view.table: may now be null"),
        ("$defs/View/properties/now/type", "number", "view.now: may now be number"),
        ("$defs/View/properties/status/enum", GONE, "view.status: is no longer one of"),
        ("$defs/View/properties/hand/items", GONE, "view.hand[]: may now be anything"),
        ("$defs/Meld/properties/owner", TEXT, "melds[].owner: may now be string"),
        ("$defs/ErrorReply/properties/code/enum", less("table_full"), "code: lost 'table_full'"),
        ("$defs/DismissedPush/properties/reason", GONE, "push.reason: is gone"),
    ],
)
def test_a_break_of_the_wire_is_reported(path, change, report):
    assert report in "\n".join(wire_breaks(WIRE, changed(WIRE, path, change)))


@pytest.mark.parametrize(
    "changes",
    [
        {"x-limits": {"bots": 5}},
        {"$defs/View/description": "Other words.", "$defs/View/title": "Sight"},
        {"$defs/Row": WIRE["$defs"]["Meld"], "$defs/Meld": {"$ref": "#/$defs/Row"}},
        {
            "properties/requests/properties/wave": tagged("wave"),
            "properties/requests/required": plus("wave"),
        },
        {"properties/push/oneOf": plus(tagged("wave"))},
        {"$defs/Move/oneOf": plus(tagged("cut"))},
        {"$defs/PracticeRequest/properties/colour": TEXT},
        {"$defs/PracticeRequest/required": less("seats")},
        {"$defs/PracticeRequest/properties/seats/minimum": GONE},
        {"$defs/PracticeRequest/properties/seats/type": "number"},
        {"$defs/HouseRules/properties/target/maximum": 5000},
        {"$defs/View/properties/colour": TEXT, "$defs/View/required": plus("colour")},
        {"$defs/View/properties/secret": TEXT},
        {"$defs/ErrorReply/properties/code/enum": plus("too_late")},
    ],
    ids=lambda changes: next(iter(changes)),
)
def test_an_addition_to_the_wire_passes(changes):
    current = WIRE
    for path, change in changes.items():
        current = changed(current, path, change)
    assert wire_breaks(WIRE, current) == []


@pytest.mark.parametrize(
    ("path", "change", "report"),
    [
        ("contact", GONE, "contact: is gone"),
        ("stage/default", "live", "stage: the default is no longer 'prod'"),
        ("region/enum", less("eu-west-1"), "region: lost 'eu-west-1'"),
        ("min_step_seconds/minimum", 5, "min_step_seconds: minimum went from 2 to 5"),
    ],
)
def test_a_break_of_the_settings_is_reported(path, change, report):
    settings = released("settings")
    assert input_breaks(settings, changed(settings, f"properties/{path}", change)) == [report]


Game = StrEnum("Game", ["classic", "quick"])
OnlyClassic = StrEnum("OnlyClassic", ["classic"])
Seats = Annotated[int, Option("--seats", "-s", max=4, envvar="SEATS")]
FewSeats = Annotated[int, Option("--seats", "-s", max=3, envvar="SEATS")]
BareSeats = Annotated[int, Option("--seats", max=4)]


class Commands:
    def released(file: str, seats: Seats = 2, game: Game = "classic"): ...
    def grown(
        path: str, more: str = typer.Argument(""), seats: Seats = 2, game: Game = "classic"
    ): ...
    def no_flag(file: str, seats: Seats = 2): ...
    def no_argument(seats: Seats = 2, game: Game = "classic"): ...
    def new_argument(file: str, more: str, seats: Seats = 2, game: Game = "classic"): ...
    def other_default(file: str, seats: Seats = 3, game: Game = "classic"): ...
    def narrower(file: str, seats: FewSeats = 2, game: OnlyClassic = "classic"): ...
    def fewer_names(file: str, seats: BareSeats = 2, game: Game = "classic"): ...
    def switch(file: str, seats: Seats = 2, game: bool = False): ...


def as_command(function, name="play"):
    app = typer.Typer(add_completion=False)
    app.callback()(lambda: None)
    app.command(name)(function)
    return command_schema(typer.main.get_command(app))


@pytest.mark.parametrize(
    ("function", "reports"),
    [
        (Commands.grown, set()),
        (Commands.no_flag, {"play.--game: is gone"}),
        (Commands.no_argument, {"play.argument 1: is gone"}),
        (Commands.new_argument, {"play.argument 2: is now required"}),
        (Commands.other_default, {"play.--seats: the default is no longer 2"}),
        (Commands.narrower, {"play.--game: lost 'quick'", "play.-s: maximum went from 4 to 3"}),
        (Commands.fewer_names, {"play.-s: is gone", "play.$SEATS: is gone"}),
        (Commands.switch, {"play.--game: can no longer be string"}),
    ],
)
def test_a_command_may_only_grow(function, reports):
    found = set(input_breaks(as_command(Commands.released), as_command(function)))
    assert found >= reports if reports else not found


def test_a_renamed_subcommand_is_reported():
    before, after = as_command(Commands.released), as_command(Commands.released, "go")
    assert input_breaks(before, after) == ["play: is gone"]


class Functions:
    def released(table: str, seats: int = 2, *, game: str = "classic") -> int: ...
    def grown(table: str | int, seats: int = 2, game: str = "classic", *, n: int = 0) -> int: ...
    def renamed(code: str, seats: int = 2, *, game: str = "classic") -> int: ...
    def pushed_on(table: str, n: int = 0, seats: int = 2, *, game: str = "classic") -> int: ...
    def by_name_only(table: str, *, seats: int = 2, game: str = "classic") -> int: ...
    def no_default(table: str, seats: int = 2, *, game: str) -> int: ...
    def other_default(table: str, seats: int = 3, *, game: str = "classic") -> int: ...
    def other_type(table: int, seats: int = 2, *, game: str = "classic") -> int: ...
    def other_result(table: str, seats: int = 2, *, game: str = "classic") -> int | None: ...


@pytest.mark.parametrize(
    ("function", "report"),
    [
        (Functions.grown, None),
        (Functions.renamed, "table: is gone"),
        (Functions.pushed_on, "place 2: lost 'seats'"),
        (Functions.by_name_only, "place 2: is gone"),
        (Functions.no_default, "game: is now required"),
        (Functions.other_default, "seats: the default is no longer '2'"),
        (Functions.other_type, "table: lost 'str'"),
        (Functions.other_result, "->: lost 'int'"),
    ],
)
def test_a_signature_may_only_grow(function, report):
    found = input_breaks(name_schema(Functions.released), name_schema(function))
    assert report in found if report else not found


def test_a_class_keeps_its_bases_and_its_public_methods():
    class Before(LookupError):
        def close(self): ...
        def _tidy(self): ...

    class After(Exception):
        pass

    found = input_breaks(name_schema(Before), name_schema(After))
    assert found == ["is a LookupError: is gone", "close: is gone"]
