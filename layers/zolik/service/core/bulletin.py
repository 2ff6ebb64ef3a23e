"""What the operator has told everybody: a notice, and that no new match starts.

It is one item, which only the operator writes. No commit depends on its version, so a request
that read it just before a change may still act on what it read.
"""

from dataclasses import dataclass, replace
from typing import TypedDict

from zolik.protocol import notices
from zolik.service.core.platform import Platform
from zolik.service.core.records import Record
from zolik.service.core.store import Key
from zolik.service.core.transaction import Transaction


@dataclass(frozen=True, slots=True)
class Notice:
    text: str
    english: str | None
    at: int
    until: int | None


@dataclass(frozen=True, repr=False)
class Bulletin(Record, format=3):
    notice: Notice | None = None
    draining_since: int | None = None

    @property
    def key(self) -> Key:
        return Key("bulletin")


class Shown(TypedDict):
    """The fields of `notices.Bulletin`."""

    notice: notices.Notice | None
    maintenance: bool | None


def current(tx: Transaction) -> Bulletin:
    bulletin = tx.get(Bulletin, Bulletin().key) or Bulletin()
    until = bulletin.notice and bulletin.notice.until
    return replace(bulletin, notice=None) if until and until <= tx.at else bulletin


def is_draining(platform: Platform) -> bool:
    """Whether no new match may start: by the operator's order, or by the deployment's setting."""
    return bool(shown(platform)["maintenance"])


def shown(platform: Platform) -> Shown:
    bulletin = current(Transaction(platform, platform.now()))
    notice = bulletin.notice
    return Shown(
        notice=notices.Notice.model_validate(notice, from_attributes=True) if notice else None,
        maintenance=platform.refuse_new_tables or bulletin.draining_since is not None or None,
    )


def post(tx: Transaction, notice: Notice | None) -> None:
    tx.put(replace(current(tx), notice=notice))


def set_draining(tx: Transaction, since: int | None) -> None:
    tx.put(replace(current(tx), draining_since=since))
