"""Saving in the background, so that neither a slow disk nor a failure stops play."""

from __future__ import annotations

import os
import threading
from collections.abc import Mapping

from .file import READ_PATIENCE, WRITE_PATIENCE, Scores, Store, Unavailable
from .records import GameRecord, WindowRecord

NOT_RESUMED = "The last game and score could not be read. They are left as they were."


def new_token() -> str:
    """Names one finished game, uniquely among all copies of the program."""
    return os.urandom(16).hex()


class Saver:
    """What cannot be written is kept, and tried again with the next change and on closing."""

    def __init__(self, store: Store | None) -> None:
        """With no store, nothing is read or written."""
        self._store = store
        self._failure = ""
        self._could_not_resume = False
        self._last_window: WindowRecord | None = None
        self._idle = threading.Event()
        self._idle.set()
        self._lock = threading.Lock()  # guards what follows
        self._is_due = False
        self._window: WindowRecord | None = None
        self._games: dict[str, GameRecord | None] = {}

    @property
    def notice(self) -> str:
        """What the player should know about saving; usually nothing."""
        if self._failure:
            return f"Nothing is being saved: {self._failure}."
        if self._could_not_resume:
            return NOT_RESUMED
        return self._store.damage_notice if self._store else ""

    def resume(self) -> WindowRecord:
        try:
            self._last_window = self._store.read_window() if self._store else None
        except Unavailable:
            self._could_not_resume = True
        return self._last_window or WindowRecord()

    def save(self, window: WindowRecord | None, games: Mapping[str, GameRecord | None]) -> None:
        """Hand over changes, as for `Store.write`, and return at once."""
        if self._could_not_resume or window == self._last_window:
            window = None
        if self._store and (window or games):
            self._last_window = window or self._last_window
            with self._lock:
                self._window = window or self._window
                self._games.update(games)
            self.start_writing()

    def start_writing(self) -> None:
        """Write what is waiting. With nothing waiting, this finds out whether saving works."""
        with self._lock:
            self._is_due = True
            if self._store and self._idle.is_set():
                self._idle.clear()
                threading.Thread(target=self._write, args=[self._store], daemon=True).start()

    def wait(self, seconds: float) -> bool:
        """Wait that long at most for the writing to end, and return whether it has."""
        return self._idle.wait(seconds)

    def close(self) -> None:
        if self._window or self._games:
            self.start_writing()
        self.wait(WRITE_PATIENCE + READ_PATIENCE)

    def scores(self) -> Scores:
        """Raises Unavailable."""
        return self._settled_store().read_scores()

    def clear_games(self) -> None:
        """Raises Unavailable."""
        self._settled_store().clear_games()
        with self._lock:
            self._games.clear()

    def _settled_store(self) -> Store:
        if not self._store:
            raise Unavailable("the game was started with --no-save")
        self.wait(READ_PATIENCE)
        self._last_window = None  # if the file turns out damaged, the new one needs it again
        return self._store

    def _write(self, store: Store) -> None:
        while True:
            with self._lock:
                if not self._is_due:
                    self._idle.set()
                    return
                window, games = self._window, self._games
                self._is_due, self._window, self._games = False, None, {}
            try:
                store.write(window, games)
                self._failure = ""
            except Exception as error:  # on this thread, anything else would go unseen
                self._failure = str(error) or repr(error)
                with self._lock:
                    self._window, self._games = self._window or window, games | self._games
