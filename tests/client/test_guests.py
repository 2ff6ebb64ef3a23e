"""The library as a guest, and as the account that claims one."""

import json
import re
from pathlib import Path

import pytest

from scripts.generate import ROOT
from tests.client.people import ONE_DEAL, zolik
from zolik.client import Client, Refused, Stopped, computer_move, new_guest_token


def test_a_guests_match_has_format_1_and_verifies(site):
    with Client(site.url, new_guest_token()) as guest:
        last = guest.practice(computer_move, level="easy", rules=ONE_DEAL)
        with pytest.raises(Refused) as refused:
            guest.queue(computer_move)
        assert refused.value.details["needs_account"]
    with Client(site.url, new_guest_token()) as reader:
        match = reader.download_match(last["table"])
    assert (match["format"], match["players"][last["seat"]]["guest"]) == (1, True)
    Path("match.json").write_text(json.dumps(match))
    assert zolik("verify", "match.json").exit_code == 0


def test_an_account_claims_a_guest_and_takes_up_their_seat(site, owner):
    token = new_guest_token()
    with Client(site.url, token) as guest:
        guest.request("hello")
        table = guest.request("practice", seats=2)["view"]["table"]
        player = owner.client.claim_guest(token)
        with pytest.raises(Stopped, match="an account's player"):
            guest.request("ping")
    hello = owner.client.request("hello")
    assert (hello["player"], hello["view"]["table"]) == (player, table)


def test_the_example_on_the_page_runs(site, capsys):
    page = (ROOT / "docs/guests.md").read_text("utf-8").replace("http://127.0.0.1:8000", site.url)
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], {})
    assert capsys.readouterr().out == "1 match kept\n"
