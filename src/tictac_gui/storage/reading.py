"""Reads what it can from a file of either format, and adds whatever is missing.

This one piece serves a merge, an upgrade and a rescue. Rows stream through, so memory stays flat.
"""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import closing
from operator import itemgetter
from pathlib import Path
from sqlite3 import Connection
from typing import Any, TypeVar

from ..words import saving
from . import tables, upgrades
from .database import connect, is_damage, version_of
from .errors import Damaged, Unavailable
from .rows import GAME_COLUMNS, Row, checked, is_storable, who_of
from .salvage import rows_in_pages
from .settings import is_count

T = TypeVar("T")
Fields = dict[str, Any]

_PATIENCE = 0.5  # seconds
_game_columns = itemgetter(*GAME_COLUMNS[:-2])


class Source:
    def __init__(self, path: str, *, is_damaged: bool = False) -> None:
        self.path, self.is_damaged = path, is_damaged
        self.holds_games = False  # or an empty table for them

    def read(self, table: str, convert: Callable[[Fields], T]) -> Iterator[T]:
        """Each row that `convert` takes. Those of a damaged file may come twice."""
        for fields in self._fields(table):
            try:
                row = convert(fields)
            except (ValueError, LookupError, TypeError):
                self.is_damaged = True
            else:
                self.holds_games |= table == "games"
                yield row

    def _fields(self, table: str) -> Iterator[Fields]:
        try:
            yield from self._ask_sqlite(table)
        except Exception as error:
            if not is_damage(error):
                raise
            self.is_damaged |= table == "games" or "no such table" not in str(error)
        if self.is_damaged:
            # No two tables have the same number of columns, so that tells a row's table.
            layouts = {len(it[table]): it[table] for it in _FORMATS if table in it}
            for row in rows_in_pages(self.path):
                if len(row) in layouts:
                    yield dict(zip(layouts[len(row)], row, strict=True))

    def _ask_sqlite(self, table: str) -> Iterator[Fields]:
        address = f"{Path(self.path).absolute().as_uri()}?mode=ro"
        if not address.startswith("file:///"):  # a network share, whose host SQLite would refuse
            address = address.replace("file://", "file:////")
        with closing(connect(address, _PATIENCE, uri=True)) as database:
            if version_of(database) > tables.FORMAT_VERSION:
                raise Unavailable(saving.FROM_NEWER_VERSION, file=self.path)
            rows = database.execute(f"SELECT * FROM {table}")
            columns = tuple(column[0] for column in rows.description)
            self.holds_games |= any(columns == it["games"] for it in _FORMATS)
            for row in rows:
                yield dict(zip(columns, row, strict=True))


_FORMATS = tables.COLUMNS, upgrades.COLUMNS


def add_missing(source: Source, database: Connection) -> int:
    """Add its games, scores and achievements, and return the number of games that were new."""
    database.execute("PRAGMA cache_size = -8000")  # 8 MB: the indexes are written at random
    added = tables.add_missing(database, "games", source.read("games", _game))
    tables.add_missing(database, "carried_scores", source.read("carried_scores", _carried_score))
    tables.add_missing(database, "achievements", source.read("achievements", _achievement))
    return added


def row_in(table: str, fields: Fields) -> Row:
    """Raises Damaged."""
    row = tuple(fields[column] for column in tables.COLUMNS[table])
    if not all(map(is_storable, row)):
        raise Damaged(f"{row!r} has a bad byte.")
    return row


def _game(fields: Fields) -> Row:
    fields = upgrades.GAME_DEFAULTS | fields
    return (*checked(_game_columns(fields)), int(fields["on_cards"] != 0))


def _carried_score(fields: Fields) -> Row:
    row = row_in("carried_scores", fields)
    if not all(map(is_count, row[3:])):
        raise Damaged(f"{row!r} is not a score.")
    return row


def _achievement(fields: Fields) -> Row:
    _, name, achievement = row_in("achievements", fields)
    return who_of(name, "").key, name, achievement
