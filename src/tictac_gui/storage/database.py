"""SQLite, with its errors and the disk's turned into ours."""

from __future__ import annotations

import errno
import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from operator import methodcaller
from typing import Any

from ..words import saving
from ..words.languages import Text

Blanks = Sequence[object] | Mapping[str, object]

# Python 3.10 does not give SQLite's error codes, so these are told by their words.
_REASONS = {
    "is full": saving.DISK_FULL,
    "I/O error": saving.DISK_FULL,
    "readonly": saving.READ_ONLY,
    "unable to open": saving.CANNOT_OPEN,
}
_SIGNS_OF_DAMAGE = "file format", "Could not decode"


class Unavailable(Exception):
    """Something cannot be done just now. The message is in whatever language is in use."""

    def __init__(self, reason: Text, **blanks: object) -> None:
        self._reason = reason
        self._blanks = blanks

    def __str__(self) -> str:
        return self._reason(**self._blanks)


class Locked(Unavailable):
    """Another program holds the file, so it is worth trying again soon."""

    def __init__(self) -> None:
        super().__init__(saving.LOCKED)


class NewerFormat(Unavailable):
    """The file belongs to a later release, so nothing may be written to it or beside it."""


class Unreadable(Unavailable):
    """A file is not one of saved games, or is too damaged to give any."""


class Damaged(ValueError):
    """SQLite finds the file corrupt, or it holds what this program would never have written."""


class Database:
    """One connection, which `with` closes. Every method raises Damaged or Unavailable.

    Transactions are explicit, and closing rolls an unfinished one back.
    """

    def __init__(self, path: str = ":memory:", patience: float = 0) -> None:
        """`patience` is how many seconds to wait for another program's lock."""
        try:
            import sqlite3  # a Python can be built without it, and still plays
        except ImportError as error:
            raise Unavailable(saving.NO_SQLITE) from error
        self._sqlite3 = sqlite3
        with self._our_errors():
            self._connection = sqlite3.connect(path, timeout=patience, isolation_level=None)

    def __enter__(self) -> Database:
        return self

    def __exit__(self, *_: object) -> None:
        self._connection.close()

    def each(self, statement: str, blanks: Blanks = ()) -> Iterator[Any]:
        with self._our_errors():
            for row in self._connection.execute(statement, blanks):  # noqa: UP028
                yield row  # "yield from" would close the cursor after its connection

    def run(self, statement: str, blanks: Blanks = ()) -> list[Any]:
        return list(self.each(statement, blanks))

    def value(self, query: str, blanks: Blanks = ()) -> Any:
        """The first value of the first row."""
        return self.run(query, blanks)[0][0]

    def run_for_each(self, statement: str, rows: Iterable[Sequence[object]]) -> None:
        with self._our_errors():
            self._connection.executemany(statement, rows)

    def keep_bad_bytes(self) -> None:
        """From now on a bad byte in a text is left for the checks to refuse, and not its row."""
        self._connection.text_factory = methodcaller("decode", "utf-8", "surrogateescape")

    def columns_of(self, table: str) -> list[str]:
        """Their names; none if there is no such table."""
        return [name for (name,) in self.run("SELECT name FROM pragma_table_info(?)", [table])]

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:  # in the name of a table or a column
            raise Damaged(error) from error
        except self._sqlite3.Error as error:
            # SQLITE_CORRUPT and SQLITE_NOTADB have this very class; a mistake of ours, a subclass.
            is_corrupt = type(error) is self._sqlite3.DatabaseError
            if is_corrupt or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
                raise Damaged(error) from error
            if "is locked" in str(error):
                raise Locked from error
            for sign, reason in _REASONS.items():
                if sign in str(error):
                    raise Unavailable(reason) from error
            raise Unavailable(saving.OTHER_FAULT, error=error) from error


@contextmanager
def blaming_the_saved_games() -> Iterator[None]:
    """Turn every other fault into Unavailable."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            raise Unavailable(saving.DISK_FULL) from error
        raise Unavailable(saving.OTHER_FAULT, error=error.strerror) from error
    except Damaged as error:
        raise Unavailable(saving.OTHER_FAULT, error=error) from error


def size_of(path: str) -> int | None:
    """None if there is no such file. Any other fault is an OSError: only "not found" is absent."""
    try:
        return os.stat(path).st_size
    except FileNotFoundError:
        return None
