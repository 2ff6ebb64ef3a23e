"""Restoring a backup into a data folder.

Invariants:
- Nothing in the folder is touched until the backup has been unpacked and checked.
- What the folder held is moved aside, all into one place, and never deleted.
- While files move, `RESTORING` exists and keeps servers out. A failure moves them back.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp
from typing import Final

from zolik.local.admin import AdminError, archive
from zolik.local.admin.files import FORMATS, flush
from zolik.local.folder import RESTORING, STORE_NOTE, InUse, locked_folder, note_store

# A write-ahead log holds the latest commits of its own database, and would ruin another.
_DATA: Final = (*(name + end for name in FORMATS for end in ("", "-wal", "-shm")), STORE_NOTE)
_OUTGOING: Final = "replaced"


def restore(file: Path, folder: Path, *, replace: bool) -> tuple[archive.Label, Path | None]:
    """Also gives the place of the data that was replaced, if there was any."""
    if not file.is_file():
        raise AdminError(f"There is no backup file {file}.")
    with _alone_in(folder):
        if not replace and any((folder / name).exists() for name in FORMATS):
            raise AdminError(f"{folder} holds data; add --replace to put the backup in its place.")
        with TemporaryDirectory(prefix=".unpacked-", dir=folder) as name:
            unpacked = Path(name)
            try:
                label = archive.unpack(file, unpacked)
            except archive.Damaged as damage:
                raise AdminError(f"The backup {file} is damaged: {damage}.") from None
            note_store(unpacked, label.dynamodb)
            for each in unpacked.iterdir():
                _give_to_owner(each, folder)
                flush(each)
            return label, _swap(folder, unpacked)


@contextmanager
def _alone_in(folder: Path) -> Iterator[None]:
    try:
        with locked_folder(folder, to_restore=True):
            yield
    except InUse:
        raise AdminError(f"A server is using {folder}; stop it first.") from None


def _swap(folder: Path, unpacked: Path) -> Path | None:
    # A restore that was killed left the mark, and maybe `outgoing` with a part of the old data.
    mark, outgoing = folder / RESTORING, folder / _OUTGOING
    was_marked = mark.exists()
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, target: Path) -> None:
        source.rename(target)
        moves.append((source, target))

    kept = None
    try:
        mark.touch()
        flush(folder)
        old = [name for name in _DATA if (folder / name).exists()]
        if any((outgoing / name).exists() for name in old):  # Somebody has made them anew.
            move(outgoing, _free_name(outgoing))
        if old or outgoing.exists():
            outgoing.mkdir(mode=0o700, exist_ok=True)
            for name in old:
                move(folder / name, outgoing / name)
            kept = _free_name(outgoing)
            move(outgoing, kept)
            flush(kept)
        for each in list(unpacked.iterdir()):
            move(each, folder / each.name)
        flush(folder)
    except BaseException:
        for source, target in reversed(moves):
            target.rename(source)
        if not was_marked:
            with suppress(OSError):  # Only an empty one goes.
                outgoing.rmdir()
            mark.unlink(missing_ok=True)
        raise
    mark.unlink()
    flush(folder)
    return kept


def _free_name(outgoing: Path) -> Path:
    prefix = f"{outgoing.name}-{datetime.now(UTC):%Y%m%d-%H%M%S}-"
    path = Path(mkdtemp(prefix=prefix, dir=outgoing.parent))
    path.rmdir()
    return path


def _give_to_owner(file: Path, folder: Path) -> None:
    """The server could not open what root had restored for it."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = folder.stat()
        os.chown(file, owner.st_uid, owner.st_gid)
