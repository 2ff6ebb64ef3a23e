"""Blocking, and what the queue makes of it."""

import pytest

from tests.support.export import exported
from tests.support.world import DAY, SECOND, queue_up
from zolik.protocol import conduct
from zolik.service.conduct import blocking
from zolik.service.core import limits


@pytest.fixture
def world(sqlite_world):
    return sqlite_world


def blocked_by(client, **fields):
    pages = client.pages("list_blocks", **fields)
    return [block["player"]["id"] for page in pages for block in page["blocks"]]


def meet(*clients):
    """Whether the queue seats them together. Those who still wait then leave it."""
    seated = [client.ok("join_queue", seats=len(clients), with_bots=True) for client in clients]
    for client in clients:
        client.ok("leave_queue")
    return seated[-1]["waiting"] is None


def test_a_blocked_players_offer_of_a_rematch_is_not_shown(world):
    jana, petr = world.rated()
    petr.ok("resign", table=petr.table)
    jana.ok("block", player=petr.id)
    assert petr.ok("rematch", table=petr.table)["waiting"]
    assert jana.sync()["rematch"] == []


def test_a_block_hides_an_offer_of_a_rematch_from_the_blocker_alone(sqlite_world):
    jana, petr, eva = queue_up([sqlite_world.connect() for _ in range(3)])
    for player in (petr, eva):
        player.ok("resign", table=player.table)
    jana.ok("block", player=petr.id)
    petr.ok("rematch", table=petr.table)
    assert (jana.sync()["rematch"], eva.sync()["rematch"]) == ([], [petr.view["seat"]])


def test_a_block_is_listed_until_it_is_taken_back(world):
    jana, petr, eva = world.connect(), world.connect(), world.connect()
    assert jana.ok("block", player=petr.id)["player"] == petr.hello()["player"]
    world.wait(SECOND)
    for _ in range(2):
        jana.ok("block", player=eva.id)
    assert jana.ok("list_blocks")["blocks"][0]["since"] == world.time
    assert (blocked_by(jana), blocked_by(petr)) == ([eva.id, petr.id], [])
    assert blocked_by(jana, player=petr.id) == [petr.id]
    for player in (petr.id, petr.id, "nobody"):
        jana.ok("unblock", player=player)
    assert (blocked_by(jana), blocked_by(jana, player=petr.id)) == ([eva.id], [])
    assert meet(jana, petr)


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize(("blocker", "blocked"), [(0, 1), (1, 0), (0, -1), (-1, 0)])
def test_the_queue_seats_the_next_player_instead(sqlite_world, seats, blocker, blocked):
    *first, next_one = [sqlite_world.connect() for _ in range(seats + 1)]
    first[blocker].ok("block", player=first[blocked].id)
    for client in first:
        assert client.ok("join_queue", seats=seats)["waiting"]
    assert next_one.ok("join_queue", seats=seats)["waiting"] is None
    later = first[max(blocker % seats, blocked % seats)]
    assert [client for client in first if client.table is None] == [later]


def test_a_block_of_a_bot_holds_for_its_owner_and_their_later_bots(world):
    jana, owner = world.connect(), world.connect()
    bot = owner.make_bot("Robot")
    assert jana.ok("block", player=bot.id)["player"]["id"] == owner.id
    owner.ok("delete_bot", bot=bot.id)
    later = owner.make_bot("Automat")
    assert (meet(jana, owner), meet(later, jana)) == (False, False)
    assert blocked_by(jana) == blocked_by(jana, player=later.id) == [owner.id]
    jana.ok("unblock", player=later.id)
    assert meet(later, jana)


def test_an_owners_block_holds_for_their_bot_which_can_neither_read_nor_lift_it(world):
    owner, petr = world.connect(), world.connect()
    bot = owner.make_bot("Robot")
    owner.ok("block", player=petr.id)
    bot.ok("unblock", player=petr.id)
    assert (blocked_by(bot), exported(bot)["blocks"], meet(bot, petr)) == ([], [], False)


def test_a_bots_block_holds_for_that_bot_alone(world):
    owner, petr = world.connect(), world.connect()
    bot = owner.make_bot("Robot")
    bot.ok("block", player=petr.id)
    assert (meet(petr, bot), meet(petr, owner)) == (False, True)
    assert exported(owner)["bots"][0]["blocks"][0]["player"] == petr.id


def test_a_block_with_a_guest_on_either_side_holds_once_they_sign_up(world):
    blocker, blocked = world.guest(), world.guest()
    blocker.ok("block", player=blocked.id)
    people = []
    for guest in (blocker, blocked):
        account = world.connect()
        account.ok("claim_guest", token=guest.token)
        people.append(world.connect(account.token))
    assert not meet(*people)


def test_claiming_a_guest_neither_sheds_a_block_nor_loses_one(world):
    jana, petr, guest = world.connect(), world.connect(), world.guest()
    jana.ok("block", player=petr.id)
    assert jana.refused("claim_guest", token=guest.token) == "not_allowed"
    petr.ok("claim_guest", token=guest.token)
    petr = world.connect(petr.token)
    assert (blocked_by(jana), meet(jana, petr)) == ([guest.id], False)
    jana.ok("unblock", player=guest.id)
    assert meet(jana, petr)


@pytest.mark.parametrize("who_waits", ["the blocker", "their bot"])
def test_a_block_that_is_stored_just_before_the_table_prevents_it(world, who_waits):
    jana, petr = world.connect(), world.connect()
    waiting = jana.make_bot("Robot") if who_waits == "their bot" else jana
    waiting.ok("join_queue", seats=2, with_bots=True)
    world.store.before_commit = lambda: jana.ok("block", player=petr.id)
    assert petr.ok("join_queue", seats=2, with_bots=True)["waiting"]


