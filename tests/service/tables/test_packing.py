"""The stored form of a match."""

import json
from dataclasses import replace
from random import Random
from uuid import UUID

import pytest
from pydantic import TypeAdapter

from tests.support.positions import HOUSE_RULES
from tests.support.random_play import random_move
from zolik.opponents import greedy
from zolik.protocol.moves import Move, plain_move
from zolik.rules.house_rules import CLASSIC, Rules
from zolik.rules.match import Match, Played
from zolik.rules.view import view_of
from zolik.service.core.records import decode, encode
from zolik.service.core.store import Item, StoreError
from zolik.service.tables.parts import Seat
from zolik.service.tables.table import Table

NOW = 1_800_000_000_000


def states(seats, rules, random):
    match = Match.start(seats, rules, random.randbytes(32))
    while not match.is_over:
        yield match
        seat = match.position.turn
        if random.random() < 0.05:
            match = match.after_timeout().trimmed()
        else:
            match = match.after(seat, greedy.choose(view_of(match, seat), random)).trimmed()
    yield match


def table_of(match, random):
    seats = tuple(
        Seat(
            str(UUID(bytes=random.randbytes(16))),
            requests=(*random.randbytes(24).hex(" ", 6).split(),),
        )
        for _ in range(match.position.seats)
    )
    times = [NOW + random.randrange(10**7) for _ in range(4)]
    table = Table(random.randbytes(10).hex(), "rated", seats, match, *times[:2], version=777)
    return replace(table, deadline=times[2], alarm=times[3], clocked_deal=match.deal)


@pytest.mark.parametrize("house", HOUSE_RULES)
def test_a_table_comes_back_as_it_was_stored_at_every_move(house):
    random = Random(house)
    for match in states(random.randint(2, 4), Rules(**HOUSE_RULES[house] | {"deals": 2}), random):
        table = table_of(replace(match, last_deal=random.choice((None, 2))), random)
        assert decode(Table, encode(table, "v")) == table


def test_every_form_of_move_is_stored_and_sent_whole():
    random, wire = Random(0), TypeAdapter(Move)
    match = Match.start(2, CLASSIC, bytes(32))
    moves = [random_move(match.position, random) for _ in range(300)]
    log = tuple(Played(n, 1, 0, move) for n, move in enumerate(moves, 5))
    table = table_of(replace(match, log=log), random)
    assert decode(Table, encode(table, "v")) == table
    for move in moves:
        sent = json.loads(json.dumps(plain_move(move)))
        assert wire.validate_python(sent).to_rules() == move
        assert wire.validate_python(sent).model_dump() == sent


def test_a_classic_table_of_two_is_one_write_unit_from_its_first_move_to_its_last():
    random, other_columns = Random(1), 100
    matches = list(states(2, CLASSIC, random))
    assert matches[-1].deal > 10
    assert max(len(encode(table_of(m, random), "v").body) for m in matches) + other_columns <= 1024


@pytest.mark.parametrize("damage", [lambda match: match[1:], lambda match: [0] * len(match), str])
def test_a_damaged_match_is_named_and_none_of_it_is_quoted(damage):
    table = table_of(Match.start(2, CLASSIC, bytes(32)), Random(0))
    stored = json.loads(encode(table, "v", compress_from=10**6).body)
    body = json.dumps(stored | {"match": damage(stored["match"])}).encode()
    with pytest.raises(StoreError, match=r"^a stored Table is damaged$"):
        decode(Table, Item("v", Table.format, body))
