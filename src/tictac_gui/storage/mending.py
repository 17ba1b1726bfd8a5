"""Brings the file and its safety copy into the current format, and into step with each other.

This is a first start, an upgrade and a rescue, which differ only in what they find.
"""

import os
from contextlib import suppress
from functools import partial

from ..words import saving
from ..words.languages import Wording
from . import gathering, migrations, tables
from .contents import Contents
from .database import Damaged, Database, Locked, NewerFormat, Unavailable, Unreadable, size_of
from .header import BACKUP_MARK
from .keeping import dated_name, keep_a_copy, replacing
from .queries import count_games
from .reading import is_newer_format, is_old_format, read_database, read_file
from .salvage import Salvage

_UNREADABLE = Contents(is_whole=False)


def mend(path: str, copy_path: str, patience: float) -> list[Wording]:
    """Return what to tell the player. Raises OSError and Unavailable."""
    _refuse_a_newer_format(path, copy_path, patience)
    spare = None
    notices: list[Wording] = []
    if not _is_sound(copy_path, patience):
        spare = _salvage(copy_path)
        notices += [saving.COPY_REBUILT, partial(saving.KEPT_AS, file=keep_a_copy(copy_path))]
        _empty(copy_path, patience)

    with Database(copy_path, patience) as copy:
        copy.run("BEGIN IMMEDIATE")  # from here on, no other program mends or adds a game
        if size_of(copy_path):
            spare = _read_copy(copy, copy_path)
        contents = _upgraded(path, patience, may_be_new=spare is None)
        if contents is None:
            notices += _rescue(path, spare or Contents(), patience)
            contents = _upgraded(path, patience, may_be_new=False)
        if contents is None:
            raise Damaged("The file is damaged again.")
        if spare and spare._replace(is_whole=True).has_more_than(contents):
            kept = dated_name(copy_path)
            write_backup(spare, kept)
            notices.append(partial(saving.HELD_MORE, file=os.path.basename(kept)))
        _start_again(copy)
        gathering.gather(copy, contents)
        copy.run("COMMIT")
    return notices


def write_backup(contents: Contents, path: str) -> None:
    """Raises OSError and Unavailable."""
    with replacing(path) as draft, Database(draft) as backup:
        backup.run("PRAGMA journal_mode = MEMORY")  # a spoilt draft is thrown away
        backup.run("BEGIN")
        tables.create(backup, BACKUP_MARK)
        gathering.gather(backup, contents)
        tables.add_indexes(backup)
        backup.run("COMMIT")


def what_can_be_read(path: str, copy_path: str) -> list[Contents]:
    """What mending would put into the file, without writing anything."""
    _refuse_a_newer_format(path, copy_path, patience=0)
    own = _salvage(path)
    return [own] if own.is_whole else [_salvage(copy_path), own]


def _refuse_a_newer_format(path: str, copy_path: str, patience: float) -> None:
    if size_of(path):
        with suppress(Damaged), Database(path, patience) as database:
            if is_newer_format(database):
                raise NewerFormat(saving.NEWER_FORMAT)


def _upgraded(path: str, patience: float, may_be_new: bool) -> Contents | None:
    """Give the file the current format, in one transaction, and return all that it holds.

    None means that it is damaged or lost, and then it is left as it was.
    """
    if not _is_sound(path, patience):
        return None
    try:
        with Database(path, patience) as database:
            database.run("BEGIN IMMEDIATE")
            if tables.has_our_tables(database):
                contents = tables.everything(database)
            else:
                contents = _old_contents(database, path) if size_of(path) else Contents()
                if not (contents.is_whole and (size_of(path) or may_be_new)):
                    return None
            if not tables.has_our_tables(database):
                _refill(database, [contents])
            database.run(f"PRAGMA user_version = {tables.FORMAT_VERSION}")
            database.run("COMMIT")
            return contents
    except Damaged:
        return None


def _old_contents(database: Database, path: str) -> Contents:
    if not is_old_format(database):
        return _UNREADABLE
    # What this home has called a player is to outrank what an old backup calls them.
    return migrations.read(Salvage(database), os.path.getmtime(path), later_by=0.001)


def _rescue(path: str, spare: Contents, patience: float) -> list[Wording]:
    """Start the file again from what it and the safety copy can give, and keep the old one."""
    own = _salvage(path)
    notices: list[Wording] = []
    if size_of(path):
        kept = keep_a_copy(path, under=os.path.join(os.path.dirname(path), "damaged.sqlite3"))
        notices.append(partial(saving.KEPT_AS, file=kept))
        _empty(path, patience)
    with Database(path, patience) as database:
        database.run("BEGIN IMMEDIATE")
        _refill(database, [spare, own])
        games = count_games(database)
        database.run("COMMIT")
    return [partial(saving.REBUILT, games), *notices]


def _is_sound(path: str, patience: float) -> bool:
    """Whether SQLite can use the file. One that is empty or missing counts as sound."""
    size = size_of(path)
    if not size:
        return True
    if size % 512:
        return False
    try:
        with Database(path, patience) as database:
            return bool(database.value("PRAGMA integrity_check(1)") == "ok")
    except Damaged:
        return False


def _empty(path: str, patience: float) -> None:
    """Empty a damaged file where it is, once any program that is writing to it has finished."""
    with Database(path, patience) as database:
        try:
            database.run("PRAGMA journal_mode = MEMORY")
            database.run("BEGIN EXCLUSIVE")
        except Locked:
            raise
        except (Damaged, Unavailable):
            pass
        os.truncate(path, 0)


def _refill(database: Database, all_contents: list[Contents]) -> None:
    _start_again(database)
    for contents in all_contents:
        gathering.gather(database, contents)
    tables.add_indexes(database)  # last, when they are quickest to make


def _start_again(database: Database) -> None:
    """Replace the tables of any format with new and empty ones."""
    for table in {*migrations.TABLES, *(table.name for table in tables.TABLES.values())}:
        database.run(f"DROP TABLE IF EXISTS {table}")
    tables.create(database)


def _read_copy(copy: Database, path: str) -> Contents:
    if is_newer_format(copy) and not tables.has_our_tables(copy):
        raise NewerFormat(saving.NEWER_FORMAT)
    try:
        return read_database(copy, written_at=os.path.getmtime(path))
    except Damaged:
        return _UNREADABLE


def _salvage(path: str) -> Contents:
    if size_of(path):
        with suppress(Unreadable):
            return read_file(path)
    return _UNREADABLE
