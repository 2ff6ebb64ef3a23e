"""Blocking and reporting through the library."""

import pytest

from zolik.client import Refused
from zolik.service.core.limits import DAILY


def test_a_bot_blocks_the_owner_of_another_and_takes_it_back(owner, new_owner):
    other = new_owner()
    bot, theirs = owner.new_bot(), other.ids[other.new_token()]
    person = bot.block(f" {theirs}\n")
    assert person == other.client.request("get_player")["player"]
    assert [block["player"] for block in bot.blocks()] == [person]
    bot.unblock(theirs)
    assert bot.blocks() == []


def test_reports_past_the_days_limit_are_raised_and_not_waited_out(owner, new_owner):
    other, (most, _) = new_owner(), DAILY["reports"]
    bot, theirs = owner.new_bot(), other.ids[other.new_token()]
    sent = 0
    with pytest.raises(Refused) as refused:  # noqa: PT012
        for sent in range(2 * most + 1):  # The day may end meanwhile.
            bot.report(theirs, f"Slow, {sent}")
    assert refused.value.details["limit"] == "reports"
    reports = owner.client.download_everything()["reports"]
    assert {report["reason"] for report in reports} == {f"Slow, {at}" for at in range(sent)}
    assert sent >= most
