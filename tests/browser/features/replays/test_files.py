"""A match's file, opened on the site."""

import json

from playwright.sync_api import expect

from zolik.client import Game, computer_move


def saved_match():
    game = Game(2, {"deals": 1})
    views = game.reset(1)
    while game.turn is not None:
        views = game.step(computer_move(views[game.turn])).views
    return game.match_file(), views[0]


def test_a_saved_match_is_replayed_and_any_other_file_gets_its_reason(visit, site):
    match, last = saved_match()
    player = visit(f"{site.url}/replay", device="phone")

    def choose(data):
        file = {"name": "match.json", "mimeType": "application/json", "buffer": data}
        player.page.locator("input[type=file]").set_input_files(file)

    whole = json.dumps(match).encode()
    deals = [match["deals"][0] | {"hands": match["deals"][0]["hands"][::-1]}]
    for data, reason in (
        (whole[:-9], "není celý"),
        (b"null", "V souboru není záznam jedné partie."),
        (json.dumps(match | {"format": 99}).encode(), "novější formát"),
        (json.dumps(match | {"deals": deals}).encode(), "Záznam je poškozený"),
    ):
        choose(data)
        expect(player.page.get_by_role("alert")).to_contain_text(reason)

    choose(b"\xef\xbb\xbf" + whole)
    player.page.get_by_role("slider").press("End")
    hands = [player.cards_in(hand) for hand in player.page.locator(".open-hand").all()]
    assert list(map(sorted, hands)) == list(map(sorted, last["last_hands"]))
    player.press("Ověřit míchání")
    player.sees("Míchání souhlasí.")
    assert not any(request["action"] == "get_match" for request in player.sent)
