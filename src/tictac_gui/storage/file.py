"""The file of saved games and its safety copy.

Each use opens the file, makes one transaction, and closes it. So another copy of the game may
upgrade or mend it at any time, and people may copy or delete it.

Every finished game and every edit is written to both files, with the same random stamp. A row
passes from one to the other only when it has been checked, so damage cannot spread. When a writer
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
from ..words.languages import Wording
from . import gathering, tables
from .contents import Contents
from .database import Damaged, Database, Locked, Unavailable, blaming_the_saved_games, size_of
from .header import BACKUP_MARK, LIVE_MARK, is_backup

FILE_NAME = "games.sqlite3"
COPY_NAME = "safety-copy.sqlite3"
PATIENCE = 2.0  # seconds to wait for another program's lock
_MOVED = "moved-to.txt"
_STAMP = "stamp"  # the setting that is equal in the two files while they are in step

T = TypeVar("T")
Work = Callable[[Database], T]


class SavedFile:
    """Whatever is amiss with the files, it mends them and tries once more.

    Its methods raise Unavailable, and nothing else.
    """

    def __init__(self, folder: str | None = None) -> None:
        self._folder = folder or folders.saved_games()
        self._is_the_usual_one = folder is None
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

    @blaming_the_saved_games()
    def read(self, work: Work[T], patience: float = PATIENCE) -> T:
        """Ask something. If nothing was ever saved, that makes no file."""
        if size_of(self.path) is None and size_of(self.copy_path) is None:
            return ask_of([], work)
        try:
            return self._transact(work, "BEGIN", patience)
        except Damaged:
            pass
        try:
            self._mend(patience)
        except Locked:
            raise
        except (OSError, Unavailable):
            from .mending import what_can_be_read  # where nothing can be written

            return ask_of(what_can_be_read(self.path, self.copy_path), work)
        return self._transact(work, "BEGIN", patience)

    def write(self, changes: Sequence[Contents], patience: float = PATIENCE) -> None:
        """Gather the changes, in one transaction. Settings reach the copy with the next edit."""

        def gather_all(database: Database) -> None:
            for change in changes:
                gathering.gather(database, change)

        if any(change.rows or change.removals for change in changes):
            self.edit(gather_all, patience)
        else:
            self._change(partial(self._transact, gather_all, "BEGIN IMMEDIATE", patience), patience)

    def edit(self, work: Work[T], patience: float = PATIENCE) -> T:
        """Do `work` to both files, and return what it gave for the main one."""
        return self._change(partial(self._transact_both, work, patience), patience)

    @blaming_the_saved_games()
    def take_in_what_waits(self, patience: float = PATIENCE) -> None:
        """Gather what was put aside at an exit, and what an earlier release kept elsewhere."""
        if self._is_the_usual_one:
            self._take_in_former_folders(patience)
        for path in waiting_files(self.folder):
            from . import waiting  # with json, 3 ms

            with suppress(FileNotFoundError):  # another copy of the game has taken it
                try:
                    changes = waiting.read(path)
                except Damaged:
                    kept = f"{path}.damaged"
                    os.replace(path, kept)
                    self.notices.append(partial(saving.WAITING_SPOILT, file=os.path.basename(kept)))
                else:
                    self.edit(partial(waiting.take_in, changes), patience)
                    os.remove(path)

    def _take_in_former_folders(self, patience: float) -> None:
        """Each is upgraded where it is, so that an old release says that it cannot save there."""
        for folder in folders.former_saved_games():
            marker = os.path.join(folder, _MOVED)
            former = SavedFile(folder)
            has_games = size_of(former.path) or size_of(former.copy_path)
            if has_games and size_of(marker) is None:
                former.take_in_what_waits(patience)
                contents = former.edit(tables.everything, patience)
                own_settings = self.read(tables.settings, patience)
                self.write([contents._replace(settings={**contents.settings, **own_settings})])
                self.notices += former.notices
                with open(marker, "w", encoding="utf-8") as file:
                    print(self.folder, file=file)

    def make_folder(self) -> None:
        # On Windows this mode would lock the user out after one start as administrator.
        os.makedirs(self.folder, mode=0o777 if sys.platform == "win32" else 0o700, exist_ok=True)

    @blaming_the_saved_games()
    def _change(self, attempt: Callable[[], T], patience: float) -> T:
        try:
            return attempt()
        except Damaged:
            pass
        self._mend(patience)
        return attempt()

    def _mend(self, patience: float) -> None:
        from .mending import mend  # 10 ms, and seldom needed

        self.make_folder()
        self.notices += mend(self.path, self.copy_path, patience)
        self.times_mended += 1

    def _transact(self, work: Work[T], begin: str, patience: float) -> T:
        self._check_from_outside()
        with Database(self.path, patience) as database:
            self._begin(database, begin)
            result = work(database)
            database.run("COMMIT")
            return result

    def _transact_both(self, work: Work[T], patience: float) -> T:
        self._check_from_outside()
        if not size_of(self.copy_path):
            raise Damaged("There is no safety copy.")
        with Database(self.copy_path, patience) as copy, Database(self.path, patience) as database:
            copy.run("BEGIN IMMEDIATE")
            self._begin(database, "BEGIN IMMEDIATE")
            if not (tables.has_our_tables(copy) and _stamp_of(copy) == _stamp_of(database)):
                raise Damaged("The safety copy is out of step.")
            result = work(database)
            work(copy)
            stamp = {_STAMP: os.urandom(8).hex()}
            gathering.gather(database, Contents(settings=stamp))
            gathering.gather(copy, Contents(settings=tables.settings(database)))
            database.run("COMMIT")
            with suppress(Unavailable):  # the change is saved, and the stamps will tell the rest
                copy.run("COMMIT")
            return result

    def _check_from_outside(self) -> None:
        """Look for what SQLite would overlook, or would make worse by opening the file."""
        size = size_of(self.path)
        if not size:
            raise Damaged("The file is empty or missing.")
        if size % 512:  # a page is a multiple of that, and SQLite would end the last in zeros
            raise Damaged("The file is cut short.")
        journal = f"{os.path.realpath(self.path)}-journal"
        if size_of(journal) is not None and is_backup(self.path):
            os.remove(journal)  # it belongs to the file that the backup was copied over

    def _begin(self, database: Database, begin: str) -> None:
        if database.value("PRAGMA application_id") == BACKUP_MARK:
            with suppress(Unavailable):  # alone, so that any later journal is known for its own
                database.run(f"PRAGMA application_id = {LIVE_MARK}")
        database.run(begin)
        if not tables.has_our_tables(database):
            raise Damaged("The file is of another format.")


def waiting_files(folder: str) -> list[str]:
    """Those that hold changes which were put aside, the oldest first."""
    try:
        names = sorted(os.listdir(folder))
    except FileNotFoundError:
        return []
    ours = [name for name in names if name.startswith("waiting-") and name.endswith(".json")]
    return [os.path.join(folder, name) for name in ours]


def _stamp_of(database: Database) -> object:
    return database.run("SELECT value FROM settings WHERE name = ?", [_STAMP])


def ask_of(all_contents: Sequence[Contents], work: Work[T]) -> T:
    """Ask something of rows that are in no file."""
    with Database() as scratch:
        tables.create(scratch)
        for contents in all_contents:
            gathering.gather(scratch, contents)
        return work(scratch)
