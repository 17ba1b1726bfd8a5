"""The way into the file for every change: written at once, or else put aside and tried again."""

import os
from contextlib import suppress
from typing import TypeVar

from ..system import folders
from ..words import saving
from ..words.languages import paragraph
from .contents import Contents
from .database import Locked, NewerFormat, Unavailable, blaming_the_saved_games
from .file import SavedFile, Work

# Seconds to wait for another program's lock.
BRIEF_PATIENCE = 0.02  # in the midst of play, or once the file has already kept us waiting
ASKED_PATIENCE = 0.6  # for what was asked for, and at the exit

T = TypeVar("T")


class Saver:
    def __init__(self, file: SavedFile | None, patience: float) -> None:
        """Save to that file. With none, nothing is read or written."""
        self.file = file
        self.failure: Unavailable | None = None  # why the last attempt to save failed
        self.unwritten: list[Contents] = []
        self.has_looked_around = False  # for what waits beside the file
        self._patience = patience
        self._waiting_path = ""  # of this program's own waiting file
        self._count_put_aside = 0  # how many of the unwritten changes are in that
        self._copy_is_behind = False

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

    def add(self, change: Contents) -> None:
        if self.file:
            self.unwritten.append(change)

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
        if self.file:
            self.save(patience)
            with suppress(Unavailable):
                return self.file.read(work, patience or self._usual_patience)
        return None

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

    def _write(self, file: SavedFile, patience: float) -> None:
        file.write(self.unwritten, patience)
        self._copy_is_behind |= not self.has_unwritten_past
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
            from .former_folders import bring_along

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
