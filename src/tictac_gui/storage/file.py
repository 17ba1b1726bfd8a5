"""The SQLite file. Each use opens it, makes one transaction, and closes it.

No connection is kept, so another copy of the game may upgrade or rescue the file at any time.
"""

from __future__ import annotations

import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from functools import partial
from typing import TYPE_CHECKING, TypeVar

from ..system.desktop import data_home
from ..system.locks import folder_lock
from ..words import saving
from ..words.text import Wording
from . import tables
from .changes import Changes
from .database import connect, is_damage, reason_for, version_of
from .errors import Damaged, Unavailable

if TYPE_CHECKING:
    from sqlite3 import Connection

FOLDER_NAME, FILE_NAME, WAITING_PREFIX = "tictac-gui", "games.sqlite3", "waiting-"
# Seconds to wait for a lock. A write need not wait long, since it can be put aside.
READ_PATIENCE, WRITE_PATIENCE = 2.0, 0.6

T = TypeVar("T")


class _Outdated(Exception):
    """The file is of an earlier format, or does not say which."""


class SavedFile:
    """Every method raises Unavailable, and nothing else. An old or damaged file is rebuilt."""

    def __init__(self) -> None:
        self._home = data_home()
        self.rescue_notice: Wording | None = None

    @property
    def folder(self) -> str:
        if not self._home:
            raise Unavailable(saving.NO_HOME)
        return os.path.join(self._home, FOLDER_NAME)

    @property
    def path(self) -> str:
        return os.path.join(self.folder, FILE_NAME)

    def is_unused(self) -> bool:
        """Whether nothing has ever been saved, which is quicker to ask than to read."""
        with _reasons():
            return FILE_NAME not in self._names() and not self._waiting_files()

    def read(self, work: Callable[[Connection], T], patience: float | None = None) -> T:
        with _reasons():
            if self.is_unused():
                return self._read_copy(work)
            return self._transact(work, False, READ_PATIENCE if patience is None else patience)

    def edit(self, work: Callable[[Connection], T], patience: float | None = None) -> T:
        with _reasons():
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
            return self._transact(work, True, READ_PATIENCE if patience is None else patience)

    def write(self, changes: Changes) -> bool:
        """Return False if the file is locked, and the changes wait beside it instead."""

        def write(database: Connection) -> None:
            tables.recent_games(database, 1)  # damage is best found before anything is added
            changes.write(database)

        try:
            self.edit(write, WRITE_PATIENCE)
        except Unavailable as error:
            if error.reason is not saving.LOCKED:
                raise
            if not changes.is_empty:
                from . import waiting

                with _reasons():
                    waiting.put_aside(os.path.join(self.folder, WAITING_PREFIX), changes)
            return False
        return True

    def _transact(self, work: Callable[[Connection], T], writes: bool, patience: float) -> T:
        deadline = time.monotonic() + patience
        with folder_lock(self.folder, deadline):
            try:
                return self._attempt(work, writes, deadline)
            except Exception as error:
                if not (isinstance(error, _Outdated) or is_damage(error)):
                    raise
                is_damaged = is_damage(error)
            from .rebuilding import rebuild

            try:
                if rescue := rebuild(self.path, is_damaged=is_damaged):
                    self.rescue_notice = partial(saving.RESCUED, rescue.games, file=rescue.kept_as)
            except Exception:
                if writes:
                    raise
                return self._read_copy(work)
            return self._attempt(work, writes, time.monotonic() + patience)

    def _attempt(self, work: Callable[[Connection], T], writes: bool, deadline: float) -> T:
        with closing(connect(self.path, timeout=deadline - time.monotonic())) as database:
            self._prepare(database)
            self._take_in_waiting_changes(database)
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if writes:
                # A restored backup is a backup no longer. As a real write, this also shows a
                # read-only file at once.
                database.execute("PRAGMA application_id = 0")
            result = work(database)
            database.execute("COMMIT")
            return result

    def _prepare(self, database: Connection) -> None:
        version = version_of(database)
        if version > tables.FORMAT_VERSION:
            raise Unavailable(saving.NEWER_FORMAT)
        (page_size,) = database.execute("PRAGMA page_size").fetchone()
        if os.path.getsize(self.path) % page_size:  # SQLite would read the missing end as zeros
            raise Damaged("The file is cut short.")
        if version != tables.FORMAT_VERSION:
            if database.execute("SELECT 1 FROM sqlite_master").fetchall():
                raise _Outdated
            database.execute("BEGIN IMMEDIATE")
            tables.create(database)
            database.execute("COMMIT")

    def _take_in_waiting_changes(self, database: Connection) -> None:
        for path in self._waiting_files():
            from . import waiting

            if changes := waiting.read(path):
                database.execute("BEGIN IMMEDIATE")
                changes.write(database)
                database.execute("COMMIT")
                os.remove(path)
            else:
                os.replace(path, f"{path}.damaged")

    def _read_copy(self, work: Callable[[Connection], T]) -> T:
        """For a file that is not there, or that needs rebuilding where nothing can be written."""
        from .rebuilding import copy_everything

        with closing(connect("")) as database:
            copy_everything(self.path if os.path.exists(self.path) else None, database)
            return work(database)

    def _names(self) -> list[str]:
        try:
            return os.listdir(self.folder)
        except (FileNotFoundError, NotADirectoryError):
            return []

    def _waiting_files(self) -> list[str]:
        names = (it for it in self._names() if it.startswith(WAITING_PREFIX))
        return sorted(os.path.join(self.folder, it) for it in names if it.endswith(".json"))


@contextmanager
def _reasons() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if unavailable := reason_for(error):
            raise unavailable from error
        raise
