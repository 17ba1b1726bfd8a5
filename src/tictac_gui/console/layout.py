"""Boards and tables as plain text, in a terminal's columns."""

import unicodedata
from collections.abc import Sequence

from ..engine.rules import AnyPosition

LEAST_NUMBER_WIDTH = 6


def columns(text: str) -> int:
    """How wide `text` is on a terminal."""
    width = 0
    for character in text:
        if unicodedata.category(character) not in ("Mn", "Me", "Cf"):  # these take no room
            width += 2 if unicodedata.east_asian_width(character) in ("W", "F") else 1
    return width


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def board_text(position: AnyPosition, symbols: Sequence[str] = "XO") -> str:
    """The numbered grid, ruled into thirds. Squares are equally wide."""
    size = position.size
    third = size // 3
    width = max(map(columns, symbols))
    blank = " " if third == 1 else "."

    def line(cells: list[str], bar: str) -> str:
        cells = [padded(cell, width) for cell in cells]
        groups = [" ".join(cells[start : start + third]) for start in range(0, size, third)]
        return f"{bar} " + f" {bar} ".join(groups) + f" {bar}"

    header = line([str(col + 1) for col in range(size)], bar=" ")
    rule = "  " + "-" * columns(header)
    lines = [f"  {header}".rstrip(), rule]
    for row in range(size):
        owners = [position.at((row, col)) for col in range(size)]
        marks = [symbols[owner.value] if owner else blank for owner in owners]
        lines.append(f"{row + 1} {line(marks, bar='|')}")
        if (row + 1) % third == 0:
            lines.append(rule)
    return "\n".join(lines)


def table_text(rows: Sequence[Sequence[str]], names: int = 1) -> str:
    """The first so many columns are set to the left, and the others to the right."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]
    lines = []
    for row in rows:
        cells = []
        for place, (cell, width) in enumerate(zip(row, widths, strict=True)):
            if place < names:
                cells.append(padded(cell, width))
            else:
                cells.append(" " * (max(width, LEAST_NUMBER_WIDTH) - columns(cell)) + cell)
        lines.append("  ".join(cells).rstrip())
    return "\n".join(lines)


def quoted(text: str) -> str:
    """What a program printed, marked off from our own words."""
    return "\n".join(f"| {line}".rstrip() for line in text.split("\n"))
