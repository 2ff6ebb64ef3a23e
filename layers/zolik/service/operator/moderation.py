"""What an operator may do. Each function is safe to run again, and raises `Refusal`."""

from zolik.protocol.ids import PlayerId, TableId, TournamentId
from zolik.protocol.names import parse_name
from zolik.protocol.replies import Refusal
from zolik.service.careers import profiles, ratings
from zolik.service.core import names
from zolik.service.core.platform import Platform
from zolik.service.core.player import Player
from zolik.service.core.transaction import Transaction, transact
from zolik.service.tables import storage
from zolik.service.tables.table import Table
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament


def find_player(platform: Platform, id_or_name: str) -> Player:
    def decide(tx: Transaction) -> Player:
        player = tx.present_player(PlayerId(id_or_name.strip()))
        if player is None and (claim := tx.get(names.NameClaim, names.claim_key(id_or_name))):
            player = tx.player(claim.player)
        if player is None or player.is_deleted:
            raise Refusal("not_found", "No player has that id or name.")
        return player

    return transact(platform, platform.now(), decide)


def rename(platform: Platform, player_id: PlayerId, name: str) -> Player:
    try:
        name = parse_name(name)
    except ValueError as error:
        raise Refusal("bad_request", f"The name {error}.") from None

    def decide(tx: Transaction) -> Player:
        names.rename(tx, profiles.find_player(tx, player_id), name, by_operator=True)
        return tx.player(player_id)

    return transact(platform, platform.now(), decide)


def reset_rating(platform: Platform, player_id: PlayerId) -> Player:
    return transact(
        platform, platform.now(), lambda tx: ratings.reset(tx, profiles.find_player(tx, player_id))
    )


def find_table(platform: Platform, table_id: TableId) -> Table:
    return transact(platform, platform.now(), lambda tx: _table(tx, table_id))


def end_table(platform: Platform, table_id: TableId) -> Table:
    """It ends with no places and changes no rating. In a tournament it counts as a draw."""

    def decide(tx: Transaction) -> Table:
        table = _table(tx, table_id)
        return table if table.is_finished else storage.save(tx, table.finished("cancelled"))

    return transact(platform, platform.now(), decide)


def cancel_tournament(platform: Platform, tournament_id: TournamentId) -> Tournament:
    """No further table is seated, and nobody gets a place. Matches under way are played out."""

    def decide(tx: Transaction) -> Tournament:
        tournament = tournaments.find(tx, tournament_id)
        if tournament.phase in ("awarding", "finished"):
            raise Refusal("not_allowed", "That tournament has been played to its end.")
        return tournaments.save(tx, tournament.entering("cancelled"))

    return transact(platform, platform.now(), decide)


def _table(tx: Transaction, table_id: TableId) -> Table:
    table = storage.load(tx, table_id)
    if table is None:
        raise Refusal("not_found", "No table has that id.")
    return table
