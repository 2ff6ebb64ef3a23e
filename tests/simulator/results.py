"""What matches do to their players: ratings at each commit, and all the lists at the end."""

from tests.simulator.promises import EARNED, ERASED, LISTED, RATED_ONCE, require
from zolik.protocol.views import FIRST_RATING
from zolik.service.accounts.erasure import Erasure
from zolik.service.careers import career as careers
from zolik.service.careers import elo
from zolik.service.careers.career import Career, HistoryRow
from zolik.service.careers.leaderboard import BoardRow
from zolik.service.core.names import NameClaim
from zolik.service.core.player import Player
from zolik.service.tables.table import Table


def check_ratings(changes, ledger, tally):
    """A rating moves in the commit that ends a rated match, by what Elo gives, and never else."""
    before = {old.id: old for old, _ in changes[Player] if old}
    steps = {}
    for old, table in changes[Table]:
        if table.is_rated and table.places and not (old and old.is_finished):
            ids = [seat.player for seat in table.seats]
            require(before.keys() >= set(ids), RATED_ONCE, f"{table.id} left a player unrated")
            history = ledger.tables[table.id]
            rated = [_rated(history, at, before[player], ledger) for at, player in enumerate(ids)]
            is_short = table.match.rules.deals is not None or table.ending in ("time", "overtime")
            due = elo.changes(rated, quick=is_short)
            counts = [len(each.ignored) < len(ids) - 1 for each in rated]
            shown = [(each.by, not each.is_void) for each in table.ratings]
            promise = EARNED if any(each.ignored for each in rated) else RATED_ONCE
            require(shown == list(zip(due, counts, strict=True)), promise, table.id)
            steps |= {ids[at]: due[at] for at in range(len(ids)) if counts[at]}
            tally[f"ratings changed: {table.kind}"] += sum(counts)
            tally.update(f"rating note: {each.note}" for each in table.ratings if each.note)
    for old, new in changes[Player]:
        if old:
            counted = new.is_deleted or new.rated_matches == old.rated_matches + (new.id in steps)
            moved = new.rating == old.rating + steps.get(new.id, 0)
            require(counted and moved, RATED_ONCE, f"{new.id}: {old.rating} to {new.rating}")


def _rated(history, seat, player, ledger):
    """By the published rules, from what the history has seen and not from the table's own marks."""
    table, places = history.latest, history.latest.places
    others = set(range(len(places))) - {seat}
    if seat in history.never_there:
        is_first = player.id not in ledger.absentees  # An evening is shorter than seven days.
        ledger.absentees.add(player.id)
        # A deleted player's earlier absence is erased with them.
        is_excused = table.ratings[seat].is_void if player.is_deleted else is_first
        ignored, has_forfeited = others if is_excused else set(), not is_excused
    else:
        ignored, has_forfeited = others & (history.never_there | history.early_leavers), False
        if seat in table.leavers:
            ignored = {other for other in ignored if places[other] > places[seat]}
    own = player.rating, player.rated_matches, places[seat]
    return elo.Rated(*own, frozenset(ignored), has_forfeited)


def check_at_the_end(run):
    ledger = run.ledger
    players = ledger.all(Player)
    named = [p for p in players if not (p.is_deleted or p.guest or p.moved_to)]
    names = sorted((claim.name, claim.player) for claim in ledger.all(NameClaim))
    require(names == sorted((p.name, p.id) for p in named), "a name is one player's", names)
    board = sorted((row.player, row.rating) for row in ledger.all(BoardRow))
    met = {each.player: len(set(each.opponents or ())) for each in ledger.all(Career)}
    settled = [p for p in players if not p.provisional and not p.barred]
    ranked = sorted((p.id, p.rating) for p in settled if met[p.id] >= careers.LEAST_OPPONENTS)
    require(board == ranked, LISTED, f"the leaderboard has {board}, not {ranked}")
    run.tally["leaderboard rows"] += len(board)
    for player in players:
        (_check_erased if player.is_deleted else _check_career)(run, player)


def _check_career(run, player):
    ledger = run.ledger
    tables = [table for table in ledger.all(Table) if table.seat_of(player.id) is not None]
    listed = sorted(row.match.table for row in ledger.all(HistoryRow) if row.player == player.id)
    require(listed == sorted(table.id for table in tables), LISTED, f"{player.id}'s history")
    career = ledger.records[Career].get(Career(player.id).key, Career(player.id))
    placed = [table for table in tables if table.places]
    tallied = career.played.matches + career.practised.matches
    require(tallied == len(placed), LISTED, f"{player.id}'s tallies")
    results = [t.ratings[t.own_seat(player.id)] for t in placed if t.is_rated]
    steps = [each.by for each in results if not each.is_void]
    adds_up = (player.rating, player.rated_matches) == (FIRST_RATING + sum(steps), len(steps))
    require(adds_up and len(career.ratings) == len(steps), RATED_ONCE, f"{player.id}'s sum")


def _check_erased(run, player):
    is_guest = player.kind == "human" and player.sub is None
    run.tally[f"deleted: {'guest' if is_guest else player.kind}"] += 1
    bots = [each.id for each in run.ledger.all(Player) if each.owner == player.id]
    require(not bots, ERASED, f"{player.id}'s bots {bots}")
    # Whatever kind of record is kept under their id, but the tombstone and what soon expires.
    left = [
        partition
        for partition, items in run.store.memory.partitions.items()
        if player.id in partition.split("#")[1:] and partition != player.key.partition
        if any(item.expires_at is None for item in items.values())
    ]
    require(not left, ERASED, left)
    require(not run.ledger.all(Erasure), ERASED, "an erasure is still listed")
    require(player.sub is None or player.sub in run.sign_ins.deleted, ERASED, "the sign-in")
