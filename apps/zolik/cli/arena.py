"""`zolik arena`."""

import json
import secrets
import sys
from contextlib import closing, redirect_stdout
from dataclasses import dataclass
from typing import Annotated

import typer
from typer import Argument, Option

from zolik.cli.options import PLAYER_HELP, Game, GameOption, RulesOption, house_rules, speaking


@dataclass(slots=True)
class _Tally:
    name: str
    wins: int = 0
    penalty: int = 0
    deals: int = 0
    failed_turns: int = 0

    @property
    def mean_penalty(self) -> float:
        return self.penalty / self.deals


def arena(
    players: Annotated[list[str], Argument(metavar="PLAYER PLAYER...", help=PLAYER_HELP)],
    matches: Annotated[
        int, Option(min=1, max=1_000_000, metavar="N", help="Best a multiple of the players.")
    ] = 120,
    target: Annotated[
        int | None, Option(min=1, max=2000, metavar="T", help="The total that ends a match.")
    ] = None,
    seed: Annotated[
        str | None, Option(metavar="S", help="The same seed gives the same matches.")
    ] = None,
    as_json: Annotated[bool, Option("--json", help="Print the results as JSON.")] = False,
    game: GameOption = Game.classic,
    rules: RulesOption = None,
    jobs: Annotated[
        int | None, Option(min=1, metavar="N", help="Processes; one a core by default.")
    ] = None,
) -> None:
    """Play 2 to 4 strategies against each other, offline."""
    from zolik.client.arena import Contest, results
    from zolik.client.players import load_player
    from zolik.client.reports import Reports

    if not 2 <= len(players) <= 4:
        raise typer.BadParameter(f"A table seats 2 to 4 players, not {len(players)}.")
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    contest = Contest(tuple(players), house_rules(game, len(players), rules, target=target), seed)
    tallies, reports = list(map(_Tally, players)), {each: Reports(each) for each in players}
    with speaking(), redirect_stdout(sys.stderr):
        for player in reports:
            load_player(player)
        typer.echo(f"Playing with --seed {seed}.", err=True)
        with closing(results(contest, matches, jobs)) as played:
            for done, match in enumerate(played, 1):
                for tally, result in zip(tallies, match, strict=True):
                    tally.wins += result.won
                    tally.penalty += result.penalty
                    tally.deals += result.deals
                    tally.failed_turns += result.failed_turns
                    for failure in filter(reports[tally.name].is_new, result.failures):
                        reports[tally.name].report(failure)
                _show_progress(done, matches)
    for tally in tallies:
        if tally.failed_turns:
            typer.echo(f"Turns of {tally.name} that failed: {tally.failed_turns}.", err=True)
    typer.echo(_as_json(tallies, matches) if as_json else _as_table(tallies, matches))


def _show_progress(done: int, matches: int) -> None:
    """On a terminal one line that is rewritten; in a log a line for each tenth."""
    line = f"{done} of {matches} matches"
    if sys.stderr.isatty():
        typer.echo(f"{line}\r", nl=done == matches, err=True)
    elif done * 10 // matches > (done - 1) * 10 // matches:
        typer.echo(line, err=True)


def _as_json(tallies: list[_Tally], matches: int) -> str:
    players = [{"name": t.name, "wins": t.wins, "mean_penalty": t.mean_penalty} for t in tallies]
    return json.dumps({"matches": matches, "players": players})


def _as_table(tallies: list[_Tally], matches: int) -> str:
    from zolik.opponents.contest import interval

    width = max(len(name) for name in ("player", *(tally.name for tally in tallies)))
    rows = [f"{'player':{width}}     wins  win rate     95% interval  penalty a deal"]
    for tally in tallies:
        low, high = interval(tally.wins, matches)
        rate = f"{tally.wins / matches:8.1%}  {f'{low:.1%} to {high:.1%}':>15}"
        rows.append(f"{tally.name:{width}}  {tally.wins:7}  {rate}  {tally.mean_penalty:14.1f}")
    return "\n".join(rows)
