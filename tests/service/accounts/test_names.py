"""Who may take which name."""

import pytest

from zolik.handlers import accounts
from zolik.protocol.replies import Refusal
from zolik.service.core import lookalikes, names
from zolik.service.core.names import DIRECTORY
from zolik.service.core.transaction import transact

FAKE_JANA = "J\u0430na"


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def objection(client, name, action="set_name"):
    reply = client.send(action, name=name)
    assert reply["code"] == "name_taken"
    return reply.get("objection")


def stored_about_names(world):
    store = world.store.real
    return [key for prefix in ("name#", "look#", DIRECTORY) for key in all_keys(store, prefix)]


def all_keys(store, prefix):
    found, after = store.scan(prefix, limit=1000)
    assert after is None
    return found


def test_a_name_that_looks_like_anothers_is_refused_to_people_and_bots_but_not_to_guests(world):
    jana, other = world.connect(), world.connect()
    jana.ok("set_name", name="Jana")
    assert objection(other, "JANA") is None
    assert objection(other, FAKE_JANA) == "lookalike"
    assert objection(jana, FAKE_JANA, "create_bot") == "lookalike"
    assert objection(jana.make_bot("Robot 1"), FAKE_JANA) == "lookalike"
    assert objection(other, "Robot l") == "lookalike"
    assert other.ok("set_name", name="Jána")["player"]["name"] == "Jána"
    guest = world.guest()
    assert guest.ok("set_name", name=FAKE_JANA)["player"]["name"] == FAKE_JANA
    claimed = world.connect().ok("claim_guest", token=guest.token)["player"]
    assert claimed["name"].startswith("Hráč ")


@pytest.mark.parametrize(
    ("name", "why"),
    [
        ("Poč\u00edt\u0430č", "reserved"),
        ("Počítač\u31642", "reserved"),
        ("C0MPUTER l", "reserved"),
        ("An\u043enym", "reserved"),
        ("Administrátor", "reserved"),
        ("Žolík podpora", "reserved"),
        ("Kurva 7", "offensive"),
    ],
)
def test_reserved_and_offensive_names_bind_everybody_and_a_sign_up(sqlite_world, name, why):
    person = sqlite_world.connect()
    for client in (person, person.make_bot("Robot"), sqlite_world.guest()):
        assert objection(client, name) == why
    assert objection(person, name, "create_bot") == why
    event = {"triggerSource": "PreSignUp_SignUp", "request": {"validationData": {"name": name}}}
    with pytest.raises(accounts.SignUpRefused, match=f"^name_taken {why}$"):
        accounts.trigger(sqlite_world.platform, event)


def test_blanks_are_spaces(world):
    one, other = world.connect(), world.connect()
    named = one.ok("set_name", name="\u2800Jan\u3164\u3164Novák\uffa0")
    assert named["player"]["name"] == "Jan Novák"
    assert objection(other, "Jan\u2800Novák") is None
    assert other.refused("set_name", name="J\u2800\u2800") == "bad_request"


def test_a_change_of_case_cannot_make_a_name_look_like_anothers(world):
    world.connect().ok("set_name", name="Hana")
    other = world.connect()
    other.ok("set_name", name="\u043dana")
    assert objection(other, "\u041dana") == "lookalike"


def test_two_who_race_for_one_look_do_not_both_get_it(world):
    slow, quick = world.connect(), world.connect()
    world.store.before_commit = lambda: quick.ok("set_name", name="Jana")
    assert objection(slow, FAKE_JANA) == "lookalike"


def test_a_generated_name_looks_like_no_other(world):
    state = world.platform.random.getstate()
    first = world.connect()
    name = first.hello()["player"]["name"]
    first.ok("set_name", name=name.replace("H", "\u041d"))
    world.platform.random.setstate(state)
    assert world.connect().hello()["player"]["name"] != name


def test_renaming_frees_the_look_and_erasure_leaves_nothing_of_a_name(world):
    jana, other, guest, claimed = world.connect(), world.connect(), world.guest(), world.guest()
    jana.ok("set_name", name="Jana")
    jana.ok("set_name", name=FAKE_JANA)
    jana.ok("set_name", name="Вера")
    other.ok("set_name", name="Jana")
    other.ok("create_bot", name="Robot")
    guest.ok("set_name", name="Eva")
    claimed.ok("set_name", name="Petr")
    world.connect("claimer").ok("claim_guest", token=claimed.token)
    assert objection(other, "Bepa") == objection(other, "\u0420etr") == "lookalike"
    for client in (jana, other, guest, world.connect("claimer")):
        client.ok("delete_account")
    assert stored_about_names(world) == []


def test_the_operator_may_give_a_barred_word_and_its_bearer_keeps_it(world):
    def give(name):
        def decide(tx):
            names.rename(tx, tx.player(player.id), name, by_operator=True)

        transact(world.platform, world.time, decide)

    player = world.connect()
    give("Žolík podpora")
    assert player.ok("set_name", name="Žolík Podpora")["player"]["name"] == "Žolík Podpora"
    assert objection(player, "Žolík podpora 2") == "reserved"
    with pytest.raises(Refusal, match="reserved"):
        give("Počítač")


def test_the_longest_look_fits_a_key(world):
    name = "\ufdfa" * 24
    assert world.connect().ok("set_name", name=name)["player"]["name"] == name


def test_a_move_looks_at_no_name(world, monkeypatch):
    players = world.private()
    monkeypatch.delattr(lookalikes, "_table")
    before = players[0].view["version"]
    next(each for each in players if each.is_to_move).play()
    assert players[0].view["version"] > before
