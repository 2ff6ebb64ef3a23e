"""Who may say what, who hears it, and for how long it is kept."""

import pytest

from tests.support.rooms import Family
from tests.support.tournaments import Evening
from tests.support.world import DAY, HOUR, SECOND
from zolik.service.conduct.reports import list_reports
from zolik.service.core.limits import DAILY
from zolik.service.talk.lines import KEPT_MS, PAGE
from zolik.service.talk.saying import LINES_A_MINUTE


@pytest.fixture
def family(sqlite_world):
    return Family(sqlite_world)


def texts(client, **where):
    return [line["text"] for page in client.pages("get_talk", **where) for line in page["lines"]]


def heard(client):
    return [push.get("text") or push["phrase"] for push in client.pushes("said")]


def say(client, text, **where):
    client.world.wait(5 * SECOND)
    return client.ok("say", text=text, **where)["said"]


def test_the_others_hear_a_line_as_it_was_typed_and_the_absent_read_it_later(world):
    family, text = Family(world), '<b>Ahoj</b> & "https://example.org" 🃏'
    here, away = family.guests
    away.disconnect()
    said = family.host.ok("say", **family.here, text=f" {text}\r\n")["said"]
    assert (said["text"], said["name"], said["room"]) == (text, "Máma", family.id)
    assert here.pushes("said") == [{"type": "said", **said}]
    assert (said["player"], heard(family.host)) == (family.host.id, [])
    assert texts(world.connect(away.token), **family.here) == [text]


@pytest.mark.parametrize(
    ("fields", "field"),
    [
        ({"text": ""}, "text"),
        ({"text": " \u200b "}, "text"),
        ({"text": "ž" * 201}, "text"),
        ({"text": "a\x1b[2J"}, "text"),
        ({"phrase": "swear"}, "phrase"),
        ({"text": "Ahoj", "phrase": "hello"}, "text"),
        ({}, "text"),
        ({"text": "Ahoj", "table": "both"}, "room"),
        ({"text": "Ahoj", "room": None}, "room"),
    ],
)
def test_a_malformed_line_is_refused_by_its_field(family, fields, field):
    refusal = family.host.send("say", **family.here | fields)
    assert (refusal["code"], refusal["field"]) == ("bad_request", field)


def test_strangers_have_only_phrases_also_in_every_rematch(sqlite_world):
    one, other = players = sqlite_world.rated()
    for _ in range(3):
        assert "text" not in one.view["allows"]
        assert one.refused("say", table=one.table, text="Ahoj") == "not_allowed"
        other.ok("resign", table=other.table)
        one.ok("say", table=one.table, phrase="thanks")
        for player in players:
            player.ok("rematch", table=player.table)
    assert heard(other) == ["thanks"] * 3


def test_a_tournament_has_phrases_and_practice_nothing(sqlite_world):
    [[one, other]] = Evening(sqlite_world, 2, rounds=1).start()
    assert one.refused("say", table=one.table, text="Ahoj") == "not_allowed"
    one.ok("say", table=one.table, phrase="hello")
    assert heard(other) == ["hello"]
    alone = sqlite_world.connect()
    assert (
        alone.refused("say", table=alone.ok("practice", seats=2)["view"]["table"], phrase="hello")
        == "not_allowed"
    )


def test_a_private_table_has_text_that_changes_no_view_and_ends_an_hour_after_the_match(
    sqlite_world,
):
    one, other, leaver = sqlite_world.private(3)
    here = {"table": one.table}
    leaver.ok("resign", **here)
    before = one.sync()
    one.ok("say", **here, text="Škoda")
    assert one.sync() == before
    assert (heard(other), heard(leaver)) == (["Škoda"], [])
    assert leaver.refused("say", **here, text="Haló") == "not_allowed"
    other.ok("resign", **here)
    say(leaver, "Díky", **here)
    sqlite_world.wait(HOUR)
    assert one.refused("say", **here, text="Pozdě") == "match_over"


