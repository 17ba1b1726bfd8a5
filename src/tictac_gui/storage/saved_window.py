"""What the window resumes from and saves to: its settings, its tables and its ledger."""

from ..engine.games import game_named
from ..play.sitting import Sitting
from . import tables
from .board_rows import row_of
from .contents import Contents, Values
from .file import SavedFile
from .saved_ledger import SavedLedger
from .saved_shelf import SavedShelf
from .saver import ASKED_PATIENCE, BRIEF_PATIENCE
from .settings import Seats, Settings

_SEATS = "the seats"


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """Resume from the file. With none, nothing is read or written."""
        self.ledger = SavedLedger(file, BRIEF_PATIENCE)
        self.saver = self.ledger.saver
        stored = self.saver.read_if_free(tables.boards_and_settings, ASKED_PATIENCE)
        self._has_resumed = stored is not None or not file
        self._shelf = SavedShelf()
        self.settings = Settings({})
        self.sitting = Sitting(self.ledger, self._shelf)
        self._resume(stored or Contents(), with_seats=True)
        self._times_mended = file.times_mended if file else 0
        self._parts_at_start = self._saved_parts

    @property
    def notice(self) -> str:
        return self.saver.notice

    @property
    def is_saving(self) -> bool:
        """Whether the games on the boards would come back after closing."""
        return self.saver.file is not None and (self.saver.is_held or not self.saver.failure)

    def save(self) -> None:
        """Write each board and setting that has changed. So an idle window spoils no other's."""
        self._hand_over_changes()
        self.saver.save()
        file = self.saver.file
        if file and file.times_mended != self._times_mended:
            self._times_mended = file.times_mended
            self._save_again()
        if not self._has_resumed:
            self.catch_up()

    def catch_up(self) -> None:
        """Learn what other copies of the game have saved: boards, and the seated pair's score."""
        self._hand_over_changes()
        self.ledger.catch_up(self.sitting.seating.players)
        stored = self.saver.read_if_free(tables.boards_and_settings)
        if stored is None or self.saver.unwritten:
            return
        if self._has_resumed:
            self._shelf.take_up(stored.boards, spared=self.sitting.own_table.key)
        else:  # the file was held at the start
            self._has_resumed = True
            self._resume(stored, with_seats=self._is_as_at_a_first_start())

    def close(self) -> None:
        self.save()
        self.saver.close()

    def _resume(self, stored: Contents, *, with_seats: bool) -> None:
        sitting = self.sitting
        self.settings.values.update(stored.settings)
        sitting.takes_turns = self.settings.takes_turns_opening
        sitting.shows_values = self.settings.shades_squares
        self._shelf.take_up(stored.boards, spared=None if with_seats else sitting.own_table.key)
        if with_seats:
            seats = Seats(stored.settings)
            game = game_named(seats.game)
            sitting.bring_out(game, seats.seating(game.opponents[0]))
        self._saved_parts = self._parts()

    def _is_as_at_a_first_start(self) -> bool:
        is_empty = row_of(self.sitting.own_table, self.sitting.takes_turns) is None
        return is_empty and not self.sitting.is_over and self._is_untouched(_SEATS)

    def _hand_over_changes(self) -> None:
        sitting = self.sitting
        parts = self._parts()
        for name, part in parts.items():
            if part != self._saved_parts[name]:
                self.saver.add(Contents(settings=part))
        self._saved_parts = parts
        change = self._shelf.changes(sitting.own_table, sitting.takes_turns)
        if change.boards or change.removals:
            self.saver.add(change)

    def _parts(self) -> dict[str, Values]:
        """All the settings, in parts that are each written whole."""
        sitting = self.sitting
        self.settings.takes_turns_opening = sitting.takes_turns
        self.settings.shades_squares = sitting.shows_values
        seating = sitting.own_table.seating
        seats = Seats({})
        seats.x_name, seats.o_name = seating.names
        seats.computer_side = seating.computers_side.name if seating.computers_side else ""
        seats.game = sitting.own_table.game.key
        parts: dict[str, Values] = {_SEATS: seats.values}
        for name, value in self.settings.own().items():
            parts[name] = {name: value}
        return parts

    def _save_again(self) -> None:
        """After a rescue, put back this window's boards and the settings that it has changed."""
        for name, part in self._saved_parts.items():
            if not self._is_untouched(name):
                self.saver.add(Contents(settings=part))
        self._shelf.write_again()
        self._hand_over_changes()
        self.saver.save()

    def _is_untouched(self, part: str) -> bool:
        return self._saved_parts[part] == self._parts_at_start[part]

    # These raise Unavailable.

    def delete_game(self, token: str) -> None:
        self.catch_up()
        self.ledger.delete_game(token)
        self.sitting.follow_deletion(token)

    def clear_games(self) -> None:
        self.catch_up()
        self.ledger.clear_games()
        self.sitting.restart_matches()