def test_a_block_that_is_stored_between_looking_at_two_of_an_owners_bots_holds(world):
    owner, petr = world.connect(), world.connect()
    gone, bot = owner.make_bot("Robot"), owner.make_bot("Automat")
    for each in (gone, bot):
        each.ok("join_queue", seats=2, with_bots=True)
    is_alive = world.sockets.is_alive

    def block_meanwhile(connection):
        if connection == gone.events.id and not blocked_by(owner):
            owner.ok("block", player=petr.id)
        return is_alive(connection)

    gone.vanish()
    world.sockets.is_alive = block_meanwhile
    assert petr.ok("join_queue", seats=2, with_bots=True)["waiting"]


def test_two_who_wait_are_seated_when_the_block_ends(world):
    jana, petr = world.connect(), world.connect()
    jana.ok("block", player=petr.id)
    petr.ok("block", player=jana.id)
    for client in (jana, petr):
        client.ok("join_queue", seats=2)
    petr.ok("unblock", player=jana.id)
    assert jana.table is None
    jana.ok("unblock", player=petr.id)
    assert jana.table == petr.table is not None
    assert not any(queue["waiting"] for queue in jana.ok("get_lobby")["queues"])


def test_the_blocked_player_hears_and_reads_nothing_of_it(world):
    jana, petr = queue_up([world.connect(), world.connect()])
    jana.ok("resign", table=jana.table)

    def all_he_can_read():
        return exported(petr), petr.ok("get_profile", id="p", player=jana.id)

    before, heard = all_he_can_read(), len(petr.heard)
    jana.ok("block", player=petr.id)
    jana.ok("report", player=petr.id, reason="Zdržuje.")
    assert len(petr.heard) == heard
    assert all_he_can_read() == before


def test_a_rematch_with_a_blocked_player_takes_the_blockers_own_word(world):
    jana, petr = queue_up([world.connect(), world.connect()])
    table = jana.table
    jana.ok("block", player=petr.id)
    assert jana.sync()["status"] == "playing"
    jana.ok("resign", table=table)
    assert petr.ok("rematch", table=table)["waiting"]
    assert jana.table == table
    jana.ok("rematch", table=table)
    assert jana.table == petr.table != table


def test_late_twins_do_not_undo_what_came_after_them(world):
    jana, petr = world.connect(), world.connect()
    jana.ok("block", id="b", player=petr.id)
    jana.ok("unblock", id="u", player=petr.id)
    jana.ok("block", id="b", player=petr.id)
    assert blocked_by(jana) == []
    jana.ok("block", player=petr.id)
    jana.ok("unblock", id="u", player=petr.id)
    assert blocked_by(jana) == [petr.id]


@pytest.mark.parametrize("request_", [("block", {}), ("report", {"reason": "Podvádí."})])
def test_one_cannot_name_oneself_ones_bot_or_nobody(world, request_):
    action, fields = request_
    jana, deleted = world.connect(), world.connect()
    bot = jana.make_bot("Robot")
    deleted.ok("delete_account")
    for caller, player in ((jana, jana), (jana, bot), (bot, jana)):
        assert caller.refused(action, player=player.id, **fields) == "not_allowed"
    for player in ("nobody", deleted.id):
        assert jana.refused(action, player=player, **fields) == "not_found"


def test_an_account_and_its_bots_share_a_days_limit_and_a_total(sqlite_world):
    world, (a_day, _) = sqlite_world, limits.DAILY["blocks"]
    owner = world.connect()
    bot = owner.make_bot("Robot")
    *others, extra = [world.connect() for _ in range(conduct.MOST_BLOCKS + 1)]
    for number, other in enumerate(others):
        if number and number % a_day == 0:
            refusal = owner.send("block", player=other.id)
            assert (refusal["code"], refusal["limit"]) == ("rate_limited", "blocks")
            world.wait(refusal["retry_after"] * SECOND)
        (owner if number else bot).ok("block", player=other.id)
        world.wait(SECOND)
    world.wait(DAY)
    refusal = owner.send("block", player=extra.id)
    assert (refusal["code"], refusal["limit"]) == ("not_allowed", "blocks")
    assert len(owner.pages("list_blocks")) > 1
    assert blocked_by(owner) == [other.id for other in reversed(others[1:])]
    others[0].ok("delete_account")
    owner.ok("block", player=extra.id)
    assert len(exported(owner)["blocks"]) == conduct.MOST_BLOCKS


def test_a_page_of_the_longest_names_fits_in_a_frame(sqlite_world):
    jana = sqlite_world.connect()
    for number in range(blocking.PAGE):
        other = sqlite_world.connect(f"{number:036}")
        other.ok("set_name", name=chr(0x20000 + number) * 24)
        jana.ok("block", player=other.id)
        sqlite_world.wait(SECOND)
    assert len(jana.ok("list_blocks")["blocks"]) == blocking.PAGE


def test_blocks_go_with_either_player(world):
    jana, petr, eva = world.connect(), world.connect(), world.connect()
    jana.ok("block", player=petr.id)
    eva.ok("block", player=jana.id)
    assert exported(jana)["blocks"] == [{"player": petr.id, "since": world.time}]
    jana.ok("delete_account")
    world.wait(10 * SECOND)
    assert world.store.real.query(f"blocks#{jana.id}", limit=1).items == {}
    assert blocked_by(eva) == []
