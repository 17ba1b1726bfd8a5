"""Boards and tables as plain text: drawn in a terminal's columns, or said in words."""

import unicodedata
from collections.abc import Iterable, Sequence
from itertools import starmap

from ..engine.classic.rules import SQUARES
from ..engine.rules import AnyPosition, Square
from ..engine.ultimate.rules import UltimatePosition, joined
from ..words import console, ultimate


def columns(text: str) -> int:
    """How wide `text` is on a terminal."""
    spacing = [c for c in text if unicodedata.category(c) not in ("Mn", "Me", "Cf")]
    return sum(2 if unicodedata.east_asian_width(c) in ("W", "F") else 1 for c in spacing)


def padded(text: str, width: int) -> str:
    return text + " " * (width - columns(text))


def board_text(position: AnyPosition, symbols: Sequence[str] = "XO") -> str:
    """The numbered grid, ruled round each square or small board. Squares are equally wide."""
    width, size = max(map(columns, symbols)), position.size
    group, blank = size // 3, " " if size == 3 else "."

    def line(cells: Iterable[str], bar: str) -> str:
        cells = [padded(cell, width) for cell in cells]
        groups = (" ".join(cells[at : at + group]) for at in range(0, size, group))
        return f"{bar} {f' {bar} '.join(groups)} {bar}"

    header = line(map(str, range(1, size + 1)), " ")
    rule = "  " + "-" * columns(header)
    lines = [f"  {header}".rstrip(), rule]
    for number, marks in enumerate(_marks(position, symbols, blank), 1):
        lines += [f"{number} {line(marks, '|')}", *[rule] * (number % group == 0)]
    return "\n".join(lines)


def board_in_words(position: AnyPosition, symbols: Sequence[str] = "XO") -> str:
    rows = enumerate(_marks(position, symbols, console.EMPTY()), 1)
    lines = [console.ROW_IN_WORDS(row=number, squares=", ".join(marks)) for number, marks in rows]
    return "\n".join([*lines, *about_boards(position, symbols)])


def about_boards(position: AnyPosition, symbols: Sequence[str]) -> list[str]:
    """In Ultimate, who has won which, and where the next move goes."""
    if not isinstance(position, UltimatePosition):
        return []

    def bounds(board: Square) -> dict[str, int]:
        top, left = joined(board, (1, 1))
        return {"top": top, "bottom": top + 2, "left": left, "right": left + 2}

    winners = ((board, position.overview.at(board)) for board in SQUARES)
    lines = [ultimate.WON_BOARD(symbol=symbols[it.value], **bounds(at)) for at, it in winners if it]
    if position.outcome:
        return lines
    if position.sent_to:
        return [*lines, ultimate.PLAY_IN(**bounds(position.sent_to))]
    return [*lines, ultimate.FREE() if position.marks else ultimate.FIRST_MOVE()]


def table_text(rows: Sequence[Sequence[str]], names: int = 1) -> str:
    """The first so many columns are set to the left, and the others to the right."""
    widths = [max(map(columns, cells)) for cells in zip(*rows, strict=True)]

    def aligned(place: int, cell: str) -> str:
        if place < names:
            return padded(cell, widths[place])
        return " " * (max(widths[place], 6) - columns(cell)) + cell

    return "\n".join("  ".join(starmap(aligned, enumerate(row))).rstrip() for row in rows)


def _marks(position: AnyPosition, symbols: Sequence[str], blank: str) -> list[list[str]]:
    places = range(position.size)
    owners = ([position.at((row, col)) for col in places] for row in places)
    return [[symbols[side.value] if side else blank for side in row] for row in owners]
