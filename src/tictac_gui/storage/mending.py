"""Brings the file and its safety copy into the current format, and into step with each other.

That is a first start, an upgrade or a rescue. After any of them the safety copy is made again.
Every function here raises OSError and Unavailable.
"""

import os
from contextlib import suppress
from functools import partial

from ..words import saving
from ..words.languages import Wording
from . import gathering, tables
from .contents import Contents
from .database import Damaged, Database, Locked, NewerFormat, Unavailable, size_of
from .keeping import DAMAGED_NAME, dated_name, keep_a_copy, replacing
from .legacy import migrations
from .reading import is_sound, read_database, read_own_file


def mend(path: str, copy_path: str, timeout: float) -> list[Wording]:
    """Do whichever of the three is needed, and return what to tell the player."""
    _refuse_a_newer_format([path, copy_path], timeout)
    notices: list[Wording] = []
    spare = None  # what the safety copy holds, if there is one
    if size_of(copy_path) and not _is_usable(copy_path, timeout):
        spare = read_own_file(copy_path, timeout)
        notices += [saving.COPY_REBUILT, partial(saving.KEPT_AS, file=keep_a_copy(copy_path))]
        _empty(copy_path, timeout)

    with Database(copy_path, timeout) as copy:
        copy.run("BEGIN IMMEDIATE")  # from here on, no other program mends or adds a game
        if size_of(copy_path):
            spare = _read_safety_copy(copy)
        if spare is None and not size_of(path):
            contents = _start_first(path, timeout)
        elif upgraded := _upgrade(path, timeout):
            contents = upgraded
        else:
            contents, told = _rescue(path, spare or Contents(), timeout)
            notices += told
        if spare and gathering.holds_more(spare, contents):
            kept = dated_name(copy_path)
            write_backup(spare, kept)
            notices.append(partial(saving.HELD_MORE, file=os.path.basename(kept)))
        _refill(copy, [contents])
        copy.run("COMMIT")
    return notices


def write_backup(contents: Contents, path: str) -> None:
    """Write the contents to a new backup file."""
    with replacing(path) as draft, Database(draft) as backup:
        backup.run("PRAGMA journal_mode = MEMORY")  # a spoilt draft is thrown away
        backup.run("BEGIN")
        tables.create(backup, tables.BACKUP_MARK)
        gathering.gather(backup, contents)
        backup.run("COMMIT")


def salvage_both(path: str, copy_path: str, timeout: float = 0) -> list[Contents]:
    """What mending would put into the file, for where nothing can be written."""
    _refuse_a_newer_format([path], timeout)
    own = read_own_file(path, timeout)
    return [own] if own.is_whole else [read_own_file(copy_path, timeout), own]


def _start_first(path: str, timeout: float) -> Contents:
    return _rewrite(path, [], timeout)


def _upgrade(path: str, timeout: float) -> Contents | None:
    """Write a sound file's own rows back in the current format, in one transaction.

    Return all that it holds, or None if it is damaged or lost. Then it is left as it was.
    """
    if not size_of(path):
        return None
    with suppress(Damaged), Database(path, timeout) as database:
        database.run("BEGIN IMMEDIATE")
        if is_sound(database, path):
            contents = read_database(database, is_local=True)
            if contents.is_whole:
                _refill(database, [contents])
                database.run("COMMIT")
                return contents
    return None


def _rescue(path: str, spare: Contents, timeout: float) -> tuple[Contents, list[Wording]]:
    """Keep the damaged file, and start it again from what it and the safety copy can give."""
    own = read_own_file(path, timeout)
    notices: list[Wording] = []
    if size_of(path):
        kept = keep_a_copy(path, under=os.path.join(os.path.dirname(path), DAMAGED_NAME))
        notices.append(partial(saving.KEPT_AS, file=kept))
        _empty(path, timeout)
    contents = _rewrite(path, [spare, own], timeout)
    return contents, [partial(saving.REBUILT, len(contents.games)), *notices]


def _rewrite(path: str, all_contents: list[Contents], timeout: float) -> Contents:
    with Database(path, timeout) as database:
        database.run("BEGIN IMMEDIATE")
        _refill(database, all_contents)
        contents = tables.everything(database)
        database.run("COMMIT")
    return contents


def _refill(database: Database, all_contents: list[Contents]) -> None:
    """Replace the tables of any format with new ones that hold just these."""
    for table in {*migrations.TABLES, *tables.LAYOUTS}:
        database.run(f"DROP TABLE IF EXISTS {table}")
    tables.create(database)
    for contents in all_contents:
        gathering.gather(database, contents)


def _refuse_a_newer_format(paths: list[str], timeout: float) -> None:
    for path in filter(size_of, paths):
        with suppress(Damaged), Database(path, timeout) as database:
            if tables.format_of(database) > tables.FORMAT_VERSION:
                raise NewerFormat(saving.NEWER_FORMAT)


def _is_usable(path: str, timeout: float) -> bool:
    with Database(path, timeout) as database:
        return is_sound(database, path)


def _read_safety_copy(copy: Database) -> Contents:
    try:
        return read_database(copy, is_local=True)
    except Damaged:
        return Contents(is_whole=False)


def _empty(path: str, timeout: float) -> None:
    """Empty a damaged file where it is, once any program that is using it has finished."""
    with Database(path, timeout) as database:
        try:
            database.run("PRAGMA journal_mode = MEMORY")
            database.run("BEGIN EXCLUSIVE")
        except Locked:
            raise
        except (Damaged, Unavailable):
            pass  # then no other program can be using it either
        os.truncate(path, 0)
