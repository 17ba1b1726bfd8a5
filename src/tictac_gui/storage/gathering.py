"""The one way in which rows go into the tables: for a move, a merge, an upgrade or a rescue.

Of two versions of a row the later stays, whichever came first. So the order of gathering does not
matter, and gathering twice adds nothing.
"""

from collections.abc import Iterator, Sequence

from .contents import Contents
from .database import Database
from .rows import Row
from .tables import TABLES, checksum_of


def gather(database: Database, contents: Contents) -> None:
    for table in TABLES.values():
        matches = " AND ".join(f"{column} = ?" for column in table.identity)
        for removal in contents.removals:
            if removal.table == table.name:
                database.run(f"DELETE FROM {table.name} WHERE {matches}", removal.identity)
    for kind, rows in contents.by_kind.items():
        if rows:
            statement = _keeping_the_later(kind, f"VALUES ({_blanks_for(kind)})")
            database.run_for_each(statement, _with_checksums(rows))
    database.run_for_each("REPLACE INTO settings VALUES (?, ?)", contents.settings.items())


def _keeping_the_later(kind: type[Row], source: str) -> str:
    """The statement that takes in the rows of `source`."""
    table = TABLES[kind]
    columns = [*kind._fields, "checksum"]

    def offered(names: Sequence[str]) -> str:
        return ", ".join(f"excluded.{name}" for name in names)

    return f"""
        INSERT INTO {table.name} {source}
        ON CONFLICT ({", ".join(table.identity)})
        DO UPDATE SET ({", ".join(columns)}) = ({offered(columns)})
        WHERE ({offered(table.rank)}) > ({", ".join(table.rank)})
    """


def _blanks_for(kind: type[Row]) -> str:
    return "?, " * len(kind._fields) + "?"  # the last is for the checksum


def _with_checksums(rows: Sequence[Row]) -> Iterator[Sequence[object]]:
    return ((*row, checksum_of(row)) for row in rows)
