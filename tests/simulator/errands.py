"""What a player may do away from a table. Each is also tried, now and then, from a table."""

from tests.simulator.scheduler import SECOND

HOME_RULES = {
    "hand_size": 10,
    "cut_for_joker": True,
    "bottom_card": True,
    "from_hand_doubles": True,
}


def short_rules(random, *, clockless=True):
    """House rules under which a match is over in a few turns."""
    return {
        "step_seconds": random.choice((2, 2, 3, 10, None if clockless else 5)),
        "deals": random.choice((1, 2, 5, 5)),
        "target": random.choice((1, 500, 2000)),
        "opening_points": 0,
        "must_discard_last": False,
    } | (HOME_RULES if random.random() < 0.2 else {})


def seats(person):
    return person.run.random.choice(person.run.plan.table_sizes)


def wait_a_while(person):
    """For the table to fill. If it does not, the player loses patience."""
    run = person.run
    patience = run.scheduler.time + run.random.randint(1, 8) * (run.plan.pace + SECOND)
    while person.waiting and person.is_connected and run.scheduler.time < patience:
        run.scheduler.sleep(patience - run.scheduler.time, person.bell)
    if person.waiting and person.is_connected:
        if person.waiting["kind"] == "table" and run.random.random() < 0.4:
            person.ask("start_table", level="easy")
        elif run.random.random() < 0.7:
            person.ask("leave_queue")
        person.waiting = None


def queue(person):
    with_bots = person.run.random.random() < 0.8
    if person.ask("join_queue", seats=seats(person), game="quick", with_bots=with_bots):
        wait_a_while(person)
    else:
        find_my_place(person)


def practise(person):
    random = person.run.random
    level = random.choice(("easy", "normal", "expert"))
    if not person.ask("practice", seats=seats(person), level=level, rules=short_rules(random)):
        find_my_place(person)


def gather(person):
    run = person.run
    if run.codes and run.random.random() < 0.8:
        code = run.codes[-1]
        reply = person.ask("join_table", code=code)
        if not (reply and reply["waiting"]) and code in run.codes:
            run.codes.remove(code)
    elif run.random.random() < 0.5:
        return  # Somebody else may be opening one.
    elif reply := person.ask("create_table", seats=seats(person), rules=short_rules(run.random)):
        run.codes.append(reply["code"])
    if reply:
        wait_a_while(person)
    else:
        find_my_place(person)


def rematch(person):
    alone = ("practice", "daily")
    over = [view for view in person.views.values() if view["ending"] and view["kind"] not in alone]
    if over and person.ask("rematch", table=over[-1]["table"]):
        wait_a_while(person)


def two_things_at_once(person):
    """A connection's requests run side by side, and only one of these may get a seat."""
    random = person.run.random
    requests = [
        ("join_queue", {"seats": seats(person), "game": "quick", "with_bots": True}),
        ("create_table", {"seats": 2, "rules": short_rules(random)}),
        ("practice", {"seats": 2, "rules": short_rules(random)}),
        ("leave_queue", {}),
        *(("join_table", {"code": code}) for code in person.run.codes[-1:]),
    ]
    for action, fields in random.sample(requests, 2):
        person.send(action, **fields)
    person.run.scheduler.sleep(SECOND)
    wait_a_while(person)


def find_my_place(person):
    if person.is_connected and person.ask("hello"):
        wait_a_while(person)


def rename(person):
    person.ask("set_name", name=person.run.random.choice(("Jana", "Petr", "Eva")))


def look_around(person):
    random = person.run.random
    if person.views and random.random() < 0.3:
        person.ask("get_match", table=random.choice(list(person.views)))
    elif random.random() < 0.1:
        page = person.ask("export_data")
        while page and page["next"]:
            page = person.ask("export_data", after=page["next"])
    else:
        lists = ("get_lobby", "get_history", "get_leaderboard", "list_bots")
        person.ask(random.choice(("ping", "get_player", "get_profile", *lists)))


def make_a_bot(person):
    _run_bot(person, person.ask("create_bot", name=f"Robot {person.run.random.randint(1, 9)}"))


def manage_a_bot(person):
    random = person.run.random
    if person.bots:
        action = random.choice(("replace_bot_token", "revoke_bot_token", "delete_bot"))
        _run_bot(person, person.ask(action, bot=random.choice(person.bots)))


def _run_bot(person, reply):
    if reply and "token" in reply:
        person.bots.append(reply["player"]["id"])
        person.run.scheduler.spawn(0, type(person)(person.run, reply["token"]).live)


def sign_out_everywhere(person):
    """And in again. A bot is refused."""
    run, is_kept = person.run, person.run.random.random() < 0.5
    person.ask("sign_out_everywhere", password_changed=is_kept)
    if person.token.startswith("person-"):
        person.token = f"{person.token.partition('/')[0]}/{run.scheduler.time + 1}"


def delete_account(person):
    """Nobody does so before they have played."""
    if person.views or person.bots:
        person.ask("delete_account")
