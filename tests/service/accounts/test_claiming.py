"""A guest who signs up."""

import pytest

from tests.support.export import exported
from tests.support.wire import guest_token
from tests.support.world import HOUR, SECOND, by_seat, play_until
from zolik.handlers import accounts
from zolik.handlers.orders import Order, carry_out
from zolik.service.core.guests import ROLL, census_of
from zolik.service.core.store import StoreError
from zolik.service.core.transaction import Transaction
from zolik.service.operator import banning


def claim(world, guest, sub="jana"):
    """The reply, on a socket of its own."""
    return world.connect(sub, hello=False).send("claim_guest", token=guest.token)


@pytest.fixture
def claimed(world):
    """Jana's connection, as the guest that she was."""
    guest = world.guest()
    assert claim(world, guest)["player"]["id"] == guest.id
    return world.connect("jana")


def test_the_account_gets_the_guests_id_name_history_and_live_seat(world):
    guest, rival = world.guest(), world.connect()
    guest.ok("set_name", name="Jana")
    practice = guest.ok("practice", seats=2)["view"]["table"]
    guest.ok("resign", table=practice)
    rules = {"deals": 1, "opening_points": 0}
    rival.ok("join_table", code=guest.ok("create_table", seats=2, rules=rules)["code"])
    world.store.commits.clear()

    player = claim(world, guest)["player"]
    assert len(world.store.commits) == 1
    assert (player["id"], player["name"], "guest" in player) == (guest.id, "Jana", False)
    assert (guest.pushes("dismissed")[0]["reason"], guest.is_open) == ("claimed", False)
    jana = world.connect("jana")
    assert (jana.id, jana.view["hand"]) == (guest.id, guest.view["hand"])
    view = play_until(by_seat([jana, rival]))
    assert not any("guest" in each for each in view["players"])
    assert [each["table"] for each in jana.ok("get_history")["matches"]] == [jana.table, practice]
    assert rival.refused("set_name", name="JANA") == "name_taken"
    jana.ok("join_queue", seats=2)
    assert census_of(Transaction(world.platform, world.time)).guests == 0
    assert world.store.query(ROLL, limit=1).items == {}


def test_the_guests_token_then_opens_nothing(world):
    guest = world.guest()
    second = world.connect(guest.token, hello=False)
    claim(world, guest)
    assert second.refused("delete_account") == "not_allowed"
    assert (second.pushes("dismissed")[0]["reason"], second.is_open) == ("claimed", False)
    assert not world.admits(guest.token)
    assert world.dismissal_of(guest.token) == "claimed"
    assert claim(world, guest, "petr")["code"] == "not_allowed"


def test_the_accounts_other_sockets_are_closed_with_no_word_and_nothing_of_it_stays(world):
    live, idle, guest = world.connect("jana"), world.connect("jana", hello=False), world.guest()
    live.ok("hello", device="phone")
    live.ok("set_name", name="Stará")
    heard = len(live.heard)
    claim(world, guest)
    assert (live.is_open, len(live.heard)) == (False, heard)
    assert idle.refused("practice", seats=2) == "server_error"
    assert (idle.is_open, len(idle.heard)) == (False, 1), "only the response, which comes too late"
    other = world.connect()
    other.ok("set_name", name="Stará")
    assert other.refused("get_player", player="jana") == "not_found"
    assert world.store.query("visit#jana", limit=1).items == {}
    assert b"Star" not in world.store.query("player#jana", limit=1).items["-"].body


@pytest.mark.parametrize(("holder", "is_kept"), [("jana", True), ("petr", False)])
def test_a_name_that_another_player_has_is_replaced(world, holder, is_kept):
    guest = world.guest()
    for each in (world.connect(holder), guest):
        each.ok("set_name", name="Eva")
    name = claim(world, guest)["player"]["name"]
    assert name == "Eva" if is_kept else name.startswith("Hráč ")
    for taken in ("Eva", name):
        assert world.connect().refused("set_name", name=taken) == "name_taken"


