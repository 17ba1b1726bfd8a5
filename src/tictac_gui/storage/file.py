"""The SQLite file. Each call opens it, makes one transaction, and closes it.

No connection is kept, so another copy of the game may replace a damaged file at any time.
"""

from __future__ import annotations

import os
import sys
import time
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from typing import NamedTuple, TypeVar

from ..system.folders import data_home
from .records import GameRecord, Standing, WindowRecord, standings

if sys.platform != "win32":
    import fcntl
with suppress(ImportError):  # a Python can be built without it, and still plays
    import sqlite3

FORMAT_VERSION = 1
FOLDER_NAME, FILE_NAME = "tictac-gui", "games.sqlite3"
RECENT_GAMES = 50
# Seconds to wait for another copy's lock: a person waits for a read, but not for a write.
READ_PATIENCE, WRITE_PATIENCE = 2.0, 15.0

_SCHEMA = (
    """CREATE TABLE games (
        id INTEGER PRIMARY KEY, token TEXT NOT NULL UNIQUE, finished_at INTEGER,
        x_name TEXT, o_name TEXT, x_symbol TEXT, o_symbol TEXT,
        opener TEXT, moves TEXT, outcome TEXT)""",
    "CREATE INDEX games_by_x ON games (x_name, outcome)",
    "CREATE INDEX games_by_o ON games (o_name, outcome)",
    """CREATE TABLE window_state (
        id INTEGER PRIMARY KEY, x_name TEXT, o_name TEXT, x_symbol TEXT, o_symbol TEXT,
        x_wins INTEGER, o_wins INTEGER, computer_wins INTEGER, draws INTEGER,
        computer_side TEXT, computer_level TEXT, opener TEXT, moves TEXT, moves_played INTEGER,
        takes_turns_opening INTEGER, shades_squares INTEGER,
        look TEXT, width INTEGER, height INTEGER)""",
)
_GAME, _WINDOW = ", ".join(GameRecord._fields), ", ".join(WindowRecord._fields)
_TALLIES = """
    SELECT name, side, outcome, games FROM (
        SELECT x_name AS name, 'X' AS side, outcome, count(*) AS games, max(id) AS latest
        FROM games GROUP BY x_name, outcome
        UNION ALL
        SELECT o_name, 'O', outcome, count(*), max(id) FROM games GROUP BY o_name, outcome
    ) ORDER BY latest"""

# Python 3.10 has no SQLite error codes, so errors are told apart by their words.
_SIGNS_OF_DAMAGE = ("no such", "has no column", "not decode", "file format")
_REASONS = {
    "is full": "the disk is full",
    "is locked": "another program is holding the file of saved games",
    "readonly": "the data folder is read-only",
    "unable to open": "the file of saved games cannot be opened",
    "I/O error": "the disk is full or faulty",
}

T = TypeVar("T")


class Unavailable(Exception):
    """The file cannot be used just now. The message says why."""


class _Damaged(Exception):
    pass


class Scores(NamedTuple):
    standings: list[Standing]
    recent: list[GameRecord]


