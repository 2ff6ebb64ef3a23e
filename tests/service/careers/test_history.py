"""A player's matches, and reading one whole."""

import json

from tests.client.people import zolik
from tests.support.moves import moves_of
from tests.support.world import DAY, World, beat, play_until, queue_up, to_move
from zolik.rules.shuffle import Shuffle
from zolik.service.careers import history


def tables_in(client, **fields):
    pages = client.pages("get_history", **fields)
    return [match["table"] for page in pages for match in page["matches"]]


def test_history_comes_in_pages_newest_first(world):
    one, other, played = world.connect(), world.connect(), []
    for to_come in reversed(range(history.PAGE + 2)):
        beat(one, other, unplayed=0 < to_come <= history.PAGE)  # One on each page is played.
        played.insert(0, one.table)
    assert [len(page["matches"]) for page in one.pages("get_history")] == [history.PAGE, 2]
    assert tables_in(one) == tables_in(other, player=one.id) == played
    newest = one.ok("get_history")["matches"][0]
    assert {p["id"]: (p["place"], p["left"]) for p in newest["players"]} == {
        one.id: (1, False),
        other.id: (2, True),
    }


def test_a_stranger_sees_only_rated_matches_and_no_id_of_the_others(sqlite_store):
    world = World(sqlite_store)
    player, stranger, hidden = world.connect(), world.connect(), []
    beat(player, stranger)
    rated = player.table
    for _ in range(120):
        hidden.append(player.ok("practice", seats=2)["view"]["table"])
        player.ok("resign", table=player.table)
        world.wait(1000)
    assert tables_in(stranger, player=player.id) == [rated]
    assert not any(table in str(stranger.heard) for table in hidden)
    assert tables_in(player) == [*reversed(hidden), rated]


def test_a_match_in_progress_cannot_be_read_even_by_one_who_left_it(world):
    leaver, *players = world.rated(3, game="quick")
    play_until([leaver, *players], lambda view: view["deal"] == 2)
    leaver.ok("resign", table=leaver.table)
    for client in (leaver, players[0], world.connect()):
        for after in (None, "1:0"):
            reply = client.send("get_match", id="x", table=leaver.table, after=after)
            assert reply == client.send("get_match", id="x", table="none")
            assert reply["code"] == "not_found"
    assert tables_in(leaver) == []


def test_a_classic_match_comes_whole_in_pages_to_anyone(sqlite_store):
    world = World(sqlite_store)
    view = play_until(world.rated())
    pages = [page["match"] for page in world.connect().pages("get_match", table=view["table"])]
    assert len(pages) > 1
    assert all(page | {"deals": []} == pages[0] | {"deals": []} for page in pages)
    assert (pages[0]["format"], pages[0]["secret"]) == (1, view["secret"])
    deals = [deal for page in pages for deal in page["deals"]]
    moves = [(move["n"], move["seat"]) for deal in deals for move in deal["moves"]]
    assert moves == [(m.n, m.seat) for m in moves_of(world.store, world.table(view["table"]))]
    assert list({deal["deal"]: deal["penalties"] for deal in deals}.values()) == view["scores"]
    dealt = Shuffle(bytes.fromhex(view["secret"]), 1).dealt(2)
    assert deals[0]["hands"] == [list(hand) for hand in dealt.hands]


def test_one_deal_that_is_longer_than_a_page_is_split(sqlite_store):
    world = World(sqlite_store)
    players = world.private(deals=1)
    while players[0].view["status"] == "playing":  # Nobody lays, until the stock is used up.
        view = (mover := to_move(players)).view
        card = min(view["hand"], key=lambda card: card == "JK")
        mover.play(
            {"type": "draw"} if view["step"] == "draw" else {"type": "discard", "card": card}
        )
    pages = players[0].pages("get_match", table=players[0].table)
    assert len(pages) > 1
    numbers = [move["n"] for page in pages for move in page["match"]["deals"][0]["moves"]]
    assert numbers == list(range(1, players[0].view["recent"][-1]["n"] + 1))


def test_a_match_left_before_its_first_move_and_an_expired_one_can_be_read(world):
    winner, loser = world.rated()
    loser.ok("resign", table=loser.table)
    match = winner.ok("get_match", table=loser.table)["match"]
    assert [(deal["moves"], deal["penalties"]) for deal in match["deals"]] == [([], None)]
    assert match["departures"] == [{"seat": 1, "after_move": 0}]
    winner.ok("practice", seats=2, rules={"step_seconds": None})
    world.wait(8 * DAY)
    assert winner.ok("get_match", table=winner.table)["match"]["ending"] == "expired"
    assert winner.send("get_match", table=winner.table, after="0:0")["field"] == "after"


def test_practice_that_gave_way_to_a_match_is_no_loss_anywhere(world, tmp_path):
    player = world.connect()
    practice = player.ok("practice", seats=2)["view"]["table"]
    player.play()
    queue_up([player, world.connect()])
    (row,) = player.ok("get_history")["matches"]
    file = player.ok("get_match", table=practice)["match"]
    for told in (player.views[practice], row, file):
        assert (told["ending"], told["gave_way"]) == ("cancelled", True)
        assert [(each["place"], each["left"]) for each in told["players"]] == [(None, False)] * 2
    assert player.ok("get_profile")["practised"]["matches"] == 0
    assert (file["format"], file["departures"]) == (1, [])
    (tmp_path / "match.json").write_text(json.dumps(file))
    assert zolik("verify", tmp_path / "match.json").exit_code == 0


def test_a_deleted_players_rating_is_in_no_result_history_or_file(world):
    stayer, gone = world.connect(), world.connect()
    beat(stayer, gone)
    gone.ok("delete_account")
    (row,) = stayer.ok("get_history")["matches"]
    for told in (stayer.sync(), row, stayer.ok("get_match", table=stayer.table)["match"]):
        ratings = {p["id"]: (p.get("rating"), p.get("rating_change")) for p in told["players"]}
        assert ratings[gone.id] == (None, None)
        assert all(ratings[stayer.id])
