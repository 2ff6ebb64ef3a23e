"""A go at the daily deal, and its review."""

from tests.infra.rehearsal.people import sign_up
from tests.support.world import play_turn


def a_go_and_its_review(account):
    player = sign_up(account)
    here = {"table": player.ok("play_daily")["view"]["table"]}
    play_turn(player)
    assert player.hello()["daily"]["table"] == here["table"]
    player.ok("resign", **here)
    assert player.ok("get_daily")["daily"]["go"] == here | {"is_over": True}
    assert player.ok("get_review", **here, deal=1)["review"]["players"][0]["decisions"]
    played = player.ok("get_moment", **here, deal=1, n=1)["played"]
    assert player.ok("get_moment", **here, deal=1, n=1, move=played)["cost"] >= 0
