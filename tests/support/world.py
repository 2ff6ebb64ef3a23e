"""The real handlers over a real store, with time, connections and the alarm in the test's hands."""

import itertools
from collections import Counter
from random import Random

from tests.support.seat import Seat
from tests.support.wire import guest_token
from zolik.handlers import alarm, authorizer, sockets
from zolik.local.events import ConnectionEvents
from zolik.protocol import MAX_FRAME_BYTES
from zolik.service.app import FEATURES
from zolik.service.core.platform import Platform
from zolik.service.core.record_cache import RecordCache
from zolik.service.core.records import decode
from zolik.service.core.sign_ins import Bearer, SignIn
from zolik.service.core.store import Key
from zolik.service.tables.table import Table, table_key

SECOND = 1000
HOUR = 3600 * SECOND
DAY = 24 * HOUR


class WatchedStore:
    """Records calls, and lets a test step in around the next commit."""

    def __init__(self, store):
        self.real = store
        self.reads, self.glances, self.commits = [], [], []
        self.lagging = {}  # What a glance finds, whatever is stored.
        self.before_commit = self.after_commit = None

    def get(self, key):
        self.reads.append(key)
        return self.real.get(key)

    def glance(self, key):
        self.reads.append(key)
        self.glances.append(key)
        return self.lagging[key] if key in self.lagging else self.real.glance(key)

    def query(self, partition, **which):
        page = self.real.query(partition, **which)
        self.reads += [Key(partition, sort) for sort in page.items]
        return page

    def scan(self, prefix, **which):
        return self.real.scan(prefix, **which)

    def commit(self, writes):
        before, after = self.before_commit, self.after_commit
        self.before_commit = self.after_commit = None
        if before:
            before()
        self.real.commit(writes)
        self.commits.append(writes)
        if after:
            after()


class Sockets:
    def __init__(self):
        self.open = {}

    def push(self, connection, text):
        if connection in self.open:
            self.open[connection].hear(text)

    def is_alive(self, connection):
        return connection in self.open

    def close(self, connection):
        self.open.pop(connection, None)


class Loops:
    """The running alarm loops: for each, when it wakes next and with what input."""

    def __init__(self, now):
        self.now = now
        self.running, self.started = {}, []

    def start(self, key, generation):
        self.started.append((key, generation))
        event = {"key": key, "generation": generation}
        self.running.setdefault((key, generation), (self.now() + SECOND, event))


class Notes:
    def __init__(self):
        self.counts, self.faults = Counter(), []

    def count(self, metric):
        self.counts[metric] += 1

    def note(self, event, **fields):
        pass

    def fault(self, event, error, **fields):
        self.faults.append((event, error))

    def flush(self):
        pass

    def take_faults(self):
        faults, self.faults = self.faults, []
        return [event for event, _ in faults]


class CheckedRecordCache(RecordCache):
    """Another process decodes what this one recalls, so the two must be equal."""

    def keep(self, key, item, record):
        assert decode(type(record), item) == record
        super().keep(key, item, record)


class NamedTokens:
    """A token is a player's id, with the time of a later sign-in after a slash."""

    def verify(self, token):
        player, _, at = token.partition("/")
        return Bearer(player, SignIn(token, int(at or 0)))


class SignIns:
    def __init__(self, now=None):
        self.deleted, self.ended, self._now = set(), [], now

    def end_all(self, player):
        self.ended.append(player)
        return self._now() + 1

    def delete(self, player):
        self.deleted.add(player)


