"""Whole deals, in each of the three ways to play."""

import pytest
from playwright.sync_api import expect

from tests.browser.support.player import BrowserPlayer, play_until
from tests.browser.support.script import ScriptedTable, position
from tests.browser.support.ways import DraggingPlayer, KeyboardPlayer

WAYS = {
    "touch": {"way": BrowserPlayer, "device": "phone"},
    "dragging": {"way": DraggingPlayer, "device": "desktop"},
    "keyboard": {"way": KeyboardPlayer, "device": "desktop"},
}
DRAW = {"type": "draw"}


def meld(cards):
    return {"type": "meld", "cards": cards.split()}


def discard(card):
    return {"type": "discard", "card": card}


@pytest.mark.parametrize("way", WAYS)
def test_a_deal_from_an_opening_with_the_discard_to_going_out(sit, way):
    hands = ["TH JH KH 8S 8D 8C 7C TS KD KC 2S 3D 4D 5D 6S", "4C 5C 6C 9S JK JS QS QH 2H 3S"]
    start = {"hands": [hand.split() for hand in hands], "stock": ["2C", "AC", "9H", "7D"]}
    table = ScriptedTable(position("", opened=[False, False], turn=1, step="draw") | start)
    player = sit(table, **WAYS[way])
    hears = player.hears if way == "keyboard" else lambda sentence: None

    def make(move):
        played = len(table.moves)
        player.make(move, {})
        player.until(lambda: len(table.moves) > played)
        player.shows(table)

    table.play(DRAW, discard("QH"))
    hears("Petr odhazuje srdcovou dámu.")
    hears("Jste na tahu. Lízněte si: klepněte na balíček.")
    player.shows(table)
    make({"type": "take", "plays": [meld("TH JH QH KH"), meld("8S 8D 8C")]})
    hears("Vzatou kartu vyložte, nebo stiskněte Vrátit.")
    hears("První vyložení: 40 / 42, čistou postupku máte")
    hears("Stiskněte Potvrdit, nebo vykládejte dál.")
    make(discard("2S"))
    hears("Na tahu je Petr.")

    theirs = {"type": "lay", "plays": [meld("4C 5C 6C"), meld("9S JK JS QS")]}
    table.play(DRAW, theirs, discard("2H"))
    hears(
        "Petr vykládá křížovou čtyřku, křížovou pětku, křížovou šestku,"
        " pikovou devítku, žolíka, pikového kluka, pikovou dámu."
    )
    player.shows(table)
    make(DRAW)
    hears("Líznuto: srdcová devítka.")
    make({"type": "lay", "plays": [{"type": "lay_off", "meld": 2, "cards": ["7C"]}]})

    player.stage({"type": "swap", "meld": 3, "card": "TS"}, {})
    hears("Vyměněného žolíka teď musíte vyložit.")
    dropped = table.socket
    dropped.close(code=1001)
    hears("Spojení se přerušilo. Připojujeme se znovu…")
    player.until(lambda: table.socket is not dropped)
    nine = {"type": "lay_off", "meld": 0, "cards": ["9H"]}
    make({"type": "lay", "plays": [meld("KD KC JK"), meld("3D 4D 5D"), nine]})
    player.make(discard("6S"), {})
    player.until(lambda: table.penalties)

    assert table.penalties == (0, 15)
    assert [" ".join(each["cards"]) for each in table.position["melds"]] == [
        *("9H TH JH QH KH", "8S 8D 8C", "4C 5C 6C 7C", "9S TS JS QS", "KD KC JK", "3D 4D 5D")
    ]


@pytest.mark.parametrize(
    "way", [pytest.param("touch", marks=pytest.mark.quick), "dragging", "keyboard"]
)
def test_a_dealt_hand_is_played_out_against_the_computer(visit, site, way):
    player = visit(site.url, pace="brisk" if way == "touch" else "instant", **WAYS[way]).sign_up()
    player.practise()
    play_until(lambda view: view["scores"], player)
    expect(player.page.get_by_role("dialog", name="Konec 1. rozdání")).to_be_visible()


def test_a_screen_reader_is_told_the_table_and_why_a_move_is_refused(sit):
    table = ScriptedTable(position("6H 8H 2C", ["5H JK 7H"]))
    player = sit(table, way=KeyboardPlayer)
    expect(player.page.get_by_role("list", name="Hráči")).to_match_aria_snapshot("""
        - listitem:
          - text: Jana
          - img "3 karty"
          - text: 0 b. vyloženo
        - listitem:
          - text: Petr
          - img "rozdává"
    """)
    name = "Kombinace: srdcová pětka, žolík jako srdcová šestka, srdcová sedmička. Vykládá Petr"
    for card, more in (("6H", ". Lze vyměnit žolíka"), ("8H", ". Sem lze přiložit"), ("2C", "")):
        player.select([card])
        expect(player.meld(0)).to_have_accessible_name(name + more)
    player.press(player.meld(0))
    player.hears("Karty musí mít stejnou barvu, nebo stejnou hodnotu.")
