"""Reading a downloaded match, however it was saved since, and whoever made it."""

import json
from pathlib import Path
from typing import Annotated, Any, Final

from pydantic import Field

from zolik.client.errors import ClientError
from zolik.client.shapes import Json
from zolik.protocol.matches import MATCH_FORMAT, Deal, Departure, Finisher, MatchFile
from zolik.protocol.parsing import parse_model
from zolik.protocol.replies import Refusal
from zolik.protocol.views import RecentMove

# A classic match has about 6,000 values, and takes 0.5 MB when indented and saved as UTF-16.
MOST_BYTES: Final = 32 * 1024 * 1024
_MOST_VALUES: Final = 1_000_000
_LONGEST_NUMBER: Final = 30

# An error for each of a million items would take far more memory than the file does.
_ONE_ERROR: Final = Field(fail_fast=True)


class _Deal(Deal):
    hands: Annotated[list[Annotated[list[str], _ONE_ERROR]], _ONE_ERROR]
    moves: Annotated[list[RecentMove], _ONE_ERROR]
    penalties: Annotated[list[int], _ONE_ERROR] | None


class _MatchFile(MatchFile):
    players: Annotated[list[Finisher], Field(min_length=2, max_length=4, fail_fast=True)]
    departures: Annotated[list[Departure], _ONE_ERROR]
    deals: Annotated[list[_Deal], _ONE_ERROR]  # type: ignore[assignment]


def read_match(path: Path) -> MatchFile:
    return parse_match(read_object(path))


def parse_match(data: Json) -> MatchFile:
    number = data.get("format")
    if type(number) is not int or number < 1:
        raise ClientError("It is not a match file: it has no format number.")
    if number > MATCH_FORMAT:
        newer = f"It has format {number}, which is newer than format {MATCH_FORMAT}"
        raise ClientError(f"{newer}, the last that this zolik reads. Upgrade zolik.")
    if "deals" not in data:
        raise ClientError("It is not the file of one match: it has no deals.")
    try:
        return parse_model(_MatchFile, data)
    except Refusal as refusal:
        raise ClientError(f"It is damaged at {refusal.message}") from None


def read_object(path: Path, most_values: int = _MOST_VALUES) -> Json:
    text = _read_text(path, most_values)
    if not text or text.isspace():
        raise ClientError("It is empty.")
    try:
        data = json.loads(text, object_pairs_hook=_object, parse_int=_integer)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise ClientError(f"It is not JSON, or is cut short: see {where}.") from None
    except RecursionError:
        raise ClientError("It is nested far deeper than any match.") from None
    if not isinstance(data, dict):
        raise ClientError("It is not a JSON object.")
    return data


def _read_text(path: Path, most_values: int) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise ClientError(f"It cannot be read: {error.strerror}.") from None
    # Objects within objects need no comma. The shortest move has two objects to five commas.
    values = max(raw.count(b",") + raw.count(b"["), raw.count(b"{") * 5 // 2)
    if len(raw) > MOST_BYTES or values > most_values:
        raise ClientError("It is far larger than any match.")
    # Only names have letters beyond ASCII, so a save in a legacy code page spoils nothing else.
    return raw.decode(json.detect_encoding(raw), errors="replace").lstrip("\ufeff")


def _object(pairs: list[tuple[str, Any]]) -> Json:
    """Of two values under one name, a reader could be shown the one that was not checked."""
    found: Json = {}
    for name, value in pairs:
        if name in found:
            raise ClientError(f"It has the name {name[:40]!r} twice in one object.")
        found[name] = value
    return found


def _integer(text: str) -> int:
    if len(text) > _LONGEST_NUMBER:
        raise ClientError("It has a number far larger than any in a match.")
    return int(text)
