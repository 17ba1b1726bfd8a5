"""Writes on a thread of its own, so that neither a slow disk nor a failure stops play."""

from __future__ import annotations

import threading

from .changes import Changes
from .file import SavedFile


class BackgroundWriter:
    """What cannot be written is kept, and tried again ahead of the next change."""

    def __init__(self, file: SavedFile) -> None:
        self._file = file
        self.failure: Exception | None = None
        self.is_held_up = False  # the last changes wait beside a locked file
        self._idle = threading.Event()
        self._idle.set()
        self._lock = threading.Lock()  # guards what follows
        self._is_due = False
        self._pending = Changes()

    @property
    def has_unwritten(self) -> bool:
        return not (self._idle.is_set() and self._pending.is_empty)

    def write(self, changes: Changes) -> None:
        """Return at once. Empty changes retry what failed, and find out whether saving works."""
        with self._lock:
            self._pending, self._is_due = self._pending.then(changes), True
            if self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._work, daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait that long at most for the writing to end, and return whether it has."""
        return self._idle.wait(seconds)

    def _work(self) -> None:
        while True:
            with self._lock:
                if not self._is_due:
                    self._idle.set()
                    return
                changes, self._pending, self._is_due = self._pending, Changes(), False
            try:
                self.is_held_up = not self._file.write(changes)
                self.failure = None
            except Exception as error:  # on this thread, anything else would go unseen
                self.failure = error
                with self._lock:
                    self._pending = changes.then(self._pending)
