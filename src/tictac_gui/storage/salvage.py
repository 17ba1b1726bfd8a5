"""Reads rows straight from a file's pages, for when SQLite gives up on it.

One bad byte in a header, the schema or a branch page makes SQLite refuse rows that are all still
there. The layout is described at https://www.sqlite.org/fileformat2.html. Whatever is found here
is checked like any other row.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import suppress

from .rows import Row

_USUAL_PAGE_SIZE = 4096
_NOT_ROW_PAGES = (2, 5, 10)  # indexes and branches. Any other type may be a damaged page of rows.
_INTEGER_SIZES = {1: 1, 2: 2, 3: 3, 4: 4, 5: 6, 6: 8}
_CONSTANTS = {0: None, 8: 0, 9: 1}


def rows_in_pages(path: str) -> Iterator[Row]:
    """The rows of every table, in the order of their pages."""
    with open(path, "rb") as file:
        header, length = file.read(100), os.path.getsize(path)
        stated = _number(header, 16, 2)
        # A bad byte can make one valid size into another, so the usual one is tried as well.
        for size in dict.fromkeys(
            [stated if stated >= 512 else _USUAL_PAGE_SIZE, _USUAL_PAGE_SIZE]
        ):

            def page(number: int, size: int = size) -> bytes:
                file.seek(min((number - 1) * size, length))
                return file.read(size)

            free = _free_pages(_number(header, 32, 4), page)
            for number in range(2, length // size + 2):
                if number not in free:
                    yield from _rows_in(page(number))


def _free_pages(trunk: int, page: Callable[[int], bytes]) -> set[int]:
    """These hold games that were deleted, which must not come back."""
    free: set[int] = set()
    while trunk and trunk not in free:
        content = page(trunk)
        count = _number(content, 4, 4)
        if 8 + 4 * count > len(content):
            break
        free |= {trunk, *(_number(content, 8 + 4 * index, 4) for index in range(count))}
        trunk = _number(content, 0, 4)
    return free


def _rows_in(page: bytes) -> Iterator[Row]:
    if page and page[0] not in _NOT_ROW_PAGES:
        for index in range(min(_number(page, 3, 2), len(page) // 2)):
            with suppress(ValueError, IndexError):
                yield _row_at(page, _number(page, 8 + 2 * index, 2))


def _row_at(page: bytes, at: int) -> Row:
    length, at = _varint(page, at)
    _, start = _varint(page, at)  # the row's id
    header_length, at = _varint(page, start)
    body = start + header_length
    values: list[object] = []
    while at < start + header_length:
        kind, at = _varint(page, at)
        size = (kind - 12) // 2 if kind >= 12 else _INTEGER_SIZES.get(kind, 0)
        content, body = page[body : body + size], body + size
        if kind >= 12:
            values.append(content.decode("utf-8", "surrogateescape"))
        else:
            values.append(_CONSTANTS.get(kind, int.from_bytes(content, "big", signed=True)))
        if body > min(start + length, len(page)):
            raise ValueError("The row runs past its end.")
    return tuple(values)


def _varint(page: bytes, at: int) -> tuple[int, int]:
    """A number of up to nine bytes, and where the next thing starts."""
    value = 0
    for end in range(at, at + 9):
        value = value << 7 | page[end] & 0x7F
        if page[end] < 0x80:
            break
    return value, end + 1


def _number(content: bytes, at: int, size: int) -> int:
    return int.from_bytes(content[at : at + size], "big")
