"""Upgrades or rescues the file: a new one is built beside it, and then takes its place."""

import os
import shutil
import time
from contextlib import closing, suppress
from functools import partial
from itertools import count
from sqlite3 import Connection
from typing import NamedTuple

from ..words import saving
from . import tables, upgrades
from .database import connect, is_damage
from .errors import Unavailable
from .reading import Source, add_missing, row_in
from .replacing import replacing
from .rows import is_storable


class Rescue(NamedTuple):
    games: int
    kept_as: str


def rebuild(path: str, *, is_damaged: bool) -> Rescue | None:
    """The caller holds the folder's lock. If anything was damaged, the original is kept."""
    _check_nobody_is_writing(path)
    kept = None
    try:
        with replacing(path, draft=f"{path}.new") as draft:
            with closing(connect(draft)) as database:
                database.execute("PRAGMA journal_mode = OFF")  # a spoilt draft is thrown away
                is_damaged = copy_everything(path, database, is_damaged=is_damaged)
                games = tables.count_games(database)
            if is_damaged:
                shutil.copyfile(path, kept := _unused_name(os.path.dirname(path)))
    except OSError as error:
        if kept:  # the original is still in its place, and the next attempt would copy it again
            with suppress(OSError):
                os.remove(kept)
        if isinstance(error, PermissionError) and error.filename2:  # Windows: it is open
            raise Unavailable(saving.DAMAGED_AND_OPEN if kept else saving.LOCKED) from error
        raise
    return Rescue(games, os.path.basename(kept)) if kept else None


def copy_everything(path: str | None, database: Connection, *, is_damaged: bool = False) -> bool:
    """Fill an empty database from the file at `path`, and return whether that was damaged."""
    database.execute("BEGIN")
    tables.create(database)
    if path:
        source = Source(path, is_damaged=is_damaged)
        add_missing(source, database)
        rows = source.read("settings", partial(row_in, "settings"))
        tables.add_missing(database, "settings", rows)
        for window_state in source.read("window_state", dict):
            values = upgrades.settings_in(window_state).items()
            tables.add_missing(database, "settings", (it for it in values if is_storable(it[1])))
            for players, score in upgrades.scores_in(window_state):
                tables.set_score(database, players, score)
        is_damaged = source.is_damaged or not source.holds_games
    database.execute("COMMIT")
    return is_damaged


def _check_nobody_is_writing(path: str) -> None:
    """Another program's unfinished transaction would be rolled back into the new file."""
    try:
        with closing(connect(path)) as database:
            database.execute("BEGIN IMMEDIATE")
    except Exception as error:
        if not is_damage(error):
            raise


def _unused_name(folder: str) -> str:
    stem = os.path.join(folder, time.strftime("damaged-%Y-%m-%d"))
    names = (f"{stem}{f'-{number}' if number > 1 else ''}.sqlite3" for number in count(1))
    return next(name for name in names if not os.path.lexists(name))
