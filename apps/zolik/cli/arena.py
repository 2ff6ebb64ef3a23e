"""`zolik arena`."""

import json
import secrets
import sys
from contextlib import closing, redirect_stdout
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer
from typer import Argument, Option

from zolik.cli.options import PLAYER_HELP, Game, GameOption, RulesOption, house_rules, speaking

if TYPE_CHECKING:
    from zolik.client.arena import Result


@dataclass(slots=True)
class _Tally:
    name: str
    wins: int = 0
    penalty: int = 0
    deals: int = 0
    failed_turns: int = 0
    # By set of cards: the player's penalty less the others' mean, and the deals.
    sets: dict[int, tuple[float, int]] = field(default_factory=dict)

    @property
    def mean_penalty(self) -> float:
        return self.penalty / self.deals

    @property
    def difference(self) -> tuple[float, tuple[float, float] | None]:
        from zolik.opponents.contest import mean_a_deal

        return mean_a_deal(list(self.sets.values()))

    def add(self, own: "Result", match: "list[Result]", cards: int) -> None:
        self.wins += own.won
        self.penalty += own.penalty
        self.deals += own.deals
        self.failed_turns += own.failed_turns
        others = (sum(each.penalty for each in match) - own.penalty) / (len(match) - 1)
        difference, deals = self.sets.get(cards, (0, 0))
        self.sets[cards] = difference + own.penalty - others, deals + own.deals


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
    save: Annotated[
        Path | None, Option(metavar="DIR", help="Write each match's file there.")
    ] = None,
) -> None:
    """Play 2 to 4 strategies against each other, offline."""
    from zolik.client.arena import Contest, results
    from zolik.client.players import load_player
    from zolik.client.reports import Reports

    if not 2 <= len(players) <= 4:
        raise typer.BadParameter(f"A table seats 2 to 4 players, not {len(players)}.")
    seed = str(secrets.randbelow(10**9)) if seed is None else seed
    played_by = house_rules(game, len(players), rules, target=target)
    contest = Contest(tuple(players), played_by, seed, save and _folder(save))
    tallies, reports = list(map(_Tally, players)), {each: Reports(each) for each in players}
    with speaking(), redirect_stdout(sys.stderr):
        for player in reports:
            load_player(player)
        typer.echo(f"Playing with --seed {seed}.", err=True)
        with closing(results(contest, matches, jobs)) as played:
            for done, match in enumerate(played, 1):
                for tally, result in zip(tallies, match, strict=True):
                    tally.add(result, match, cards=(done - 1) // len(players))
                    for failure in filter(reports[tally.name].is_new, result.failures):
                        reports[tally.name].report(failure)
                _show_progress(done, matches)
    for tally in tallies:
        if tally.failed_turns:
            typer.echo(f"Turns of {tally.name} that failed: {tally.failed_turns}.", err=True)
    typer.echo(_as_json(tallies, matches) if as_json else _as_table(tallies, matches))


def _folder(path: Path) -> Path:
    try:
        path.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        message = f"{path} cannot be made a folder: {error.strerror}."
        raise typer.BadParameter(message, param_hint="--save") from None
    return path.resolve()  # A strategy may change the working folder.


def _show_progress(done: int, matches: int) -> None:
    """On a terminal one line that is rewritten; in a log a line for each tenth."""
    line = f"{done} of {matches} matches"
    if sys.stderr.isatty():
        typer.echo(f"{line}\r", nl=done == matches, err=True)
    elif done * 10 // matches > (done - 1) * 10 // matches:
        typer.echo(line, err=True)


def _as_json(tallies: list[_Tally], matches: int) -> str:
    players = [
        {"name": each.name, "wins": each.wins, "mean_penalty": each.mean_penalty}
        | dict(zip(("difference", "difference_interval"), each.difference, strict=True))
        for each in tallies
    ]
    return json.dumps({"matches": matches, "players": players})


def _as_table(tallies: list[_Tally], matches: int) -> str:
    from zolik.opponents.contest import interval

    width = max(len(name) for name in ("player", *(tally.name for tally in tallies)))
    rows = [f"{'player':{width}}     wins  win rate     95% interval  penalty a deal"]
    rows[0] += "  less the others'     95% interval"
    for tally in tallies:
        low, high = interval(tally.wins, matches)
        rate = f"{tally.wins / matches:8.1%}  {f'{low:.1%} to {high:.1%}':>15}"
        difference, bounds = tally.difference
        within = f"{bounds[0]:+.1f} to {bounds[1]:+.1f}" if bounds else "too few matches"
        penalty = f"{tally.mean_penalty:14.1f}  {difference:+16.1f}  {within:>15}"
        rows.append(f"{tally.name:{width}}  {tally.wins:7}  {rate}  {penalty}")
    return "\n".join(rows)