def test_one_who_has_left_the_room_neither_speaks_nor_hears_nor_reads(family):
    gone = family.guests[0]
    say(family.host, "Před", **family.here)
    gone.ok("leave_room", **family.here)
    say(family.host, "Po", **family.here)
    assert heard(gone) == ["Před"]
    assert (
        gone.refused("say", **family.here, text="Haló")
        == gone.refused("get_talk", **family.here)
        == "not_found"
    )


def test_a_blocked_player_is_not_heard_and_not_told(family):
    pest, other = family.guests
    say(pest, "Před", **family.here)
    family.host.ok("block", player=pest.id)
    say(pest, "Po", **family.here)
    assert (heard(family.host), texts(family.host, **family.here)) == (["Před"], [])
    assert heard(other) == ["Před", "Po"]


def test_a_resend_or_a_twin_is_one_line(family):
    def send():
        return family.host.ok("say", id="same", **family.here, text="Ahoj")["said"]["line"]

    family.world.store.before_commit = send
    first = send()
    for number in range(20):
        say(family.host, f"{number}", **family.here)
    assert send() == first
    assert texts(family.host, **family.here).count("Ahoj") == 1


def test_talk_is_limited_by_the_minute_and_by_the_day(family, monkeypatch):
    for number in range(LINES_A_MINUTE):
        family.host.ok("say", **family.here, text=f"{number}")
    refusal = family.host.send("say", **family.here, phrase="hello")
    assert (refusal["code"], refusal["limit"], refusal["retry_after"]) == (
        "rate_limited",
        "talk",
        60,
    )
    family.world.wait(60 * SECOND)
    monkeypatch.setitem(DAILY, "lines", (LINES_A_MINUTE + 1, "say {} lines"))
    family.host.ok("say", **family.here, phrase="hello")
    assert family.host.send("say", **family.here, phrase="hello")["limit"] == "lines"


def test_the_longest_lines_come_in_pages_and_each_is_kept_for_seven_days(family):
    world, said = family.world, [chr(0x20000 + number) * 200 for number in range(PAGE + 2)]
    for text in said:
        say(family.host, text, **family.here)
    assert texts(family.host, **family.here) == said[::-1]
    pieces = [p for page in family.host.pages("export_data") for p in page["pieces"]]
    assert [line["text"] for p in pieces if p["at"] == ["talk"] for line in p["value"]] == said
    world.wait(DAY)
    last = say(family.host, "Poslední", **family.here)
    world.wait(KEPT_MS - DAY)
    assert texts(family.host, **family.here) == ["Poslední"]
    rows = [
        item
        for name in (f"talk#room#{family.id}", f"said#{family.host.id}")
        for item in world.store.query(name, limit=99).items.values()
    ]
    assert max(item.expires_at for item in rows) == (last["at"] + KEPT_MS) // 1000 + 1


def test_lines_go_with_their_author(family):
    author, reader = family.guests
    family.sit(author, reader)
    for number in range(PAGE):
        say(author, f"{number}", **family.here)
    author.ok("say", table=author.table, text="U stolu")
    say(reader, "Zůstává", **family.here)
    author.ok("delete_account")
    assert texts(reader, **family.here) == ["Zůstává"]
    family.world.wait(HOUR)
    left = [
        key.partition
        for prefix in ("talk#", "said#")
        for key in family.world.store.scan(prefix, limit=999).found
    ]
    assert left == [f"talk#room#{family.id}", f"said#{reader.id}"]


def test_a_report_carries_the_players_own_lines_up_to_the_one_complained_of(family):
    pest, other = family.guests
    lines = [say(pest, f"{number}", **family.here) for number in range(13)]
    say(other, "Nevinná", **family.here)
    report = {"player": pest.id, "reason": "Nadává.", **family.here}
    family.host.ok("report", **report, line=lines[11]["line"])
    assert family.world.connect().refused("report", **report) == "not_found"
    family.sit(pest, other)
    pest.ok("say", table=pest.table, phrase="oops")
    other.ok("report", player=pest.id, reason="Otravuje.", table=other.table)
    family.world.wait(KEPT_MS)
    in_room, at_table = list_reports(family.world.platform)[0]
    assert [quote.said for quote in in_room.quotes] == [f"{number}" for number in range(2, 12)]
    assert [quote.said for quote in at_table.quotes] == ["[oops]"]
