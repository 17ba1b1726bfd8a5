"""SQLite, with its errors and the disk's turned into ours."""

from __future__ import annotations

import errno
import os
import threading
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
    "unable to open": saving.CANNOT_OPEN,
}
_SIGNS_OF_DAMAGE = "file format", "Could not decode", "no such table", "no such column", "no column"
OLDEST_SQLITE = (3, 24)  # the first that has "ON CONFLICT DO UPDATE"

_IN_USE = threading.RLock()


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


class NotADatabase(Damaged):
    """The file does not even begin as a database does."""


class Database:
    """One connection, which `with` closes. Every method raises Damaged or Unavailable.

    Transactions are explicit, and closing rolls an unfinished one back.
    """

    def __init__(
        self, path: str = ":memory:", timeout: float = 0, *, is_immutable: bool = False
    ) -> None:
        """`timeout` is how many seconds to wait for another program's lock.

        `is_immutable` reads the file as it lies, with no lock and no regard for a journal.
        """
        try:
            import sqlite3  # a Python can be built without it, and still plays
        except ImportError as error:
            raise Unavailable(saving.NO_SQLITE) from error
        if sqlite3.sqlite_version_info < OLDEST_SQLITE:
            needed = ".".join(map(str, OLDEST_SQLITE))
            raise Unavailable(saving.OLD_SQLITE, found=sqlite3.sqlite_version, needed=needed)
        self._sqlite3 = sqlite3
        self._path = path
        if is_immutable:
            path = f"{_uri_of(path)}?immutable=1"
        with self._our_errors():
            self._connection = sqlite3.connect(
                path, timeout=timeout, isolation_level=None, uri=is_immutable
            )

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
        """Have a bad byte in a text reach the checks, which refuse it, and not fail the read."""
        self._connection.text_factory = methodcaller("decode", "utf-8", "surrogateescape")

    def columns_of(self, table: str) -> list[str]:
        """The names of a table's columns; none if there is no such table."""
        return [name for (name,) in self.run("SELECT name FROM pragma_table_info(?)", [table])]

    def allow_truncated_file(self) -> None:
        """Have SQLite read what there is of a file that is shorter than its header says."""
        self.run("PRAGMA writable_schema = ON")

    def _what_is_read_only(self) -> Text:
        is_the_folder = not os.access(os.path.dirname(os.path.realpath(self._path)), os.W_OK)
        return saving.FOLDER_IS_READ_ONLY if is_the_folder else saving.FILE_IS_READ_ONLY

    @contextmanager
    def _our_errors(self) -> Iterator[None]:
        try:
            yield
        except UnicodeError as error:  # in the name of a table or a column
            raise Damaged(error) from error
        except self._sqlite3.Error as error:
            # SQLITE_CORRUPT and SQLITE_NOTADB have this very class; a mistake of ours, a subclass.
            is_corrupt = type(error) is self._sqlite3.DatabaseError
            if "not a database" in str(error):
                raise NotADatabase(error) from error
            if is_corrupt or any(sign in str(error) for sign in _SIGNS_OF_DAMAGE):
                raise Damaged(error) from error
            if "is locked" in str(error):
                raise Locked from error
            if "readonly" in str(error):
                raise Unavailable(self._what_is_read_only()) from error
            for sign, reason in _REASONS.items():
                if sign in str(error):
                    raise Unavailable(reason) from error
            raise Unavailable(saving.OTHER_FAULT, error=error) from error


@contextmanager
def errors_as_unavailable() -> Iterator[None]:
    """Turn every other fault into Unavailable."""
    try:
        yield
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            raise Unavailable(saving.DISK_FULL) from error
        raise Unavailable(saving.OTHER_FAULT, error=error.strerror) from error
    except Damaged as error:
        raise Unavailable(saving.OTHER_FAULT, error=error) from error


@contextmanager
def one_thread_at_a_time(timeout: float = -1) -> Iterator[None]:
    """Keep this program's other threads out of the saved games. Raises Locked.

    On POSIX, closing a file drops every lock that the process has on it. So a file may be copied
    or peeked at only within this, and only while this thread has no connection to it.
    """
    if not _IN_USE.acquire(timeout=timeout):
        raise Locked
    try:
        yield
    finally:
        _IN_USE.release()


def _uri_of(path: str) -> str:
    """A network file's server stays in the path, since SQLite refuses a URI that names a host."""
    from pathlib import Path  # which a start is spared

    uri = Path(path).absolute().as_uri()
    return uri if uri.startswith("file:///") else uri.replace("file://", "file:////", 1)


def size_of(path: str) -> int | None:
    """A file's size, or None if there is no such file. Any other fault is an OSError."""
    try:
        return os.stat(path).st_size
    except FileNotFoundError:
        return None
