"""Reading the moves that a seat has missed, and who made them."""

from collections import Counter

import pytest

from tests.support.world import HOUR, World, play_until, to_move
from zolik.service.core.records import encode


def moves_of(client, deal=1):
    pages = client.pages("get_moves", table=client.table, deal=deal)
    return [entry for page in pages for entry in page["moves"]]


def hand_after(hand, seat, moves):
    """What the moves, as they were told, make of a seat's hand."""
    held = Counter(hand)
    for entry in (entry for entry in moves if entry["seat"] == seat):
        move = entry["move"]
        held.update(entry[name] for name in ("drawn", "card") if name in entry)
        for play in move.get("plays", [move] if move["type"] == "discard" else []):
            held.subtract(play.get("cards") or [play["card"]])
            held["JK"] += play["type"] == "swap"
    return sorted(held.elements())


def lent_table(world):
    absent, other = world.private()
    hand = absent.view["hand"]
    world.wait(HOUR)
    other.ok("lend_seat", **other.here())
    return absent, other, hand


def test_what_the_clock_drew_is_told_to_its_player_alone(world):
    players = world.private(3)
    hands = [player.view["hand"] for player in players]
    world.wait(HOUR)
    for seat, player in enumerate(players):
        moves = moves_of(player)
        assert [entry["n"] for entry in moves] == list(range(1, 12))
        assert {entry["seat"] for entry in moves if "drawn" in entry} == {seat}
        assert hand_after(hands[seat], seat, moves) == sorted(player.view["hand"])
        assert "drawn" not in str(player.pushes("table"))


def test_a_lent_seats_moves_are_the_computers_and_account_for_the_hand_across_a_deals_end(world):
    absent, other, hand = lent_table(world)
    view = play_until([other], lambda view: view["deal"] == 2 and view["turns"] > 2)
    first, second = moves_of(absent), moves_of(absent, 2)
    assert [entry["n"] for entry in first + second] == list(range(1, view["recent"][-1]["n"] + 1))
    assert hand_after(hand, 0, first) == sorted(view["last_hands"][0])
    for entry in first + second:
        is_lent = entry["seat"] == 0 and not entry["timeout"]
        assert entry.get("stand_in") == ("lent" if is_lent else None)
    seen_by_other = moves_of(other) + moves_of(other, 2)
    assert not any("drawn" in entry for entry in seen_by_other if entry["seat"] == 0)
    assert view["recent"] == seen_by_other[-len(view["recent"]) :]


def test_a_match_file_tells_each_loan_from_the_players_own_moves(world):
    absent, other, _ = lent_table(world)
    absent.ok("reclaim_seat", table=absent.table)
    turns = absent.view["turns"]
    play_until([absent, other], lambda view: view["turns"] == turns + 3)
    world.wait(HOUR)
    other.ok("lend_seat", **other.here())
    other.ok("resign", table=other.table)
    (deal,) = other.ok("get_match", table=other.table)["match"]["deals"]
    discards = [e for e in deal["moves"] if e["seat"] == 0 and e["move"]["type"] == "discard"]
    makers = ["clock" if each["timeout"] else each.get("stand_in", "own") for each in discards]
    assert makers == ["clock", "clock", "lent", "own", "clock", "clock", "lent"]


def test_the_computers_moves_for_a_leaver_are_marked_and_show_them_no_draw(world):
    leaver, *stayers = players = world.rated(3)
    play_until(players, lambda view: view["turns"] == 1)
    leaver.ok("resign", table=leaver.table)
    view = play_until(stayers, lambda view: view["turns"] == 4)
    own, *later = [entry for entry in moves_of(leaver) if entry["seat"] == 0]
    assert "stand_in" not in own
    assert {(entry["stand_in"], "drawn" in entry) for entry in later} == {("left", False)}
    assert view["recent"][-1]["stand_in"] == "left"


def test_a_long_deal_comes_in_pages_and_a_draw_from_a_remade_stock_is_known(sqlite_store):
    world = World(sqlite_store)
    players = world.private(deals=1)
    drawn = {}
    while (view := to_move(players).view)["remakes"] < 2 or view["stock"] > 3:
        if view["step"] == "draw" and view["seat"] == 0 and view["turns"] % 20 == 0:
            world.let_time_out(players[0])
            *_, draw, discard = players[0].view["recent"]
            gained = Counter([*players[0].view["hand"], discard["move"]["card"]])
            (drawn[draw["n"]],) = gained - Counter(view["hand"])
        else:
            discard = {"type": "discard", "card": min(view["hand"], key=lambda card: card == "JK")}
            to_move(players).play({"type": "draw"} if view["step"] == "draw" else discard)
    assert players[0].ok("get_moves", table=players[0].table, deal=1)["next"]
    moves = moves_of(players[0])
    assert [entry["n"] for entry in moves] == list(range(1, view["recent"][-1]["n"] + 1))
    assert {entry["n"]: entry["drawn"] for entry in moves if "drawn" in entry} == drawn


@pytest.mark.parametrize(
    ("fields", "code"),
    [({"deal": 2}, "not_found"), ({"deal": 0}, "bad_request"), ({"after": "x"}, "bad_request")],
)
def test_only_a_seat_reads_a_deal_and_only_one_that_has_begun(world, fields, code):
    player, _ = world.rated()
    asked = {"table": player.table, "deal": 1}
    assert player.ok("get_moves", **asked)["moves"] == []
    assert world.connect().refused("get_moves", **asked) == "not_found"
    assert player.refused("get_moves", **asked | fields) == code


def test_a_table_with_no_loan_stores_nothing_about_loans(world):
    player, _ = world.rated()
    body = encode(world.table(player.table), "version", compress_from=10**6).body
    assert b'"seats"' in body
    assert b"loans" not in body
