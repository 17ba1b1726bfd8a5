"""The one way in which rows go into the tables: for a move, a merge, an upgrade or a rescue.

Of two versions of a row the greater stays, whichever came first, and a mark that either has is
set. So the order of gathering does not matter, and gathering twice adds nothing.
"""

from collections.abc import Sequence

from . import tables
from .contents import Contents, RowName
from .database import Database
from .rows import Row
from .tables import LAYOUTS


def gather(database: Database, contents: Contents) -> None:
    for table, identity in contents.removals:
        database.run(f"DELETE FROM {table} WHERE {_is_that_row(table)}", identity)
    marks = list(contents.marks)
    for table, rows in contents.by_table.items():
        if rows:
            database.run_for_each(_keeping_the_greater(table), rows)
            marks += [name_of(table, row) for row in rows if row[-1]]
    for table, identity in marks:
        mark = LAYOUTS[table].columns[-1]
        database.run(f"UPDATE {table} SET {mark} = 1 WHERE {_is_that_row(table)}", identity)
    if contents.boards:
        blanks = ", ".join("?" for _ in LAYOUTS["boards"].columns)
        database.run_for_each(f"REPLACE INTO boards VALUES ({blanks})", contents.boards)
    if contents.settings:
        database.run_for_each("REPLACE INTO settings VALUES (?, ?)", contents.settings.items())


def gathered(all_contents: Sequence[Contents]) -> Database:
    """A database in memory that holds all of those. The caller closes it."""
    scratch = Database()
    tables.create(scratch)
    for contents in all_contents:
        gather(scratch, contents)
    return scratch


def holds_more(old: Contents, new: Contents) -> bool:
    """Whether gathering `old` would add to `new`. Boards and settings do not count."""
    with gathered([new]) as scratch:
        before = tables.everything(scratch).by_table
        gather(scratch, old)
        return tables.everything(scratch).by_table != before


def name_of(table: str, row: Row) -> RowName:
    return RowName(table, tuple(map(str, row[: LAYOUTS[table].identity_length])))


def _is_that_row(table: str) -> str:
    return " AND ".join(f"{column} = ?" for column in LAYOUTS[table].identity)


def _keeping_the_greater(table: str) -> str:
    """The statement that takes in a row. It leaves the mark of one that is there already."""
    layout = LAYOUTS[table]
    others = layout.columns[layout.identity_length : -1]
    present = ", ".join(others)
    offered = ", ".join(f"excluded.{column}" for column in others)
    return f"""
        INSERT INTO {table} ({", ".join(layout.columns)})
        VALUES ({", ".join("?" for _ in layout.columns)})
        ON CONFLICT ({", ".join(layout.identity)})
        DO UPDATE SET ({present}) = ({offered}) WHERE ({offered}) > ({present})
    """
