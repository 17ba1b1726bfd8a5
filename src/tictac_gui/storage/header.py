"""The first hundred bytes of an SQLite file, for what has to be known before SQLite opens it."""

from __future__ import annotations

from typing import NamedTuple

# SQLite's application id.
LIVE_MARK = int.from_bytes(b"TTTG", "big")
BACKUP_MARK = int.from_bytes(b"TTTB", "big")


class Header(NamedTuple):
    mark: int
    length: int  # that the whole file should have

    @classmethod
    def of(cls, path: str) -> Header | None:
        """None for any other kind of file. Raises OSError."""
        with open(path, "rb") as file:
            start = file.read(100)
        if len(start) < 100 or not start.startswith(b"SQLite format 3\0"):
            return None
        page_size = int.from_bytes(start[16:18], "big")
        pages = int.from_bytes(start[28:32], "big")
        return cls(int.from_bytes(start[68:72], "big"), page_size * pages)


def is_backup(path: str) -> bool:
    header = Header.of(path)
    return header is not None and header.mark == BACKUP_MARK
