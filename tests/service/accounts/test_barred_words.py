import pytest

from zolik.protocol.replies import Refusal
from zolik.service.core import barred_words
from zolik.service.core.barred_words import BUILT_IN, add, added, barring, is_stand_in, remove

RESERVED = """
    Admin, ADMlN, Adm1n, Adm|n, Adrnin, \u0410dmin, SuperAdmin7, a.d.m.i.n, Ádmín, Spravce,
    Správce hry, ŽolíkPodpora, zolikpodpora, Žolík\u3164podpora, Tým Žolíku, Zolik Team,
    Moderátorka, Zolik_support, 𝐀𝐝𝐦𝐢𝐧, ad\u200dmin
"""
OFFENSIVE = """
    Kurva, KURVA!, k u r v a, ty_kurvo, Píča, pica123, VelkýKokot, K0K0T, Čurák, curak, Zmrd,
    H\u043evn\u043e, Fuck you, FuckYou, motherfucker, Sh1t, xXHitlerXx, Adolf Hitler, Nazi 88,
    Cunt
"""
INNOCENT = """
    Žolík, Žolíkář, Badminton, Vladimír, Radmila, Kundera, Kundrát, Kunderová, Kokotek, Kokoška,
    Pícha, Pičman, Picek, Pikola, Špička, Slepička, Opička, Kupica, Čurda, Čuřík, Kuřák, Kurka,
    Kurvinen, Fučík, Fučka, Fucková, Fuchs, Smrda, Šmrdová, Mrkvička, Hovorka, Hovnianka, Prdlík,
    Šuk, Šukalová, Sračko, Negrelli, Montenegro, Nazim, Anastázie, Hajzler, Buzek, Debnár,
    Jebavý, Šitner, Yamashita, Scunthorpe, Dickens, Hancock, Sexton, Cassandra, Sluka, Podhora,
    Podporský, Správný chlap, Opera, Jan Kur Vaněk, Pavel Nový, Počítačník, Počítačová babi,
    Pocitac, Anonymka, Computer Joe, Жолик, 麻雀
"""


def listed(text):
    return [name.strip() for name in text.split(",")]


@pytest.mark.parametrize(("kind", "names"), [("reserved", RESERVED), ("offensive", OFFENSIVE)])
def test_a_barred_word_is_found_however_it_is_written(kind, names):
    assert [name for name in listed(names) if barring(BUILT_IN, name) != kind] == []


def test_names_that_only_hold_a_words_letters_are_allowed():
    assert [name for name in listed(INNOCENT) if barring(BUILT_IN, name) or is_stand_in(name)] == []


def test_an_added_word_binds_new_names_until_it_is_removed_and_its_bearers_keep_theirs(world):
    platform, keeper, other, guest = world.platform, world.connect(), world.connect(), world.guest()
    keeper.ok("set_name", name="Starý Mamlas")
    assert add(platform, "reserved", " Mamlas ") == "mamlas"
    assert add(platform, "offensive", "MAMLÁS") == "mamlás"
    add(platform, "reserved", "Klub Eso*")
    assert added(platform) == {"reserved": ("klub eso*",), "offensive": ("mamlás",)}
    for client in (other, guest):
        assert client.send("set_name", name="Pan M\u0430mlas")["objection"] == "offensive"
        assert client.send("set_name", name="KlubEsový")["objection"] == "reserved"
    other.ok("set_name", name="Mamlasová")
    keeper.ok("set_name", name="Starý mamlas")
    remove(platform, "mamlas")
    other.ok("set_name", name="Mamlas")
    with pytest.raises(Refusal, match="not an added word"):
        remove(platform, "admin*")


@pytest.mark.parametrize(
    ("word", "barred", "allowed"),
    [
        ("bazar*", "Bazarový král", "Autobazar"),
        ("*bazar", "Autobazar", "Bazarový král"),
        ("*bazar*", "Autobazary", "Baz Arnošt"),
        ("klub eso*", "Klub Esový", "Klub Petra"),
        ("88", "Petr88", "Petr 1988"),
        ("сука", "СУКА", "Сукачёв"),
        ("麻雀", "麻雀 1", "麻将"),
    ],
)
def test_a_star_lets_a_word_go_on(word, barred, allowed):
    words = {"offensive": (word,)}
    assert (barring(words, barred), barring(words, allowed)) == ("offensive", None)


def test_no_added_word_keeps_a_newcomer_or_a_claimed_guest_from_a_generated_name(world):
    guest = world.guest()
    add(world.platform, "reserved", "hráč")
    claimed = world.connect().ok("claim_guest", token=guest.token)["player"]
    assert claimed["name"].startswith("Hráč ")


@pytest.mark.parametrize("word", ["", "x", "**", "a*", "*ab*", "a*b", "--", "x" * 25, "a\0b"])
def test_a_word_that_would_bar_too_much_or_nothing_is_refused(sqlite_world, word):
    with pytest.raises(Refusal) as refused:
        add(sqlite_world.platform, "offensive", word)
    assert refused.value.code == "bad_request"


def test_the_added_words_have_a_limit(world, monkeypatch):
    monkeypatch.setattr(barred_words, "MOST_ADDED", 2)
    for word in ("jedna", "dvě", "dvě"):
        add(world.platform, "reserved", word)
    with pytest.raises(Refusal, match="remove one first"):
        add(world.platform, "reserved", "tři")
