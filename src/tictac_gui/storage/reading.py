"""Reads all that SQLite can from a file of any format: for an upgrade, a rescue or a merge."""

import os
import shutil
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial
from itertools import count
from typing import Any, TypeVar

from ..words import saving
from ..words.languages import Wording
from . import tables, upgrades
from .database import MARKS, Damaged, Database, Header, Unavailable, is_backup, remove, replacing
from .rows import GameRow, NoteRow, SettingRow, TallyRow, is_storable

_LAST_ROW = 2**32  # no file of ours has an id so high
_GAME_COLUMNS = {"token", "finished_at", "x_name", "o_name", "moves", "outcome"}  # of any format

R = TypeVar("R", GameRow, TallyRow, NoteRow)


class Reading:
    """It works on a copy, so that the file is never changed, not even to roll its journal back."""

    def __init__(self, path: str, database: Database) -> None:
        """Fill `database`, whose tables are empty. Raises OSError and Unavailable."""
        self.is_ours = self.is_damaged = False
        self.version = self.lost_games = 0
        self.missing_share = 0.0  # of a file that is cut short
        if not (header := Header.of(path)):
            self.is_damaged = True
            return
        with tempfile.TemporaryDirectory() as folder:
            copy = os.path.join(folder, "copy")
            shutil.copyfile(path, copy)
            for ending in () if is_backup(path) else ("-journal", "-wal"):
                with suppress(FileNotFoundError):
                    shutil.copyfile(os.path.realpath(path) + ending, copy + ending)
            with closing(Database(copy)) as self._source:
                try:
                    self._open(header, copy)
                except Damaged:
                    self.is_damaged = True
                if self.is_ours and self.version <= tables.FORMAT_VERSION:
                    self._copy_to(database, os.path.getmtime(path))

    def _open(self, header: Header, copy: str) -> None:
        source = self._source
        source.run("PRAGMA writable_schema = ON")  # or SQLite refuses a file that is cut short
        self._tables = {name for (name,) in source.run("SELECT name FROM sqlite_master")}
        self.version = source.version
        columns = {row["name"] for row in source.run("PRAGMA table_info(games)")}
        self.is_ours = columns >= _GAME_COLUMNS or header.mark in MARKS
        header = Header.of(copy) or header  # as it is once its journal has been rolled back
        self.missing_share = max(0, 1 - os.path.getsize(copy) / max(1, header.length))
        self.is_damaged = bool(self.missing_share) or (self.is_ours and "games" not in self._tables)

    def _copy_to(self, database: Database, last_written: float) -> None:
        database.run("PRAGMA cache_size = -8000")  # 8 MB: the indexes are written at random
        read = tables.insert(database, GameRow, self._checked("games", GameRow))
        if self.is_damaged and "games" in self._tables:
            with suppress(Damaged):  # an index may still know how many there were
                self.lost_games = max(self.lost_games, tables.count_games(self._source) - read)
        tables.insert(database, TallyRow, self._checked("tallies", TallyRow))
        tables.insert(database, NoteRow, self._checked("notes", NoteRow))
        tables.insert(database, NoteRow, self._checked("achievements", NoteRow, item="achievement"))
        for row in self._rows("settings"):
            if all(map(is_storable, row.values())) and set(row) == set(SettingRow._fields):
                tables.insert(database, SettingRow, [SettingRow(**row)])
        if "tallies" not in self._tables:
            carried = upgrades.carried_scores(self._rows("carried_scores"))
            for row in self._rows("window_state"):
                carried = upgrades.window_state(database, row)
            upgrades.date_scores(database, carried, last_written)
            upgrades.give_symbols_to_people(database)
            upgrades.mark_finished_lessons(database)

    def _checked(self, table: str, kind: type[R], **old_names: str) -> Iterator[R]:
        for row in self._rows(table):
            row.pop("id", None)
            try:
                row |= {new: row.pop(old) for new, old in old_names.items()}
                yield kind(**row).checked()
            except (Damaged, TypeError, KeyError):
                self._lose(table, 1)

    def _rows(self, table: str) -> Iterator[dict[str, Any]]:
        """Past a bad page it feels its way by id, in steps that grow while it finds nothing."""
        query = f"SELECT rowid AS place, * FROM {table} WHERE rowid {{}} ? ORDER BY rowid"
        place, skipped = 1, 0
        while table in self._tables and place < _LAST_ROW:
            start = place
            # A scan reads a row ahead, so the last one before a bad page must be asked for alone.
            for comparison in (">=", "="):
                try:
                    for found in self._source.each(query.format(comparison), [place]):
                        self._lose(table, skipped)
                        row = dict(zip(found.keys(), found, strict=True))
                        place, skipped = max(place, row.pop("place")) + 1, 0
                        yield row
                    if comparison == ">=":
                        return
                except Damaged:
                    self.is_damaged = True
            if place == start:
                step = 1 + skipped // 100
                place, skipped = place + step, skipped + step

    def _lose(self, table: str, rows: int) -> None:
        self.is_damaged |= rows > 0
        self.lost_games += rows if table == "games" else 0


DAMAGED_PREFIX = "damaged-"


def rebuild(path: str, safety_copy: str, *, is_damaged: bool) -> list[Wording]:
    """Return what to tell the player. The caller holds the lock."""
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
