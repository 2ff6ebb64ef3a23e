"""Files and lines that are made to cost far more than their size are refused in little memory."""

import json
import sqlite3
from contextlib import closing
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from tests.support.memory_cap import capped
from zolik.client.match_file import _MatchFile
from zolik.protocol.judge import Case
from zolik.service.app import ACTIONS

SUMMARY = {"format": 1, "table": "t", "kind": "private", "rated": False, "tournament": None}
SUMMARY |= {"started_at": 0, "finished_at": 0, "ending": "deals", "deals": []}
PLAYER = {"id": None, "name": "", "kind": "human", "level": None, "deleted": False, "total": 0}
PLAYER |= {"place": 1, "left": False, "rating": None, "rating_change": None}
LABEL = json.dumps({"format": 1, "made_at": "2027-01-31T18:00:00Z", "dynamodb": None})


def most_errors(schema, definitions):
    """How many errors pydantic could collect for one value of this core schema."""

    def within(part):
        return most_errors(part, definitions)

    match schema:
        case {"type": "definitions"}:
            named = {each["ref"]: each for each in schema["definitions"]}
            return most_errors(schema["schema"], definitions | named)
        case {"type": "definition-ref"}:
            return within(definitions[schema["schema_ref"]])
        case {"type": "model-fields"}:
            return sum(map(within, schema["fields"].values()))
        case {"type": "tagged-union"}:
            return max(map(within, schema["choices"].values()))
        case {"type": "list" | "set" | "frozenset" | "tuple" | "dict"}:
            items = 1 if schema.get("fail_fast") else schema.get("max_length", float("inf"))
            return items * within(schema.get("items_schema"))
        case {"schema": inner}:
            return within(inner)
    return 1


def test_no_input_has_a_list_that_collects_an_error_for_each_item():
    for model in (_MatchFile, Case, *(action.request for action in ACTIONS.values())):
        model.model_rebuild()
        assert most_errors(model.__pydantic_core_schema__, {}) < 200, model


def match_with(**fields):
    return json.dumps(SUMMARY | {"players": [PLAYER] * 2, "rules": {}} | fields)


MATCHES = {
    "rules.r0: is not a known name": lambda: match_with(rules={f"r{n}": 0 for n in range(990_000)}),
    "far larger": lambda: f'{{"a": [{",".join([nested(500)] * 10_000)}]}}',
}


def nested(depth):
    return '{"":' * depth + "0" + "}" * depth


@pytest.mark.slow
@pytest.mark.parametrize("cause", MATCHES)
def test_verify(tmp_path, cause):
    (tmp_path / "match.json").write_text(MATCHES[cause]())
    code, output = capped(300, "verify", tmp_path / "match.json")
    assert (code, output[:6], cause in output) == (1, "FAILED", True), output


@pytest.mark.slow
def test_choose(tmp_path):
    (tmp_path / "view.json").write_text(json.dumps({"players": [{}] * 390_000}))
    code, output = capped(100, "choose", "easy", tmp_path / "view.json")
    assert (code, "is not a saved view" in output) == (1, True), output


@pytest.mark.slow
def test_judge():
    position = {"hands": [[], []], "stock": [], "discards": [], "melds": [], "opened": [False] * 2}
    position |= {"turns": 0, "turn": 0, "step": "draw", "just_opened": False, "remakes": 0}
    case = {"position": position, "seat": 0, "move": {"type": "draw"}}
    cases = {
        "position.melds.0.cards.0": {
            "position": position | {"melds": [{"owner": 0, "cards": [""] * 1000}] * 340}
        },
        "position.opened.0": {"position": position | {"opened": [0] * 500_000}},
        "rules.0": {"rules": dict.fromkeys(range(100_000), 0)},
    }
    lines = (json.dumps(case | each, separators=(",", ":")) for each in cases.values())
    code, output = capped(100, "judge", stdin="\n".join(lines).encode())
    assert code == 0, output
    assert [json.loads(line)["field"] for line in output.splitlines()] == list(cases)


def padded(archive, name, start, megabytes=200):
    with archive.open(name, "w") as member:
        member.write(start)
        for _ in range(megabytes):
            member.write(b" " * 2**20)


def database(*statements):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.executescript(";".join(["PRAGMA user_version = 1", *statements]))
        return connection.serialize()


def a_long_label(archive):
    padded(archive, "backup.json", LABEL.encode())


def a_long_directory(archive):
    archive.writestr("backup.json", LABEL)
    archive.filelist *= 300_000


def a_padded_database(archive):
    archive.writestr("backup.json", LABEL)
    padded(archive, "accounts.sqlite", database(), megabytes=20)


def a_database_larger_than_any_disk(archive):
    archive.writestr("backup.json", LABEL)
    data = database()
    archive.writestr("accounts.sqlite", data[:16] + b"\0\1" + data[18:28] + b"\xff" * 4 + data[32:])
    archive.getinfo("accounts.sqlite").file_size = 2**47


def a_schema_that_makes_a_long_value(archive):
    archive.writestr("backup.json", LABEL)
    table = "CREATE TABLE t (n CHECK (length(randomblob(n))))", "PRAGMA ignore_check_constraints=1"
    for name in ("accounts.sqlite", "games.sqlite"):
        archive.writestr(name, database(*table, "INSERT INTO t VALUES (900000000)"))


BACKUPS = {
    a_long_label: "its label is far larger",
    a_long_directory: "not one of Žolík's",
    a_padded_database: "longer than it says",
    a_database_larger_than_any_disk: "the disk has",
    a_schema_that_makes_a_long_value: "too big",
}


@pytest.mark.slow
@pytest.mark.parametrize("fill", BACKUPS)
def test_restore(tmp_path, fill):
    with ZipFile(tmp_path / "backup.zip", "w", ZIP_DEFLATED, compresslevel=1) as archive:
        fill(archive)
    words = "admin", "restore", tmp_path / "backup.zip", "--data", tmp_path / "data"
    code, output = capped(120, *words)
    assert (code, len(output.splitlines()), BACKUPS[fill] in output) == (1, 1, True), output
    assert not list(tmp_path.glob("data/**/*.sqlite"))
