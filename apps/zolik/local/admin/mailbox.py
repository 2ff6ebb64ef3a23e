"""Orders for a running server, as files in its data folder.

The server is the folder's only writer and holds its sockets, so it carries the orders out itself.
Files need no port, work on every system, and admit just those who may write the data anyway.

Whoever removes an order has it: the server to carry it out, or its sender to take it back.
"""

import asyncio
import secrets
import time
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Final

from pydantic import TypeAdapter, ValidationError

from zolik.handlers.orders import AddressBook, Order, Report, carry_out
from zolik.local.admin import AdminError
from zolik.local.worker import Worker
from zolik.service.core.platform import Platform
from zolik.service.core.store import StoreError

LOOK_SECONDS: Final = 0.2
TAKEN_WITHIN_SECONDS: Final = 1
ANSWERED_WITHIN_SECONDS: Final = 30
STALE_SECONDS: Final = 60  # Only a sender that was killed leaves a file for so long.

_ORDER: Final = TypeAdapter(Order)
_REPORT: Final = TypeAdapter(Report)


@dataclass(frozen=True)
class Mailbox:
    folder: Path

    @property
    def _box(self) -> Path:
        return self.folder / "orders"

    def send(self, order: Order) -> Report | None:
        """None if no server took the order, which then nobody will."""
        if not self._box.is_dir():
            time.sleep(TAKEN_WITHIN_SECONDS)
            return None
        letter = self._box / f"{secrets.token_hex(8)}.order"
        answer = letter.with_suffix(".report")
        try:
            _post(letter, _ORDER.dump_json(order))
            _wait_for(answer, TAKEN_WITHIN_SECONDS)
        finally:
            is_taken_back = _take(letter)
        if is_taken_back:
            return None
        if not _wait_for(answer, ANSWERED_WITHIN_SECONDS):
            raise AdminError("The server took the order and did not answer; run it again.")
        report = _REPORT.validate_json(answer.read_bytes())
        answer.unlink()
        return report

    async def serve(self, platform: Platform, id_of: AddressBook, worker: Worker) -> None:
        while True:
            with suppress(OSError):  # As on a full disk. The sender is the one to report it.
                for letter in self._letters():
                    text = letter.read_bytes()
                    if _take(letter):
                        report = await _report(platform, id_of, worker, text)
                        _post(letter.with_suffix(".report"), _REPORT.dump_json(report))
            await asyncio.sleep(LOOK_SECONDS)

    def _letters(self) -> list[Path]:
        if not self._box.is_dir():
            self._box.mkdir(mode=0o700)
        letters = []
        for file in self._box.iterdir():
            if file.stat().st_mtime < time.time() - STALE_SECONDS:
                file.unlink()
            elif file.suffix == ".order":
                letters.append(file)
        return letters


async def _report(platform: Platform, id_of: AddressBook, worker: Worker, text: bytes) -> Report:
    try:
        order = _ORDER.validate_json(text)
    except ValidationError:
        return Report(error="The running server does not know that order; restart it.")
    try:
        return await worker.run(partial(carry_out, platform, id_of, order))
    except StoreError as error:
        return Report.of_failure(error)
    except Exception as error:
        platform.monitor.fault("order_failed", error, verb=order.verb)
        return Report(error="The server failed; its log says where.")


def _post(file: Path, text: bytes) -> None:
    draft = file.with_suffix(".draft")
    draft.write_bytes(text)
    draft.chmod(0o644)  # The box keeps others out, and its owner must read what root posts.
    draft.rename(file)


def _take(file: Path) -> bool:
    try:
        file.unlink()
    except FileNotFoundError:
        return False
    return True


def _wait_for(file: Path, seconds: float) -> bool:
    give_up = time.monotonic() + seconds
    while not file.exists():
        if time.monotonic() > give_up:
            return False
        time.sleep(0.02)
    return True
