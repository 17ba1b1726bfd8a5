"""What the window resumes from and saves to: its settings, its sitting and its ledger."""

from ..engine.game import Game
from ..play.sitting import Sitting
from . import tables
from .contents import Values
from .database import Locked
from .file import SavedFile
from .saved_ledger import ASKED_PATIENCE, BRIEF_PATIENCE, SavedLedger
from .settings import Settings
from .sitting_values import restore_seats, restore_table, values_of_seats, values_of_table

_SEATS = "the seats"


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """With no file, nothing is read or written."""
        self._file = file
        self.ledger = SavedLedger(file, BRIEF_PATIENCE)
        stored = self.ledger.read_if_free(tables.settings, ASKED_PATIENCE)
        self._has_resumed = stored is not None or not file
        self.settings = Settings(stored or {})
        self.sitting = sitting = Sitting(self.ledger)
        sitting.takes_turns = self.settings.takes_turns_opening
        sitting.shows_values = self.settings.shades_squares
        restore_seats(sitting, self.settings.values)
        for table in sitting.tables.values():
            restore_table(sitting, table, self.settings.values)
        sitting.look_afresh()
        self._times_mended = file.times_mended if file else 0
        self._saved_parts = self._parts_at_start = self._parts()

    @property
    def notice(self) -> str:
        return self.ledger.notice

    @property
    def is_held(self) -> bool:
        """Whether another program has the file, so that it is worth trying again soon."""
        return isinstance(self.ledger.failure, Locked)

    @property
    def is_saving(self) -> bool:
        """Whether the games on the boards would come back after closing."""
        return self._file is not None and (self.is_held or not self.ledger.failure)

    def save(self) -> None:
        """Write each part that has changed. So an idle window spoils no other's game."""
        parts = self._parts()
        for name, part in parts.items():
            if part != self._saved_parts[name]:
                self.ledger.change_settings(part)
        self._saved_parts = parts
        self.ledger.save()
        if self._file and self._file.times_mended != self._times_mended:
            self._save_again(self._file)
        if not self._has_resumed:
            self.catch_up()

    def catch_up(self) -> None:
        """Learn what other copies of the game have added for the two who are seated."""
        if not self._has_resumed:
            self._resume_late()
        self.ledger.catch_up(self.sitting.seating.players)

    def close(self) -> None:
        self.save()
        self.ledger.close()

    def _parts(self) -> dict[str, Values]:
        """All that is remembered, in parts that are each written whole."""
        sitting = self.sitting
        self.settings.takes_turns_opening = sitting.takes_turns
        self.settings.shades_squares = sitting.shows_values
        parts: dict[str, Values] = {
            name: {name: value} for name, value in self.settings.own().items()
        }
        parts[_SEATS] = values_of_seats(sitting)
        for game, table in sitting.tables.items():
            parts[_part_for(game)] = values_of_table(table)
        return parts

    def _save_again(self, file: SavedFile) -> None:
        """After a rescue, put back the parts that this window has changed."""
        self._times_mended = file.times_mended
        for name, part in self._saved_parts.items():
            if not self._is_untouched(name):
                self.ledger.change_settings(part)
        self.ledger.save()

    def _resume_late(self) -> None:
        """The file was held at the start. Take up each part that has not been touched since."""
        stored = self.ledger.read_if_free(tables.settings)
        if stored is None:
            return
        self._has_resumed = True
        games = [game for game in self.sitting.tables if self._is_untouched(_part_for(game))]
        if self._is_untouched(_SEATS) and games == list(self.sitting.tables):
            restore_seats(self.sitting, stored)
        for game in games:
            restore_table(self.sitting, self.sitting.tables[game], stored)
        self.settings.values.update(stored)
        self.sitting.takes_turns = self.settings.takes_turns_opening
        self.sitting.shows_values = self.settings.shades_squares
        self.sitting.look_afresh()
        self._saved_parts = self._parts()

    def _is_untouched(self, part: str) -> bool:
        return self._saved_parts[part] == self._parts_at_start[part]

    # These raise Unavailable.

    def delete_game(self, token: str) -> None:
        self.ledger.delete_game(token)
        self.sitting.follow_deletion(token)

    def clear_games(self) -> None:
        self.ledger.clear_games()
        self.sitting.restart_matches()


def _part_for(game: Game) -> str:
    return f"the table of {game.key}"
