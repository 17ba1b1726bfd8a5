"""Reads all that can be read of a file of any format: for an upgrade, a rescue or a merge."""

import os
import shutil
import tempfile
from contextlib import suppress

from ..words import saving
from . import migrations, tables
from .contents import Contents
from .database import Damaged, Database, Unreadable
from .header import BACKUP_MARK, LIVE_MARK, Header
from .rows import GameRow, NoteRow, ResetRow
from .salvage import Salvage

LARGEST_FILE_MB = 500  # about a million and a half games


def read_file(path: str) -> Contents:
    """Read a copy of the file, so that it is never changed, not even to roll its journal back.

    Raises OSError, and Unavailable for a file that is not ours or that gives nothing.
    """
    if os.path.getsize(path) > LARGEST_FILE_MB * 10**6:
        raise Unreadable(saving.TOO_LARGE, file=path, most=LARGEST_FILE_MB)
    header = Header.of(path) if os.path.isfile(path) else None
    if not header:
        raise Unreadable(saving.NOT_SAVED_GAMES, file=path)
    with tempfile.TemporaryDirectory() as folder:
        copy = os.path.join(folder, "copy")
        was_cut_short = _copy(path, header, copy)
        try:
            with Database(copy) as database:
                _check_it_is_ours(database, header, path)
                contents = read_database(database, written_at=os.path.getmtime(path))
        except Damaged as error:
            raise Unreadable(saving.TOO_DAMAGED, file=path) from error
    return contents._replace(is_whole=False) if was_cut_short else contents


def read_database(database: Database, written_at: float) -> Contents:
    """Raises Damaged if it has no tables of any format."""
    salvage = Salvage(database)
    if not tables.has_our_tables(database):
        if not is_old_format(database):
            raise Damaged("The tables are not ours.")
        return migrations.read(salvage, written_at)
    games = salvage.rows("games", lambda stored: tables.row_of(GameRow, stored).checked())
    resets = salvage.rows("resets", lambda stored: tables.row_of(ResetRow, stored).checked())
    notes = salvage.rows("notes", lambda stored: tables.row_of(NoteRow, stored).checked())
    pairs = salvage.rows("settings", tuple)
    settings = {name: value for name, value in pairs if tables.is_setting(name, value)}
    return Contents(games, resets, notes, settings, is_whole=salvage.is_whole)


def is_old_format(database: Database) -> bool:
    columns = set(database.columns_of("games"))
    return columns >= migrations.GAME_COLUMNS and "checksum" not in columns


def is_newer_format(database: Database) -> bool:
    return bool(database.value("PRAGMA user_version") > tables.FORMAT_VERSION)


def _copy(path: str, header: Header, copy: str) -> bool:
    """Copy it with its journal, and return whether it was cut short."""
    shutil.copyfile(path, copy)
    has_journal = False
    if header.mark != BACKUP_MARK:  # beside a backup, a journal is some other file's
        for ending in ("-journal", "-wal"):
            with suppress(FileNotFoundError):
                shutil.copyfile(os.path.realpath(path) + ending, copy + ending)
                has_journal = True
    if has_journal or not os.path.getsize(copy) < header.length <= LARGEST_FILE_MB * 10**6:
        return False
    os.truncate(copy, header.length)  # with zeros for its missing end, SQLite reads the start
    return True


def _check_it_is_ours(database: Database, header: Header, path: str) -> None:
    has_our_games = set(database.columns_of("games")) >= migrations.GAME_COLUMNS
    if not (has_our_games or header.mark in (LIVE_MARK, BACKUP_MARK)):
        raise Unreadable(saving.ANOTHER_PROGRAMS, file=path)
    if is_newer_format(database):
        raise Unreadable(saving.FROM_NEWER_VERSION, file=path)
