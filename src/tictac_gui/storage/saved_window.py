"""What the window resumes from and saves to: its settings and its sitting."""

import time
from functools import partial

from ..play.people import Who
from ..words import saving
from . import tables
from .changes import Changes
from .database import Database, Unavailable, remove
from .file import COPY_NAME, SavedFile
from .rows import TallyRow
from .saved_ledger import SavedLedger
from .settings import (
    SHOWS_VALUES,
    TAKES_TURNS_OPENING,
    Settings,
    Values,
    seating_of,
    sitting_of,
    values_of,
)


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""

        def read(database: Database) -> Values:
            values = tables.settings(database)
            self.ledger.load(seating_of(values).players, database)
            return values

        self.ledger, self._has_resumed = SavedLedger(file), True
        try:
            stored = file.read(read) if file and not file.is_unused() else {}
        except Unavailable:
            stored, self._has_resumed = {}, False
        self.sitting = sitting_of(stored, self.ledger)
        self.settings = Settings(stored)
        self._saved_settings, self._saved_sitting = stored, values_of(self.sitting)

    @property
    def notice(self) -> str:
        return self.ledger.notice or ("" if self._has_resumed else saving.NOT_RESUMED())

    def save(self, *, even_if_same: bool = False) -> None:
        """Only what has changed is written, so that an idle window spoils no other's game."""
        sitting = self.sitting
        self.settings[TAKES_TURNS_OPENING] = sitting.takes_turns
        self.settings[SHOWS_VALUES] = sitting.shows_values
        settings, state = dict(self.settings.values), values_of(sitting)
        changed = dict(settings.items() - self._saved_settings.items())
        spare = None
        if self._has_resumed:  # or else the game that could not be read would be lost
            changed |= state if state != self._saved_sitting else {}
            keys = [who.key for who in sitting.seating.players]
            tally = TallyRow.of(sitting.game, keys, time.time(), sitting.score)
            spare = Changes((tally,), {**settings, **state})
        self._saved_settings, self._saved_sitting = settings, state
        self.ledger.save(Changes((), changed, spare), even_if_same=even_if_same)

    def catch_up(self) -> None:
        """Learn what other copies of the game have added for the two who are seated."""
        self.ledger.catch_up(self.sitting.seating.players)

    def close(self) -> None:
        self.save(even_if_same=True)
        self.ledger.close()

    # These raise Unavailable.

    def rename(self, old: Who, new: Who) -> None:
        self.ledger.edit(partial(tables.rename, old=old, new=new))
        self.sitting.follow_rename(old, new)
        self.catch_up()

    def delete_game(self, token: str) -> None:
        self.ledger.edit(partial(tables.delete_game, token=token))
        self.sitting.follow_deletion(token)
        self.catch_up()

    def clear_games(self) -> None:
        self.ledger.edit(tables.clear_games)
        file = self.ledger.file
        remove(file.beside(COPY_NAME))  # even if no new one can be made
        file.refresh_copy()
        self.sitting.restart_match()
        self.catch_up()
