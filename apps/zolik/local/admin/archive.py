"""A backup's file: a zip of both databases and a label. Zip's own checksums show damage."""

import io
import shutil
import sqlite3
import zlib
from contextlib import closing
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from pydantic import AwareDatetime, BaseModel

from zolik.local.admin import AdminError
from zolik.local.admin.files import FORMATS, format_of

FORMAT: Final = 1
LABEL: Final = "backup.json"

_LARGEST_LABEL: Final = 64 * 1024
# Far above a zip's directory of three members, and above any one row of a database.
_LARGEST_PIECE: Final = 4 * 1024 * 1024
_SQLITE: Final = b"SQLite format 3\0"

# What `zipfile` raises depends on which byte is wrong.
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Numbered(BaseModel):
    format: int


class Label(_Numbered):
    made_at: AwareDatetime
    dynamodb: str | None  # The table that has the games, if the folder does not.


class Damaged(Exception):
    pass


class _InPieces(io.BufferedReader):
    """`zipfile` reads a directory of any size at once, and makes an object of every entry."""

    def read(self, size: int | None = -1, /) -> bytes:
        if size is not None and size > _LARGEST_PIECE:
            raise BadZipFile
        return super().read(size)


def pack(databases: Path, label: Label, file: Path) -> None:
    file.touch(mode=0o600)
    # Large items are compressed already, so a higher level would only take longer.
    with ZipFile(file, "w", ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(LABEL, label.model_dump_json())
        for name in FORMATS:
            archive.write(databases / name, name)


def unpack(file: Path, into: Path) -> Label:
    """Write both databases and check every page of them. No other member is ever written."""
    try:
        with _InPieces(io.FileIO(file)) as source, ZipFile(source) as archive:
            _check_directory(archive)
            with archive.open(LABEL) as member:
                text = member.read(_LARGEST_LABEL + 1)
            if len(text) > _LARGEST_LABEL:
                raise Damaged("its label is far larger than any of Žolík's")
            _check_format(_Numbered.model_validate_json(text).format, FORMAT, "The backup")
            label = Label.model_validate_json(text)
            for name in FORMATS:
                _extract(archive, name, into / name)
    except _DAMAGE:
        raise Damaged("it is cut short, changed, or not one of Žolík's") from None
    for name in FORMATS:
        _check_database(into / name)
    return label


def _extract(archive: ZipFile, name: str, path: Path) -> None:
    """A small zip can hold enough to fill a disk, so the size is checked before it is written."""
    size = archive.getinfo(name).file_size  # `zipfile` gives no more than this.
    with archive.open(name) as member:
        header = member.read(100)
        if header and not (header.startswith(_SQLITE) and size <= _size_by(header)):
            raise Damaged(f"{name} is not a database, or is longer than it says")
        path.unlink(missing_ok=True)
        if size > (free := shutil.disk_usage(path.parent).free):
            raise AdminError(f"{name} takes {size:,} bytes, and the disk has {free:,} free.")
        path.touch(mode=0o600)
        with path.open("wb") as copy:
            copy.write(header)
            shutil.copyfileobj(member, copy)


def _size_by(header: bytes) -> int:
    page, pages = int.from_bytes(header[16:18]), int.from_bytes(header[28:32])
    return pages * (65536 if page == 1 else page)


def _check_directory(archive: ZipFile) -> None:
    """For these faults `zipfile` raises an `OSError`, which would be blamed on the disk."""
    for member in archive.infolist():
        if member.header_offset < 0 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile


def _check_database(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as connection:
            # The check evaluates whatever expressions the file's own schema holds.
            connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _LARGEST_PIECE)
            found = format_of(connection)
            _check_format(found, FORMATS[path.name], path.name)
            is_sound = connection.execute("PRAGMA integrity_check(1)").fetchone() == ("ok",)
    except sqlite3.Error as error:
        raise Damaged(f"{path.name}: {error}") from None
    if not found or not is_sound:
        raise Damaged(f"{path.name} fails SQLite's check" if found else f"{path.name} is empty")


def _check_format(found: int, known: int, what: str) -> None:
    if found > known:
        raise AdminError(f"{what} is from a newer Žolík (format {found}); upgrade first.")
