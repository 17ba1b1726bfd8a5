"""What the window resumes from and saves to: its settings, its tables and its ledger."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from ..engine.games import game_named
from ..play.people import Who
from ..play.sitting import Sitting
from ..play.table import TableKey
from . import tables
from .board_rows import BoardRow, row_of
from .contents import Contents, Values
from .database import Database, Unavailable
from .file import SavedFile
from .saved_ledger import SavedLedger
from .saved_shelf import SavedShelf
from .saver import ASKED_TIMEOUT, BRIEF_TIMEOUT
from .settings import SeatSettings, Settings

_SEATS = "the seats"


class SavedWindow:
    def __init__(self, file: SavedFile | None) -> None:
        """Resume from the file. With none, nothing is read or written."""
        self.ledger = SavedLedger(file, BRIEF_TIMEOUT)
        self.saver = self.ledger.saver
        stored = self.saver.read_if_free(tables.boards_and_settings, ASKED_TIMEOUT)
        self._has_resumed = stored is not None or not file
        self._shelf = SavedShelf()
        self._just_followed: TableKey | None = None  # so that a move reads the file only once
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
        return self.saver.file is not None and (self.saver.is_locked or not self.saver.failure)

    def save(self) -> None:
        """Write each board and setting that has changed, but over no other window's board."""
        self._queue_changes()
        self.saver.save()
        file = self.saver.file
        if file and file.times_mended != self._times_mended:
            self._times_mended = file.times_mended
            self._save_again()
        if not self._has_resumed:
            self.catch_up()

    def follow_board(self) -> bool:
        """Reload the board in view if another window has changed it, and return whether one has."""
        key = self.sitting.seats.own_table.key
        self._just_followed = key
        return key in self._follow([key])

    def catch_up(self) -> None:
        """Learn what other copies of the game have saved: boards, and the seated pair's score."""
        self._queue_changes()
        self.ledger.catch_up(self.sitting.table.seating.players)
        if self._has_resumed:
            if (rows := self._stored_boards(tables.boards)) is not None:
                self._reload(rows, self._shelf.all_keys(rows))
            return
        stored = self.saver.read_if_free(tables.boards_and_settings)  # it was held at the start
        if stored is not None and not self.saver.pending:
            self._has_resumed = True
            self._resume(stored, with_seats=self._is_in_initial_state())

    def close(self) -> None:
        self.save()
        self.saver.close()

    def _follow(self, keys: list[TableKey]) -> set[TableKey]:
        rows = self._stored_boards(partial(tables.boards_of, keys=keys))
        return set() if rows is None else self._reload(rows, keys)

    def _stored_boards(self, query: Callable[[Database], list[BoardRow]]) -> list[BoardRow] | None:
        """Those in the file; or None if it is held, lost or just rescued, and so is no guide."""
        file = self.saver.file
        with suppress(Unavailable):
            if file and self._has_resumed and not self.saver.pending and file.exists():
                rows = file.read(query, BRIEF_TIMEOUT)
                return rows if file.times_mended == self._times_mended else None
        return None

    def _reload(self, rows: list[BoardRow], keys: list[TableKey]) -> set[TableKey]:
        changed = self._shelf.reload(rows, keys)
        if self.sitting.seats.own_table.key in changed:
            self.sitting.seats.reload_table()
        return changed

    def _resume(self, stored: Contents, *, with_seats: bool) -> None:
        sitting = self.sitting
        self.settings.values.update(stored.settings)
        sitting.seats.takes_turns = self.settings.takes_turns_opening
        sitting.shows_values = self.settings.shades_squares
        keys = self._shelf.all_keys(stored.boards)
        if not with_seats:
            keys = [key for key in keys if key != sitting.seats.own_table.key]
        self._shelf.reload(stored.boards, keys)
        if with_seats:
            seats = SeatSettings(stored.settings)
            game = game_named(seats.game)
            sitting.seats.bring_out(game, seats.seating(game.opponents[0]))
            if seats.learner:
                sitting.seats.learner = Who(seats.learner)
        self._saved_parts = self._parts()

    def _is_in_initial_state(self) -> bool:
        is_empty = row_of(self.sitting.seats.own_table, self.sitting.seats.takes_turns) is None
        return is_empty and not self.sitting.table.is_over and self._is_untouched(_SEATS)

    def _queue_changes(self, *, overwrites: bool = False) -> None:
        sitting = self.sitting
        keys = self._shelf.unsaved_keys(sitting.seats.own_table, sitting.seats.takes_turns)
        unchecked = [key for key in keys if key != self._just_followed]
        self._just_followed = None
        if unchecked and not overwrites:
            stale = self._follow(unchecked)
            keys = [key for key in keys if key not in stale]
        parts = self._parts()
        for name, part in parts.items():
            if part != self._saved_parts[name]:
                self.saver.add(Contents(settings=part))
        self._saved_parts = parts
        change, to_both = self._shelf.changes(
            keys, sitting.seats.own_table, sitting.seats.takes_turns
        )
        if change.boards or change.removals:
            self.saver.add(change, to_both=to_both)

    def _parts(self) -> dict[str, Values]:
        """All the settings, in parts that are each written whole."""
        sitting = self.sitting
        self.settings.takes_turns_opening = sitting.seats.takes_turns
        self.settings.shades_squares = sitting.shows_values
        seating = sitting.seats.own_table.seating
        seats = SeatSettings({})
        seats.x_name, seats.o_name = seating.names
        seats.computer_side = seating.computers_side.name if seating.computers_side else ""
        seats.game = sitting.seats.own_table.game.key
        seats.learner = sitting.seats.learner.name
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
        self._queue_changes(overwrites=True)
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
