"""The way into the file for every change: written at once, or else put aside and tried again."""

import os
from contextlib import suppress
from typing import TypeVar

from ..system import folders
from ..words import saving
from ..words.languages import paragraph
from . import gathering, tables
from .contents import Contents
from .database import Locked, NewerFormat, Unavailable, blaming_the_saved_games
from .file import SavedFile, Work, ask_of

# Seconds to wait for another program's lock.
BRIEF_PATIENCE = 0.02  # in the midst of play, or once the file has already kept us waiting
ASKED_PATIENCE = 0.6  # for what was asked for, and at the exit

T = TypeVar("T")


class Saver:
    def __init__(self, file: SavedFile | None, patience: float) -> None:
        """Save to that file. With none, games and notes are kept in memory until the exit."""
        self.file = file
        self.failure: Unavailable | None = None  # why the last attempt to save failed
        self.unwritten: list[Contents] = []
        self.has_looked_around = False  # for what waits beside the file
        self._patience = patience
        self._waiting_path = ""  # of this program's own waiting file
        self._count_put_aside = 0  # how many of the unwritten changes are in that
        self._copy_is_behind = False
        self._is_for_both = False  # an unwritten board has to reach the safety copy too
        self._in_memory: list[Contents] = []  # in place of a file

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if self.is_held:
            return paragraph(str(self.failure), saving.WILL_WAIT())
        if self.failure:
            return paragraph(saving.NOT_SAVING(), str(self.failure))
        return paragraph(*(notice() for notice in self.file.notices)) if self.file else ""

    @property
    def is_held(self) -> bool:
        """Whether another program has the file, so that it is worth trying again soon."""
        return isinstance(self.failure, Locked)

    @property
    def has_unwritten_past(self) -> bool:
        """Whether more than boards and settings is waiting to be written."""
        return any(change.changes_the_past for change in self.unwritten)

    def add(self, change: Contents, *, to_both: bool = False) -> None:
        """Queue a change. `to_both` sends it to the safety copy too, even if it is only a board."""
        if self.file:
            self.unwritten.append(change)
            self._is_for_both |= to_both
        elif change.changes_the_past:
            self._in_memory.append(change)

    def save(self, patience: float | None = None, *, to_both: bool = False) -> None:
        """Write what is unwritten; or else note why that failed, and put it aside.

        `to_both` writes even if nothing has changed. That finds out whether saving works, and
        brings the safety copy's boards and settings up to date.
        """
        if not self.file:
            return
        patience = patience or self._usual_patience
        try:
            if not self.has_looked_around:
                self._take_in_what_waits(self.file, patience)
            if self.unwritten:
                self._write(self.file, patience)
            elif self.is_held:
                to_both = True  # to see whether it is free again
            elif not to_both:
                return
            if to_both:
                self.file.update_the_safety_copy(patience)
                self._copy_is_behind = False
            self.failure = None
        except Unavailable as error:
            self.failure = error
            self._put_aside(self.file)

    def close(self) -> None:
        """Try once more, and bring the safety copy up to date. Nothing depends on getting here."""
        if self.unwritten or self._copy_is_behind:
            self.save(ASKED_PATIENCE, to_both=True)

    def read_if_free(self, work: Work[T], patience: float | None = None) -> T | None:
        """Ask the file something that play can do without."""
        self.save(patience)
        with suppress(Unavailable):
            if self.file:
                return self.file.read(work, patience or self._usual_patience)
            return self._do_in_memory(work) if self._in_memory else None
        return None

    def read_saved_and_unsaved(self, work: Work[T]) -> list[T]:
        """The answer of the file, if it is free, and then that of any results that wait for it."""
        answers = [self.read_if_free(work)]
        if self.has_unwritten_past:
            with suppress(Unavailable):
                answers.append(ask_of(self.unwritten, work))
        return [answer for answer in answers if answer is not None]

    def saved_file(self) -> SavedFile:
        """The file, with everything in it that can be written. Raises Unavailable."""
        if not self.file:
            raise Unavailable(saving.NO_SAVE_FLAG)
        self.save(self._asked_patience)
        return self.file

    def read(self, work: Work[T]) -> T:
        """Ask the file something that a person is waiting for. Raises Unavailable."""
        return self.saved_file().read(work, self._asked_patience)

    def edit(self, work: Work[None]) -> None:
        """Change the past, unless something unwritten would escape that. Raises Unavailable."""
        if not self.file:
            self._do_in_memory(work)
            return
        file = self.saved_file()
        if self.failure and self.unwritten:
            raise self.failure
        file.edit(work, self._asked_patience)

    @property
    def _usual_patience(self) -> float:
        return BRIEF_PATIENCE if self.failure else self._patience

    @property
    def _asked_patience(self) -> float:
        return max(self._patience, ASKED_PATIENCE)

    def _do_in_memory(self, work: Work[T]) -> T:
        """Use the tables that a file would have, so that the same rules hold without one."""
        with gathering.gathered(self._in_memory) as database:
            answer = work(database)
            self._in_memory = [tables.everything(database)]
        return answer

    def _write(self, file: SavedFile, patience: float) -> None:
        to_both = self._is_for_both or self.has_unwritten_past
        file.write(self.unwritten, patience, to_both=to_both)
        self._copy_is_behind |= not to_both
        self._is_for_both = False
        self.unwritten = []
        self._count_put_aside = 0
        if self._waiting_path:
            with suppress(OSError):  # another copy of the game may have taken it in
                os.remove(self._waiting_path)
            self._waiting_path = ""

    def _put_aside(self, file: SavedFile) -> None:
        if len(self.unwritten) == self._count_put_aside or isinstance(self.failure, NewerFormat):
            return
        from . import waiting

        with suppress(OSError, Unavailable):  # the notice says that nothing is being saved
            self._waiting_path = self._waiting_path or waiting.new_path(file.folder)
            waiting.put_aside(self.unwritten, self._waiting_path)
            self._count_put_aside = len(self.unwritten)

    @blaming_the_saved_games()
    def _take_in_what_waits(self, file: SavedFile, patience: float) -> None:
        """Gather what an earlier release kept elsewhere, and what other programs put aside."""
        if file.is_the_usual_one and folders.former_saved_games():
            from .legacy.former_folders import bring_along

            bring_along(file, patience)
        if _may_have_waiting_files(file.folder):
            from . import waiting

            for path in waiting.paths_in(file.folder):
                if path != self._waiting_path:
                    with suppress(FileNotFoundError):  # another copy of the game has taken it
                        waiting.take_in(file, path, patience)
        self.has_looked_around = True


def _may_have_waiting_files(folder: str) -> bool:
    """A quick look, which spares most starts the import of all that reads them."""
    with suppress(FileNotFoundError):
        return any(name.startswith("waiting-") for name in os.listdir(folder))
    return False
