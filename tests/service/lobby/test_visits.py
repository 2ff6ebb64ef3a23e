"""Two devices of one player, and which of them gets the live connection."""

from tests.support.export import exported
from tests.support.world import play_turn


def arrive(world, device, **fields):
    client = world.connect("jana", hello=False)
    client.greeting = client.send("hello", device=device, **fields)
    return client


def test_a_device_that_returns_by_itself_yields_to_the_one_chosen_since(world):
    arrive(world, "phone").vanish()
    laptop = arrive(world, "laptop")
    laptop.ok("join_queue", seats=2)
    phone = arrive(world, "phone", returning=True)
    assert (phone.greeting["code"], phone.pushes("replaced")) == (
        "not_allowed",
        [{"type": "replaced"}],
    )
    assert (phone.is_open, laptop.is_open) == (False, True)
    assert laptop.ok("hello", device="laptop", returning=True)["waiting"]["kind"] == "queue"


def test_the_chosen_device_takes_its_place_back_from_one_that_came_by_itself(world):
    first = arrive(world, "phone")
    first.disconnect()
    laptop = arrive(world, "laptop", returning=True)
    assert "visit" not in laptop.greeting
    phone = arrive(world, "phone", returning=True)
    assert (phone.greeting["visit"], laptop.is_open) == (first.greeting["visit"], False)


def test_the_chosen_device_is_not_overtaken_by_a_later_socket_that_came_by_itself(world):
    arrive(world, "phone").disconnect()
    slow = world.connect("jana", hello=False)
    laptop = arrive(world, "laptop", returning=True)
    slow.ok("hello", device="phone", returning=True)
    assert (slow.is_open, laptop.is_open) == (True, False)


def test_a_device_never_yields_to_its_own_dead_socket(world):
    arrive(world, "laptop").disconnect()
    old = arrive(world, "phone", returning=True)
    assert arrive(world, "phone", returning=True).is_open
    assert old.pushes("replaced") == [{"type": "replaced", "same_device": True}]


def test_a_visit_lasts_until_another_device_is_chosen(world):
    first = arrive(world, "phone").greeting["visit"]
    assert arrive(world, "phone").greeting["visit"] == first
    arrive(world, "laptop").disconnect()
    phone = arrive(world, "phone", returning=True)
    assert "visit" not in phone.greeting
    chosen = phone.ok("hello", device="phone")["visit"]
    assert chosen != first
    assert phone.ok("hello", device="phone")["visit"] == chosen


def test_a_plain_hello_takes_over_and_is_not_displaced_by_a_browser_that_returns(world):
    browser = arrive(world, "phone")
    program = world.connect("jana")
    assert (browser.is_open, browser.pushes("replaced")) == (False, [{"type": "replaced"}])
    assert not arrive(world, "phone", returning=True).is_open
    assert program.is_open


def test_a_device_that_yields_does_not_take_back_a_lent_seat(world):
    laptop, other = arrive(world, "laptop"), world.connect()
    other.ok("join_table", code=laptop.ok("create_table", seats=2)["code"])
    world.wait(3_600_000)
    if other.is_to_move:
        play_turn(other)
        world.wait(3_600_000)
    other.ok("lend_seat", **other.here())
    arrive(world, "phone", returning=True)
    assert laptop.sync()["players"][laptop.view["seat"]]["lent"]


def test_the_download_names_the_devices(world):
    assert exported(arrive(world, "phone"))["devices"] == ["phone"]