class World:
    def __init__(self, store, seed=1, monitor=None, min_step_seconds=2, daily_matches=None):
        self.time = 1_798_160_000_000
        self.store, self.sockets = WatchedStore(store), Sockets()
        self.loops, self.monitor = Loops(self.now), monitor or Notes()
        self.platform = Platform(
            self.store,
            self.sockets,
            self.loops,
            self.monitor,
            min_step_seconds,
            SignIns(self.now),
            daily_matches,
            now=self.now,
            sleep=self._sleep,
            random=Random(seed),
            record_cache=CheckedRecordCache(),
            features=FEATURES,
        )
        self.numbers = itertools.count(1)

    def now(self):
        return self.time

    def _sleep(self, seconds):
        self.time += round(seconds * SECOND)

    def connect(self, player=None, hello=True, **query):
        client = Client(self, player or f"player-{next(self.numbers)}", **query)
        if hello:
            client.hello()
        return client

    def guest(self, **how):
        return self.connect(guest_token(), **how)

    def dismissal_of(self, token):
        """What a browser that asks for the reason is told."""
        client = self.connect(token, hello=False, explain="1")
        client.send("ping")
        return client.pushes("dismissed")[0]["reason"]

    def admits(self, token, events=None, **query):
        events = events or ConnectionEvents("probe", self.time, "192.0.2.1", "example.org")
        event = events.authorize(token, **query)
        return events.admit(authorizer.authorize(NamedTokens(), self.store, self.monitor, event))

    def wait(self, ms):
        """Let time pass, waking each loop in whole seconds as Step Functions would."""
        end = self.time + ms
        while due := [(at, loop) for loop, (at, _) in self.loops.running.items() if at <= end]:
            at, loop = min(due)
            self.time = max(self.time, at)
            output = alarm.wake(self.platform, self.loops.running.pop(loop)[1])
            if not output["done"]:
                self.loops.running[loop] = (self.time + output["seconds"] * SECOND, output)
        self.time = end

    def let_time_out(self, client):
        self.wait(client.view["deadline"] - self.time + SECOND)

    def table(self, table_id):
        return decode(Table, self.store.real.get(table_key(table_id)))

    def rated(self, seats=2, **fields):
        """Clients at a table from the queue, by seat."""
        return queue_up([self.connect() for _ in range(seats)], **fields)

    def private(self, seats=2, **rules):
        """Clients at a private table, by seat."""
        host, *guests = clients = [self.connect() for _ in range(seats)]
        code = host.ok("create_table", seats=seats, rules=rules)["code"]
        for guest in guests:
            guest.ok("join_table", code=code)
        return by_seat(clients)


class Client(Seat):
    def __init__(self, world, player, address="192.0.2.1", **query):
        super().__init__()
        self.world, self.id, self.token = world, player, player
        world.time += 1
        name = f"connection-{next(world.numbers)}"
        self.events = ConnectionEvents(name, world.time, address, "example.org")
        assert world.admits(player, self.events, **query)
        assert sockets.handle(world.platform, self.events.connect(player))["statusCode"] == 200
        world.sockets.open[name] = self
        self.sent_at = None  # Set to have requests reach the gateway at another time than now.

    @property
    def is_open(self):
        return self.world.sockets.is_alive(self.events.id)

    def hear(self, text):
        assert len(text.encode()) < MAX_FRAME_BYTES
        return super().hear(text)

    def exchange(self, text):
        event = self.events.message(text, self.sent_at or self.world.time)
        return self.hear(sockets.handle(self.world.platform, event)["body"])

    def make_bot(self, name):
        """A new bot of this player's, connected."""
        return self.world.connect(self.ok("create_bot", name=name)["token"])

    def vanish(self):
        """The connection is gone, and `$disconnect` has not come."""
        self.world.sockets.close(self.events.id)

    def disconnect(self):
        self.vanish()
        sockets.handle(self.world.platform, self.events.disconnect(1001, self.world.time))


def queue_up(clients, **fields):
    for client in clients:
        client.ok("join_queue", seats=len(clients), **fields)
    return by_seat(clients)


def beat(winner, loser, *, unplayed=False):
    """A rated match that the loser resigns, after the one deal that makes the win count."""
    players = queue_up([winner, loser], with_bots=True)
    play_until(players, lambda view: unplayed or view["scores"])
    loser.ok("resign", table=loser.table)
    winner.world.wait(2 * SECOND)


def by_seat(clients):
    return sorted(clients, key=lambda client: client.view["seat"])


def to_move(clients):
    return next(client for client in clients if client.is_to_move)


def play_a_deal(clients):
    return play_until(clients, lambda view: view["scores"])


def idle_move(view):
    """One that never goes out."""
    card = next(card for card in reversed(view["hand"]) if card != "JK")
    return {"type": "draw"} if view["step"] == "draw" else {"type": "discard", "card": card}


def play_turn(client):
    """A computer answers at once, so the player may be to move again afterwards."""
    turn = client.view["deal"], client.view["turns"]
    while client.is_to_move and (client.view["deal"], client.view["turns"]) == turn:
        client.play()


def play_until(clients, done=lambda view: False):
    while clients[0].view["status"] != "finished" and not done(clients[0].view):
        to_move(clients).play()
    return clients[0].view
