"""The shelf of tables, kept in the file. A stored board is played through when it is wanted."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from ..engine.games import game_named
from ..play.shelf import Shelf, Waiting
from ..play.table import Table, TableKey
from .board_rows import BoardRow, row_of
from .contents import Contents, RowName
from .database import Damaged


class BoardChanges(NamedTuple):
    contents: Contents
    is_more_than_a_move: bool  # a board was put away or ended, or a match was scored


class SavedShelf(Shelf):
    def __init__(self) -> None:
        super().__init__()
        self._rows: dict[TableKey, BoardRow] = {}  # as they were last read or written
        self._handled: set[TableKey] = set()  # since the last `changes`
        self._last_in_view: TableKey | None = None  # at the last `changes`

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

    def games_waiting(self) -> Iterator[Waiting]:
        unstored = [key for key in self._tables if key not in self._rows]
        for key in reversed([*self._rows, *unstored]):
            if key in self._tables:
                if self._tables[key].is_under_way:
                    yield Waiting.at(self._tables[key])
            elif key not in self._handled and self._rows[key].is_under_way:
                with suppress(Damaged):
                    players = self._rows[key].players()
                    yield Waiting(game_named(key.game), players)

    def unsaved_keys(self, in_view: Table, takes_turns: bool) -> list[TableKey]:
        """Those of the boards that the next `changes` would write or remove."""
        put_away = self._last_in_view if self._last_in_view != in_view.key else None
        return [
            key
            for key in self._handled | {in_view.key}
            if self._row_for(key, takes_turns) != self._rows.get(key)
            or (key == put_away and key in self._rows)
        ]

    def changes(self, keys: Iterable[TableKey], in_view: Table, takes_turns: bool) -> BoardChanges:
        """What to write for those boards. From now on they count as stored."""
        boards = []
        removals = []
        is_more_than_a_move = False
        for key in keys:
            old = self._rows.pop(key, None)
            if row := self._row_for(key, takes_turns):
                self._rows[key] = row
                boards.append(row)
                is_scored = row.match_games != (old.match_games if old else "")
                is_more_than_a_move |= is_scored or key != in_view.key
            elif old:
                removals.append(RowName("boards", key))
                is_more_than_a_move = True
        self._last_in_view = in_view.key
        self._handled = {in_view.key}  # which may be changed, and then put away
        return BoardChanges(Contents(boards=boards, removals=removals), is_more_than_a_move)

    def reload(self, rows: Sequence[BoardRow], keys: Iterable[TableKey]) -> set[TableKey]:
        """Follow the file for those tables, and return the ones that another window has changed."""
        stored = {row.key: row for row in rows}
        changed = set()
        for key in keys:
            if stored.get(key) != self._rows.get(key):
                changed.add(key)
                self._tables.pop(key, None)
                self._handled.discard(key)
                self._rows.pop(key, None)
                if key in stored:
                    self._rows[key] = stored[key]
        return changed

    def all_keys(self, rows: Sequence[BoardRow]) -> list[TableKey]:
        """The keys of the boards that were stored, and of those that are now."""
        return [*self._rows, *(row.key for row in rows)]

    def _row_for(self, key: TableKey, takes_turns: bool) -> BoardRow | None:
        return row_of(self._tables[key], takes_turns) if key in self._tables else None

    def write_again(self) -> None:
        """Have every table of this window written anew, as is needed after a rescue."""
        for key in self._tables:
            self._rows.pop(key, None)
            self._handled.add(key)
