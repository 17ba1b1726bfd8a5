"""The tables of the current format, and reading their rows."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import NamedTuple

from ..play.table import TableKey
from .board_rows import BoardRow
from .contents import Contents, Values
from .database import Blanks, Damaged, Database, one_thread_at_a_time
from .rows import CarriedRow, GameRow, NoteRow, R, is_storable

FORMAT_VERSION = 5

# SQLite's application id.
LIVE_MARK = int.from_bytes(b"TTTG", "big")
BACKUP_MARK = int.from_bytes(b"TTTB", "big")

SCHEMA = (
    """CREATE TABLE games (
        token TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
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
        opener TEXT NOT NULL CHECK (opener IN ('X', 'O')),
        moves TEXT NOT NULL,
        outcome TEXT NOT NULL CHECK (outcome IN ('x', 'o', 'draw')),
        helped TEXT NOT NULL,
        is_reset INTEGER NOT NULL
    )""",
    "CREATE INDEX games_by_x ON games (x_key, o_key, game, is_reset, outcome, token)",
    "CREATE INDEX games_by_o ON games (o_key)",
    """CREATE TABLE carried (
        token TEXT NOT NULL UNIQUE,
        revision INTEGER NOT NULL,
        game TEXT NOT NULL,
        first_key TEXT NOT NULL,
        second_key TEXT NOT NULL,
        first_wins INTEGER NOT NULL CHECK (first_wins >= 0),
        second_wins INTEGER NOT NULL CHECK (second_wins >= 0),
        draws INTEGER NOT NULL CHECK (draws >= 0),
        is_reset INTEGER NOT NULL
    )""",
    """CREATE TABLE notes (
        key TEXT NOT NULL,
        item TEXT NOT NULL,
        token TEXT NOT NULL,
        value TEXT NOT NULL,
        name TEXT NOT NULL,
        is_replaced INTEGER NOT NULL,
        UNIQUE (key, item, token, value)
    )""",
    """CREATE TABLE boards (
        game TEXT NOT NULL,
        first_key TEXT NOT NULL,
        second_key TEXT NOT NULL,
        x_name TEXT NOT NULL,
        o_name TEXT NOT NULL,
        x_level TEXT NOT NULL,
        o_level TEXT NOT NULL,
        opener TEXT NOT NULL CHECK (opener IN ('X', 'O')),
        moves TEXT NOT NULL,
        moves_played INTEGER NOT NULL,
        x_maker TEXT NOT NULL,
        o_maker TEXT NOT NULL,
        mixed_from INTEGER,
        helped TEXT NOT NULL,
        token TEXT NOT NULL,
        revision INTEGER NOT NULL,
        match_length INTEGER NOT NULL,
        match_games TEXT NOT NULL,
        UNIQUE (game, first_key, second_key)
    )""",
    "CREATE TABLE settings (name TEXT NOT NULL UNIQUE, value)",
)


class Layout(NamedTuple):
    """A table's columns, which are the fields of its kind of row."""

    columns: tuple[str, ...]
    identity_length: int  # so many of the first columns say which row it is

    @property
    def identity(self) -> tuple[str, ...]:
        return self.columns[: self.identity_length]


LAYOUTS = {
    "games": Layout(GameRow._fields, 1),
    "carried": Layout(CarriedRow._fields, 1),
    "notes": Layout(NoteRow._fields, 4),
    "boards": Layout(BoardRow._fields, 3),
}
_TABLE_OF = {GameRow: "games", CarriedRow: "carried", NoteRow: "notes"}


def create(database: Database, mark: int = LIVE_MARK) -> None:
    for statement in SCHEMA:
        database.run(statement)
    database.run(f"PRAGMA user_version = {FORMAT_VERSION}")
    database.run(f"PRAGMA application_id = {mark}")


def format_of(database: Database) -> int:
    return int(database.value("PRAGMA user_version"))


def is_backup(path: str) -> bool:
    """Whether a file was written by Back Up, and has not been used as the saved games since."""
    with suppress(Damaged), one_thread_at_a_time(), Database(path, is_immutable=True) as database:
        database.allow_truncated_file()
        return bool(database.value("PRAGMA application_id") == BACKUP_MARK)
    return False


def select(database: Database, kind: type[R], rest: str = "", blanks: Blanks = ()) -> Iterator[R]:
    """The rows that the `rest` of a query picks."""
    query = f"SELECT {', '.join(kind._fields)} FROM {_TABLE_OF[kind]} {rest}"
    for stored in database.each(query, blanks):
        yield kind._make(stored)


def boards(database: Database) -> list[BoardRow]:
    """All the boards, the one that was written last at the end."""
    query = f"SELECT {', '.join(BoardRow._fields)} FROM boards ORDER BY rowid"
    return [BoardRow._make(stored) for stored in database.each(query)]


def boards_of(database: Database, keys: Iterable[TableKey]) -> list[BoardRow]:
    query = f"""SELECT {", ".join(BoardRow._fields)} FROM boards
        WHERE game = ? AND first_key = ? AND second_key = ?"""
    return [BoardRow._make(stored) for key in keys for stored in database.run(query, key)]


def settings(database: Database) -> Values:
    rows = database.run("SELECT name, value FROM settings")
    return {name: value for name, value in rows if is_setting(name, value)}


def is_setting(name: object, value: object) -> bool:
    return isinstance(name, str) and is_storable(name) and is_storable(value)


def boards_and_settings(database: Database) -> Contents:
    return Contents(boards=boards(database), settings=settings(database))


def everything(database: Database) -> Contents:
    return Contents(
        games=list(select(database, GameRow, "ORDER BY rowid")),
        carried=list(select(database, CarriedRow)),
        notes=list(select(database, NoteRow)),
        boards=boards(database),
        settings=settings(database),
    )
