"""The SQLite file. Each use opens it, makes one transaction, and closes it.

No connection is kept, so another copy of the game may upgrade or rescue the file at any time.
"""

import errno
import os
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from ..engine.rules import T
from ..system.desktop import data_home
from ..words import saving
from ..words.languages import Wording
from . import tables
from .changes import Changes, take_in, waiting_files
from .database import LIVE_MARK, Damaged, Database, Unavailable, is_backup, lock, remove

FOLDER_NAME, FILE_NAME, COPY_NAME = "tictac-gui", "games.sqlite3", "safety-copy.sqlite3"
_SUSPECT = "check-failed"  # an empty file, by which a program that is leaving tells the next
# Seconds to wait for a lock. A write need not wait long, since it can be put aside.
READ_PATIENCE, WRITE_PATIENCE = 2.0, 0.6

Work = Callable[[Database], T]


@contextmanager
def _reasons() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        is_full = error.errno in (errno.ENOSPC, errno.EFBIG)
        reason = saving.DISK_FULL if is_full else saving.OTHER_FAULT
        if error.errno == errno.EACCES and os.access(error.filename or "", os.R_OK | os.W_OK):
            reason = saving.LOCKED  # Windows: another program has it open, or is still renaming it
        raise Unavailable(reason, error=error.strerror) from error
    except Damaged as error:
        raise Unavailable(saving.OTHER_FAULT, error=error) from error


class _Outdated(Exception):
    """The file is of an earlier format, or does not say which."""


class SavedFile:
    """Every method raises Unavailable, and nothing else. An old or damaged file is rebuilt."""

    def __init__(self) -> None:
        self._home = data_home()
        self.notices: list[Wording] = []
        self._copy_is_stale = self._was_lost = False

    @property
    def path(self) -> str:
        return self.beside(FILE_NAME)

    @property
    def folder(self) -> str:
        if not self._home:
            raise Unavailable(saving.NO_HOME)
        return os.path.join(self._home, FOLDER_NAME)

    def beside(self, name: str) -> str:
        return os.path.join(self.folder, name)

    @_reasons()
    def is_unused(self) -> bool:
        """Whether nothing has ever been saved, which is quicker to ask than to read."""
        files = self.path, self.beside(COPY_NAME)
        return not (any(map(os.path.lexists, files)) or waiting_files(self.folder))

    def read(self, work: Work[T], patience: float | None = None) -> T:
        if self.is_unused():
            with closing(tables.scratch()) as nothing:
                nothing.run("COMMIT")  # or a backup of it would wait for ever
                return work(nothing)
        return self._transact(work, False, READ_PATIENCE if patience is None else patience)

    def edit(self, work: Work[T]) -> T:
        self._copy_is_stale = True
        return self._transact(work, True, READ_PATIENCE)

    @_reasons()
    def write(self, changes: Changes) -> bool:
        """Return False if the file is locked, and the changes wait beside it instead."""
        try:
            self._transact(lambda it: changes.write(it, self._was_lost), True, WRITE_PATIENCE)
        except Unavailable as error:
            if error.reason is not saving.LOCKED:
                raise
            if not changes.is_empty:
                changes.put_aside(self.folder)
            return False
        self._copy_is_stale |= bool(changes.steps)
        self._was_lost = False
        return True

    def refresh_copy(self) -> None:
        """If anything was added. A copy that cannot be made leaves the last good one in place."""

        def copy(database: Database) -> None:
            try:
                database.copy_to(self.beside(COPY_NAME))
            except Damaged:  # there is no time to rebuild it now, and nobody left to tell
                open(self.beside(_SUSPECT), "w").close()

        if self._copy_is_stale:
            with suppress(Unavailable):
                self.read(copy, patience=WRITE_PATIENCE / 2)
                self._copy_is_stale = False

    @_reasons()
    def _transact(self, work: Work[T], writes: bool, patience: float) -> T:
        if writes:
            os.makedirs(self.folder, mode=0o700, exist_ok=True)
        deadline = time.monotonic() + patience
        with lock(self.beside("lock"), patience):  # not the file's own, as a rebuild replaces that
            try:
                return self._attempt(work, writes, deadline)
            except (Damaged, _Outdated) as fault:
                is_damaged = isinstance(fault, Damaged)
            from .reading import copy_everything, rebuild  # 10 ms, and seldom needed

            try:
                notices = rebuild(self.path, self.beside(COPY_NAME), is_damaged=is_damaged)
            except (OSError, Unavailable):
                if writes:
                    raise
                with closing(Database()) as scratch:  # where nothing can be written
                    copy_everything(self.path, self.beside(COPY_NAME), scratch, is_damaged)
                    return work(scratch)
            remove(self.beside(_SUSPECT))
            self.notices += notices
            self._copy_is_stale, self._was_lost = True, bool(notices)
            return self._attempt(work, writes, time.monotonic() + patience)

    def _attempt(self, work: Work[T], writes: bool, deadline: float) -> T:
        is_empty = not (os.path.exists(self.path) and os.path.getsize(self.path))
        if os.path.exists(self.beside(COPY_NAME if is_empty else _SUSPECT)):
            raise Damaged("The file was emptied, or failed its last check.")
        if is_restored := os.path.isfile(self.path) and is_backup(self.path):
            remove(f"{os.path.realpath(self.path)}-journal")  # it belongs to the file before
        with closing(Database(self.path, deadline - time.monotonic())) as database:
            self._prepare(database)
            waiting = waiting_files(self.folder)
            if is_restored and (writes or waiting):
                database.mark(LIVE_MARK)  # alone, so that any later journal is known for its own
            self._take_in(waiting, database)
            database.run("BEGIN IMMEDIATE" if writes else "BEGIN")
            if writes:
                database.mark(LIVE_MARK)  # as a real write, this shows a read-only file at once
            result = work(database)
            database.run("COMMIT")
            return result

    def _prepare(self, database: Database) -> None:
        if (version := database.version) > tables.FORMAT_VERSION:
            raise Unavailable(saving.NEWER_FORMAT)
        if os.path.getsize(self.path) % database.value("PRAGMA page_size"):
            raise Damaged("The file is cut short.")  # SQLite would read the missing end as zeros
        schema = {sql for (sql,) in database.run("SELECT sql FROM sqlite_master")}
        if not (schema or os.path.getsize(self.path)):
            database.run("BEGIN IMMEDIATE")
            tables.create(database)
            database.run("COMMIT")
        elif version != tables.FORMAT_VERSION:
            raise _Outdated
        elif not schema >= set(tables.SCHEMA):
            raise Damaged("The tables are not ours.")

    def _take_in(self, waiting: list[str], database: Database) -> None:
        for path in waiting:
            database.run("BEGIN IMMEDIATE")
            was_read = take_in(path, database)
            database.run("COMMIT")
            self._copy_is_stale = True
            if was_read:
                os.remove(path)
            else:
                os.replace(path, kept := f"{path}.damaged")
                self.notices.append(partial(saving.WAITING_SPOILT, file=os.path.basename(kept)))
