"""What the list of features promises as a whole."""

import inspect
import pkgutil
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from importlib import import_module
from typing import get_args
from unittest import mock

from tests.simulator.campaign import simulate
from tests.support.world import World, play_until
from zolik import protocol, service
from zolik.protocol import requests
from zolik.protocol.views import TableKind
from zolik.service.app import ACTIONS, FEATURES
from zolik.service.core.player import Player
from zolik.service.core.records import Record
from zolik.service.core.request import Request, Resend
from zolik.service.core.transaction import Transaction
from zolik.service.tables.policy import POLICIES


def classes_in(package, base):
    names = [each.name for each in pkgutil.walk_packages(package.__path__, f"{package.__name__}.")]
    return {
        each
        for name in names
        for _, each in inspect.getmembers(import_module(name), inspect.isclass)
        if issubclass(each, base) and each is not base
    }


def test_every_kind_of_record_says_once_how_it_is_erased_and_exported():
    declared = Counter(kind.record for feature in FEATURES for kind in feature.records)
    assert declared == dict.fromkeys(classes_in(service, Record), 1)
    assert len({kind.__name__ for kind in declared}) == len(declared), "snapshots go by name"


def test_every_request_on_the_wire_is_one_features_action():
    named = [each for each in classes_in(protocol, requests.Request) if not each.__subclasses__()]
    actions = [action for feature in FEATURES for action in feature.actions]
    assert Counter(action.request for action in actions) == dict.fromkeys(named, 1)
    assert len(ACTIONS) == len(actions)


def test_alarms_keep_the_prefixes_that_live_executions_hold():
    prefixes = [alarm.prefix for feature in FEATURES for alarm in feature.alarms]
    assert len(set(prefixes)) == len(prefixes)
    assert {"", "erase_", "tournament_"} <= set(prefixes)


def test_every_kind_of_table_has_a_policy():
    assert set(POLICIES) == set(get_args(TableKind))


def test_an_action_that_says_that_it_leaves_a_receipt_does():
    with mock.patch.object(Request, "once", autospec=True, side_effect=Request.once) as once:
        tally = sum((simulate(seed).tally for seed in range(20)), Counter())
    receipted = {call.args[0].body.action for call in once.call_args_list}
    declared = {name for name, action in ACTIONS.items() if action.resend is not Resend.HARMLESS}
    assert len(receipted) > 10
    assert {name for name in declared if tally[f"ok: {name}"]} <= receipted <= declared


def test_only_a_records_own_package_writes_it_and_only_its_methods_change_a_player():
    strangers, written = set(), set()

    def watched(owner, method, record_of):
        real = getattr(owner, method)

        def watch(*arguments, **named):
            kind, frame = type(record_of(*arguments)), sys._getframe(1)
            while frame.f_globals["__name__"] == "dataclasses":
                frame = frame.f_back
            caller = frame.f_globals["__name__"]
            # A player is put by whoever called one of its methods, and `erase_rows` is told a kind.
            is_free = (owner, kind) == (Transaction, Player) or frame.f_code.co_name == "erase_rows"
            if caller.startswith("zolik.service.") and not is_free:
                written.add(kind)
                if caller.split(".")[2] != kind.__module__.split(".")[2]:
                    strangers.add((caller, kind.__name__))
            return real(*arguments, **named)

        return mock.patch.object(owner, method, watch)

    with (
        watched(Transaction, "put", lambda tx, record: record),
        watched(Transaction, "delete", lambda tx, record: record),
        watched(Player, "__init__", lambda player, *fields: player),
    ):
        for seed in range(12):
            assert simulate(seed).failure is None
    assert strangers == set()
    assert len(written) > 12


def test_a_move_needs_no_feature_but_the_tables(sqlite_store):
    world = World(sqlite_store)
    players = world.rated()
    world.platform = replace(world.platform, features=None)
    assert play_until(players, lambda view: view["deal"] == 2)["deal"] == 2
    script = (
        "import sys, zolik.handlers.sockets as s; s.app.ACTIONS['move'];"
        "print(*{m.split('.')[2] for m in sys.modules if m.startswith('zolik.service.')})"
    )
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True)
    assert set(loaded.split()) == {"app", "core", "tables"}