def test_repeating_a_claim_is_ok_on_the_same_socket_and_on_a_later_one(world):
    guest, jana = world.guest(), world.connect("jana")
    guest.ok("practice", seats=2)
    player = jana.ok("claim_guest", token=guest.token)["player"]
    world.store.commits.clear()
    assert jana.ok("claim_guest", token=guest.token)["player"] == player
    assert claim(world, guest)["player"] == player
    assert world.store.commits == []


def test_a_claim_whose_answer_was_lost_is_whole(world):
    def fail():
        raise StoreError("the answer was lost")

    guest = world.guest()
    world.store.after_commit = fail
    assert claim(world, guest)["code"] == "server_error"
    assert world.monitor.take_faults() == ["request_failed"]
    assert claim(world, guest)["player"]["id"] == world.connect("jana").id == guest.id
    assert guest.refused("ping") == "not_allowed"


OWN = {
    "practice": {"seats": 2},
    "join_queue": {"seats": 2},
    "create_table": {"seats": 2},
    "create_bot": {"name": "Robot"},
    "create_tournament": {"name": "Pohár", "seats": 2, "rounds": 2, "starts_at": 1_798_170_000_000},
}


@pytest.mark.parametrize("action", OWN)
def test_an_account_that_gets_something_of_its_own_even_meanwhile_cannot_claim(world, action):
    jana, guest = world.connect("jana"), world.guest()
    world.store.before_commit = lambda: jana.ok(action, **OWN[action])
    assert claim(world, guest)["code"] == "not_allowed"
    assert guest.hello()["player"]["guest"]


def test_a_finished_match_or_an_entry_is_something_of_ones_own_and_a_wait_given_up_is_not(world):
    played, entered, waited = (world.connect(name) for name in ("a", "b", "c"))
    played.ok("resign", table=played.ok("practice", seats=2)["view"]["table"])
    cup = played.ok("create_tournament", **OWN["create_tournament"])["tournament"]["id"]
    entered.ok("join_tournament", tournament=cup)
    waited.ok("join_queue", seats=2)
    waited.ok("leave_queue")
    guest = world.guest()
    assert [claim(world, guest, sub)["type"] for sub in "abc"] == ["error", "error", "ok"]


def test_of_two_accounts_that_claim_at_once_one_gets_the_guest(world):
    guest = world.guest()
    world.store.before_commit = lambda: claim(world, guest, "petr")
    assert claim(world, guest)["code"] == "not_allowed"
    assert (world.connect("petr").id, world.connect("jana").id) == (guest.id, "jana")


def test_a_token_that_made_no_guest_changes_nothing(world):
    jana = world.connect("jana")
    jana.ok("practice", seats=2)
    assert jana.ok("claim_guest", token=guest_token())["player"]["id"] == "jana"
    jana.play()
    assert jana.refused("claim_guest", token="zolikguest_1") == "bad_request"


def test_neither_a_banned_guest_nor_an_erased_one_is_claimed_and_a_bot_claims_none(world):
    banned, erased = world.guest(), world.guest()
    banning.ban(world.platform, banned.id)
    erased.ok("delete_account")
    assert [claim(world, each)["code"] for each in (banned, erased)] == ["not_allowed", "not_found"]
    bot = world.connect().make_bot("Robot")
    assert bot.refused("claim_guest", token=world.guest().token) == "not_allowed"


def test_an_account_whose_first_guest_never_played_can_claim_another(world):
    first, second = world.guest(), world.guest()
    for guest in (first, second, first):
        assert claim(world, guest)["type"] == "ok"
    jana = world.connect("jana")
    assert (jana.id, world.dismissal_of(first.token)) == (second.id, "claimed")
    jana.ok("delete_account")
    assert world.platform.sign_ins.deleted == {"jana"}


def test_deleting_removes_the_sign_in_and_keeps_its_token_out(world, claimed):
    claimed.ok("delete_account")
    assert world.platform.sign_ins.deleted == {"jana"}
    world.platform.sign_ins.deleted.clear()
    world.wait(2 * SECOND)
    assert world.platform.sign_ins.deleted == {"jana"}, "the alarm does it too"
    assert world.dismissal_of("jana") == "deleted"


