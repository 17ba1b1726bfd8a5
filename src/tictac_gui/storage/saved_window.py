"""What the window resumes from and saves to: its settings and its sitting."""

from __future__ import annotations

from functools import partial

from ..play.ledger import ScoreSet
from ..play.results import Who
from ..words import saving
from . import tables
from .changes import Spare
from .errors import Unavailable
from .file import SavedFile
from .resuming import sitting_of, values_of
from .saved_ledger import SLOW_DISK_PATIENCE, SavedLedger
from .settings import Settings, Values


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""
        stored: Values = {}
        self._has_resumed = True
        try:
            if file and not file.is_unused():
                stored = file.read(tables.settings)
        except Unavailable:
            self._has_resumed = False
        self.ledger = SavedLedger(file)
        self.sitting = sitting_of(stored, self.ledger)
        self.settings = Settings(stored)
        self._saved_settings, self._saved_sitting = stored, values_of(self.sitting)

    @property
    def notice(self) -> str:
        return self.ledger.notice or ("" if self._has_resumed else saving.NOT_RESUMED())

    def save(self, *, even_if_same: bool = False) -> None:
        """Only what has changed is written, so that an idle window spoils no other's game."""
        settings, sitting = dict(self.settings.values), values_of(self.sitting)
        changed = dict(settings.items() - self._saved_settings.items())
        spare = None
        if self._has_resumed:  # or else the game that could not be read would be lost
            changed |= sitting if sitting != self._saved_sitting else {}
            score = ScoreSet(self.sitting.seating.players, self.sitting.score)
            spare = Spare({**settings, **sitting}, score)
        self._saved_settings, self._saved_sitting = settings, sitting
        self.ledger.save(changed, spare, even_if_same=even_if_same)

    def close(self) -> None:
        self.save(even_if_same=True)
        self.ledger.wait(SLOW_DISK_PATIENCE)

    # These raise Unavailable.

    def rename(self, old: Who, new: Who) -> None:
        self.ledger.edit(partial(tables.rename, old=old, new=new))
        self.sitting.follow_rename(old, new)

    def delete_game(self, token: str) -> None:
        self.ledger.edit(partial(tables.delete_game, token=token))
        self.sitting.follow_deletion(token)

    def clear_games(self) -> None:
        self.ledger.edit(tables.clear_games)
        self.sitting.restart_match()
