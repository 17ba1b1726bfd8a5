"""Phrases and plain-text layout that the window and the console share."""

from __future__ import annotations

import unicodedata
from collections.abc import Sequence

from ..engine.rules import COLUMNS, DIAGONALS, ROWS, SQUARES, Square

LINE_NAMES = {
    ROWS[0]: "the top row",
    ROWS[1]: "the middle row",
    ROWS[2]: "the bottom row",
    COLUMNS[0]: "the left column",
    COLUMNS[1]: "the middle column",
    COLUMNS[2]: "the right column",
    DIAGONALS[0]: "the diagonal from top left",
    DIAGONALS[1]: "the diagonal from top right",
}
_SQUARE_NAMES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)

WIN_MESSAGES = (
    "Three in a row, and neat as a pin!",
    "Beautifully played!",
    "A line to be proud of!",
    "That is how it is done!",
    "Sharp eyes and a steady hand!",
    "Tic, tac, triumph!",
    "Straight to the point!",
    "What a finish!",
    "One, two, three. Hooray!",
    "Everything lined up!",
    "Nine squares, one champion!",
    "Take a bow!",
)


def counted(number: int, noun: str) -> str:
    return f"{number:,} {noun}{'' if number == 1 else 's'}"


def square_name(square: Square) -> str:
    return _SQUARE_NAMES[SQUARES.index(square)]


def coordinates(square: Square) -> str:
    return f"row {square[0] + 1}, column {square[1] + 1}"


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
