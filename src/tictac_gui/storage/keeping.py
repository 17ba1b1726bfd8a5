"""Writing files so that none is ever half written, or replaced at a loss."""

import glob
import os
import shutil
import stat
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from .database import size_of

DAMAGED_NAME = "damaged.sqlite3"  # a damaged file is kept under this name, with the date


@contextmanager
def replacing(path: str, like: str = "") -> Iterator[str]:
    """Give an empty draft, which then takes the place of `path`, with its permissions or `like`'s.

    A kill leaves the old file or the new one, and a draft that the next attempt clears away.
    """
    for old_draft in glob.glob(f"{glob.escape(path)}.{'[0-9a-f]' * 8}.part"):
        _discard(old_draft)
    draft = f"{path}.{os.urandom(4).hex()}.part"
    try:
        open(draft, "xb").close()
        mode = stat.S_IMODE(os.stat(like or path).st_mode) if os.path.exists(like or path) else None
        _set_mode(draft, mode and mode | stat.S_IRUSR | stat.S_IWUSR)  # before it holds anything
        yield draft
        with open(draft, "r+b") as file:
            os.fsync(file.fileno())
        _set_mode(draft, mode)
        os.replace(draft, path)
    finally:
        _discard(draft)


def dated_name(path: str) -> str:
    """A path like that one with today's date in it, which no file has yet."""
    stem, ending = os.path.splitext(path)
    stem += time.strftime("-%Y-%m-%d")
    dated = stem + ending
    number = 1
    while size_of(dated) is not None:
        number += 1
        dated = f"{stem}-{number}{ending}"
    return dated


def keep_a_copy(path: str, under: str = "") -> str:
    """Copy a file to a dated name, made from its own or from `under`, and return that name."""
    kept = dated_name(under or path)
    with replacing(kept, like=path) as draft:
        shutil.copyfile(path, draft)
    return os.path.basename(kept)


def remove_kept_copies(folder: str) -> None:
    """Remove the files that rescues have kept in the data folder. Raises OSError."""
    date = "[0-9][0-9][0-9][0-9]-[0-9][0-9]-[0-9][0-9]"
    for pattern in (
        f"damaged-{date}*.sqlite3",
        f"safety-copy-{date}*.sqlite3",
        "waiting-*.damaged",
    ):
        for path in glob.glob(os.path.join(glob.escape(folder), pattern)):
            os.remove(path)


def _set_mode(path: str, mode: int | None) -> None:
    if mode is not None:
        with suppress(OSError):  # a memory stick may have no permissions
            os.chmod(path, mode)


def _discard(draft: str) -> None:
    with suppress(OSError):
        os.remove(draft)
