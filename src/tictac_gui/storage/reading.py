"""Reads all that can be read of a file of any format: for an upgrade, a rescue or a merge."""

import os
import shutil
import tempfile
from contextlib import suppress

from ..words import saving
from . import tables
from .board_rows import BoardRow
from .contents import Contents
from .database import Damaged, Database, NotADatabase, Unreadable, one_thread_at_a_time
from .legacy import migrations
from .rows import CarriedRow, GameRow, NoteRow
from .salvage import Record, Salvage

LARGEST_FILE_MB = 500  # about a million and a half games
SMALLEST_PAGE = 512  # bytes. A whole file is a multiple of this.


def read_database(database: Database, *, is_local: bool) -> Contents:
    """Every row that passes its check, in the current format. Raises Damaged if it has no games."""
    columns = set(database.columns_of("games"))
    if not columns >= migrations.GAME_COLUMNS:
        raise Damaged("It has no table of our games.")
    salvage = Salvage(database)
    version = tables.format_of(database)
    # A file that was restored from a dump has lost its number.
    if version in migrations.FORMATS or (version == 0 and "revision" not in columns):
        return migrations.read(salvage, is_local=is_local)
    return Contents(
        games=salvage.records("games", lambda row: GameRow(**row).checked()),
        carried=salvage.records("carried", lambda row: CarriedRow(**row).checked()),
        notes=salvage.records("notes", lambda row: NoteRow(**row).checked()),
        boards=salvage.records("boards", lambda row: BoardRow(**row).checked()),
        settings=dict(salvage.records("settings", _setting)),
        is_whole=salvage.is_whole,
    )


def read_own_file(path: str, timeout: float) -> Contents:
    """What can be read of one of this home's two files, which may be damaged or missing."""
    if os.path.exists(path):
        with suppress(Damaged), Database(path, timeout) as database:
            database.allow_truncated_file()
            database.run("BEGIN")
            contents = read_database(database, is_local=True)
            return contents._replace(is_whole=contents.is_whole and is_sound(database, path))
    return Contents(is_whole=False)


def read_file(path: str) -> Contents:
    """What can be read of a file that someone has chosen. Raises OSError and Unreadable.

    A copy is read, so that the file is never changed, not even to roll its journal back.
    """
    size = os.path.getsize(path)
    if size > LARGEST_FILE_MB * 10**6:
        raise Unreadable(saving.TOO_LARGE, file=path, most=LARGEST_FILE_MB)
    if not (size and os.path.isfile(path)):
        raise Unreadable(saving.NOT_SAVED_GAMES, file=path)
    with tempfile.TemporaryDirectory() as folder:
        copy = os.path.join(folder, "copy")
        _copy_with_journal(path, copy)
        try:
            with Database(copy) as database:
                database.allow_truncated_file()
                is_undamaged = is_sound(database, copy)
                _check_it_is_ours(database, is_undamaged, path)
                contents = read_database(database, is_local=False)
        except NotADatabase as error:
            raise Unreadable(saving.NOT_SAVED_GAMES, file=path) from error
        except Damaged as error:
            raise Unreadable(saving.TOO_DAMAGED, file=path) from error
    return contents._replace(is_whole=contents.is_whole and is_undamaged)


def is_sound(database: Database, path: str) -> bool:
    """Whether SQLite finds no fault in the file, and its last page is whole."""
    with suppress(Damaged):
        is_intact = database.value("PRAGMA integrity_check(1)") == "ok"
        return is_intact and os.path.getsize(path) % SMALLEST_PAGE == 0
    return False


def _setting(row: Record) -> tuple[str, object]:
    if not tables.is_setting(row["name"], row["value"]):
        raise Damaged("A setting cannot be stored.")
    return row["name"], row["value"]


def _copy_with_journal(path: str, copy: str) -> None:
    with one_thread_at_a_time():  # it may be this home's own file
        shutil.copyfile(path, copy)
    if not tables.is_backup(copy):  # beside a backup, a journal is some other file's
        for ending in ("-journal", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(os.path.realpath(path) + ending, copy + ending)


def _check_it_is_ours(database: Database, is_undamaged: bool, path: str) -> None:
    has_our_games = set(database.columns_of("games")) >= migrations.GAME_COLUMNS
    has_our_mark = database.value("PRAGMA application_id") in (tables.LIVE_MARK, tables.BACKUP_MARK)
    if is_undamaged and not (has_our_games or has_our_mark):
        raise Unreadable(saving.ANOTHER_PROGRAMS, file=path)
    if tables.format_of(database) > tables.FORMAT_VERSION:
        raise Unreadable(saving.FROM_NEWER_VERSION, file=path)
