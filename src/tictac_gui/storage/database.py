"""SQLite and the disk, with their errors turned into ours."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from typing import Any, NamedTuple

from ..words import saving
from ..words.languages import Text

Blanks = Sequence[object] | Mapping[str, object]

# SQLite's application id, in a file's header.
MARKS = LIVE_MARK, BACKUP_MARK = b"TTTG", b"TTTB"
# Python 3.10 does not give SQLite's error codes, so these are told by their words.
_REASONS = {
    "is full": saving.DISK_FULL,
    "I/O error": saving.DISK_FULL,
    "is locked": saving.LOCKED,
    "readonly": saving.READ_ONLY,
    "unable to open": saving.CANNOT_OPEN,
}
_LARGEST_VERSION = 255  # anything more is a bad byte, and no release


class Unavailable(Exception):
    """Something cannot be done just now. It says why in whatever language is in use."""

    def __init__(self, reason: Text, **blanks: object) -> None:
        self.reason, self._blanks = reason, blanks

    def __str__(self) -> str:
        return self.reason(**self._blanks)


class Damaged(ValueError):
    """SQLite finds the file corrupt, or it holds what this program would never have written."""


class Database:
    """Transactions are explicit. Every method raises Damaged or Unavailable."""

    def __init__(self, path: str = "", patience: float = 0) -> None:
        """With no path, it is a scratch file that goes when it is closed."""
        try:
            import sqlite3  # a Python can be built without it, and still plays
        except ImportError as error:
            raise Unavailable(saving.NO_SQLITE) from error
        self._error, self._corruption = sqlite3.Error, sqlite3.DatabaseError
        with self._our_errors():
            self._connection = sqlite3.connect(path, timeout=max(0, patience), isolation_level=None)
        self._connection.row_factory = sqlite3.Row
        # A bad byte in a text is kept, for the checks to refuse.
        self._connection.text_factory = lambda text: text.decode("utf-8", "surrogateescape")

    def close(self) -> None:
        self._connection.close()

    def each(self, statement: str, blanks: Blanks = ()) -> Iterator[Any]:
        with self._our_errors():
            for row in self._connection.execute(statement, blanks):  # noqa: UP028
                yield row  # "yield from" would close the cursor after its connection

    def run(self, statement: str, blanks: Blanks = ()) -> list[Any]:
        return list(self.each(statement, blanks))

    def value(self, query: str, blanks: Blanks = ()) -> Any:
        return self.run(query, blanks)[0][0]

    def run_for_each(self, statement: str, rows: Iterable[Sequence[object]]) -> int:
        """Return how many rows were changed."""
        with self._our_errors():
            return self._connection.executemany(statement, rows).rowcount

    @property
    def version(self) -> int:
        """0 for a file that does not say, such as one restored from a dump."""
        version: int = self.value("PRAGMA user_version")
        return version if 0 <= version <= _LARGEST_VERSION else 0

    def mark(self, mark: bytes) -> None:
        self.run(f"PRAGMA application_id = {int.from_bytes(mark, 'big')}")

    def copy_to(self, path: str) -> None:
        """The copy takes the place of `path` only if it passes SQLite's check."""
        with replacing(path) as draft, closing(Database(draft)) as copy:
            copy.run("PRAGMA journal_mode = OFF")  # a spoilt draft is thrown away
            with self._our_errors():
                self._connection.backup(copy._connection)
            copy.run("PRAGMA cache_size = -40000")  # the check looks up every row in each index
            if (verdict := copy.value("PRAGMA integrity_check(1)")) != "ok":
                raise Damaged(verdict)
            copy.mark(BACKUP_MARK)

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeDecodeError as error:  # in the name of a table or a column
            raise Damaged(error) from error
        except self._error as error:
            # SQLITE_CORRUPT and SQLITE_NOTADB have this very class; a mistake of ours, a subclass.
            if type(error) is self._corruption:
                raise Damaged(error) from error
            known = (reason for sign, reason in _REASONS.items() if sign in str(error))
            raise Unavailable(next(known, saving.OTHER_FAULT), error=error) from error


@contextmanager
def lock(path: str, patience: float) -> Iterator[None]:
    """Copies of the game take turns by SQLite's lock on an empty file. Raises Unavailable."""
    with ExitStack() as stack:
        try:
            database = stack.enter_context(closing(Database(path, patience)))
            database.run("PRAGMA journal_mode = MEMORY")
            database.run("BEGIN EXCLUSIVE")
        except (Unavailable, Damaged) as error:  # in a read-only folder, reading needs no turn
            if isinstance(error, Unavailable) and error.reason is saving.LOCKED:
                raise
        yield


class Header(NamedTuple):
    """What the start of an SQLite file says of it."""

    mark: bytes
    length: int  # of the whole file

    @classmethod
    def of(cls, path: str) -> Header | None:
        """None for any other kind of file. Raises OSError."""
        with open(path, "rb") as file:
            start = file.read(100)
        page, pages = int.from_bytes(start[16:18], "big"), int.from_bytes(start[28:32], "big")
        return cls(start[68:72], page * pages) if start.startswith(b"SQLite format 3\0") else None


def is_backup(path: str) -> bool:
    header = Header.of(path)
    return header is not None and header.mark == BACKUP_MARK


@contextmanager
def replacing(path: str) -> Iterator[str]:
    """Gives an empty draft, which then takes the place of `path` or of what that links to.

    A kill leaves the old file or the new one, and a draft that the next attempt clears away.
    """
    folder, name = os.path.split(path := os.path.realpath(path))
    for other in os.listdir(folder):
        if re.fullmatch(rf"{re.escape(name)}\.[0-9a-f]{{8}}\.part(-journal)?", other):
            remove(os.path.join(folder, other))
    draft = f"{path}.{os.urandom(4).hex()}.part"
    try:
        open(draft, "wb").close()
        yield draft
        with open(draft, "r+b") as file:
            os.fsync(file.fileno())
        os.replace(draft, path)
    finally:
        remove(draft)


def remove(path: str) -> None:
    with suppress(OSError):
        os.remove(path)
