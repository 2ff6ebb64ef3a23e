"""The review from a real server."""

import json

import pytest

from zolik.client import computer_move, review

pytestmark = pytest.mark.slow


def test_the_servers_review_is_that_of_the_file(owner):
    bot = owner.new_bot()
    table = bot.practice(lambda view: computer_move(view, "easy"), rules={"deals": 2})["table"]
    assert bot.review(table) == review(json.loads(json.dumps(bot.download_match(table))))
