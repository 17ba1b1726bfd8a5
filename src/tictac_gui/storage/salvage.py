"""Reading all that plain queries can from a table that may be damaged."""

from collections.abc import Callable, Iterator, Sequence
from typing import Any, TypeVar

from .database import Damaged, Database
from .rows import BAD_DATA

T = TypeVar("T")
Record = dict[str, Any]  # a row, by its columns' names


class Salvage:
    """It notes whether anything had to be left out."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_whole = True

    def rows(
        self, table: str, convert: Callable[[Sequence[Any]], T], columns: str = "*"
    ) -> list[T]:
        """Each row that can be read, and that `convert` does not refuse with an error."""
        found = []
        for stored in self._stored_rows(table, columns):
            try:
                found.append(convert(stored))
            except BAD_DATA:
                self.is_whole = False
        return found

    def records(self, table: str, convert: Callable[[Record], T]) -> list[T]:
        """The same by the columns' names, for a table that may have any or be missing."""
        columns = self.database.columns_of(table)
        if not columns:
            return []
        self.database.keep_bad_bytes()  # one row may hold all the settings
        return self.rows(table, lambda stored: convert(dict(zip(columns, stored, strict=True))))

    def _stored_rows(self, table: str, columns: str) -> Iterator[Sequence[Any]]:
        """Past a bad page it feels its way on by row number, in steps that grow."""
        query = f"SELECT rowid, {columns} FROM {table} WHERE rowid {{}} ? ORDER BY rowid"
        number = 1
        misses = 0
        while number < 2**32:  # no file of ours has a row so high
            first = number
            # A scan reads a row ahead, so the last one before a bad page must be asked for alone.
            for comparison in (">=", "="):
                try:
                    for row in self.database.each(query.format(comparison), [number]):
                        number = max(number, row[0]) + 1
                        misses = 0
                        yield row[1:]
                    if comparison == ">=":
                        return
                except Damaged:
                    self.is_whole = False
            if number == first:
                misses += 1
                number += 1 if misses < 200 else number // 50 + 1
