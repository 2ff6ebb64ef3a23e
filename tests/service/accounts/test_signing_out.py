"""Sign-ins end at the handshake and on open sockets, though their tokens still verify."""

import json

import pytest

from tests.support.world import SECOND, queue_up
from zolik.handlers import accounts
from zolik.service.core import request_meter
from zolik.service.core.bans import Ban
from zolik.service.core.store import StoreError
from zolik.service.operator import banning


def sign_in(world, **options):
    """Jana, on a device of its own."""
    world.wait(SECOND)
    return world.connect(f"jana/{world.time}", **options)


def token_of(client):
    return client.events.authorizer["sign_in"].partition(" ")[2]


def why_dismissed(client):
    assert not client.is_open
    return [push["reason"] for push in client.pushes("dismissed")]


def trigger(world, source, **request):
    event = {"triggerSource": source, "request": {"userAttributes": {"sub": "jana"}, **request}}
    assert accounts.trigger(world.platform, event) == event


def reset(world):
    trigger(world, "PostConfirmation_ConfirmForgotPassword")


def test_a_reset_closes_the_live_socket_and_refuses_the_quiet_one_and_the_token(world):
    quiet, live = sign_in(world, hello=False), sign_in(world)
    live.ok("join_queue", seats=2)
    reset(world)
    assert world.platform.sign_ins.ended == ["jana"]
    assert why_dismissed(live) == ["password_changed"]
    assert quiet.refused("delete_account") == "not_allowed"
    assert why_dismissed(quiet) == ["password_changed"]
    assert not world.admits(token_of(live))
    assert sign_in(world).hello()["waiting"] is None


def test_a_reset_holds_for_a_person_who_has_never_connected(world):
    reset(world)
    assert not world.admits("jana")
    sign_in(world)


def test_confirming_a_sign_up_ends_nothing(world):
    jana = sign_in(world)
    trigger(world, "PostConfirmation_ConfirmSignUp")
    jana.ok("ping")


def test_whoever_changes_the_password_keeps_their_socket_and_place(world):
    other, jana = sign_in(world, hello=False), sign_in(world)
    jana.ok("join_queue", seats=2)
    jana.ok("sign_out_everywhere", password_changed=True)
    assert other.refused("set_name", name="Zloděj") == "not_allowed"
    assert why_dismissed(other) == ["password_changed"]
    world.connect().ok("join_queue", seats=2)
    assert jana.view["status"] == "playing"
    assert world.admits(token_of(jana))

    sign_in(world, hello=False).ok("sign_out_everywhere", password_changed=True)
    assert why_dismissed(jana) == ["password_changed"]


def test_signing_out_everywhere_ends_the_callers_sign_in_too_but_not_the_seat_or_a_bot(world):
    jana = sign_in(world)
    bot = jana.make_bot("Robot")
    queue_up([jana, world.connect()])
    jana.ok("sign_out_everywhere")
    assert jana.refused("ping") == "not_allowed"
    assert why_dismissed(jana) == ["signed_out"]
    assert sign_in(world).view["table"] == jana.table
    assert bot.refused("sign_out_everywhere") == "not_allowed"
    bot.ok("ping")


@pytest.mark.parametrize("password_changed", [False, True])
def test_a_resend_does_not_end_the_next_sign_in(world, password_changed):
    jana = sign_in(world)
    fields = {"action": "sign_out_everywhere", "id": "a", "password_changed": password_changed}
    jana.exchange(json.dumps(fields))
    again = sign_in(world, hello=False)
    for client in (jana, again):
        assert client.exchange(json.dumps(fields))["type"] == "ok"
    again.hello()
    assert world.platform.sign_ins.ended == ["jana"]


def test_a_device_that_is_signed_out_can_neither_sign_the_owner_out_nor_get_them_blocked(world):
    signing_out, flooding = sign_in(world, hello=False), sign_in(world, hello=False)
    reset(world)
    owner = sign_in(world)
    assert signing_out.refused("sign_out_everywhere") == "not_allowed"
    assert world.platform.sign_ins.ended == ["jana"]
    for _ in range(10 * request_meter.BURST):
        if flooding.is_open:
            flooding.exchange("{")
    assert why_dismissed(flooding) == ["password_changed"]
    assert world.admits(token_of(owner))


@pytest.mark.parametrize("reason", ["banned", "deleted", "password_changed"])
def test_only_a_client_that_asks_is_let_in_to_be_told_why_it_is_refused(world, reason):
    jana = sign_in(world)
    {
        "banned": lambda: banning.ban(world.platform, "jana"),
        "deleted": lambda: jana.ok("delete_account"),
        "password_changed": lambda: reset(world),
    }[reason]()
    assert not world.admits(token_of(jana))
    for frame in ('{"action": "hello", "id": "a"}', "{"):
        asking = world.connect(token_of(jana), hello=False, explain="1")
        world.store.reads.clear()
        assert asking.exchange(frame)["code"] == "not_allowed"
        terms = [Ban("jana").key] if reason == "banned" else []
        assert (why_dismissed(asking), world.store.reads) == ([reason], terms)


def test_a_failed_sign_out_fails_the_trigger_without_telling_its_cause(world):
    def fail():
        raise StoreError("PRIVATE")

    world.store.before_commit = fail
    with pytest.raises(RuntimeError, match=r"^the sign-out failed$"):
        reset(world)
    assert world.monitor.take_faults() == ["sign_out_failed"]


@pytest.mark.parametrize(
    ("name", "objection"), [("ŽOFIE", "name_taken"), ("Počítač", "name_taken"), ("Ž ", "bad_name")]
)
def test_a_sign_up_is_refused_a_name_that_it_could_not_have(world, name, objection):
    world.connect().ok("set_name", name="Žofie")
    with pytest.raises(accounts.SignUpRefused, match=objection):
        trigger(world, "PreSignUp_SignUp", validationData={"name": name})
    for given in ({"name": "Žofka"}, None):
        trigger(world, "PreSignUp_SignUp", validationData=given)
