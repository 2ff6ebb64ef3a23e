"""A match as a table stores it: a short list, with cards and moves written as text.

A table is written at every move, and paid for by the kilobyte. A rule at its default is left out.
Cards are run together, as in `5H6HJK`. A move is a letter and what follows it:

    d  draw         x5H  discard        l…  lay         t…  take        b…  take the bottom card

The plays of the last three are parted by commas:

    5H6H7H  a new meld      3+8H  lay off on meld 3 (`<`, `>`: at its low, high end)      3=8H  swap
"""

import re
from collections.abc import Iterable
from dataclasses import asdict
from functools import cache, lru_cache
from typing import Annotated, Any, Final, TypeAlias, assert_never

from pydantic import GetJsonSchemaHandler, TypeAdapter
from pydantic_core import core_schema

from zolik.rules.cards import Cards
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.match import Match, Played
from zolik.rules.melds import End, Meld
from zolik.rules.moves import Discard, Draw, Lay, LayOff, Move, NewMeld, Play, Swap, Take
from zolik.rules.position import Position
from zolik.service.core.records import Record

_SIGNS: Final[dict[End | None, str]] = {None: "+", "low": "<", "high": ">"}
_ENDS: Final = {sign: end for end, sign in _SIGNS.items()}


def pack(match: Match) -> list[object]:
    position = match.position
    return [
        _unclassic(match.rules),
        match.secret.hex(),
        [match.deal, match.last_deal, match.cut_joker],
        ["".join(pile) for pile in (position.stock, position.discards, *position.hands)],
        _melds_text(position.melds),
        [position.opened, position.turns, position.turn],
        [position.step, position.just_opened, position.remakes],
        match.scores,
        None if match.last_hands is None else ["".join(hand) for hand in match.last_hands],
        None if match.last_melds is None else _melds_text(match.last_melds),
        match.moves_played,
        [
            f"{each.deal} {each.seat} {'!' if each.timeout else ''}"
            f" {each.card or ''} {_move_text(each.move)}"
            for each in match.log
        ],
    ]


def unpack(packed: list[Any]) -> Match:
    rules, secret, deals, piles, melds, turn, step, scores, hands, table, played, log = packed
    (deal, last_deal, cut_joker), (opened, *turns) = deals, turn
    stock, discards, *held = map(_cards, piles)
    return Match(
        Rules(**rules),
        bytes.fromhex(secret),
        deal,
        Position(tuple(held), stock, discards, _melds(melds), tuple(opened), *turns, *step),
        tuple(map(tuple, scores)),
        last_hands=None if hands is None else tuple(map(_cards, hands)),
        last_melds=None if table is None else _melds(table),
        log=tuple(_played(n, text) for n, text in enumerate(log, played - len(log) + 1)),
        last_deal=last_deal,
        cut_joker=cut_joker,
    )


@lru_cache
def _unclassic(rules: Rules) -> dict[str, object]:
    return {name: value for name, value in asdict(rules).items() if value != getattr(CLASSIC, name)}


def _melds_text(melds: Iterable[Meld]) -> str:
    return " ".join([f"{meld.owner}{''.join(meld.cards)}" for meld in melds])


def _melds(text: str) -> tuple[Meld, ...]:
    return tuple(Meld(int(word[0]), _cards(word[1:])) for word in text.split())


def _cards(text: str) -> Cards:
    return tuple(re.findall("..", text))


def _played(n: int, text: str) -> Played:
    deal, seat, timeout, card, move = text.split(" ")
    return Played(n, int(deal), int(seat), _move(move), bool(timeout), card or None)


def _move_text(move: Move) -> str:
    if move.type == "draw":
        return "d"
    if move.type == "discard":
        return f"x{move.card}"
    letter = "l" if move.type == "lay" else "b" if move.from_ else "t"
    return letter + ",".join(map(_play_text, move.plays))


def _move(text: str) -> Move:
    letter, rest = text[0], text[1:]
    if letter == "d":
        return Draw()
    if letter == "x":
        return Discard(rest)
    plays = tuple(map(_play, rest.split(",")))
    return Lay(plays) if letter == "l" else Take(plays, from_="bottom" if letter == "b" else None)


def _play_text(play: Play) -> str:
    if play.type == "meld":
        return "".join(play.cards)
    if play.type == "lay_off":
        return f"{play.meld}{_SIGNS[play.end]}{''.join(play.cards)}"
    if play.type == "swap":
        return f"{play.meld}={play.card}"
    assert_never(play)


def _play(text: str) -> Play:
    if not (found := re.fullmatch("(.+)([+<>=])(.+)", text)):
        return NewMeld(_cards(text))
    meld, sign, cards = found.groups()
    return Swap(int(meld), cards) if sign == "=" else LayOff(int(meld), _cards(cards), _ENDS[sign])


def _read(stored: object) -> Match:
    if not isinstance(stored, list):  # Up to format 3: an object with a member for each field.
        return _fields().validate_python([stored])[0]
    try:
        return unpack(stored)
    except (TypeError, LookupError, AttributeError) as error:
        raise ValueError("not a packed match") from error


@cache
def _fields() -> TypeAdapter[tuple[Match]]:
    """In a tuple, since pydantic takes no settings for a bare dataclass."""
    return TypeAdapter(tuple[Match], config=Record.__pydantic_config__)


class _Packed:
    def __get_pydantic_core_schema__(self, *_: object) -> core_schema.CoreSchema:
        packing = core_schema.plain_serializer_function_ser_schema(pack)
        return core_schema.no_info_plain_validator_function(_read, serialization=packing)

    def __get_pydantic_json_schema__(self, _: object, write: GetJsonSchemaHandler) -> object:
        """The fields, so that the table's snapshot shows one that `pack` has yet to learn."""
        return write(TypeAdapter(Match).core_schema)


PackedMatch: TypeAlias = Annotated[Match, _Packed()]
