"""Reading all that plain queries can from a table that may be damaged."""

from collections.abc import Callable
from typing import Any, TypeVar

from .database import Damaged, Database
from .rows import BAD_DATA

T = TypeVar("T")
Record = dict[str, Any]  # a row, by its columns' names


class Salvage:
    """Reads the rows of tables that may be damaged, and notes whether any were left out."""

    def __init__(self, database: Database) -> None:
        self.database = database
        self.is_whole = True
        database.keep_bad_bytes()  # so that one costs only its own row or setting

    def records(self, table: str, convert: Callable[[Record], T]) -> list[T]:
        """Each row up to any bad page, unless `convert` refuses it with an error."""
        found = []
        try:
            columns = self.database.columns_of(table)
            for stored in self.database.each(f"SELECT * FROM {table}"):
                try:
                    found.append(convert(dict(zip(columns, stored, strict=True))))
                except BAD_DATA:
                    self.is_whole = False
        except Damaged:
            self.is_whole = False
        return found

    def records_if_any(self, table: str, convert: Callable[[Record], T]) -> list[T]:
        """The same, for a table that only some formats have."""
        return self.records(table, convert) if self.database.columns_of(table) else []
