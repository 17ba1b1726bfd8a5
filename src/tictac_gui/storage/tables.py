"""The tables of the current format, and reading their rows back as they were written."""

import zlib
from collections.abc import Iterator, Sequence
from functools import cache
from typing import NamedTuple

from .contents import Contents, Values
from .database import Blanks, Database
from .header import LIVE_MARK
from .rows import GameRow, NoteRow, R, ResetRow, Row, is_storable

FORMAT_VERSION = 4

# A row's checksum shows the damage that SQLite cannot see, such as one wrong letter in a name.
SCHEMA = (
    """CREATE TABLE games (
        token TEXT NOT NULL UNIQUE,
        at REAL NOT NULL,
        finished_at REAL NOT NULL,
        game TEXT NOT NULL,
        x_key TEXT NOT NULL,
        o_key TEXT NOT NULL,
        x_name TEXT NOT NULL,
        o_name TEXT NOT NULL,
        x_level TEXT NOT NULL,
        o_level TEXT NOT NULL,
        x_symbol TEXT NOT NULL,
        o_symbol TEXT NOT NULL,
        opener TEXT NOT NULL CHECK (opener = 'X' OR opener = 'O'),
        moves TEXT NOT NULL,
        outcome TEXT NOT NULL CHECK (outcome = 'x' OR outcome = 'o' OR outcome = 'draw'),
        helped TEXT NOT NULL,
        checksum INTEGER NOT NULL
    )""",
    """CREATE TABLE resets (
        game TEXT NOT NULL,
        first_key TEXT NOT NULL,
        second_key TEXT NOT NULL,
        at REAL NOT NULL,
        first_wins INTEGER NOT NULL CHECK (first_wins >= 0),
        second_wins INTEGER NOT NULL CHECK (second_wins >= 0),
        draws INTEGER NOT NULL CHECK (draws >= 0),
        checksum INTEGER NOT NULL,
        UNIQUE (game, first_key, second_key)
    )""",
    """CREATE TABLE notes (
        key TEXT NOT NULL,
        item TEXT NOT NULL,
        at REAL NOT NULL,
        value TEXT NOT NULL,
        name TEXT NOT NULL,
        checksum INTEGER NOT NULL,
        UNIQUE (key, item)
    )""",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value)",
)
# The safety copy is never searched, so it does without these.
INDEXES = (
    "CREATE INDEX games_by_x ON games (x_key, o_key, game, finished_at, outcome)",
    "CREATE INDEX games_by_o ON games (o_key)",
)


class Table(NamedTuple):
    name: str
    identity: tuple[str, ...]  # the columns that say which row it is
    rank: tuple[str, ...]  # those by which one version of it outranks another


TABLES: dict[type[Row], Table] = {
    GameRow: Table("games", ("token",), ("at", "checksum")),
    ResetRow: Table(
        "resets", ("game", "first_key", "second_key"), ("at", "first_wins", "second_wins", "draws")
    ),
    NoteRow: Table("notes", ("key", "item"), ("at", "checksum")),
}


def create(database: Database, mark: int = LIVE_MARK) -> None:
    for statement in SCHEMA:
        database.run(statement)
    database.run(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.run(f"PRAGMA application_id = {mark}")


def add_indexes(database: Database) -> None:
    for statement in INDEXES:
        database.run(statement)


def has_our_tables(database: Database) -> bool:
    return bool(database.value("PRAGMA user_version") == FORMAT_VERSION)


def checksum_of(values: tuple[object, ...]) -> int:
    return zlib.crc32((_with_tabs(len(values)) % values).encode())


@cache
def _with_tabs(count: int) -> str:
    """A format for so many values, which is twice as quick as joining them."""
    return "\t".join(["%s"] * count)


def select(database: Database, kind: type[R], rest: str = "", blanks: Blanks = ()) -> Iterator[R]:
    """The rows that the `rest` of a query picks. Raises Damaged at one that is not as written."""
    for stored in database.each(f"SELECT * FROM {TABLES[kind].name} {rest}", blanks):
        yield row_of(kind, stored)


def row_of(kind: type[R], stored: Sequence[object]) -> R:
    return kind._make(stored[:-1])


def settings(database: Database) -> Values:
    rows = database.run("SELECT name, value FROM settings")
    return {name: value for name, value in rows if is_setting(name, value)}


def is_setting(name: object, value: object) -> bool:
    return isinstance(name, str) and is_storable(name) and is_storable(value)


def everything(database: Database) -> Contents:
    """Raises Damaged, unless it is all sound."""
    return Contents(
        games=list(select(database, GameRow, "ORDER BY rowid")),
        resets=list(select(database, ResetRow)),
        notes=list(select(database, NoteRow)),
        settings=settings(database),
    )
