"""The way into the file for every change: written at once, or else put aside and tried again."""

import os
from contextlib import suppress
from typing import TypeVar

from ..system import folders
from ..words import saving
from ..words.languages import paragraph
from . import gathering, tables
from .contents import Contents
from .database import Locked, NewerFormat, Unavailable, errors_as_unavailable
from .file import SavedFile, Work, query_in_memory

# Seconds to wait for another program's lock.
BRIEF_TIMEOUT = 0.02  # in the midst of play, or once the file has already kept us waiting
ASKED_TIMEOUT = 0.6  # for what was asked for, and at the exit

T = TypeVar("T")


class Saver:
    def __init__(self, file: SavedFile | None, timeout: float) -> None:
        """Save to that file. With none, games and notes are kept in memory until the exit."""
        self.file = file
        self.failure: Unavailable | None = None  # why the last attempt to save failed
        self.pending: list[Contents] = []
        self.has_loaded_waiting_files = False  # for what waits beside the file
        self._timeout = timeout
        self._waiting_path = ""  # of this program's own waiting file
        self._count_in_waiting_file = 0  # how many of the unwritten changes are in that
        self._copy_is_behind = False
        self._is_for_both = False  # an unwritten board has to reach the safety copy too
        self._in_memory: list[Contents] = []  # in place of a file

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if self.is_locked:
            return paragraph(str(self.failure), saving.WILL_WAIT())
        if self.failure:
            return paragraph(saving.NOT_SAVING(), str(self.failure))
        return paragraph(*(notice() for notice in self.file.notices)) if self.file else ""

    @property
    def is_locked(self) -> bool:
        """Whether another program has the file, so that it is worth trying again soon."""
        return isinstance(self.failure, Locked)

    @property
    def has_unsaved_results(self) -> bool:
        """Whether more than boards and settings is waiting to be written."""
        return any(change.changes_results for change in self.pending)

    def add(self, change: Contents, *, to_both: bool = False) -> None:
        """Queue a change. `to_both` sends it to the safety copy too, even if it is only a board."""
        if self.file:
            self.pending.append(change)
            self._is_for_both |= to_both
        elif change.changes_results:
            self._in_memory.append(change)

    def save(self, timeout: float | None = None, *, to_both: bool = False) -> None:
        """Write what is unwritten; or else note why that failed, and put it aside.

        `to_both` writes even if nothing has changed. That finds out whether saving works, and
        brings the safety copy's boards and settings up to date.
        """
        if not self.file:
            return
        timeout = timeout or self._usual_timeout
        try:
            if not self.has_loaded_waiting_files:
                self._load_waiting_files(self.file, timeout)
            if self.pending:
                self._write(self.file, timeout)
            elif self.is_locked:
                to_both = True  # to see whether it is free again
            elif not to_both:
                return
            if to_both:
                self.file.update_the_safety_copy(timeout)
                self._copy_is_behind = False
            self.failure = None
        except Unavailable as error:
            self.failure = error
            self._write_waiting_file(self.file)

    def close(self) -> None:
        """Try once more, and bring the safety copy up to date. Nothing depends on getting here."""
        if self.pending or self._copy_is_behind:
            self.save(ASKED_TIMEOUT, to_both=True)

    def read_if_free(self, work: Work[T], timeout: float | None = None) -> T | None:
        """Ask the file something that play can do without."""
        self.save(timeout)
        with suppress(Unavailable):
            if self.file:
                return self.file.read(work, timeout or self._usual_timeout)
            return self._do_in_memory(work) if self._in_memory else None
        return None

    def read_saved_and_unsaved(self, work: Work[T]) -> list[T]:
        """The answer of the file, if it is free, and then that of any results that wait for it."""
        answers = [self.read_if_free(work)]
        if self.has_unsaved_results:
            with suppress(Unavailable):
                answers.append(query_in_memory(self.pending, work))
        return [answer for answer in answers if answer is not None]

    def saved_file(self) -> SavedFile:
        """The file, with everything in it that can be written. Raises Unavailable."""
        if not self.file:
            raise Unavailable(saving.NO_SAVE_FLAG)
        self.save(self._asked_timeout)
        return self.file

    def read(self, work: Work[T]) -> T:
        """Ask the file something that a person is waiting for. Raises Unavailable."""
        return self.saved_file().read(work, self._asked_timeout)

    def edit(self, work: Work[None]) -> None:
        """Change the past, unless something unwritten would escape that. Raises Unavailable."""
        if not self.file:
            self._do_in_memory(work)
            return
        file = self.saved_file()
        if self.failure and self.pending:
            raise self.failure
        file.edit(work, self._asked_timeout)

    @property
    def _usual_timeout(self) -> float:
        return BRIEF_TIMEOUT if self.failure else self._timeout

    @property
    def _asked_timeout(self) -> float:
        return max(self._timeout, ASKED_TIMEOUT)

    def _do_in_memory(self, work: Work[T]) -> T:
        """Use the tables that a file would have, so that the same rules hold without one."""
        with gathering.gathered(self._in_memory) as database:
            answer = work(database)
            self._in_memory = [tables.everything(database)]
        return answer

    def _write(self, file: SavedFile, timeout: float) -> None:
        to_both = self._is_for_both or self.has_unsaved_results
        file.write(self.pending, timeout, to_both=to_both)
        self._copy_is_behind |= not to_both
        self._is_for_both = False
        self.pending = []
        self._count_in_waiting_file = 0
        if self._waiting_path:
            with suppress(OSError):  # another copy of the game may have taken it in
                os.remove(self._waiting_path)
            self._waiting_path = ""

    def _write_waiting_file(self, file: SavedFile) -> None:
        if len(self.pending) == self._count_in_waiting_file or isinstance(
            self.failure, NewerFormat
        ):
            return
        from . import waiting

        with suppress(OSError, Unavailable):  # the notice says that nothing is being saved
            self._waiting_path = self._waiting_path or waiting.new_path(file.folder)
            waiting.put_aside(self.pending, self._waiting_path)
            self._count_in_waiting_file = len(self.pending)

    @errors_as_unavailable()
    def _load_waiting_files(self, file: SavedFile, timeout: float) -> None:
        """Gather what an earlier release kept elsewhere, and what other programs put aside."""
        if file.is_in_default_folder and folders.former_saved_games():
            from .legacy.former_folders import import_former_files

            import_former_files(file, timeout)
        if _may_have_waiting_files(file.folder):
            from . import waiting

            for path in waiting.paths_in(file.folder):
                if path != self._waiting_path:
                    with suppress(FileNotFoundError):  # another copy of the game has taken it
                        waiting.gather_file(file, path, timeout)
        self.has_loaded_waiting_files = True


def _may_have_waiting_files(folder: str) -> bool:
    """A quick look, which spares most starts the import of all that reads them."""
    with suppress(FileNotFoundError):
        return any(name.startswith("waiting-") for name in os.listdir(folder))
    return False