class Store:
    """Every method raises Unavailable, and nothing else. A damaged file is set aside."""

    def __init__(self) -> None:
        home = data_home()
        self._path = home and os.path.join(home, FOLDER_NAME, FILE_NAME)
        self.damage_notice = ""

    def read_window(self) -> WindowRecord:
        def read(database: sqlite3.Connection) -> WindowRecord:
            _recent_games(database, 1)  # damage is best found before a game is played
            row = database.execute(f"SELECT {_WINDOW} FROM window_state WHERE id = 1").fetchone()
            record = WindowRecord(*row or ())
            record.restore()
            return record

        return self._transact(read, writes=False, patience=READ_PATIENCE) or WindowRecord()

    def read_scores(self) -> Scores:
        def read(database: sqlite3.Connection) -> Scores:
            tallies = database.execute(_TALLIES).fetchall()
            return Scores(standings(tallies), _recent_games(database, RECENT_GAMES))

        return self._transact(read, writes=False, patience=READ_PATIENCE) or Scores([], [])

    def write(self, window: WindowRecord | None, games: Mapping[str, GameRecord | None]) -> None:
        """`games` holds a record for each token to add, and None for each to withdraw."""

        def write(database: sqlite3.Connection) -> None:
            _recent_games(database, 1)  # a game added to a damaged file would be set aside with it
            if window:
                _put(database, f"window_state (id, {_WINDOW})", (1, *window))
            for token, game in games.items():
                if game:
                    _put(database, f"games (token, {_GAME})", (token, *game))
                else:
                    database.execute("DELETE FROM games WHERE token = ?", (token,))

        self._transact(write, writes=True, patience=WRITE_PATIENCE)

    def clear_games(self) -> None:
        def clear(database: sqlite3.Connection) -> None:
            database.execute("DELETE FROM games")

        self._transact(clear, writes=True, patience=READ_PATIENCE)

    def _transact(
        self,
        work: Callable[[sqlite3.Connection], T],
        *,
        writes: bool,
        patience: float,
    ) -> T | None:
        """The result of `work`, or None when reading a file that holds nothing yet."""
        if not (path := self._path):
            raise Unavailable("there is no home folder")
        if "sqlite3" not in globals():
            raise Unavailable("this Python was built without SQLite")
        folder, attempt = os.path.dirname(path), partial(_attempt, path, work, writes, patience)
        try:
            if writes:
                os.makedirs(folder, mode=0o700, exist_ok=True)
            with _folder_lock(folder, alone=False), suppress(_Damaged):
                return attempt()
            with _folder_lock(folder, alone=True):
                with suppress(_Damaged):  # another copy may have replaced the file meanwhile
                    return attempt()
                self._set_aside(path)
                return attempt()
        except OSError as error:
            raise Unavailable(f"the data folder cannot be written ({error.strerror})") from error
        except (sqlite3.Error, _Damaged) as error:
            known = (reason for sign, reason in _REASONS.items() if sign in str(error))
            raise Unavailable(next(known, str(error))) from error

    def _set_aside(self, path: str) -> None:
        stem = os.path.join(os.path.dirname(path), time.strftime("damaged-%Y-%m-%d"))
        kept, number = f"{stem}.sqlite3", 1
        while os.path.lexists(kept):
            kept = f"{stem}-{(number := number + 1)}.sqlite3"
        os.rename(path, kept)
        self.damage_notice = (
            "The saved games were damaged, so a new file is started. "
            f"The old one is kept as {os.path.basename(kept)}."
        )


@contextmanager
def _folder_lock(folder: str, *, alone: bool) -> Iterator[None]:
    """A file must not be renamed while another copy has it open. Windows sees to that itself."""
    with ExitStack() as stack:
        if sys.platform != "win32":
            with suppress(OSError):  # no folder yet, or a network drive without locks
                handle = os.open(folder, os.O_RDONLY)
                stack.callback(os.close, handle)
                fcntl.flock(handle, fcntl.LOCK_EX if alone else fcntl.LOCK_SH)
        yield


def _attempt(
    path: str, work: Callable[[sqlite3.Connection], T], writes: bool, patience: float
) -> T | None:
    if not (writes or os.path.exists(path)):
        return None
    try:
        with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as database:
            database.execute("BEGIN IMMEDIATE" if writes else "BEGIN")
            if _is_empty(database, path):
                if not writes:
                    return None
                for statement in _SCHEMA:
                    database.execute(statement)
            if writes:  # always a real write, so that a read-only file or folder shows at once
                database.execute(f"PRAGMA user_version = {FORMAT_VERSION}")
            result = work(database)
            database.execute("COMMIT")
            return result
    except sqlite3.OperationalError as error:
        if any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
            raise _Damaged(error) from error
        raise
    except (sqlite3.DatabaseError, ValueError) as error:
        raise _Damaged(error) from error


def _is_empty(database: sqlite3.Connection, path: str) -> bool:
    """Whether the file is new. Raises if it is neither new nor ours."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    if version > FORMAT_VERSION:
        raise Unavailable("the saved games are from a newer version of this program")
    (page_size,) = database.execute("PRAGMA page_size").fetchone()
    if os.path.getsize(path) % page_size:  # SQLite would read the missing end as zeros
        raise _Damaged("the file is cut short")
    if version == FORMAT_VERSION:
        return False
    if version or database.execute("SELECT 1 FROM sqlite_master").fetchall():
        raise _Damaged("the file belongs to another program")
    return True


def _recent_games(database: sqlite3.Connection, count: int) -> list[GameRecord]:
    rows = database.execute(f"SELECT {_GAME} FROM games ORDER BY id DESC LIMIT ?", (count,))
    games = [GameRecord(*row) for row in rows.fetchall()]
    for game in games:
        game.restore()
    return games


def _put(database: sqlite3.Connection, target: str, row: tuple[object, ...]) -> None:
    database.execute(f"REPLACE INTO {target} VALUES ({', '.join('?' * len(row))})", row)
