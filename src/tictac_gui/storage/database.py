"""Opening SQLite, and what its errors mean. It is imported only once there is a file to open."""

from __future__ import annotations

import errno
import sys
from typing import TYPE_CHECKING

from ..words import saving
from .errors import Damaged, Unavailable

if TYPE_CHECKING:
    from sqlite3 import Connection

# Python 3.10 has no SQLite error codes, so the errors that are no damage are told by their words.
_REASONS = {
    "is full": saving.DISK_FULL,
    "I/O error": saving.DISK_FULL,
    "is locked": saving.LOCKED,
    "readonly": saving.READ_ONLY,
    "unable to open": saving.CANNOT_OPEN,
}
_LARGEST_VERSION = 255  # anything more is a bad byte, and no release


def connect(path: str, timeout: float = 0, *, uri: bool = False) -> Connection:
    """Transactions are explicit. A bad byte in a text is kept, for the checks to refuse."""
    try:
        # The sqlite3 package adds only converters for dates, which take half of its import.
        import _sqlite3 as sqlite3
    except ImportError as error:  # a Python can be built without it, and still plays
        raise Unavailable(saving.NO_SQLITE) from error
    database = sqlite3.connect(path, timeout=max(0, timeout), isolation_level=None, uri=uri)
    database.text_factory = lambda text: text.decode("utf-8", "surrogateescape")
    return database


def version_of(database: Connection) -> int:
    """0 for a file that does not say, such as one restored from a dump."""
    (version,) = database.execute("PRAGMA user_version").fetchone()
    return int(version) if 0 <= version <= _LARGEST_VERSION else 0


def is_damage(error: Exception) -> bool:
    if isinstance(error, Damaged | UnicodeError):
        return True
    return _is_from_sqlite(error) and not any(sign in str(error) for sign in _REASONS)


def reason_for(error: Exception) -> Unavailable | None:
    """What to tell the player; None if the error is not about the file."""
    if isinstance(error, TimeoutError):
        return Unavailable(saving.LOCKED)
    if isinstance(error, OSError):
        if error.errno in (errno.ENOSPC, errno.EFBIG):
            return Unavailable(saving.DISK_FULL)
        return Unavailable(saving.OTHER_FAULT, error=error.strerror)
    if _is_from_sqlite(error) or is_damage(error):
        known = (reason for sign, reason in _REASONS.items() if sign in str(error))
        return Unavailable(next(known, saving.OTHER_FAULT), error=error)
    return None


def _is_from_sqlite(error: Exception) -> bool:
    sqlite3 = sys.modules.get("_sqlite3")
    return bool(sqlite3 and isinstance(error, sqlite3.Error))
