"""Faults planted in the service on purpose, to show that each check can fail.

Each wraps one function: it gets the real one first, and then that one's arguments.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from unittest import mock

from tests.simulator import promises
from tests.simulator.store import FaultyStore, MemoryStore
from zolik.protocol.wire import Written
from zolik.rules.match import Match
from zolik.service import app
from zolik.service.accounts import erasure, guest_sweep
from zolik.service.careers import own_data, ratings, results
from zolik.service.careers.career import Career, HistoryRow
from zolik.service.core.player import Player
from zolik.service.core.request import Request
from zolik.service.core.rooms import find_room
from zolik.service.core.store import StoreError
from zolik.service.core.transaction import Transaction, transact
from zolik.service.daily.days import Day
from zolik.service.lobby import queue
from zolik.service.review import reviewing
from zolik.service.rooms import room_tables
from zolik.service.tables import clock, play, pushes, storage
from zolik.service.tables.table import Table, table_key
from zolik.service.talk import saying
from zolik.service.tournaments import director, oversight, rounds


@dataclass(frozen=True)
class Plant:
    owner: object
    attribute: str
    wrapper: Callable
    breaks: str  # The promise whose check has to catch it.

    def planted(self):
        real = getattr(self.owner, self.attribute)
        return mock.patch.object(
            self.owner, self.attribute, lambda *args, **more: self.wrapper(real, *args, **more)
        )


PLANTS = {}


def _plant(owner, attribute, breaks):
    def register(wrapper):
        PLANTS[wrapper.__name__.replace("_", "-")] = Plant(owner, attribute, wrapper, breaks)

    return register


def _without_condition(commit, store, writes, *kinds):
    def as_stored(key, write):
        item = key.partition.partition("#")[0] in kinds and store.get(key)
        return replace(write, expected=item.version) if item else write

    commit(store, {key: as_stored(key, write) for key, write in writes.items()})


@_plant(MemoryStore, "commit", promises.ONCE)
def table_condition_dropped(commit, store, writes):
    _without_condition(commit, store, writes, "table")


@_plant(MemoryStore, "commit", promises.ONE_SEAT)
def player_condition_dropped(commit, store, writes):
    _without_condition(commit, store, writes, "player")


@_plant(MemoryStore, "commit", promises.COUNTED)
def tournament_condition_dropped(commit, store, writes):
    _without_condition(commit, store, writes, "tournament")


@_plant(play, "_check_version", promises.ONCE)
def stale_move_played(check_version, *arguments):
    pass


@_plant(Table, "after_move", promises.ONCE)
def resent_move_forgotten(after_move, table, seat, move, request):
    return after_move(table, seat, move, "")


@_plant(Request, "_counts", promises.MADE_ONCE)
def receipts_ignored(counts, *arguments):
    return False


@_plant(FaultyStore, "commit", promises.ONCE)
def failed_move_acknowledged(commit, store, writes):
    try:
        commit(store, writes)
    except StoreError:
        if [key.partition.partition("#")[0] for key in writes] != ["table"]:
            raise


@_plant(Transaction, "tell", promises.STORED)
def told_before_storing(tell, tx, topic, news):
    with suppress(StoreError):
        news(tx.recipients)


@_plant(storage, "announce", promises.TOLD)
def recipients_read_before_storing(announce, tx, table, **options):
    announce(tx, table, **options)
    for seat in table.seats:
        if seat.player:
            tx.recipients.know(tx.player(seat.player))


@_plant(Table, "after_timeout", promises.ALL_CARDS)
def card_lost_in_a_time_out(after_timeout, table):
    table = after_timeout(table)
    position = replace(table.match.position, stock=table.match.position.stock[1:])
    return replace(table, match=replace(table.match, position=position))


@_plant(play, "view_for", promises.HIDDEN)
def hands_shown_in_a_pause(view_for, table, *arguments):
    if table.status == "paused":
        table = replace(table, match=replace(table.match, last_hands=table.match.position.hands))
    return view_for(table, *arguments)


@_plant(Match, "recent", promises.HIDDEN)
def drawn_card_shown(recent, match, seat):
    hands = match.position.hands
    return tuple(
        replace(each, card=hands[each.seat][-1]) if each.move.type == "draw" else each
        for each in recent(match, seat)
        if hands[each.seat]
    )


@_plant(play, "view_for", promises.HIDDEN)
def secret_shown_to_a_leaver(view_for, table, seat, *arguments):
    view = view_for(table, seat, *arguments)
    secret = {"secret": table.match.secret.hex()}
    return Written(view, **secret) if seat in table.leavers else view


@_plant(storage, "play_computers", promises.HIDDEN)
def hand_logged(play_computers, table, monitor):
    monitor.note("turn", hand=" ".join(table.match.position.hands[table.turn]))
    return play_computers(table, monitor)


@_plant(Table, "holds", promises.ONE_SEAT)
def paused_table_frees_its_players(holds, table, player):
    return holds(table, player) and table.status != "paused"


@_plant(results, "settle", promises.RATED_ONCE)
def rating_applied_twice(settle, tx, table):
    if table.is_rated and table.places:
        ratings.rate(tx, table, table.places)
    return settle(tx, table)


@_plant(storage, "save", promises.AFRESH)
def rematch_settles_again(save, tx, table, **options):
    if table.finished_at:
        results.settle(tx, table)
    return save(tx, table, **options)


@_plant(play, "check_in_match", promises.RESULT_STANDS)
def resignation_after_the_end(check_in_match, tx, table, seat):
    if seat in table.leavers or not table.is_finished:
        check_in_match(tx, table, seat)


@_plant(Transaction, "put", promises.LISTED)
def resigned_match_not_listed(put, tx, record):
    if not (isinstance(record, HistoryRow) and record.match.ending == "left"):
        put(tx, record)


@_plant(rounds, "pair", promises.ONCE_A_ROUND)
def bye_beside_a_table(pair, players, *arguments, **options):
    return [*pair(players, *arguments, **options), tuple(players[-1:])]


@_plant(director, "_step", promises.IN_ORDER)
def cancelled_tournament_starts(step, tx, tournament, follow_ups):
    if tournament.phase == "cancelled":
        tournament = replace(tournament, phase="calling")
    return step(tx, tournament, follow_ups)


@_plant(director, "counted", promises.COUNTED)
def result_counted_at_every_look(counted, cards, round_number, finished):
    forgetful = tuple(replace(card, round=0) for card in cards)
    return counted(forgetful, round_number, finished)


@_plant(director, "_watch", promises.ENDS)
def tournament_ignores_a_lost_clock(watch, tx, table_id):
    pass


@_plant(storage, "with_new_alarm", promises.MINDED)
def no_alarm_after_a_pause(with_new_alarm, tx, table):
    return table if table.alarm else with_new_alarm(tx, table)


@_plant(clock, "look_again", promises.MINDED)
def alarm_does_not_wait_for_its_commit(look_again, *arguments):
    return None


@_plant(app, "wake", promises.NEEDLESS)
def clock_outlives_its_match(wake, platform, key, generation):
    again = wake(platform, key, generation)
    return again or (None if "_" in key else platform.now() + 60_000)  # A clock has no prefix.


@_plant(app, "wake", promises.FAIR)
def early_alarm_trusted(wake, platform, table_id, generation):
    def decide(tx):
        table = tx.get(Table, table_key(table_id))
        if table and table.deadline and 0 < table.deadline - tx.at < 500:
            storage.time_out(tx, table, by_alarm=True)

    transact(platform, platform.now(), decide)
    return wake(platform, table_id, generation)


@_plant(own_data, "erase_rows", promises.ERASED)
def tallies_outlive_their_account(erase_rows, tx, kind, partition):
    return kind is not Career and erase_rows(tx, kind, partition)


@_plant(Player, "claimed_by", promises.CLAIMED_ONCE)
def claimer_forgotten(claimed_by, guest, account):
    return replace(claimed_by(guest, account), claimer=None)


@_plant(queue, "are_kept_apart", promises.KEPT_APART)
def blocks_ignored(are_kept_apart, *arguments):
    return False


@_plant(Table, "after_leaving", promises.EARNED)
def early_forfeit_rewarded(after_leaving, table, *arguments):
    left = after_leaving(table, *arguments)
    return replace(left, leavings=tuple(replace(each, is_early=False) for each in left.leavings))


@_plant(Table, "never_there", promises.EARNED)
def absence_rewarded(never_there, table, seat):
    return False


@_plant(Table, "after_move", promises.IN_A_ROW)
def draw_resets_time_outs(after_move, table, seat, *arguments):
    moved = after_move(table, seat, *arguments)
    return moved._with_seat(seat, replace(moved.seats[seat], timeouts=0))


@_plant(Table, "as_of", promises.OVERTIME)
def overtime_never_ends(as_of, table, at):
    return replace(as_of(table, at), slot=table.slot)


@_plant(oversight, "strike_tournaments", promises.STRUCK)
def tournament_outlives_a_ban(strike_tournaments, *arguments):
    return []


@_plant(erasure, "_restart_lost", promises.ERASED)
def lost_erasure_forgotten(restart_lost, tx):
    pass


@_plant(guest_sweep, "_next_sweep", promises.SWEPT)
def sweep_ends_early(next_sweep, tx):
    return None


@_plant(room_tables, "counted", promises.IN_ITS_ROOM)
def result_counted_twice_in_its_room(counted, room, table):
    return counted(counted(room, table), table)


@_plant(MemoryStore, "commit", promises.IN_ITS_ROOM)
def room_condition_dropped(commit, store, writes):
    _without_condition(commit, store, writes, "room")


@_plant(saying, "own_room", promises.PRIVATE)
def talk_read_by_anybody(own_room, tx, room_id, player):
    return find_room(tx, room_id) or own_room(tx, room_id, player)


@_plant(pushes, "watched_view", promises.HIDDEN)
def hands_shown_to_a_watcher(watched_view, table, recipients):
    return Written(watched_view(table, recipients), last_hands=table.match.position.hands)


@_plant(Table, "with_ready", promises.AGREED)
def one_player_resumes_for_all(with_ready, table, ready):
    return table.resumed([each.player for each in ready], table.moved_at) if ready else table


@_plant(Day, "with_result", promises.ONE_GO)
def daily_result_counted_twice(with_result, day, result, *, is_listed):
    return with_result(with_result(day, result, is_listed=False), result, is_listed=is_listed)


@_plant(reviewing, "_deal", promises.SEALED)
def go_reviewed_by_anybody(deal, tx, caller, body):
    table = storage.load(tx, body.table)
    return deal(tx, tx.player(table.seats[0].player) if table.sealed_until else caller, body)
