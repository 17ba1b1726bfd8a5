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
        database.keep_bad_bytes()  # so that one costs only its own row or setting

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
        return self.rows(table, lambda stored: convert(dict(zip(columns, stored, strict=True))))

    def _stored_rows(self, table: str, columns: str) -> Iterator[Sequence[Any]]:
        try:
            yield from self.database.each(f"SELECT {columns} FROM {table}")
        except Damaged:
            self.is_whole = False
