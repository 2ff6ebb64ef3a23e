"""A backup's file: a zip of both databases and a label. Zip's own checksums show damage."""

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

# What `zipfile` raises depends on which byte is wrong.
_DAMAGE: Final = (BadZipFile, zlib.error, EOFError, KeyError, ValueError, RuntimeError)


class _Numbered(BaseModel):
    format: int


class Label(_Numbered):
    made_at: AwareDatetime
    dynamodb: str | None  # The table that has the games, if the folder does not.


class Damaged(Exception):
    pass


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
        with ZipFile(file) as archive:
            _check_directory(archive)
            text = archive.read(LABEL)
            _check_format(_Numbered.model_validate_json(text).format, FORMAT, "The backup")
            label = Label.model_validate_json(text)
            for name in FORMATS:
                (into / name).touch(mode=0o600)
                with archive.open(name) as member, (into / name).open("wb") as copy:
                    shutil.copyfileobj(member, copy)
    except _DAMAGE:
        raise Damaged("it is cut short, changed, or not one of Žolík's") from None
    for name in FORMATS:
        _check_database(into / name)
    return label


def _check_directory(archive: ZipFile) -> None:
    """For these faults `zipfile` raises an `OSError`, which would be blamed on the disk."""
    for member in archive.infolist():
        if member.header_offset < 0 or member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise BadZipFile


def _check_database(path: Path) -> None:
    try:
        with closing(sqlite3.connect(path)) as connection:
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
