"""The file of saved games and its safety copy.

Each use opens the file, makes one transaction, and closes it. So another copy of the game may
upgrade or mend it at any time, and people may copy or delete it.

Every finished game and every edit is written to both files, with the same random stamp. A row
passes from one to the other only when it has been checked against the rules. When a writer
wants both, it locks the safety copy first. So that lock also lets only one program at a time mend
the file.
"""

import os
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from ..system import folders
from ..words import saving
from ..words.languages import Text, Wording
from . import gathering, tables
from .contents import Contents
from .database import (
    Damaged,
    Database,
    Locked,
    Unavailable,
    errors_as_unavailable,
    one_thread_at_a_time,
    size_of,
)

FILE_NAME = "games.sqlite3"
COPY_NAME = "safety-copy.sqlite3"
TIMEOUT = 2.0  # seconds to wait for another program's lock
_STAMP = "stamp"  # the setting that is equal in the two files while they are in step

T = TypeVar("T")
Work = Callable[[Database], T]


class SavedFile:
    """Whatever is amiss with the files, it mends them and tries once more.

    Its methods raise Unavailable, and nothing else.
    """

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder or folders.saved_games()
        self.is_in_default_folder = folder is None
        self.notices: list[Wording] = []
        self.times_mended = 0

    @property
    def folder(self) -> str:
        if not self._folder:
            raise Unavailable(saving.NO_HOME)
        return self._folder

    @property
    def path(self) -> str:
        return os.path.join(self.folder, FILE_NAME)

    @property
    def copy_path(self) -> str:
        return os.path.join(self.folder, COPY_NAME)

    @errors_as_unavailable()
    def exists(self) -> bool:
        """Whether either of the two files does."""
        return size_of(self.path) is not None or size_of(self.copy_path) is not None

    @errors_as_unavailable()
    def read(self, work: Work[T], timeout: float = TIMEOUT) -> T:
        """Ask something. If nothing was ever saved, that makes no file."""
        if not self.exists():
            return query_in_memory([], work)
        with one_thread_at_a_time(timeout):
            with suppress(Damaged):
                return self._transact(work, "BEGIN", timeout)
            try:
                self._mend(timeout)
            except Locked:
                raise
            except (OSError, Unavailable):  # nothing can be written here
                from .mending import salvage_both

                return query_in_memory(salvage_both(self.path, self.copy_path, timeout), work)
            return self._transact(work, "BEGIN", timeout)

    def write(self, changes: Sequence[Contents], timeout: float, *, to_both: bool) -> None:
        """Gather the changes in one transaction: into the file, or into its safety copy too."""

        def gather_all(database: Database) -> None:
            for change in changes:
                gathering.gather(database, change)

        if to_both:
            self.edit(gather_all, timeout)
        else:
            self._change(partial(self._transact, gather_all, "BEGIN IMMEDIATE", timeout), timeout)

    def edit(self, work: Work[T], timeout: float = TIMEOUT) -> T:
        """Do `work` to both files, and return what it gave for the main one."""
        return self._change(partial(self._transact_both, work, timeout), timeout)

    def update_the_safety_copy(self, timeout: float = TIMEOUT) -> None:
        """Give it every board and setting as it is now."""
        attempt = partial(self._transact_both, lambda _: None, timeout, with_boards=True)
        self._change(attempt, timeout)

    def make_folder(self) -> None:
        # On Windows this mode would lock the user out after one start as administrator.
        os.makedirs(self.folder, mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)

    def tell(self, notice: Text, **blanks: object) -> None:
        """Add to what the player is told, unless it has been said already."""
        wording = partial(notice, **blanks)
        if wording() not in [earlier() for earlier in self.notices]:
            self.notices.append(wording)

    @errors_as_unavailable()
    def _change(self, attempt: Callable[[], T], timeout: float) -> T:
        with one_thread_at_a_time(timeout):
            with suppress(Damaged):
                return attempt()
            self._mend(timeout)
            return attempt()

    def _mend(self, timeout: float) -> None:
        from .mending import mend  # 10 ms, and seldom needed

        self.make_folder()
        self.notices += mend(self.path, self.copy_path, timeout)
        self.times_mended += 1

    def _transact(self, work: Work[T], begin: str, timeout: float) -> T:
        self._check_before_opening()
        with Database(self.path, timeout) as database:
            self._begin(database, begin)
            result = work(database)
            database.run("COMMIT")
            return result

    def _transact_both(self, work: Work[T], timeout: float, with_boards: bool = False) -> T:
        self._check_before_opening()
        if not size_of(self.copy_path):
            raise Damaged("There is no safety copy.")
        with Database(self.copy_path, timeout) as copy, Database(self.path, timeout) as database:
            copy.run("BEGIN IMMEDIATE")
            self._begin(database, "BEGIN IMMEDIATE")
            is_current = tables.format_of(copy) == tables.FORMAT_VERSION
            if not (is_current and _stamp_of(copy) == _stamp_of(database)):
                raise Damaged("The safety copy is out of step.")
            for table in tables.LAYOUTS:  # so that one which is lost is noticed before it is needed
                copy.run(f"SELECT 1 FROM {table} LIMIT 1")
            result = work(database)
            work(copy)
            stamp = {_STAMP: os.urandom(8).hex()}
            gathering.gather(database, Contents(settings=stamp))
            gathering.gather(copy, Contents(settings=tables.settings(database)))
            if with_boards:
                copy.run("DELETE FROM boards")
                gathering.gather(copy, Contents(boards=tables.boards(database)))
            database.run("COMMIT")
            with suppress(Unavailable):  # the change is saved, and the stamps will tell the rest
                copy.run("COMMIT")
            return result

    def _check_before_opening(self) -> None:
        """Look for what SQLite would overlook, or would make worse by opening the file."""
        size = size_of(self.path)
        if not size:
            raise Damaged("The file is empty or missing.")
        if size % 512:  # a page is a multiple of that, and SQLite would end the last in zeros
            raise Damaged("The file is cut short.")
        journal = f"{os.path.realpath(self.path)}-journal"
        # Not `os.stat`, which on Windows holds the journal open, and so puts off its deletion.
        if os.access(journal, os.F_OK) and tables.is_backup(self.path):
            os.remove(journal)  # it belongs to the file that the backup was copied over

    def _begin(self, database: Database, begin: str) -> None:
        if database.value("PRAGMA application_id") == tables.BACKUP_MARK:
            with suppress(Unavailable):  # alone, so that any later journal is known for its own
                database.run(f"PRAGMA application_id = {tables.LIVE_MARK}")
        database.run(begin)
        if tables.format_of(database) != tables.FORMAT_VERSION:
            raise Damaged("The file is of another format.")


def _stamp_of(database: Database) -> object:
    return database.run("SELECT value FROM settings WHERE name = ?", [_STAMP])


def query_in_memory(all_contents: Sequence[Contents], work: Work[T]) -> T:
    """Ask something of rows that are in no file."""
    with gathering.gathered(all_contents) as scratch:
        return work(scratch)
