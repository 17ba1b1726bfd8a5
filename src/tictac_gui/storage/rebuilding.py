"""Upgrades or rescues the file: a new one is built beside it, and then takes its place."""

import os
import shutil
import time
from contextlib import closing, suppress
from functools import partial
from itertools import count

from ..words import saving
from ..words.text import Wording
from . import tables
from .database import Damaged, Database, Unavailable, remove, replacing
from .reading import Reading
from .rows import SettingRow

DAMAGED_PREFIX = "damaged-"


def rebuild(path: str, safety_copy: str, *, is_damaged: bool) -> list[Wording]:
    """Return what to tell the player. The caller holds the folder's lock."""
    was_there, kept = os.path.exists(path), ""
    with suppress(Damaged), closing(Database(path if was_there else "")) as database:
        database.run("BEGIN IMMEDIATE")  # another program's transaction would be lost
    try:
        with replacing(path) as draft:
            with closing(Database(draft)) as database:
                database.run("PRAGMA journal_mode = OFF")  # a spoilt draft is thrown away
                is_damaged = copy_everything(path, safety_copy, database, is_damaged)
                games = tables.count_games(database)
            if is_damaged and was_there:
                shutil.copyfile(path, kept := _unused_name(os.path.dirname(safety_copy)))
            remove(f"{os.path.realpath(path)}-journal")  # it would be rolled back into the new file
    except OSError as error:
        remove(kept)  # the original is still in its place, and the next attempt would copy it again
        if isinstance(error, PermissionError) and error.filename2:  # Windows: it is open
            raise Unavailable(saving.DAMAGED_AND_OPEN if kept else saving.LOCKED) from error
        raise
    notices: list[Wording] = [partial(saving.REBUILT, games)] if is_damaged else []
    return notices + [partial(saving.KEPT_AS, file=os.path.basename(kept))] * bool(kept)


def copy_everything(path: str, safety_copy: str, database: Database, is_damaged: bool) -> bool:
    """Fill an empty database, and return whether the file was damaged."""
    database.run("BEGIN")
    tables.create(database)
    if os.path.exists(path):
        reading = Reading(path, database)
        is_damaged |= reading.is_damaged or not reading.is_ours
    if is_damaged and os.path.exists(safety_copy):
        with closing(tables.scratch()) as scratch:
            Reading(safety_copy, scratch)
            tables.add_missing(scratch, database)
            tables.insert(database, SettingRow, tables.select(scratch, SettingRow))
    database.run("COMMIT")
    return is_damaged


def _unused_name(folder: str) -> str:
    stem = os.path.join(folder, time.strftime(f"{DAMAGED_PREFIX}%Y-%m-%d"))
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.sqlite3" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
