"""Pages joined into a history, a match's file and everything."""

import json
from pathlib import Path

import pytest

from tests.client.people import zolik
from zolik.client import Refused, computer_move


def verified(match):
    Path("match.json").write_text(json.dumps(match))
    return zolik("verify", "match.json").exit_code == 0


def test_a_match_of_several_pages_is_joined_and_verifies(owner, proxy):
    bot = owner.new_bot(proxy.url)
    last = bot.practice(computer_move, seats=4, rules={"deals": 8, "target": 2000})
    match = bot.download_match(last["table"])
    assert any("after" in request for request in proxy.sent("get_match"))
    assert [deal["penalties"] for deal in match["deals"]] == last["scores"]
    assert verified(match)


def test_everything_holds_every_match_of_a_person_and_of_their_bots(owner):
    bot, tables = owner.new_bot(), []
    for player in [bot] * 17 + [owner.client]:
        tables.append(player.request("practice", seats=2)["view"]["table"])
        with pytest.raises(Refused, match="not_found"):
            player.download_match(tables[-1])
        player.leave()
    assert {match["table"] for match in bot.history()} == set(tables[:17])
    everything = owner.client.download_everything()
    [of_bot] = everything["bots"]
    assert [match["table"] for match in everything["history"]] == tables[17:]
    assert sorted(match["table"] for match in of_bot["history"]) == sorted(tables[:17])
    assert sorted(match["table"] for match in everything["matches"]) == sorted(tables)
    assert (everything["format"], everything["email"]) == (1, owner.email)
    assert (of_bot["player"]["kind"], of_bot["practised"]["matches"]) == ("bot", 17)
    assert all(map(verified, everything["matches"]))
