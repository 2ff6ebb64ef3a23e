"""Replaying a match's file from its secret, up to the first thing that differs."""

import json
import re
from dataclasses import asdict, replace
from itertools import zip_longest
from typing import Final, get_args

from zolik.client.errors import ClientError
from zolik.client.views import plain_move
from zolik.protocol.house_rules import to_rules
from zolik.protocol.matches import Deal, MatchFile
from zolik.protocol.views import RecentMove
from zolik.rules.house_rules import CLASSIC, Game, rules_of
from zolik.rules.match import Match
from zolik.rules.moves import Discard, Draw
from zolik.rules.refusals import IllegalMove
from zolik.rules.scoring import places_of
from zolik.rules.shuffle import SECRET_BYTES, Shuffle, commitment
from zolik.rules.turn import clock_moves

_LONGEST_QUOTE: Final = 120


class Differs(ClientError):
    """The file says one thing, and its secret and the rules another."""


def replay(file: MatchFile) -> Match:
    """The match as it ended. Its log holds the last move alone."""
    match = Match.start(len(file.players), to_rules(file.rules), _secret(file))
    _check_rated(file)
    if file.ending in ("time", "overtime"):
        match = replace(match, last_deal=len(file.deals))
    for number, deal in enumerate(file.deals, 1):
        if match.is_over:
            raise Differs(f"Deal {number} follows the end of the match.")
        if match.deal != number:
            raise Differs(f"Deal {number} follows a deal that is not over.")
        match = _after_deal(match, deal, file)
    for seat, player in enumerate(file.players):
        _expect(f"The total of seat {seat}", player.total, match.totals[seat])
    leavers = _leavers(file, match)
    _check_ending(file, match, leavers)
    has_places = file.ending not in ("expired", "cancelled")
    for seat, place in enumerate(places_of(match.totals, leavers)):
        _expect(
            f"The place of seat {seat}", file.players[seat].place, place if has_places else None
        )
    return match


def _secret(file: MatchFile) -> bytes:
    if not re.fullmatch(f"[0-9a-fA-F]{{{2 * SECRET_BYTES}}}", file.secret):
        raise Differs(f"The secret is not {SECRET_BYTES} bytes in hex.")
    secret = bytes.fromhex(file.secret)
    if commitment(secret) != file.commitment.lower():
        raise Differs("The commitment is not the SHA-256 of the secret.")
    return secret


def house_rules(file: MatchFile) -> str:
    """The file's rules, by how they differ from the classic game."""
    rules, classic = asdict(to_rules(file.rules)), asdict(CLASSIC)
    changed = [f"{name}={_quoted(rules[name])}" for name in rules if rules[name] != classic[name]]
    return f"classic but for {', '.join(changed)}" if changed else "classic"


def _check_rated(file: MatchFile) -> None:
    """The commitment does not cover the rules, so only this ties them to anything."""
    has_ratings = any(player.rating_change is not None for player in file.players)
    if not (file.rated or file.kind == "rated" or has_ratings):
        return
    rules, seats = to_rules(file.rules), len(file.players)
    if file.kind == "rated":
        place = f"queue's table of {seats}"
        is_possible = rules in [rules_of(game, seats) for game in get_args(Game)]
    elif file.kind == "tournament" and file.tournament is not None:
        place = "rated tournament"
        is_possible = replace(rules, deals=None) == CLASSIC  # Its organiser chooses the deals.
    else:
        raise Differs("It is rated, but is neither from the queue nor from a tournament.")
    if not is_possible:
        raise Differs(f"It is rated, but no {place} has its rules: {house_rules(file)}.")


def _after_deal(match: Match, deal: Deal, file: MatchFile) -> Match:
    number = match.deal
    _expect(f"The number of deal {number}", deal.deal, number)
    _expect(f"Deal {number}: the number of hands", len(deal.hands), match.position.seats)
    for seat, hand in enumerate(match.position.hands):
        for place, (said, dealt) in enumerate(zip_longest(deal.hands[seat], hand), 1):
            _expect(f"Deal {number}: card {place} in the hand of seat {seat}", said, dealt)
    for entry in deal.moves:
        where = f"Deal {number}, move {match.moves_played + 1}"
        if len(match.scores) == number:
            raise Differs(f"{where} follows the end of the deal.")
        if entry.timeout and any(
            gone.seat == entry.seat and gone.after_move < entry.n for gone in file.departures
        ):
            raise Differs(f"{where} is marked as the clock's, but its player had left.")
        match = _after_move(match, entry, where)
    if _is_within_timeout(match):
        raise Differs(f"Deal {number} stops between the clock's draw and its discard.")
    if file.ending == "overtime" and number == len(file.deals):
        match = _cut_short(match)
    scored = list(match.scores[-1]) if len(match.scores) == number else None
    _expect(f"Deal {number}: the list of penalties", deal.penalties, scored)
    return match


