"""What a member of a room does: call to a table, talk, watch, resume, and run the room."""

from tests.simulator import errands


def _own_room(person):
    """One that they have just read; or else they join or make one."""
    run = person.run
    if person.room is None:
        code = run.room_codes[-1] if run.room_codes else None
        if code and run.random.random() < 0.1:
            person.ask(run.random.choice(("get_room_link", "list_rooms")), code=code)
        if code:
            reply = person.ask("join_room", code=code)
        else:
            reply = person.ask("create_room", name="Neděle", rules=errands.short_rules(run.random))
    else:
        reply = person.ask("get_room", room=person.room)
    person.room = reply and reply["room"]["id"]
    if reply and reply["room"]["code"] not in run.room_codes:
        run.room_codes.append(reply["room"]["code"])
    return reply and reply["room"]


def meet(person):
    random = person.run.random
    if not (room := _own_room(person)):
        return
    if random.random() < 0.3:
        _move_a_guest(person, room)
    others = [t for t in room["tables"] if t["table"] not in person.views]
    if others and random.random() < 0.6:
        table = random.choice(others)["table"]
        if person.ask("watch", table=table):
            person.run.scheduler.sleep(random.randint(0, 5000))
            person.send(random.choice(("unwatch", "get_talk")), table=table)
        return
    if room["filling"]:
        person.ask("join_table", code=room["filling"][0]["code"])
    else:
        person.ask("create_table", seats=errands.seats(person), room=room["id"])
    errands.wait_a_while(person)


def _move_a_guest(person, room):
    """Left to chance, a host would hardly ever name a guest and a third member."""
    others = [member for member in room["members"] if member["player"] != room["host"]]
    others.sort(key=lambda member: not member["guest"])
    if len(others) > 1 and others[0]["guest"]:
        moved = {"player": others[0]["player"], "to": others[-1]["player"]}
        person.send("move_member", room=room["id"], **moved)


def talk(person):
    """Also where they are no longer, or never were."""
    run = person.run
    places = [{"table": table} for table in list(person.views)[-1:]]
    places += [{"room": room} for room in list(run.ledger.rooms.members)[-1:]]
    if places:
        place = run.random.choice(places)
        if run.random.random() < 0.3:
            person.ask("get_talk", **place)
        else:
            person.ask("say", **place, text=f"slovo-{run.random.getrandbits(40)}")


def resume(person):
    run = person.run
    listed = person.ask("list_adjourned") if run.random.random() < 0.2 else None
    away = [v["table"] for v in person.views.values() if v["players"][v["seat"]].get("away")]
    if tables := [match["table"] for match in listed["matches"]] if listed else away:
        action = run.random.choices(("resume", "adjourn", "resign"), (12, 1, 1))[0]
        person.ask(action, table=tables[-1], lend=run.random.random() < 0.3)


def run_the_room(person):
    """Whether or not they are its host."""
    random = person.run.random
    if room := _own_room(person):
        one, other = (random.choice(room["members"])["player"] for _ in range(2))
        requests = {
            "change_room": {"host": one},
            "remove_member": {"player": one},
            "move_member": {"player": one, "to": other},
            "set_nickname": {"nickname": random.choice(("Máma", "Děda"))},
        }
        plain = (
            "replace_room_link",
            "restart_score",
            "leave_room",
            "get_room_matches",
            "get_past_scores",
        )
        action = random.choice((*requests, *plain))
        person.send(action, room=room["id"], **requests.get(action, {}))
