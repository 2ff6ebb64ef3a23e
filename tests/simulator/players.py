"""How a simulated player spends the evening: at a table, or on an errand."""

from tests.simulator import guests, room_errands
from tests.simulator.client import Client
from tests.simulator.scheduler import SECOND
from tests.support.strategy import choose

BEAT_MS = 500


class Person(Client):
    """Or a bot or a guest, which differs only in its token."""

    def __init__(self, run, token):
        super().__init__(run, token)
        self.bots, self.room = [], None

    def live(self, first_errand=None):
        turned_away = 0
        while self.run.is_open and turned_away < 3:
            self._think()
            if not self.is_connected:
                turned_away = 0 if self.connect() else turned_away + 1
            elif first_errand:
                first_errand(self)
                first_errand = None
            elif self.token.startswith(guests.PREFIX) and self._feels_like("sign up"):
                guests.sign_up(self)
            elif self._feels_like("wander off"):
                self._wander_off()
            elif self.view is None or self._feels_like("stray"):
                self._run_errand()
            else:
                self._attend(self.view)

    def _feels_like(self, habit):
        return self.run.random.random() < self.run.plan.habits[habit]

    def _think(self):
        """Mostly until the next beat, so that players act at the same moment and race."""
        run = self.run
        ms = run.random.randint(0, BEAT_MS if self.view else run.plan.pace)
        if run.random.random() < 0.7:
            ms += -(run.scheduler.time + ms) % BEAT_MS
        run.scheduler.sleep(ms)

    def _wander_off(self):
        run = self.run
        if run.random.random() < 0.3:
            run.tally["second tabs"] += 1
            self.connect()
            return
        run.tally["absences"] += 1
        run.gateway.hang_up(self.socket)
        run.scheduler.sleep(run.random.randint(0, run.random.choice((1, 10, 60)) * SECOND))

    def _change_network(self):
        self.run.tally["quick reconnections"] += 1
        self.run.gateway.hang_up(self.socket)
        self.connect()

    def _run_errand(self):
        is_away = any(v["players"][v["seat"]].get("away") for v in self.views.values())
        if is_away and self.run.random.random() < 0.6:
            room_errands.resume(self)
            return
        self.run.plan.pick_errand()(self)

    def _attend(self, view):
        here = {"table": view["table"], "version": view["version"]}
        me = view["players"][view["seat"]]
        if me["lent"]:
            self._at_table("reclaim_seat", table=view["table"])
        elif "adjourning" in view["allows"] and self._feels_like("adjourn"):
            self._at_table("adjourn", table=view["table"])
        elif self._feels_like("resign"):
            self._at_table("resign", table=view["table"])
        elif view["status"] == "paused" and self.run.random.random() < 0.3:
            self._run_errand()
        elif view["turn"] == view["seat"]:
            self._take_step(view, here)
        elif view["status"] == "paused" and view["kind"] == "private":
            self._at_table("lend_seat", **here)
        elif self._feels_like("change network"):  # Just as the opponent moves.
            self._change_network()
        else:
            self._wait_for_news(view)

    def _take_step(self, view, here):
        if view["deadline"] and self._feels_like("doze"):
            self._doze(view)
            return
        if view["deadline"] and self._feels_like("cut it fine"):
            self._sleep_until(view["deadline"] + self.run.random.randint(-80, 40))
        if view["step"] == "draw" and self._feels_like("lift"):
            self._at_table("lift_discard", **here)
        elif view["kind"] == "practice" and self._feels_like("ask for a hint"):
            self._at_table("get_hint", table=view["table"])
        else:
            move = choose(view)
            if self._feels_like("click twice"):
                card = self.run.random.choice(view["hand"])
                other = {"type": "discard", "card": card} if move["type"] == "discard" else move
                self.send("move", **here, move=other)
            self._at_table("move", **here, move=move)

    def _doze(self, view):
        """Through one time-out; or through them all, until a while after the table has paused."""
        scheduler = self.run.scheduler
        self._sleep_until(view["deadline"] + SECOND)
        if self.run.random.random() < 0.7:
            give_up = scheduler.time + 6 * view["rules"]["step_seconds"] * SECOND + 30 * SECOND
            while self.view and self.view["status"] == "playing" and scheduler.time < give_up:
                scheduler.sleep(give_up - scheduler.time, self.bell)
            scheduler.sleep(3 * SECOND)
        if self.is_connected:
            self.ask("get_moves", table=view["table"], deal=view["deal"])

    def _at_table(self, action, **fields):
        if self.ask(action, **fields) is None and self.is_connected:
            self.ask("sync", table=fields["table"])

    def _wait_for_news(self, view):
        """Sync only once a deadline has passed in silence, or after a long while without one."""
        scheduler = self.run.scheduler
        silence = max(view["deadline"] or scheduler.time + 20 * SECOND, scheduler.time)
        silence += self.run.random.choice((0, 2, 2, 20)) * SECOND
        while self.view is view and self.is_connected and scheduler.time < silence:
            scheduler.sleep(silence - scheduler.time, self.bell)
        if self.view is view and self.is_connected:
            self.ask("sync", table=view["table"])

    def _sleep_until(self, time):
        self.run.scheduler.sleep(max(0, time - self.run.scheduler.time))
