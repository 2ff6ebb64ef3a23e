"""A player's own tournaments."""

from dataclasses import dataclass, replace
from typing import Final, Literal

from zolik.protocol.replies import Refusal
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Work
from zolik.service.tournaments import tournament as tournaments
from zolik.service.tournaments.tournament import Tournament

MOST_ORGANISED: Final = 5  # That are not over.
MOST_ENTERED: Final = 10
_PAST_KEPT: Final = 3  # Of each kind. With the limits above, one reply holds them all.


@dataclass(frozen=True, repr=False)
class Agenda(Record):
    player: str
    organised: tuple[str, ...] = ()
    entered: tuple[str, ...] = ()

    @property
    def key(self) -> Key:
        return Key(f"agenda#{self.player}")


def agenda_of(work: Work, player: str) -> Agenda:
    return work.get(Agenda, Agenda(player).key) or Agenda(player)


def note_organised(work: Work, player: str, tournament: str) -> None:
    agenda = agenda_of(work, player)
    ids = _with(work, agenda.organised, tournament, MOST_ORGANISED, "tournaments")
    work.put(replace(agenda, organised=ids))


def note_entered(work: Work, player: str, tournament: str) -> None:
    agenda = agenda_of(work, player)
    if tournament not in agenda.entered:
        ids = _with(work, agenda.entered, tournament, MOST_ENTERED, "entries")
        work.put(replace(agenda, entered=ids))


def drop_entered(work: Work, player: str, tournament: str) -> None:
    agenda = agenda_of(work, player)
    work.put(replace(agenda, entered=tuple(each for each in agenda.entered if each != tournament)))


def tournaments_of(work: Work, player: str) -> list[Tournament]:
    agenda = agenda_of(work, player)
    ids = dict.fromkeys((*agenda.organised, *agenda.entered))
    return [tournaments.find(work, each) for each in ids]


def _with(
    work: Work, ids: tuple[str, ...], new: str, most: int, limit: Literal["tournaments", "entries"]
) -> tuple[str, ...]:
    past = [each for each in ids if tournaments.find(work, each).is_over]
    if len(ids) - len(past) >= most:
        verb = "organise" if limit == "tournaments" else "be in"
        raise Refusal("not_allowed", f"You may {verb} {most} tournaments at a time.", limit=limit)
    return (*(each for each in ids if each not in past[:-_PAST_KEPT]), new)
