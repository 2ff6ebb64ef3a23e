import pytest

from zolik.protocol.replies import Refusal
from zolik.service.accounts import name_search
from zolik.service.core import barred_words


def named(found):
    return [player.name for player in found.players]


@pytest.fixture
def peopled(world, monkeypatch):
    monkeypatch.setattr(name_search, "_PAGE", 3)
    for name in ("Jiří Dvořák", "Dvorakova", "Dv\u043eřáček", "Marie", "Łukasz", "Жолик", "llona"):
        owner = world.connect()
        owner.ok("set_name", name=name)
    owner.ok("create_bot", name="Dvořák bot")
    world.guest().ok("set_name", name="Dvořák")
    return world


def test_a_part_of_a_name_finds_people_bots_and_guests_with_or_without_accents(peopled):
    def search(part):
        return named(name_search.search(peopled.platform, part))

    everybody = ["Dvořák", "Dv\u043eřáček", "Dvorakova", "Dvořák bot", "Jiří Dvořák"]
    assert search("dvora") == search(" DVOŘÁ ") == everybody
    assert search("jiri  d") == ["Jiří Dvořák"]
    assert (search("lukas"), search("ЖОЛ"), search("Ilona")) == (["Łukasz"], ["Жолик"], ["llona"])
    assert search("nar") == search("%") == search("x" * 10_000) == []
    limited = name_search.search(peopled.platform, "dvor", limit=2)
    assert (named(limited), limited.more) == (everybody[:2], 3)
    with pytest.raises(Refusal, match="part of a name"):
        search(" \u0301\u2800")


def test_those_who_keep_a_name_with_a_newly_barred_word_are_found(peopled):
    assert named(name_search.barred(peopled.platform)) == []
    barred_words.add(peopled.platform, "reserved", "dvořák")
    assert named(name_search.barred(peopled.platform)) == ["Dvořák", "Dvořák bot", "Jiří Dvořák"]
