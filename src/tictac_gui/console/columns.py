"""Plain text laid out in a terminal's columns."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence


def columns(text: str) -> int:
    """How wide `text` is on a terminal."""
    spacing = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in spacing)


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def grid_text(grid: Sequence[Sequence[str]], symbols: Sequence[str]) -> str:
    """The numbered grid. Every square is as wide as the wider symbol."""
    width = max(map(columns, symbols))
    numbers = [str(index + 1) for index in range(len(grid))]
    rule = "  " + "-" * (len(grid) * (width + 3) + 1)
    lines = ["    " + "   ".join(padded(number, width) for number in numbers).rstrip(), rule]
    for number, row in zip(numbers, grid, strict=True):
        lines += [f"{number} | {' | '.join(padded(mark, width) for mark in row)} |", rule]
    return "\n".join(lines)


def table_text(rows: Sequence[Sequence[str]]) -> str:
    """The first column is set to the left, and the others to the right."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    return "\n".join(
        padded(first, widths[0])
        + "".join(
            " " * (max(width, 6) + 2 - columns(cell)) + cell
            for cell, width in zip(rest, widths[1:], strict=True)
        )
        for first, *rest in rows
    )