def _cut_short(match: Match) -> Match:
    is_between_turns = any(
        last.deal == match.deal and isinstance(last.move, Discard) for last in match.log[-1:]
    )
    if match.is_over or not is_between_turns:
        raise Differs('The ending is "overtime", but the last deal does not stop between turns.')
    return match.cut_short()


def _after_move(match: Match, entry: RecentMove, where: str) -> Match:
    _expect(f"{where}: n", entry.n, match.moves_played + 1)
    _expect(f"{where}: the deal", entry.deal, match.deal)
    _expect(f"{where}: the seat", entry.seat, match.position.turn)
    move = entry.move.to_rules()
    if entry.timeout:
        clock = clock_moves(match.position, Shuffle(match.secret, match.deal))[0]
        _expect(f"{where}: the clock's move", plain_move(move), plain_move(clock))
    elif _is_within_timeout(match):
        raise Differs(f"{where} must be the clock's, as the draw before it is.")
    try:
        match = match.after(entry.seat, move, timeout=entry.timeout)
    except IllegalMove as illegal:
        cause = f"{illegal.message} ({illegal.code})"
        raise Differs(f"{where}, {_quoted(plain_move(move))}, is illegal: {cause}") from None
    _expect(f"{where}: the card taken", entry.card, match.log[-1].card)
    return replace(match, log=match.log[-1:])  # A whole log would be copied at every move.


def _is_within_timeout(match: Match) -> bool:
    return any(last.timeout and isinstance(last.move, Draw) for last in match.log[-1:])


def _leavers(file: MatchFile, match: Match) -> list[int]:
    leavers: list[int] = []
    after_move = 0
    for number, gone in enumerate(file.departures, 1):
        if gone.seat not in _people(file) or gone.seat in leavers:
            raise Differs(f"Departure {number} is from seat {gone.seat}, which nobody could leave.")
        # Nobody can leave after the move that ends the match.
        if not after_move <= gone.after_move <= match.moves_played - match.is_over:
            raise Differs(f"Departure {number} cannot have come after move {gone.after_move}.")
        if leavers and len(_people(file)) - len(leavers) <= 1:
            raise Differs(f"Departure {number} follows the one that ends the match.")
        leavers.append(gone.seat)
        after_move = gone.after_move
    for seat, player in enumerate(file.players):
        _expect(f"Whether seat {seat} left", player.left, seat in leavers)
    return leavers


def _check_ending(file: MatchFile, match: Match, leavers: list[int]) -> None:
    if leavers and len(_people(file)) - len(leavers) <= 1:
        if file.departures[-1].after_move != match.moves_played:
            raise Differs("Moves follow the departure that ends the match.")
        possible = ["left"]
    elif not match.is_over:
        possible = ["expired", "cancelled"]
    elif file.ending == "overtime":  # `_cut_short` has checked it.
        possible = ["overtime"]
    elif match.reached_target:
        possible = ["target"]
    else:
        possible = ["deals" if match.deal == match.rules.deals else "time"]
    if file.ending not in possible:
        found = "the match is not over" if "expired" in possible else f'it is "{possible[0]}"'
        raise Differs(f'The ending is "{file.ending}" in the file, but in the replay {found}.')
    if file.ending in ("time", "overtime") and file.kind != "tournament":
        raise Differs(f'The ending is "{file.ending}", which only a tournament\'s table can have.')


def _people(file: MatchFile) -> list[int]:
    return [seat for seat, player in enumerate(file.players) if player.kind != "computer"]


def _expect(what: str, said: object, found: object) -> None:
    if said != found:
        raise Differs(f"{what} is {_quoted(said)} in the file, but {_quoted(found)} in the replay.")


def _quoted(value: object) -> str:
    text = json.dumps(value)
    return text if len(text) <= _LONGEST_QUOTE else f"{text[:_LONGEST_QUOTE]}…"
