"""The shelf of tables, kept in the file. A stored board is played through when it is wanted."""

from collections.abc import Sequence
from contextlib import suppress

from ..engine.game import Game
from ..play.people import Pair
from ..play.shelf import Shelf
from ..play.table import Table, TableKey
from .board_rows import BoardRow, row_of
from .contents import Contents, RowName
from .database import Damaged


class SavedShelf(Shelf):
    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[TableKey, BoardRow] = {}  # as they were last read or written
        self._handled: set[TableKey] = set()  # since the last `changes`

    def owners(self) -> list[TableKey]:
        stored = [key for key in self._rows if key not in self._handled]
        return list(dict.fromkeys([*self._tables, *stored]))

    def find(self, key: TableKey) -> Table | None:
        if key in self._rows and key not in self._tables and key not in self._handled:
            with suppress(Damaged):  # one bad board costs only itself
                self._tables[key] = self._rows[key].table()
        if key in self._tables:
            self._handled.add(key)
        return super().find(key)

    def put(self, table: Table) -> None:
        super().put(table)
        self._handled.add(table.key)

    def remove(self, key: TableKey) -> None:
        super().remove(key)
        self._handled.add(key)

    def pairs_waiting(self, game: Game) -> list[Pair]:
        pairs = super().pairs_waiting(game)
        for key in self.owners():
            if key not in self._tables and key.game == game.key and self._rows[key].is_under_way:
                with suppress(Damaged):
                    pairs.append(self._rows[key].players())
        return pairs

    def changes(self, in_view: Table, takes_turns: bool) -> Contents:
        """The boards to write or to remove: only those that this window has changed."""
        boards = []
        removals = []
        for key in self._handled | {in_view.key}:
            row = row_of(self._tables[key], takes_turns) if key in self._tables else None
            if row and row != self._rows.get(key):
                self._rows[key] = row
                boards.append(row)
            elif not row and key in self._rows:
                del self._rows[key]
                removals.append(RowName("boards", key))
        self._handled = {in_view.key}  # which may be changed, and then put away
        return Contents(boards=boards, removals=removals)

    def take_up(self, rows: Sequence[BoardRow], spared: TableKey | None = None) -> None:
        """Follow the file, which another window may have changed, for every table but one."""
        stored = {row.key: row for row in rows}
        for key in (stored.keys() | self._rows.keys()) - {spared}:
            if stored.get(key) != self._rows.get(key):
                self._tables.pop(key, None)
                self._handled.discard(key)
                self._rows.pop(key, None)
                if key in stored:
                    self._rows[key] = stored[key]

    def write_again(self) -> None:
        """Have every table of this window written anew, as is needed after a rescue."""
        for key in self._tables:
            self._rows.pop(key, None)
            self._handled.add(key)