def test_signing_out_everywhere_ends_the_accounts_sign_ins(world, claimed):
    claimed.ok("sign_out_everywhere")
    assert world.platform.sign_ins.ended == ["jana"]
    assert world.dismissal_of("jana") == "signed_out"
    assert world.connect(f"jana/{world.time + HOUR}").id == claimed.id


def test_a_sign_in_that_was_ended_before_the_claim_stays_ended(world):
    world.connect("jana").ok("sign_out_everywhere")
    assert claim(world, world.guest(), f"jana/{world.time + HOUR}")["type"] == "ok"
    assert not world.admits("jana")


def test_a_reset_of_the_password_reaches_the_claimed_player(world, claimed):
    source = "PostConfirmation_ConfirmForgotPassword"
    event = {"triggerSource": source, "request": {"userAttributes": {"sub": "jana"}}}
    accounts.trigger(world.platform, event)
    assert claimed.pushes("dismissed")[0]["reason"] == "password_changed"
    assert (world.platform.sign_ins.ended, world.admits("jana")) == (["jana"], False)


def test_the_operator_finds_the_claimed_player_by_address(world, claimed):
    book = {"jana@example.org": "jana"}.get
    report = carry_out(world.platform, book, Order("ban", "jana@example.org"))
    assert claimed.id in report.lines[0]
    assert world.dismissal_of("jana") == "banned"
    assert carry_out(world.platform, book, Order("find", world.guest().id)).lines[0][:5] == "guest"


def test_the_download_is_the_claimed_players(world, claimed):
    data = exported(claimed)
    assert (data["player"]["id"], "guest" in data["player"]) == (claimed.id, False)
    assert "last_visit_at" not in data["account"]


def test_a_move_and_a_claim_that_cross_both_stand(world):
    first, second = world.guest(), world.guest()
    for guest in (first, second):
        guest.ok("practice", seats=2)
    world.store.before_commit = first.play
    assert claim(world, first, "jana")["type"] == "ok"
    world.store.before_commit = lambda: claim(world, second, "petr")
    second.play()
    for sub, guest in ("jana", first), ("petr", second):
        player = world.connect(sub)
        assert (player.id, player.view["version"]) == (guest.id, guest.view["version"])
        player.play()


def test_a_guests_deletion_that_a_claim_overtakes_harms_nobody(world):
    guest = world.guest()
    world.store.before_commit = lambda: claim(world, guest)
    assert guest.refused("delete_account") == "not_allowed"
    assert (world.connect("jana").id, world.platform.sign_ins.deleted) == (guest.id, set())


def test_a_claim_that_its_twin_overtakes_is_ok(world):
    guest = world.guest()
    world.store.before_commit = lambda: claim(world, guest)
    assert claim(world, guest)["player"]["id"] == guest.id
    assert world.monitor.counts["GuestsClaimed"] == 1


def test_a_wait_at_a_private_table_is_kept(world):
    guest, rival = world.guest(), world.connect()
    code = guest.ok("create_table", seats=2)["code"]
    claim(world, guest)
    jana = world.connect("jana")
    rival.ok("join_table", code=code)
    assert jana.table == rival.table


def test_a_change_of_the_password_spares_only_the_sign_in_that_made_it(world, claimed):
    changer = world.connect(f"jana/{world.time}", hello=False)
    changer.ok("sign_out_everywhere", password_changed=True)
    assert claimed.pushes("dismissed")[0]["reason"] == "password_changed"
    assert (world.platform.sign_ins.ended, changer.hello()["player"]["id"]) == (
        ["jana"],
        claimed.id,
    )


def test_a_bot_made_afterwards_is_the_claimed_players_and_goes_with_them(world, claimed):
    bot = claimed.make_bot("Robot")
    assert [each["player"]["id"] for each in exported(claimed)["bots"]] == [bot.id]
    assert claimed.ok("get_profile", player=bot.id)["player"]["kind"] == "bot"
    claimed.ok("delete_account")
    world.wait(2 * SECOND)
    assert (world.admits(bot.token), world.platform.sign_ins.deleted) == (False, {"jana"})
